package bastion

import (
	"cmp"

	"upright/gamestate/bastion/props"
	"upright/gamestate/game"
	"upright/render"
)

// drawOffers paints a tower's menu, in which each upgrade says what it changes.
func (w *world) drawOffers(c *render.Canvas, p pens, t *tower) {
	menu, offers := w.menuRect(), w.offers(t)
	drawBox(c, menu)
	x := p.small.In(gold).Left(c, menu.Min.X+6, menu.Min.Y+5, w.rules.towers[t.kind].title)
	p.small.Left(c, x+4, menu.Min.Y+5, "level "+number(t.level+1))
	if len(offers) > 1 {
		p.small.In(render.White).Right(c, menu.Max.X-6, menu.Min.Y+5, "Choose one")
	}
	if offers == nil {
		w.drawOffer(c, p, control{kind: upgradeButton}, t, t)
	}
	for i := range offers {
		next := t.upgraded(i)
		w.drawOffer(c, p, control{upgradeButton, i}, t, &next)
	}
	button := func(kind controlKind, label string) {
		r, pen := w.drawButton(c, control{kind: kind}, false), p.small.In(render.White)
		if !w.enabled(control{kind: kind}) {
			pen = pen.In(mist.Mix(ink, 110))
		}
		pen.Center(c, middleOf(r).X, r.Min.Y+6, label)
	}
	button(aimButton, [...]string{first: "Aim: first", strongest: "Aim: big", closest: "Aim: near"}[t.priority])
	button(sellButton, "Sell +"+number(w.resale(t)))
	button(closeButton, "Close")
}

// drawOffer compares a tower with what it would be. At the top level they are the same one.
func (w *world) drawOffer(c *render.Canvas, p pens, button control, now, next *tower) {
	r, grade := w.drawButton(c, button, false), w.grade(next)
	c.Put(props.TowerIcon(w.rules.towers[next.kind].name, next.level+next.branch), r.Min.X+15, middleOf(r).Y)
	left := r.Min.X + 31
	p.small.In(render.White).Left(c, left, r.Min.Y+2, cmp.Or(grade.title, "Upgrade"))
	if now != next {
		price := p.bold
		if !w.enabled(button) {
			price = price.In(crimson)
		}
		price.Right(c, r.Max.X-4, r.Min.Y+3, number(grade.price))
		c.Put(props.Icon("coin"), r.Max.X-11-price.Width(number(grade.price)), r.Min.Y+6)
	}
	y := r.Min.Y + 11
	if grade.about != "" {
		p.small.In(ice).Left(c, left, y, grade.about)
		y += 9
	}
	before, after := w.figuresOf(now), w.figuresOf(next)
	for i, figure := range after {
		p.small.Left(c, left, y, figure.name)
		if now != next {
			p.small.Right(c, r.Max.X-28, y, number(before[i].value)+" →")
		}
		p.small.In(leaf).Right(c, r.Max.X-4, y, number(figure.value))
		y += 9
	}
}

type figure struct {
	name  string
	value int
}

// figuresOf is what matters most about a tower.
func (w *world) figuresOf(t *tower) [2]figure {
	switch t.kind {
	case defense:
		return [2]figure{{"Strength", w.grade(t).health}, {"Holds at once", w.grade(t).holds}}
	case freeze:
		return [2]figure{{"Slows by %", min(w.powerOf(t), maxChill)}, {"Range", w.reachOf(t)}}
	default:
		return [2]figure{{"Damage a second", w.powerOf(t) * game.TicksPerSecond / w.reloadOf(t)}, {"Range", w.reachOf(t)}}
	}
}
