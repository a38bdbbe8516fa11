package invaders

import "upright/gamestate/game"

// The cannon's place (A15).
const (
	cannonY    = 216
	cannonMinX = 16
	cannonMaxX = 185
	muzzle     = 8 // the barrel's column in the cell
)

// cannon counts its ticks in A phases.
type cannon struct {
	x           int
	absentTicks int  // left before it appears
	activeTicks int  // so far, counted up to graceTicks
	hit         bool // from the hit until its removal
	wreckTicks  int  // since the hit took effect
	haltsRack   bool // from early in its explosion until the next cannon acts
}

func (r *cannonRules) newCannon() cannon { return cannon{x: cannonMinX, absentTicks: r.absentTicks} }

func (c *cannon) active() bool { return c.activeTicks > 0 && !c.hit }

func (c *cannon) mayFire() bool { return c.absentTicks == 0 && !c.hit }

// isUnder reports whether a bomb at x is over any of its ink.
func (c *cannon) isUnder(x int) bool {
	return x+bombCellWidth > c.x+cannonInkLeft && x <= c.x+cannonInkRight
}

// stepCannon reports whether it removed a dead cannon.
func (m *machine) stepCannon(buttons game.Buttons) (removed bool) {
	c := &m.cannon
	rules := &m.rules.cannon
	switch {
	case c.absentTicks > 0:
		c.absentTicks--
	case c.hit:
		return m.stepWreck()
	default:
		c.haltsRack = false
		c.activeTicks = min(c.activeTicks+1, rules.graceTicks)
		if buttons.Has(game.Right) {
			c.x = min(c.x+rules.speed, cannonMaxX)
		} else if buttons.Has(game.Left) {
			c.x = max(c.x-rules.speed, cannonMinX)
		}
		m.field.overwrite(m.masks.cannon, c.x, cannonY)
	}
	return false
}

func (m *machine) stepWreck() (removed bool) {
	c := &m.cannon
	rules := &m.rules.cannon
	c.wreckTicks++
	switch {
	case c.wreckTicks == rules.wreckTicks:
		m.field.overwriteTall(m.masks.blankCell, c.x, cannonY)
		*c = rules.newCannon()
		c.haltsRack = true
		return true
	case c.wreckTicks%rules.wreckFrameTicks == 0:
		c.haltsRack = true
		c.activeTicks = 0
		m.field.overwrite(m.masks.wreck[c.wreckTicks/rules.wreckFrameTicks%2], c.x, cannonY)
	}
	return false
}

// hitCannon starts the explosion, unless one is under way.
func (m *machine) hitCannon(cause string) {
	if m.cannon.hit {
		return
	}
	m.cannon.hit = true
	m.deathCause = cause
	m.links = 0
	if !m.cleared {
		m.stakes.losses++
	}
	m.Play(cueDeath)
	game.Emit(&m.EventLog, CannonHit{Outcome: m.outcome(), Cause: cause, X: m.cannon.x})
}

// Steer implements game.Steerable.
func (m *machine) Steer(x, _ int) game.Buttons { return game.Toward(x - muzzle - m.cannon.x) }
