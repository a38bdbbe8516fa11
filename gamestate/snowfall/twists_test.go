package snowfall

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/gamestate/game/skill"
	"upright/internal/ruletest"
	"upright/render"
)

var twistRules = map[string]*revision{"skylark": &skylark, "weathercock": &weathercock, "sackful": &sackful}

func TestTheTwistsAreFrozen(t *testing.T) {
	ruletest.Pin(t, &skylark, "f13e8a66dfa15809")
	ruletest.Pin(t, &weathercock, "5588c400ea1e4cb1")
	ruletest.Pin(t, &sackful, "02b2a087ec763134")
}

// inArena starts a twist in one of its arenas.
func inArena(rules *revision, s *stage) *world {
	for seed := uint64(1); ; seed++ {
		if w := rules.start(game.Options{Seed: seed, Level: 1}).(*world); w.stage == s {
			return w
		}
	}
}

func inFirstArena(rules *revision) *world { return inArena(rules, rules.stages()[0]) }

func eachArena(t *testing.T, test func(*testing.T, *revision, *stage)) {
	for id, rules := range twistRules {
		for i, s := range rules.stages() {
			t.Run(fmt.Sprintf("%s/%d", id, i), func(t *testing.T) { test(t, rules, s) })
		}
	}
}

// offer puts a star where the hero is, plays a tick, and returns what that paid.
func (w *world) offer(way int) int {
	before := w.Score
	w.starsLeft = append(w.starsLeft[:0], star{at: w.middle(), way: way})
	w.hold(0, 1)
	return int(w.Score - before)
}

// rise holds some buttons until the hero stops rising, and returns the pixels gained.
func (w *world) rise(buttons game.Buttons) int {
	from := w.feet.Y
	w.hold(buttons, 1)
	for w.motion.Y < 0 {
		w.hold(buttons, 1)
	}
	return (from - w.feet.Y).Int()
}

func TestInSkylarkAStarThrowsTheHeroUpWithNoButtonHeld(t *testing.T) {
	w := inFirstArena(&skylark)
	w.offer(0)
	expect(t, "pixels", w.rise(0), 50)
}

func TestInSkylarkEachStarPaysMoreUntilTheHeroLands(t *testing.T) {
	w := inFirstArena(&skylark)
	for _, want := range []int{10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100} {
		expect(t, "in the air", w.offer(0), want)
	}
	for !w.grounded {
		w.starsLeft = w.starsLeft[:0]
		w.hold(game.Left, 1)
	}
	expect(t, "after landing", w.offer(0), 10)
}

func TestInWeathercockOnlyAJumpTurnsTheWind(t *testing.T) {
	w := inFirstArena(&weathercock)
	for _, buttons := range []game.Buttons{game.Alt, 0, game.Down, 0} {
		w.hold(buttons, 1)
		expect(t, "wind", w.windDirection, 1)
	}
	w.hold(game.Fire, 1)
	ruletest.Expect(t, w, WindTurned{Direction: -1})
	expect(t, "the storm goes left", w.storm[0].motion.X < 0, true)
	w.hold(0, 1)
	w.hold(game.Fire, 1)
	expect(t, "after a press in the air", w.windDirection, -1)
	w.loseLife("retry")
	w.hold(game.Alt, 1)
	expect(t, "after the button in a tumble", w.windDirection, -1)
}

func TestInWeathercockAStarNeedsItsWindAndQuickOnesPayMore(t *testing.T) {
	w := inFirstArena(&weathercock)
	expect(t, "against the wind", w.offer(-1), 0)
	for _, want := range []int{10, 20, 30, 40, 50, 50} {
		expect(t, "just in time", w.offer(1), want)
		w.hold(0, weathercock.arena.chainTicks-1)
	}
	w.hold(0, 1)
	expect(t, "a tick late", w.offer(1), 10)
}

func TestInSackfulStarsPayAtTheHutWhichBringsNewOnes(t *testing.T) {
	w := inFirstArena(&sackful)
	for range 4 {
		expect(t, "into the sack", w.offer(0), 0)
	}
	expect(t, "stars out before the hut", len(w.starsLeft), 0)
	paid := holdUntil[game.Bonus](t, w, game.Left, 2)
	expect(t, "paid", paid, game.Bonus{Outcome: game.Outcome{Points: 10 + 20 + 30 + 40}, Reason: "sack"})
	expect(t, "stars out after it", len(w.starsLeft), 10)
	w.hold(game.Left, second)
	expect(t, "score", w.Score, 100)
}

func TestInSackfulStarsWeighTheHeroDown(t *testing.T) {
	for stars, tiles := range map[int]int{0: 3, 3: 3, 4: 2, 10: 2} {
		w := inFirstArena(&sackful)
		w.links = stars
		expect(t, fmt.Sprint("tiles jumped with ", stars), w.rise(game.Fire)/tile, tiles)
	}
	light, laden := inFirstArena(&sackful), inFirstArena(&sackful)
	laden.links = 10
	light.hold(game.Right, 10)
	laden.hold(game.Right, 10)
	expect(t, "a laden hero is behind", laden.feet.X < light.feet.X, true)
}

func TestATumbleCostsTheChainAndPlayGoesOn(t *testing.T) {
	for id, rules := range twistRules {
		w := inFirstArena(rules)
		w.offer(0)
		score := w.Score
		w.loseLife("owl")
		expect(t, id+" chain", w.links, 0)
		w.hold(0, rules.pauses.tumbleTicks+1)
		expect(t, id+" score", w.Score, score)
		expect(t, id+" stars", len(w.starsLeft), rules.arena.stars)
	}
}

func TestAStarThatIsLeftFadesAndAnotherComes(t *testing.T) {
	w := inFirstArena(&skylark)
	w.hold(0, skylark.arena.starTicks-1)
	expect(t, "age before", w.starsLeft[0].age, skylark.arena.starTicks-1)
	w.hold(0, 1)
	expect(t, "age after", w.starsLeft[0].age, 0)
}

func TestAnIdleHeroIsSafeAndScoresNothingInEveryArena(t *testing.T) {
	eachArena(t, func(t *testing.T, rules *revision, s *stage) {
		w := inArena(rules, s)
		expect(t, "stars at the start", len(w.starsLeft), rules.arena.stars)
		expect(t, "size", s.size(), game.At(width, height))
		w.hold(0, game.TimedTicks)
		expect(t, "standing", w.Standing, game.Standing{Lives: rules.lives, Level: 1})
		expect(t, "stars taken", w.starsTaken, 0)
	})
}

func TestAMirroredArenaPlaysAsItsMirrorImage(t *testing.T) {
	s := weathercock.stages()
	for i := range mountains {
		a, b := firstAttempt(&weathercock, s[i]), firstAttempt(&weathercock, s[i+len(mountains)])
		expect(t, "wind", b.windDirection, -a.windDirection)
		expect(t, "start", b.feet, game.Vec{X: game.Px(width) - a.feet.X, Y: a.feet.Y})
		for place := range a.columns * a.rows {
			column, row := place%a.columns, place/a.columns
			expect(t, "a flap holds", b.flapHolds(b.at(b.columns-1-column, row)), a.flapHolds(a.at(column, row)))
			a.feet = tileBottom(column, row)
			b.feet = tileBottom(b.columns-1-column, row)
			expect(t, "an updraft lifts", b.inUpdraft(), a.inUpdraft())
		}
	}
}

// Sackful's stars never fade, so one that was out of reach would be lost for the whole game.
func TestEveryStarOfSackfulCanBeReachedAndCarriedHomeInAFullSack(t *testing.T) {
	if testing.Short() {
		t.Skip("searches for two routes to each star")
	}
	p := planner{stride: 8, limit: 60_000}
	for _, s := range sackful.stages()[:len(mountains)] {
		bare := *s // of what moves, which would multiply the states to search
		bare.baddies, bare.burrs = nil, nil
		for _, at := range s.stars {
			a := firstAttempt(&sackful, &bare)
			tape, found := p.plan(&a, &errand{places: []game.Vec{at}, lands: true})
			for _, buttons := range tape {
				a.step(buttons)
			}
			a.links = sackful.arena.stars
			_, home := p.plan(&a, &errand{places: []game.Vec{*s.hut}})
			if !found || !home {
				t.Errorf("%s, %v: reached %v, and carried home %v", s.name, at.Point(), found, home)
			}
		}
	}
}

func TestTheAutopilotScoresInEveryArena(t *testing.T) {
	eachArena(t, func(t *testing.T, rules *revision, s *stage) {
		w := inArena(rules, s)
		ruletest.Inputs(w, w.Autopilot(1), 30*second)
		if w.Score < 50 {
			t.Errorf("it made %d", w.Score)
		}
	})
}

func startTwist(t testing.TB, rules *game.RuleSet) *game.Match {
	t.Helper()
	match, err := game.NewMatch(Title, rules, game.Defaults(Title, rules))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestANoviceScoresInEachTwistUntilTimeIsUp(t *testing.T) {
	for _, rules := range twists {
		match := startTwist(t, rules)
		pilot := skill.Pilot(match, skill.Novice)
		for !match.Over() {
			match.Step(pilot.Next())
		}
		expect(t, rules.ID+" ticks", match.Tick(), game.TimedTicks)
		expect(t, rules.ID+" scored", match.Status().Current().Score > 0, true)
	}
}

func TestATwistAllocatesNothingInASteadyFrame(t *testing.T) {
	canvas, view := render.NewCanvas(width, height), &game.View{Fonts: gametest.Fonts()}
	for _, rules := range twists {
		match := startTwist(t, rules)
		pilot := match.Autopilot(1)
		frame := func() {
			match.Step(pilot.Next())
			match.Draw(canvas, view)
		}
		for range 5 * second {
			frame()
		}
		expect(t, rules.ID, testing.AllocsPerRun(second, frame), 0)
	}
}

func TestTheTwistsFitTheDailyMenu(t *testing.T) {
	if i := slices.IndexFunc(twists, func(r *game.RuleSet) bool { return len(r.Name) > 14 || len(r.About) > 110 }); i >= 0 {
		t.Errorf("%s is too wordy", twists[i].ID)
	}
}

func BenchmarkAutopilotPlaysATwist(b *testing.B) {
	for _, rules := range twists {
		b.Run(rules.ID, func(b *testing.B) {
			for b.Loop() {
				match := startTwist(b, rules)
				for pilot := match.Autopilot(1); !match.Over(); {
					match.Step(pilot.Next())
				}
			}
		})
	}
}
