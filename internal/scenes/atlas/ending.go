package atlas

import (
	"cmp"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/render"
)

// skipTicks is how long the ending runs before a button skips it, which a late jump must not.
const skipTicks = 2 * scene.Second

// ending plays an Atlas's Ending.
type ending struct {
	scene.Base
	*progress
	show  game.Show
	ticks int
}

func newEnding(p *progress) *ending { return &ending{progress: p, show: p.atlas.Ending()} }

func (e *ending) Traits() scene.Traits {
	music := cmp.Or(e.atlas.EndingMusic, e.atlas.Regions[e.regionOf(e.last())].Music)
	return scene.Traits{Name: "ending", Title: e.offering.Title, Rules: e.offering.Rules, Music: music, Idle: scene.BlocksAttract}
}

func (e *ending) Update(frame *controls.Frame) {
	e.ticks++
	skipped := e.ticks > skipTicks && frame.Pressed.Has(controls.Pause|controls.Confirm|controls.Click)
	if skipped || !e.show.Step() {
		e.Pop()
		e.FadeIn()
	}
}

func (e *ending) Draw(c *render.Canvas) { e.show.Draw(c, e.GameView(0)) }
