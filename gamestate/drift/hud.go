package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

const margin = 10

func (w *world) drawGauges(c *render.Canvas, view *game.View) {
	label, figures := render.Pen{Face: view.Text, Color: slate}, render.Pen{Face: view.Bold, Color: render.White}
	figures.Left(c, margin, 8, fx.Digits(w.Score))
	for n := range min(w.Lives, 9) {
		c.Put(sprites["life"][0], margin+3+9*n, 22)
	}
	label.Right(c, width-margin, 8, "BEST "+fx.Digits(max(view.HighScore, w.Score)))
	if game.Seconds(w.timeLeft) <= w.rules.campaign.warningSeconds {
		figures = figures.In(coral)
	}
	figures.Times(2).Center(c, width/2, 7, fx.Digits(int64(game.Seconds(w.timeLeft))))

	const y = height - 16
	fx.Gauge(c, render.Rect(label.Left(c, margin, y, "SHIELD "), y, 56, 7), w.ship.battery, w.rules.shield.batteryTicks, ice)
	label.Right(c, width-margin, y, "LEVEL "+fx.Digits(int64(w.Level)))
	x := 116
	for i, count := range [...]int{w.ship.speed, w.ship.turning, w.ship.bullets} {
		for range count {
			c.Blit(sprites["gifts"][int(fasterShots)+i], x, y)
			x += 10
		}
	}
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind == magpie {
			fx.Gauge(c, render.Rect(90, 25, width-180, 5), b.health, phases*w.phaseHealth(), coral)
		}
	}
}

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
		if view.Keyboard {
			skip = "Enter"
		}
		x := box.Max.X - 6 - pen.Width(view.FireName) - pen.Width(skip) - pen.Width(" Next    Skip") - 3
		for i, word := range [...]string{view.FireName, " Next   ", skip, " Skip"} {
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
		// At these ages a saucer has arrived, and a beetle has not begun to rear.
		age := w.rules.enemies.arrivalTicks + w.tick%w.rules.beetle.rearsAt/2
		w.drawEnemy(c, &body{kind: k, age: age, health: w.rules.kinds[k].health, spin: 1, heading: game.West}, x, y, true)
	}
}
