package gamestate

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// demoWarmUp is played unseen, so that a demo starts with something happening.
const demoWarmUp = 6 * second

// demo is the autopilot playing a rule set, game after game.
type demo struct {
	*game.Match
	pilot  game.Pilot
	best   int64
	canvas render.Canvas // for thumbnails
}

func (m *Machine) newDemo(o offering) *demo {
	options := m.usualOptions(o)
	d := &demo{best: m.best(options)}
	options = options.For(1)
	options.Seed, options.Quiz = m.Random(), game.Quiz{} // a demo must not give away a lecturer's answers
	d.restart(o.title, o.rules, options)
	return d
}

func (d *demo) restart(title *game.Title, rules *game.RuleSet, options game.Options) {
	d.Match, _ = game.NewMatch(title, rules, options) // the options have been checked
	d.pilot = d.Autopilot(options.Seed)
	for d.Tick() < demoWarmUp && !d.Over() {
		d.Step(d.pilot.Next())
	}
}

func (d *demo) advance() {
	if !d.Over() {
		d.Step(d.pilot.Next())
		return
	}
	d.Options.Seed++
	d.restart(d.Title, d.Rules, d.Options)
}

// drawThumbnail paints the game as large as fits in an area, and returns where.
func (m *Machine) drawThumbnail(c *render.Canvas, d *demo, area image.Rectangle) image.Rectangle {
	tube := d.Title.Tube
	d.canvas.Resize(tube.W, tube.H)
	d.Draw(&d.canvas, m.view(d.best))
	r := render.Fit(tube, area.Inset(2).Size(), render.Mount{}).Rect.Add(area.Inset(2).Min)
	m.theme.Panel(c, r.Inset(-2))
	c.Shrink(&d.canvas, r)
	return r
}
