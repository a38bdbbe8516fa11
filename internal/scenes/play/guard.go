package play

import (
	"upright/internal/controls"
	"upright/internal/scene"
)

// restTicks is how long the buttons must rest before Game Over listens to them.
const restTicks = scene.Second

// buttonGuard keeps a player who is still firing from running through the screens after a game.
type buttonGuard struct {
	ticks int
	quiet int // ticks since a button was last used
	open  bool
	// brief is for a screen where a press only plays again, and so can cost nothing.
	brief bool
}

// update reports whether this tick's input is meant for the menu.
func (g *buttonGuard) update(frame *controls.Frame) (open bool) {
	const buttons = controls.Confirm | controls.Alt | controls.Click
	g.ticks++
	g.quiet++
	// Holding counts only at first, so that a stuck switch cannot lock the screen.
	if frame.Pressed.Has(buttons) || frame.Held.Has(buttons) && g.ticks < 3*restTicks {
		g.quiet = 0
	}
	// Nobody hammers these in play.
	deliberate := g.ticks > restTicks && frame.Pressed.Has(controls.Escape|controls.Start)
	g.open = g.open || g.quiet > restTicks || deliberate || g.brief && g.ticks > restTicks
	return g.open
}

// overdue reports whether the buttons have been kept going past the usual wait.
func (g *buttonGuard) overdue() bool { return !g.open && g.ticks > restTicks }
