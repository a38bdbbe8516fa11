package invaders

import (
	"image"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

// eachPosition hands test a copy of every so many positions of some real games, and the coach's
// forecast for it. test reports whether the position was of use, and at least 20 must be.
func eachPosition(t *testing.T, gap int, test func(b *bench, f forecast) (used bool)) {
	t.Helper()
	const games uint64 = 12
	used := 0
	sample := func(m *machine, c *coach) {
		if !c.hasAdvice() {
			return
		}
		hash, f := m.Hash(), c.forecast()
		want(t, "the hash after a forecast", m.Hash(), hash)
		copied := startWith(t, m.rules)
		copied.playerCount, copied.noBombs, copied.state = m.playerCount, m.noBombs, m.state
		if test(copied, f) {
			used++
		}
	}
	for seed := range games {
		b := startWith(t, []*revision{&revision2, &revision1}[seed%4/3], onWave(1+int(seed%4)*2), func(o *game.Options) { o.Players = 1 + int(seed%3/2) })
		c, pilot := newCoach(b.machine).(*coach), b.Autopilot(seed)
		if seed%2 == 1 {
			pilot = &gametest.Monkey{Rand: game.Rand(seed)}
		}
		for tick := 0; tick < 9000 && b.stage != stageOver; tick++ {
			b.Step(pilot.Next())
			if tick%gap == 0 {
				sample(b.machine, c)
			}
		}
	}
	// Few games get to death row or to a rainbow, so the lessons' do.
	for _, id := range []string{"death-row", "rainbow"} {
		drill := drillOf(t, id)
		m := drill.Match.Game.(*machine)
		for c := newCoach(m).(*coach); !m.landed; drill.Step(drill.Demonstration()) {
			if drill.Match.Tick()%7 == 0 {
				sample(m, c)
			}
		}
	}
	// Here only some columns are on death row.
	b := revised(t, onWave(7))
	b.rack.alive &^= 0b00110011001
	c, monkey := newCoach(b.machine).(*coach), gametest.Monkey{Rand: 1}
	for !b.landed {
		b.player().Lives = 3
		b.hold(monkey.Next().Players[0]&^game.Fire, 1)
		if b.rack.y == deathRowY && b.tick%gap == 0 {
			sample(b.machine, c)
		}
	}
	if used < 20 {
		t.Errorf("only %d positions were of use", used)
	}
}

// nextEvent lets ticks pass, with no buttons, until an event of one type. A bomb is survived, as a player would dodge it.
func nextEvent[E game.Event](b *bench, ticks int) (event E, happened bool) {
	for range ticks {
		wasHit := b.cannon.hit
		b.wait(1)
		b.cannon.hit = b.cannon.hit && (wasHit || b.landed)
		if i := slices.IndexFunc(b.Events(), is[E]); i >= 0 {
			return b.Events()[i].(E), true
		}
		if b.stage != stagePlay || b.cleared {
			break
		}
	}
	return event, false
}

func TestCoachKnowsWhatTheNextShotWouldWin(t *testing.T) {
	paidMost := 0
	eachPosition(t, 53, func(b *bench, f forecast) bool {
		b.noBombs = true
		b.bombs = newBombs()
		nextEvent[*SaucerPaid](b, 100) // any shot in flight ends
		if b.saucer.up || b.shot.state != shotIdle || !b.cannon.active() || b.stage != stagePlay || b.cleared {
			return false
		}
		want(t, "shots", b.shot.ended, f.shots)
		b.launchSaucer()
		b.strike(b.saucer.x+10, saucerY+4)
		paid, happened := nextEvent[*SaucerPaid](b, 40)
		if !happened || b.landed {
			return false
		}
		want(t, "points", paid.Points, f.nextPays)
		want(t, "the next is the best", f.shotsToGo == 1, paid.Points == 300)
		want(t, "the best shot", (f.shots+f.shotsToGo)%15, 8)
		if paid.Points == 300 {
			paidMost++
		}
		return true
	})
	want(t, "some paid 300", paidMost > 0, true)
}

func TestCoachKnowsWhenTheSaucerComesAndFromWhere(t *testing.T) {
	outlooks := map[saucerOutlook]bool{}
	defer func() { want(t, "it was seen to be too late", outlooks[saucerTooLate], true) }()
	eachPosition(t, 101, func(b *bench, f forecast) bool {
		// A shot in flight may change the rack, and a lost cannon halts it or ends the turn.
		unsettled := b.cannon.hit || b.cannon.haltsRack || b.shot.state == shotFired || b.shot.state == shotFlying
		if f.saucer == saucerFlying {
			from := b.saucer.x
			nextEvent[*SaucerHit](b, 3)
			if b.saucer.up && b.saucer.x != from {
				want(t, "it flies from the left", b.saucer.x > from, f.saucerFromLeft)
			}
			return false
		}
		due := f.saucerTicks
		if f.saucer == saucerAfterDrop {
			nextEvent[*RackTurned](b, 3000)
			for b.rack.y == b.rules.rack.firstWaveY && b.stage == stagePlay {
				nextEvent[*SaucerAppeared](b, 1)
			}
			due += b.tick
		}
		b.noBombs = true // so that only a bomb that is falling now can hold it up
		came, happened := nextEvent[*SaucerAppeared](b, 4000)
		if promised := f.saucer > saucerTooLate; promised != happened && (!unsettled || f.saucer == saucerNoMore) {
			t.Errorf("one came: %v, after %+v", happened, f)
		}
		outlooks[f.saucer] = true
		if !happened || f.saucer <= saucerTooLate {
			return !unsettled
		}
		const longestBomb, turn = 170, 3
		if b.tick < due || b.tick > max(due, longestBomb)+turn {
			t.Errorf("it came after %d ticks, and was due in %d (%+v)", b.tick, due, f)
		}
		if f.saucer != saucerAfterDrop {
			want(t, "from the left", came.FromLeft, f.saucerFromLeft)
		}
		return true
	})
}

func TestCoachSaysToSaveAShotOnlyWhenTheSaucerIsNear(t *testing.T) {
	for seconds, saves := range map[int]bool{22: false, 8: true} {
		b := revised(t, noBombs, onWave(2)).wait(130)
		b.shot.ended, b.saucer.timer = 7, seconds*game.TicksPerSecond
		f := newCoach(b.machine).(*coach).forecast()
		want(t, "it is worth saving", f.isWorthSaving(), saves)
	}
}

func TestCoachCountsTheStepsToTheDrop(t *testing.T) {
	eachPosition(t, 37, func(b *bench, f forecast) bool {
		if b.shot.state == shotFired || b.shot.state == shotFlying || b.cannon.hit {
			return false // a kill may narrow the rack
		}
		from, steps := b.seen().Rack, 0
		lowest := b.rack.lowestY()
		for at := from; at.Y == from.Y; {
			nextEvent[*RackTurned](b, 1)
			if now := b.seen().Rack; now != at {
				at = now
				steps++
			}
		}
		want(t, "steps", steps, f.stepsToDrop)
		want(t, "drops to death row", lowest+8*f.dropsToGo, 208)
		want(t, "that drop is the landing", b.landed, f.dropsToGo == 0)
		return true
	})
}

func TestCoachKnowsWhichColumnFiresNext(t *testing.T) {
	kinds := map[bombKind]bool{}
	eachPosition(t, 11, func(b *bench, f forecast) bool {
		for range bombHorizonTicks {
			before := b.bombs.slots
			nextEvent[*RackTurned](b, 1)
			if b.stage != stagePlay || b.cleared {
				break
			}
			for kind, fired := range b.bombs.slots {
				if fired.state != bombIdle && before[kind].state == bombIdle {
					want(t, "kind", bombKind(kind), f.bomb.kind)
					want(t, "x", fired.x, f.bomb.x)
					x, _ := b.rack.cell(number(0, f.bomb.column))
					want(t, "it is under that column", game.Abs(x+7-fired.x) <= 3, true)
					kinds[f.bomb.kind] = true
					return true
				}
			}
			if b.landed {
				break
			}
		}
		want(t, "a column, when none fired", f.bomb.column, 0)
		return false
	})
	want(t, "kinds", len(kinds), 3)
}

func TestCoachKnowsWhenDeathRowIsSafe(t *testing.T) {
	seen := map[safety]int{}
	eachPosition(t, 5, func(b *bench, f forecast) bool {
		want(t, "on death row", f.safety != notOnDeathRow, b.rack.lowestY() == 208)
		seen[f.safety]++
		if f.safety == notOnDeathRow {
			return false
		}
		start := b.state
		for b.tick < game.TicksPerSecond && !b.cannon.hit {
			b.wait(1)
		}
		want(t, "bombed, standing for a second", start.cannon.hit || b.cannon.hit && !b.landed, f.safety == exposed)
		if f.safety != safeAnywhere {
			return true
		}
		b.state = start
		for monkey := (gametest.Monkey{Rand: game.Rand(seen[safeAnywhere])}); !b.cannon.hit && !b.cleared; {
			b.hold(monkey.Next().Players[0]&^game.Fire, 1)
		}
		want(t, "it lasts until the landing, wherever it goes", b.landed || b.cleared, true)
		return true
	})
	want(t, "verdicts", len(seen), 4)
}

// coached is the game's picture with the coach, beside it or not.
func coached(m *machine, wing int) *render.Canvas {
	field := picture(m, testView())
	c := render.NewCanvas(field.W+2*wing, field.H)
	c.Clear(render.Black)
	c.Blit(field, wing, 0)
	sides := [2]image.Rectangle{render.Rect(0, 0, wing, c.H), render.Rect(wing+field.W, 0, wing, c.H)}
	newCoach(m).Draw(c, testView(), field.Bounds().Add(image.Pt(wing, 0)), sides)
	return c
}

func TestCoachCoversNothingFromTheScoresToTheCannon(t *testing.T) {
	eachPosition(t, 301, func(b *bench, _ forecast) bool {
		plain := picture(b, testView())
		for _, wing := range []int{0, 80} {
			c := coached(b.machine, wing)
			for y := scoreY; y < cannonY+8; y++ {
				// Nothing flies beyond the columns at which the rack turns.
				if !slices.Equal(c.Row(y)[wing+leftEdge:wing+rightEdge+1], plain.Row(y)[leftEdge:rightEdge+1]) {
					t.Fatalf("with wings of %d, it draws on row %d", wing, y)
				}
			}
			want(t, "it writes in the top margin", !slices.Equal(c.Row(firstLineY)[wing:][:plain.W], plain.Row(firstLineY)), wing == 0)
		}
		return true
	})
}

func BenchmarkCoach(b *testing.B) {
	m := newMachine(&revision2, game.Defaults(Title, latest1978))
	c, pilot := newCoach(m).(*coach), m.Autopilot(1)
	start := m.state
	for b.Loop() {
		if m.stage == stageOver {
			m.state = start
		}
		m.Step(pilot.Next())
		if c.hasAdvice() {
			c.forecast()
		}
	}
}
