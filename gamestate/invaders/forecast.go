package invaders

import "upright/gamestate/game"

// deathRowY is the last row before a landing. Its bombs start too low to kill (A44).
const deathRowY = landingY - rackDrop

// How far the coach looks ahead.
const (
	bombHorizonTicks   = 4 * game.TicksPerSecond // longer than a new cannon's wait for the first bomb
	safetyHorizonTicks = game.TicksPerSecond
)

// forecast is what the coach knows. It is what will happen if the player does nothing more.
type forecast struct {
	shots     int // of this wave, with any in flight
	nextPays  int // if the next shot hits the saucer
	shotsToGo int // up to and with the one that pays most

	saucer         saucerOutlook
	saucerTicks    int // for which its timer has still to run
	saucerFromLeft bool

	stepsToDrop int // with the one that goes down; 0 if there is none to come
	dropsToGo   int // until death row; 0 on it, where the next is a landing

	bomb   nextBomb
	safety safety
}

type saucerOutlook int

const (
	saucerNoMore    saucerOutlook = iota // in this wave
	saucerTooLate                        // the rack will be too low first
	saucerAfterDrop                      // its timer has not started
	saucerCounting
	saucerImminent // it waits only for the squiggly bomb's slot
	saucerFlying
)

type nextBomb struct {
	column int // 0 if none is in sight
	kind   bombKind
	x      int // where it will start
}

// safety is the cannon's, on death row.
type safety int

const (
	notOnDeathRow safety = iota
	exposed
	safeHere     // for the next second, if it stays
	safeAnywhere // until it shoots one, or they land
)

// coach asks the rules themselves: it plays a copy of the game forward.
type coach struct {
	game  *machine
	ahead machine

	// Following the rack can take 1,500 ticks, so it is done again only when the rack has changed.
	followed    rackCourse
	stepsToDrop int
	sinksFirst  bool // it will land, or stop the saucer's timer, before that runs out
}

type rackCourse struct {
	formation
	stride   int
	dropping bool
	saucerUp bool // its timer starts again as it comes
}

// newCoach is a RuleSet's Coach.
func newCoach(g game.Game) game.Coach {
	m := g.(*machine)
	return &coach{game: m, ahead: machine{rules: m.rules, masks: m.masks, playerCount: m.playerCount, extraLifeAt: m.extraLifeAt, noBombs: m.noBombs}}
}

// hasAdvice is false between waves and turns, and after a landing.
func (c *coach) hasAdvice() bool {
	return c.game.stage == stagePlay && !c.game.landed && c.game.rack.alive != 0
}

func (c *coach) forecast() (f forecast) {
	m := c.game
	f.shots = m.shotsFired()
	f.nextPays = m.rules.saucer.valueOf(f.shots + 1)
	f.shotsToGo = m.rules.saucer.shotsToBest(f.shots)
	f.saucer, f.saucerTicks = m.saucerOutlook()
	c.followRack(f.saucerTicks)
	f.stepsToDrop = c.stepsToDrop
	if f.saucer == saucerCounting && c.sinksFirst {
		f.saucer = saucerTooLate
	}
	f.dropsToGo = (deathRowY - m.rack.lowestY()) / rackDrop
	c.lookAhead(&f)
	return f
}

func (m *machine) saucerOutlook() (outlook saucerOutlook, ticks int) {
	rules := &m.rules.saucer
	switch {
	case m.saucer.up && !m.saucer.hit:
		return saucerFlying, 0
	case m.rack.count() < rules.minInvaders:
		return saucerNoMore, 0
	case m.saucer.due && !m.saucer.up:
		return saucerImminent, 0
	case m.rack.y > rules.maxRackY:
		return saucerNoMore, 0
	case m.rack.y < rules.minRackY:
		return saucerAfterDrop, m.saucer.timer + 1
	default:
		return saucerCounting, m.saucer.timer + 1
	}
}

// followRack marches a copy of the rack alone, so that it turns on whatever the real one would (A10).
func (c *coach) followRack(saucerTicks int) {
	now := &c.game.rack
	course := rackCourse{now.formation, now.stride, now.dropping, c.game.saucer.up}
	if course == c.followed {
		return
	}
	c.followed = course
	c.stepsToDrop, c.sinksFirst = 0, false
	m := &c.ahead
	m.state = c.game.state
	m.cannon.haltsRack = false
	for tick := 1; m.rack.y == now.y || tick < saucerTicks && !c.sinksFirst; tick++ {
		before := m.rack
		m.ClearEvents()
		m.drawInvader()
		m.testEdge()
		m.chooseInvader()
		if m.rack.frame != before.frame && before.y == now.y {
			c.stepsToDrop++
		}
		c.sinksFirst = tick < saucerTicks && (m.landed || m.rack.y > m.rules.saucer.maxRackY)
	}
}

// lookAhead plays on with no buttons, until it has seen a bomb fired and the player's shot end.
func (c *coach) lookAhead(f *forecast) {
	m := &c.ahead
	m.state = c.game.state
	onDeathRow, hit := f.dropsToGo == 0, m.cannon.hit
	for tick := 1; tick <= bombHorizonTicks && m.stage == stagePlay && !m.landed && !m.cleared; tick++ {
		before := m.bombs.slots
		wasHit := m.cannon.hit
		m.Step(game.Input{})
		if m.cannon.hit && !wasHit {
			hit = hit || tick <= safetyHorizonTicks && !m.landed
			m.cannon.hit = false // the player will dodge, and the bombs keep coming
		}
		if f.bomb.column == 0 {
			f.bomb = m.bombFiredSince(&before)
		}
		knowsBomb := f.bomb.column > 0 || m.noBombs
		if knowsBomb && m.shot.state == shotIdle && (!onDeathRow || tick >= safetyHorizonTicks) {
			break
		}
	}
	f.saucerFromLeft = m.saucer.fromLeft
	switch {
	case f.saucer == saucerFlying:
		f.saucerFromLeft = c.game.saucer.fromLeft
	case c.game.saucer.up:
		f.saucerFromLeft = true // as it is after every saucer (A33)
	}
	switch {
	case !onDeathRow:
	case hit:
		f.safety = exposed
	case c.game.nothingCanKill():
		f.safety = safeAnywhere
	default:
		f.safety = safeHere
	}
}

func (m *machine) bombFiredSince(before *[bombKinds]bomb) nextBomb {
	for kind, b := range m.bombs.slots {
		if b.age > 0 && before[kind].age == 0 {
			// The reference may have taken a step since, so this rounds.
			column := (b.x-bombOffsetX-m.rack.x+pitch/2)/pitch + 1
			return nextBomb{column: column, kind: bombKind(kind), x: b.x}
		}
	}
	return nextBomb{}
}

// nothingCanKill is true when every column would fire from death row, and no bomb from higher up is left.
func (m *machine) nothingCanKill() bool {
	for column := 1; column <= columns; column++ {
		n, found := m.rack.lowest(column)
		if _, y := m.rack.cell(n); found && y != deathRowY {
			return false
		}
	}
	for _, b := range &m.bombs.slots {
		if b.state == bombFalling && b.y < killingBottomY {
			return false
		}
	}
	return true
}
