package widget

import (
	"image"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// demoWarmUp is played unseen, so that a demo starts with something happening.
const demoWarmUp = 6 * scene.Second

// Demo is the autopilot playing a rule set, game after game.
type Demo struct {
	Match *game.Match
	Best  int64      // the top score on its table
	Input game.Input // of the last tick

	pilot game.Pilot
}

// NewDemo plays a game as it is usually set up, but for one player.
func NewDemo(games *lineup.Lineup, o lineup.Offering, seed uint64) *Demo {
	options := games.Options(o)
	d := &Demo{Best: games.Best(o.Title, options)}
	options = options.For(1)
	options.Seed = seed
	options.Quiz = game.Quiz{} // a demo must not give away a lecturer's answers
	d.start(o.Title, o.Rules, options)
	return d
}

func (d *Demo) start(title *game.Title, rules *game.RuleSet, options game.Options) {
	d.Match, _ = game.NewMatch(title, rules, options) // the options have been checked
	d.pilot = d.Match.Autopilot(options.Seed)
	for d.Match.Tick() < demoWarmUp && !d.Match.Over() {
		d.Match.Step(d.pilot.Next())
	}
}

// Step plays a tick, or starts the next game.
func (d *Demo) Step() {
	if !d.Match.Over() {
		d.Input = d.pilot.Next()
		d.Match.Step(d.Input)
		return
	}
	next := d.Match.Options
	next.Seed++
	d.start(d.Match.Title, d.Match.Rules, next)
}

// Thumbnail shows a game small. The zero value is ready to use.
type Thumbnail struct{ canvas render.Canvas }

// Draw paints the game as large as fits in an area, and returns where.
func (t *Thumbnail) Draw(c *render.Canvas, theme *ui.Theme, area image.Rectangle, match *game.Match, view *game.View) image.Rectangle {
	tube := match.Title.Tube
	t.canvas.Resize(tube.W, tube.H)
	match.Draw(&t.canvas, view)
	inside := area.Inset(2)
	r := render.Fit(tube, inside.Size(), render.Mount{}).Rect.Add(inside.Min)
	theme.Panel(c, r.Inset(-2))
	c.Shrink(&t.canvas, r)
	return r
}
