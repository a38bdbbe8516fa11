package snowfall

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

func TestEveryStageHasARecordedSolution(t *testing.T) {
	for number, s := range allStages() {
		if len(s.tiles) != height/tile || slices.ContainsFunc(s.tiles, func(row string) bool { return len(row) != width/tile }) || len(s.brittle) > maxBrittle {
			t.Fatalf("%s is the wrong size", s.name)
		}
		w := onStage(number)
		lives := w.Lives
		for i, buttons := range s.solution() {
			w.hold(buttons, min(len(w.starsLeft), 1))
			if i == 2*second {
				gametest.Snapshot(t, Title, w, fmt.Sprint(number))
			}
		}
		if len(w.starsLeft) > 0 || w.Lives != lives || w.Score != int64(10*len(s.stars)+5*game.Seconds(w.timeLeft)) || number > 0 && game.Seconds(w.timeLeft) < s.seconds/3 {
			t.Errorf("%s ends with %d stars and %d seconds left, at %+v", s.name, len(w.starsLeft), game.Seconds(w.timeLeft), w.Standing)
		}
	}
}

func TestTourBringsInOneIdeaAtATime(t *testing.T) {
	known := map[rune]bool{}
	for _, s := range allStages()[1:] {
		var fresh []rune
		for _, letter := range "icmsho" {
			if !known[letter] && slices.ContainsFunc(s.tiles, func(row string) bool { return slices.Contains([]rune(row), letter) }) {
				known[letter] = true
				fresh = append(fresh, letter)
			}
		}
		if len(fresh) > 1 {
			t.Errorf("%s brings in %c", s.name, fresh)
		}
	}
	if len(known) != 6 || len(allStages()) != len(sections(tour1.stagesFile)) {
		t.Errorf("%d ideas in %d stages", len(known), len(allStages())-1)
	}
}

func TestTwelveStarsDropBounceAndSettle(t *testing.T) {
	for seed := range uint64(20) {
		w := single1.start(game.Options{Seed: seed, Level: 1}).(*world)
		bounced := map[int]bool{}
		for range 5 * second {
			w.hold(0, 1)
			for i, s := range w.starsLeft {
				bounced[i] = bounced[i] || s.fall < -game.One
			}
		}
		for i, s := range w.starsLeft {
			if len(w.starsLeft) != 12 || !bounced[i] || s.bounce != 0 || !isFloor(w.at(tileOf(s.at.X), tileOf(s.at.Y)+1)) {
				t.Fatalf("star %d of %d is %+v", i, len(w.starsLeft), s)
			}
		}
	}
}

func TestSingleEndsWithTheLastStarOrAnyTouch(t *testing.T) {
	w, pops := onStage(0), 0
	for _, buttons := range w.solution() {
		w.hold(buttons, 1)
		if gametest.Heard(w, "pop") && !w.over {
			pops++
		}
	}
	if !w.over || !w.won || w.Score != 120 || pops < 10 {
		t.Errorf("%+v after %d pops", w.Status(), pops)
	}
	w = standing(0, 15, 13)
	w.hold(0, 3*second)
	if !w.over || w.won {
		t.Errorf("%+v", w.Status())
	}
}

func TestTourHasThreeLivesAndKeepsTheStarsTaken(t *testing.T) {
	w := standing(1, 18, 13)
	for lives := 2; lives >= 0; lives-- {
		w.feet = tileBottom(11, 13)
		for w.tumbling == 0 {
			w.hold(0, 1)
		}
		w.hold(0, tour1.pauses.tumbleTicks)
		if w.Lives != lives || w.over != (lives == 0) || len(w.starsLeft) != len(w.stars)-1 {
			t.Fatalf("%+v with %d stars", w.Status(), len(w.starsLeft))
		}
	}
}

func TestNoStartIsDeadlyAndAHeldJumpDoesNotRepeat(t *testing.T) {
	for number := 1; number <= len(tour1.stageList); number++ {
		w := onStage(number)
		w.hold(game.Fire, 3*second)
		if w.Lives != tour1.lives {
			t.Errorf("a standing jump loses a life on stage %d", number)
		}
		w.tumbling = 1
		w.hold(game.Up, 5)
		if !w.grounded {
			t.Errorf("the hero comes back jumping on stage %d", number)
		}
	}
}

func TestHoldingJumpGoesHigherAndUpJumpsToo(t *testing.T) {
	rise := func(button game.Buttons, ticks int) (highest int) {
		w := onStage(0)
		for tick := range second {
			w.hold(button*game.Buttons(min(max(ticks-tick, 0), 1)), 1)
			highest = max(highest, (w.start.Y - w.feet.Y).Int())
		}
		return highest
	}
	if tap, half, full := rise(game.Fire, 1), rise(game.Fire, 8), rise(game.Up, 40); tap > 20 || half <= tap || full != 55 {
		t.Errorf("it rises %d, %d and %d", tap, half, full)
	}
}

func TestCoyoteTimeAndBufferLastATenthOfASecond(t *testing.T) {
	const tenth = second / 10
	for late, jumps := range map[int]bool{tenth: true, tenth + 1: false} {
		w := standing(0, 9, 10)
		for w.grounded {
			w.hold(game.Right, 1)
		}
		w.hold(game.Right, late-1)
		w.hold(game.Fire, 1)
		if gametest.Heard(w, "jump") != jumps {
			t.Errorf("a press %d ticks after the edge", late)
		}

		w, trial := standing(0, 1, 10), standing(0, 1, 10)
		w.coyote, trial.coyote = 0, 0
		landing := 0
		for ; !trial.grounded; landing++ {
			trial.hold(0, 1)
		}
		w.hold(0, landing-late)
		w.hold(game.Fire, late+1)
		if gametest.Heard(w, "jump") != jumps {
			t.Errorf("a press %d ticks before landing", late)
		}
	}
}

func TestWindCarriesJumpsOnlyOnTheTour(t *testing.T) {
	carried := func(number int, first game.Buttons) int {
		w := standing(number, 1, 11)
		from := w.feet.X
		w.hold(first, 40)
		w.hold(game.Fire, 12)
		return (w.feet.X - from).Int()
	}
	if with, against, single := carried(2, 0), carried(2, game.Alt), carried(0, 0); with < 5 || against != -with || single != 0 {
		t.Errorf("it is carried %d, %d and %d", with, against, single)
	}
}

func TestIceSlides(t *testing.T) {
	slide := func(w *world) int {
		w.motion.X = hero1.runSpeed
		from := w.feet.X
		w.hold(0, second)
		return (w.feet.X - from).Int()
	}
	if ice, ground := slide(standing(3, 4, 13)), slide(onStage(1)); ice < 5*ground {
		t.Errorf("it slides %d on ice and %d on snow", ice, ground)
	}
}

func TestBrittleLedgeGivesWayAndGrowsBack(t *testing.T) {
	w := standing(6, 18, 5)
	w.hold(0, ledges1.crumbleTicks-3)
	if !w.grounded {
		t.Error("it gave way at once")
	}
	w.hold(0, 5)
	if w.grounded {
		t.Error("it held")
	}
	w.feet = w.start
	w.motion = game.Vec{}
	w.hold(0, ledges1.regrowTicks)
	if w.crumbleAges != [maxBrittle]int16{} {
		t.Errorf("%v", w.crumbleAges)
	}
}

func TestLiftsCarryTheHero(t *testing.T) {
	for i := range allStages()[7].lifts {
		w := onStage(7)
		w.feet, _ = w.lifts[i].at(0)
		w.hold(0, 9*second)
		if at, _ := w.lifts[i].at(w.clock); !at.Sub(w.feet).Within(game.One) || w.riding != i+1 {
			t.Errorf("lift %d is at %v, and the hero at %v", i, at.Point(), w.feet.Point())
		}
	}
}

func TestHeroHasIdleRunJumpAndFallPoses(t *testing.T) {
	w := onStage(1)
	for _, step := range []struct {
		buttons game.Buttons
		ticks   int
		pose    string
	}{{0, 1, "idle"}, {game.Left, 5, "run"}, {game.Fire, 5, "jump"}, {0, 10, "fall"}} {
		w.hold(step.buttons, step.ticks)
		if !slices.Contains(sprites[step.pose], w.pose()) {
			t.Errorf("it is not in its %s pose", step.pose)
		}
	}
}

func TestAHundredFlakesStartAtRandomAndAllTurnWithTheWind(t *testing.T) {
	for _, number := range []int{0, 1} {
		w := onStage(number)
		start, kinds := w.storm, map[game.Vec]bool{}
		w.hold(game.Alt, 30)
		for i, f := range start {
			now := w.storm[i]
			turned := game.Abs(f.angle.To(now.angle))
			kinds[f.motion] = true
			if f.motion.X <= 0 || f.motion.Y <= 0 || now.motion != (game.Vec{X: -f.motion.X, Y: f.motion.Y}) || turned == 0 || turned > int(game.East) {
				t.Fatalf("%+v became %+v", f, now)
			}
		}
		if len(w.Observe().(observation).Flakes) != 100 || len(kinds) < 90 {
			t.Errorf("%d speeds", len(kinds))
		}
	}
}

func TestFlakesAreSeeThroughAndWrapOnlyOutOfSight(t *testing.T) {
	c := render.NewCanvas(width, height)
	visible := func(f flake) bool {
		c.Clear(render.Black)
		alone := storm{f}
		for i := range alone[1:] {
			alone[i+1].at = game.At(-50, -50)
		}
		(&world{state: state{storm: alone, attempt: attempt{stage: &stage{}}}}).drawStorm(c)
		if slices.Contains(c.Pix, snow) {
			t.Fatal("a flake is opaque")
		}
		return slices.ContainsFunc(c.Pix, func(pixel render.Color) bool { return pixel != render.Black })
	}
	s, edges := newStorm(&storm1, 1), map[[2]bool]int{}
	if !visible(s[0]) {
		t.Fatal("no flake shows")
	}
	for tick := range 600 {
		if tick == 300 {
			s.turn()
		}
		before := s
		s.step()
		for i, f := range s {
			if jump := f.at.Sub(before[i].at); !jump.Within(game.Px(10)) {
				edges[[2]bool{jump.Y < 0, jump.X > game.Px(10)}]++
				if visible(f) || visible(before[i]) {
					t.Fatalf("%+v jumped to %+v", before[i], f)
				}
			}
		}
	}
	if len(edges) < 3 {
		t.Errorf("it wrapped at %v", edges)
	}
}

func TestRandomInputNeverPutsTheHeroInAWallOrOffTheMap(t *testing.T) {
	monkey := &gametest.Monkey{Rand: 1}
	for played := 0; played < gametest.LongRun(); {
		w := onStage(monkey.Rand.Below(len(tour1.stageList) + 1))
		for ; !w.over && w.tick < 3000; played++ {
			// A monkey climbs badly, so it is put beside a star now and then.
			if w.tick%500 == 499 && len(w.starsLeft) > 0 {
				w.feet = tileBottom(tileOf(w.starsLeft[0].at.X), tileOf(w.starsLeft[0].at.Y))
				w.riding = 0
				w.starsLeft = append(w.starsLeft[1:], w.starsLeft[0])
			}
			w.Step(monkey.Next())
			for _, corner := range [...]game.Vec{{X: -hero1.halfWidth, Y: -1}, {X: hero1.halfWidth - 1, Y: -1}, {X: -hero1.halfWidth, Y: -hero1.height}, {X: hero1.halfWidth - 1, Y: -hero1.height}} {
				at := w.feet.Add(corner)
				if at.X < 0 || at.Y < 0 || at.X >= game.Px(width) || at.Y >= game.Px(height) || isSolid(w.tiles[at.Y/game.Px(tile)][at.X/game.Px(tile)]) {
					t.Fatalf("%s: the hero is at %v on tick %d", w.name, w.feet.Point(), w.tick)
				}
			}
		}
	}
}
