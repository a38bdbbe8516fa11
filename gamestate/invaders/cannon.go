package invaders

import "upright/gamestate/game"

// The cannon's place and timing (A15, A16). Times are in A phases.
const (
	cannonY     = 216
	cannonMinX  = 16
	cannonMaxX  = 185
	muzzle      = 8 // the barrel's column in the cell
	absentTicks = 128
	graceTicks  = 48 // invaders hold their fire until this active tick
	wreckFrame  = 5
	wreckTicks  = 60
)

var (
	cannonMask = masksNamed("cannon")[0]
	wreckMasks = masksNamed("wreck")
)

type cannon struct {
	x         int
	absent    int  // A phases before it appears
	acted     int  // active ticks so far, counted up to graceTicks
	hit       bool // from the hit until its removal
	wrecked   int  // A phases since the hit took effect
	haltsRack bool // from early in its explosion until the next cannon acts
}

func newCannon() cannon { return cannon{x: cannonMinX, absent: absentTicks} }

func (c *cannon) active() bool { return c.acted > 0 && !c.hit }

func (c *cannon) mayFire() bool { return c.absent == 0 && !c.hit }

func (c *cannon) mayBeBombed() bool { return c.acted == graceTicks }

// stepCannon reports whether it removed a dead cannon.
func (m *machine) stepCannon(buttons game.Buttons) (removed bool) {
	c := &m.cannon
	switch {
	case c.absent > 0:
		c.absent--
	case c.hit:
		return m.stepWreck()
	default:
		c.haltsRack = false
		c.acted = min(c.acted+1, graceTicks)
		if buttons.Has(game.Right) {
			c.x = min(c.x+1, cannonMaxX)
		} else if buttons.Has(game.Left) {
			c.x = max(c.x-1, cannonMinX)
		}
		m.field.overwrite(cannonMask, c.x, cannonY)
	}
	return false
}

func (m *machine) stepWreck() (removed bool) {
	c := &m.cannon
	c.wrecked++
	switch {
	case c.wrecked == wreckTicks:
		m.field.overwriteTall(blankCell, c.x, cannonY)
		*c = newCannon()
		c.haltsRack = true
		return true
	case c.wrecked%wreckFrame == 0:
		c.haltsRack, c.acted = true, 0
		m.field.overwrite(wreckMasks[c.wrecked/wreckFrame%2], c.x, cannonY)
	}
	return false
}

func (m *machine) hitCannon() {
	if !m.cannon.hit {
		m.cannon.hit = true
		m.cue(cueDeath)
	}
}

// Steer implements game.Steerable.
func (m *machine) Steer(x, _ int) game.Buttons { return game.Toward(x - muzzle - m.cannon.x) }
