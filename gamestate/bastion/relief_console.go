package bastion

import (
	"image"
	"slices"

	"upright/gamestate/bastion/props"
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawConsole paints all that is not the field.
func (w *world) drawConsole(c *render.Canvas, view *game.View) {
	p := pensOf(view)
	w.drawFigures(c, p)
	w.drawNextWave(c, p)
	w.drawSpeedAndPause(c, p)
	w.drawLife(c, p, render.Rect(2, 28, 17, 281), props.Icon("heart"))
	switch {
	case w.over:
		return
	case view.Paused:
		return // and the question is hidden, so that nobody can look it up at leisure
	case w.paused:
		fx.Banner(c, view, 150, second, gold, "PAUSED", "")
		return
	case w.asking:
		w.drawCard(c, p)
	default:
		w.drawStalls(c, p, view.Keyboard)
		w.drawNotice(c, p)
	}
	if t := w.towerOn(w.selected); w.mode == inTowerMenu && t != nil {
		w.drawOffers(c, p, t)
	}
	if w.focus.kind != questionText || w.card.hiddenLines > 0 {
		w.drawFocus(c)
	}
	if k, lacking := w.lacks(); lacking && w.shopOpen && !w.asking {
		item := w.rules.layout.shopItems.rect(int(k))
		tag := render.Rect(item.Max.X-40, item.Min.Y-6, 38, 9)
		c.Fill(tag.Inset(-1), ink)
		c.Fill(tag, gold)
		p.small.In(ink).Center(c, middleOf(tag).X+1, tag.Min.Y+1, "BUY ME")
	}
}

// lacks returns a kind of tower that this wave or the next needs, if none stands.
func (w *world) lacks() (k towerKind, lacking bool) {
	first := w.wave
	if w.restFor > 0 {
		first++
	}
	for wave := first; wave <= w.wave+1 && w.questionsLeft() > 0; wave++ {
		k := w.themeOf(wave).needs
		if !slices.ContainsFunc(w.towers, func(t tower) bool { return t.kind == k }) {
			return k, true
		}
	}
	return 0, false
}

func (w *world) drawFigures(c *render.Canvas, p pens) {
	c.Gradient(render.Rect(0, 0, width, top), ink, slate.Mix(ink, 130))
	white := p.bold.In(render.White)
	p.small.Left(c, 8, 3, "SCORE")
	white.Left(c, 8, 13, fx.Digits(w.Score))

	if w.wave <= w.plan.waves {
		p.small.Left(c, 49, 3, "WAVE")
		p.small.Left(c, white.Left(c, 49, 13, number(w.wave)), 13, "/"+number(w.plan.waves))
	} else {
		p.small.In(ember).Left(c, 49, 3, "EXTRA")
		white.In(ember).Left(c, 49, 13, number(w.wave))
	}

	p.small.Left(c, 87, 3, "TO PASS")
	switch needed := w.stillToPass(); {
	case needed == 0 && w.timeLeft > 0:
		p.small.In(leaf).Left(c, 87, 13, "on track")
	case needed == 0:
		p.small.In(leaf).Left(c, 87, 13, "done")
	case 2*needed > w.questionsLeft()+1:
		white.In(crimson.Mix(render.White, 90)).Left(c, 87, 13, number(needed))
	default:
		white.Left(c, 87, 13, number(needed))
	}

	p.small.Left(c, 138, 3, "TO ASK")
	white.Left(c, 138, 13, number(w.questionsLeft()))
	if left := game.Seconds(w.timeLeft); left > 0 {
		p.small.Left(c, 178, 3, "TIME")
		p.bold.Left(c, 178, 13, number(left/60)+":"+number(left%60/10)+number(left%10))
	}
}

// drawNextWave says what comes, and which tower it asks for. When it can be called, it is the button for that.
func (w *world) drawNextWave(c *render.Canvas, p pens) {
	r := w.rules.layout.wave
	if w.questionsLeft() == 0 && w.restFor == 0 {
		p.bold.Center(c, middleOf(r).X, r.Min.Y+7, "THE LAST WAVE")
		return
	}
	next := w.themeOf(w.wave + 1)
	switch {
	case w.restFor > 0:
		w.drawButton(c, control{kind: waveButton}, false)
		p.small.In(render.White).Right(c, r.Max.X-4, r.Min.Y+2, "in "+number(game.Seconds(w.restFor)))
		p.small.In(gold).Right(c, r.Max.X-4, r.Min.Y+11, "▶+"+number(w.earlyBonus()))
	case w.canCallWave():
		w.drawButton(c, control{kind: waveButton}, false)
		p.small.In(render.White).Right(c, r.Max.X-4, r.Min.Y+2, "Call")
		p.small.In(gold).Right(c, r.Max.X-4, r.Min.Y+11, "+"+number(w.earlyBonus()+w.purse()+w.owed))
	}
	p.small.Left(c, r.Min.X+4, r.Min.Y+2, "NEXT")
	p.small.In(render.White).Left(c, r.Min.X+4, r.Min.Y+11, next.title)
	x := r.Min.X + 58
	for _, s := range w.rosterOf(w.wave + 1) {
		if s.count > 0 {
			c.Put(props.EnemyIcon(w.rules.enemies[s.kind].name, s.armoured, s.rushing), x, r.Min.Y+10)
			fx.Centered(c, p.small.In(render.White), x+8, r.Min.Y+12, number(s.count))
			x += 22
		}
	}
	p.small.Left(c, r.Min.X+120, r.Min.Y+2, "NEEDS")
	p.small.In(gold).Left(c, r.Min.X+120, r.Min.Y+11, w.rules.towers[next.needs].title)
	c.Put(props.TowerBadge(w.rules.towers[next.needs].name), r.Min.X+164, r.Min.Y+10)
}

// drawStalls paints the power, the shop and its icon.
func (w *world) drawStalls(c *render.Canvas, p pens, keyboard bool) {
	l := &w.rules.layout
	if w.shopOpen {
		drawBox(c, image.Rect(1, l.field.Max.Y, width-1, height))
	}
	w.drawPower(c, p, keyboard)
	r := w.drawButton(c, control{kind: shopIcon}, false)
	c.Put(props.Icon("shop"), middleOf(r).X, r.Min.Y+14)
	c.Put(props.Icon("coin"), r.Min.X+9, r.Min.Y+31)
	p.bold.Right(c, r.Max.X-4, r.Min.Y+28, number(w.coins))
	if !w.shopOpen {
		return
	}
	for k := range towerKindCount {
		kind, item := &w.rules.towers[k], control{shopItem, k}
		name, price := p.prose, p.bold
		r := w.drawButton(c, item, w.mode == placing && w.holding == towerKind(k))
		if !w.enabled(item) {
			name, price = name.In(mist.Mix(ink, 70)), price.In(crimson)
			// It fills as the coins come in.
			c.Fill(render.Rect(r.Min.X+1, r.Max.Y-3, (r.Dx()-2)*min(w.coins, kind.grades[0].price)/kind.grades[0].price, 2), gold.Mix(ink, 110))
		}
		c.Put(props.TowerIcon(kind.name, 0), r.Min.X+15, r.Min.Y+20)
		name.Left(c, r.Min.X+30, r.Min.Y+3, kind.title)
		c.Put(props.Icon("coin"), r.Min.X+35, r.Min.Y+27)
		price.Left(c, r.Min.X+43, r.Min.Y+24, number(kind.grades[0].price))
		if keyboard {
			p.small.Right(c, r.Max.X-4, r.Min.Y+28, number(k+1))
		}
	}
}

func (w *world) drawPower(c *render.Canvas, p pens, keyboard bool) {
	rules := &w.rules.power
	r := w.drawButton(c, control{kind: powerButton}, w.charges > 0)
	icon := props.Icon("meteor-empty")
	switch {
	case w.charges > 0:
		icon = props.Icon("meteor")
		c.Glow(r.Min.X+16, r.Min.Y+16, 16+w.tick/12%3, ember.WithAlpha(140))
		p.small.In(render.White).Left(c, r.Min.X+31, r.Min.Y+6, "Meteor")
		p.bold.Left(c, r.Min.X+31, r.Min.Y+17, "×"+number(w.charges))
	case w.mayStudy():
		p.small.Left(c, r.Min.X+31, r.Min.Y+6, "Study")
		c.Put(props.Icon("coin"), r.Min.X+35, r.Min.Y+20)
		p.small.In(gold).Left(c, r.Min.X+42, r.Min.Y+17, number(rules.studyPrice))
	default:
		p.small.Left(c, r.Min.X+31, r.Min.Y+6, "Meteor")
	}
	c.Put(icon, r.Min.X+16, r.Min.Y+16)
	w.drawStreak(c, image.Pt(r.Min.X+5, r.Max.Y-9))
	if keyboard {
		p.small.Right(c, r.Max.X-4, r.Min.Y+28, number(towerKindCount+1))
	}
}

// drawStreak paints a lamp for each right answer that a charge takes.
func (w *world) drawStreak(c *render.Canvas, corner image.Point) {
	for i := range w.rules.power.streak {
		lamp := render.Rect(corner.X+14*i, corner.Y, 12, 6)
		c.Fill(lamp, ink)
		c.Frame(lamp, mist.Mix(ink, 90))
		if i < w.streak {
			c.Gradient(lamp.Inset(1), gold, ember)
		}
	}
}
