package drift

import (
	"upright/gamestate/game"
	"upright/render"
)

// drawPage paints the speech of a scene or dialog.
func (w *world) drawPage(c *render.Canvas, view *game.View) {
	p, typingTicks := w.currentPage(), w.rules.story.typingTicks
	box := render.Rect(margin, height-70, width-2*margin, 62)
	if p.picture == nil {
		c.Fill(c.Bounds(), night.WithAlpha(110))
		top := 156
		if w.hull().at.Y > middle.Y+game.Px(20) {
			top = 34 // so that the ship can be seen
		}
		box = render.Rect(margin, top, box.Dx(), box.Dy())
	}
	c.Fill(box.Inset(1), night.WithAlpha(240))
	c.Frame(box, p.speaker.color)
	c.Gradient(render.Rect(box.Min.X+5, box.Min.Y+7, 48, 48), p.speaker.color.Mix(night, 215), p.speaker.color.Mix(night, 150))
	c.Blit(enlarged(p.speaker.portrait, 2), box.Min.X+6, box.Min.Y+7)

	left, right := box.Min.X+60, box.Max.X-6
	if p.picture == nil {
		right -= 44
		w.drawSubject(c, w.stories.queue[0], right+24, box.Min.Y+26)
	}
	render.Pen{Face: view.Bold, Color: p.speaker.color}.Left(c, left, box.Min.Y+5, p.speaker.name)
	pen := render.Pen{Face: view.Text, Color: render.White}
	typed := len(p.text) * min(w.stories.age+1, typingTicks) / typingTicks
	for y, rest := box.Min.Y+16, p.text; typed > 0 && rest != ""; y += 10 {
		line, more := pen.Break(rest, right-left)
		pen.Left(c, left, y, line[:min(typed, len(line))])
		typed -= len(line) + 1
		rest = more
	}
	if w.stories.lockedFor == 0 {
		skip := view.AltName
		if view.Keyboard && skip != game.RightClick {
			skip = "Enter"
		}
		words := []string{view.FireName, " Next   ", skip, " Skip"}
		if view.OneButton {
			words = words[:2]
		}
		x := box.Max.X - 6
		for _, word := range words {
			x -= pen.Width(word) + 1
		}
		for i, word := range words {
			x = pen.In([...]render.Color{ice, slate}[i%2]).Left(c, x, box.Max.Y-12, word)
		}
	}
}

// drawSubject paints the gift or the enemy that a note is about.
func (w *world) drawSubject(c *render.Canvas, id storyID, x, y int) {
	switch k := kind(id.index); {
	case id.topic == giftNote:
		c.Put(enlarged(sprites["gifts"][id.index], 2), x, y)
		c.Ring(x, y, 13, mint)
	case id.topic != enemyNote:
	case k == magpie:
		c.Put(sprites["magpie"][0], x, y)
	default:
		age := w.tick % w.rules.beetle.rearsAt // so that a beetle never rears
		w.drawEnemy(c, &body{kind: k, age: age, health: w.rules.kinds[k].health, spin: 1, heading: game.West}, x, y, true)
	}
}

// radioRoom is the width of a line of a hint, beside the portrait.
const radioRoom = width - 2*margin - 31

// drawRadio paints a hint, low on the field. It types itself out, and fades away.
func (w *world) drawRadio(c *render.Canvas, view *game.View) {
	const fadeTicks, lineHeight = 12, 10
	r, rules := &w.radio, &w.rules.story
	if r.queued == 0 || w.over {
		return
	}
	p := r.queue[0]
	strength := min(r.age, rules.radioTicks-r.age, fadeTicks)
	box := render.Rect(margin, height-44+(fadeTicks-strength)/2, width-2*margin, 24)
	c.Fill(box, night.WithAlpha(uint8(170*strength/fadeTicks)))
	if strength < fadeTicks/2 {
		return
	}
	c.Blit(p.speaker.portrait, box.Min.X+2, box.Min.Y)
	pen := render.Pen{Face: view.Text, Color: chalk[2]}
	left, x, y := box.Min.X+29, 0, box.Min.Y+3
	if pen.Width(p.text) <= radioRoom {
		y += lineHeight / 2
	}
	typed := len(p.text) * min(r.age, rules.typingTicks) / rules.typingTicks
	for rest := p.text; typed > 0 && rest != ""; y += lineHeight {
		line, more := pen.Break(rest, radioRoom)
		x = pen.Left(c, left, y, line[:min(typed, len(line))])
		typed -= len(line) + 1
		rest = more
	}
	if p.namesShield && r.age >= rules.typingTicks {
		pen.In(ice).Left(c, x+4, y-lineHeight, view.AltName)
	}
}
