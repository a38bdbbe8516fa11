package invaders

import (
	"image"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/gamestate/invaders/art"
	"upright/internal/ruletest"
	"upright/render"
)

func TestTheTimedRulesAreFrozen(t *testing.T) {
	ruletest.Pin(t, &attack, "82bcb661dce2fc3c")
	ruletest.Pin(t, &blackout, "f99f5a0ad642709b")
	ruletest.Pin(t, &parade, "95019c8b234d7145")
	ruletest.Pin(t, &wanted, "cffa0377080b3b82")
}

func withSeed(seed uint64) option { return func(o *game.Options) { o.Seed = seed } }

// startTimed returns a game whose rack has been drawn, and in which no bomb falls.
func startTimed(t *testing.T, rules *revision, changes ...option) *bench {
	return startWith(t, rules, append(changes, noBombs)...).wait(invaders + 1)
}

// shoot kills an invader, and returns what that paid.
func (b *bench) shoot(n int) int {
	before := b.player().Score
	b.ClearEvents()
	b.kill(n/columns, n%columns+1)
	return int(b.player().Score - before)
}

// shootSaucer waits for one, hits it with the next shot, and returns what that paid.
func (b *bench) shootSaucer() int {
	b.until(func() bool { return b.saucer.up && !b.saucer.hit })
	before := b.player().Score
	b.strike(b.saucer.x+saucerAimDX, saucerAimY)
	b.until(func() bool { return b.player().Score > before })
	return int(b.player().Score - before)
}

func timedMatch(t *testing.T, rules *game.RuleSet, seed uint64) *game.Match {
	t.Helper()
	options := game.Defaults(Title, rules)
	options.Seed = seed
	match, err := game.NewMatch(Title, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func playOut(match *game.Match, pilot game.Pilot) int64 {
	for !match.Over() {
		match.Step(pilot.Next())
	}
	return match.Status().Current().Score
}

func TestAttackStartsAtOnceAndGivesNoExtraLife(t *testing.T) {
	b := startWith(t, &attack).hold(game.Right, 1)
	want(t, "x after one tick", b.cannon.x, cannonMinX+1)
	b.player().Score = 5000
	want(t, "lives", b.wait(1).player().Lives, 3)
}

func TestAttackPaysABonusThatTimeAndLossesCut(t *testing.T) {
	bonusAfter := func(ticks int, play func(*bench)) int {
		b := startWith(t, &attack, noBombs).keepOnly(0).still()
		play(b)
		return b.waitUntilTick(ticks).shoot(0) - 10
	}
	want(t, "after 10 s", bonusAfter(600, func(*bench) {}), 3800)
	want(t, "after 10 s and a loss", bonusAfter(600, func(b *bench) { b.die() }), 3700)
	want(t, "after 170 s", bonusAfter(10_200, func(*bench) {}), 600)
}

func TestALandingAgainstTheClockTakesOneLifeAndTheWave(t *testing.T) {
	b := startWith(t, &attack, noBombs).keepOnly(0, 1)
	b.until(func() bool { return b.landed })
	want(t, "bonus", b.clearBonus(), 0)
	b.until(func() bool { return !b.landed })
	want(t, "standing", b.player().Standing, game.Standing{Lives: 2, Level: 1})
	want(t, "invaders", b.rack.count(), invaders)
	want(t, "ticks without a cannon", b.until(b.cannon.mayFire), attack.cannon.absentTicks)
}

func TestAttackRewardsSkillAndNotStandingStill(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 29 games")
	}
	scores := map[skill.Skill]int64{}
	const games = 8
	for _, s := range skill.All {
		for seed := range uint64(games) {
			match := timedMatch(t, attackRules, seed+1)
			scores[s] += playOut(match, skill.Pilot(match, s))
		}
	}
	if 4*scores[skill.Regular] < 5*scores[skill.Novice] || 4*scores[skill.Expert] < 5*scores[skill.Regular] {
		t.Errorf("the totals %v do not each rise by a quarter", scores)
	}
	novice := scores[skill.Novice] / games
	for _, x := range []int{cannonMinX, 57, 102, 147, cannonMaxX} {
		match := timedMatch(t, attackRules, 1)
		lazy := playOut(match, &lazyPilot{machine: match.Game.(*machine), stops: []int{x}})
		t.Logf("standing at %d scores %d", x, lazy)
		if 3*lazy > 2*novice {
			t.Errorf("standing at %d scores %d, and a novice %d", x, lazy, novice)
		}
	}
}

type idlePilot struct{}

func (idlePilot) Next() game.Input { return game.Input{} }

func TestEachTwistGoesTheDistanceAndPaysOnlyForPlay(t *testing.T) {
	for _, twist := range twists {
		if len(twist.Name) > 14 || len(twist.About) > 110 {
			t.Errorf("%s says too much", twist.ID)
		}
		idle, flown := timedMatch(t, twist, 1), timedMatch(t, twist, 1)
		want(t, twist.ID+", idle", playOut(idle, idlePilot{}), 0)
		want(t, twist.ID+" scores", playOut(flown, skill.Pilot(flown, skill.Novice)) > 0, true)
		want(t, twist.ID+", idle ticks", idle.Tick(), game.TimedTicks)
		want(t, twist.ID+", ticks", flown.Tick(), game.TimedTicks)
	}
}

// sweepingPilot goes to and fro for so many ticks each way, and taps fire.
type sweepingPilot struct {
	match *game.Match
	ticks int
}

func (p sweepingPilot) Next() game.Input {
	way := 1 - p.match.Tick()/p.ticks%2*2
	return game.Press(game.Toward(way) | game.Fire*game.Buttons(p.match.Tick()/4%2))
}

func TestSweepingBlindScoresWellUnderANovice(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 108 games")
	}
	median := func(rules *game.RuleSet, pilot func(*game.Match) game.Pilot) int64 {
		var scores []int64
		for seed := range uint64(9) {
			match := timedMatch(t, rules, seed+1)
			scores = append(scores, playOut(match, pilot(match)))
		}
		slices.Sort(scores)
		return scores[len(scores)/2]
	}
	for _, id := range []string{"parade", "warpaint"} {
		rules := twists[slices.IndexFunc(twists, func(r *game.RuleSet) bool { return r.ID == id })]
		novice := median(rules, func(match *game.Match) game.Pilot { return skill.Pilot(match, skill.Novice) })
		for _, ticks := range []int{1, 40, 80, 112, 160} {
			blind := median(rules, func(match *game.Match) game.Pilot { return sweepingPilot{match, ticks} })
			if 3*blind > 2*novice {
				t.Errorf("in %s, sweeps of %d ticks score %d, and a novice %d", id, ticks, blind, novice)
			}
		}
	}
}

func TestTheSeedDealsATwistsRacksAndTheParadesValues(t *testing.T) {
	racks, counts := map[formation]bool{}, map[int]bool{}
	for seed := range uint64(10) {
		b := startWith(t, &parade, withSeed(seed))
		racks[b.rack.formation] = true
		counts[b.rules.saucer.shotsToBest(0)] = true
	}
	if len(racks) < 6 || len(counts) < 3 {
		t.Errorf("10 seeds give %d racks and %d counts", len(racks), len(counts))
	}
}

// shown counts the pixels of an invader that can be seen.
func (b *bench) shown(n int) (pixels int) {
	c := picture(b, testView())
	box, _ := b.lights.inkBox(n)
	for i := range box.Dx() * box.Dy() {
		if at := box.Min.Add(image.Pt(i%box.Dx(), i/box.Dx())); c.At(at.X, at.Y) != render.Black {
			pixels++
		}
	}
	return pixels
}

func TestBlackoutShowsTheNeighboursOfAKillAndAllAfterAMiss(t *testing.T) {
	const near, far = 1, 10
	b := startWith(t, &blackout, noBombs).keepOnly(0, near, far).wait(3).still()
	want(t, "seen at first", b.shown(far) > 0, true)
	want(t, "pixels in the dark", b.wait(duskTicks).shown(near), 0)
	b.shoot(0)
	want(t, "seen beside a kill", b.shown(near) > 0, true)
	want(t, "pixels far from it", b.shown(far), 0)
	b.strike(100, shotMissY)
	want(t, "seen after a miss", b.shown(far) > 0, true)
}

func TestBlackoutPaysMoreForEachKillInARow(t *testing.T) {
	b := startWith(t, &blackout, noBombs).keepOnly(firstOf(2 * columns)...)
	var paid []int
	for n := range 10 {
		paid = append(paid, b.shoot(n))
	}
	wantList(t, "points", paid, []int{10, 20, 30, 40, 50, 60, 70, 80, 90, 90})
	b.strike(100, shotMissY)
	want(t, "after a miss", b.shoot(10), 10)
	want(t, "after a loss", b.die().shoot(11), 10)
}

func TestParadePaysMoreForEach300InARow(t *testing.T) {
	b := startTimed(t, &parade).still()
	counted := func() int {
		b.shot.ended += b.rules.saucer.shotsToBest(b.shot.ended) - 1
		return b.shootSaucer()
	}
	wantList(t, "points", []int{counted(), counted(), counted()}, []int{300, 600, 900})
	for b.rules.saucer.shotsToBest(b.shot.ended) == 1 {
		b.shot.ended++
	}
	want(t, "off the count", b.shootSaucer(), 4*50)
	want(t, "and then", counted(), 300)
}

func TestParadePaysForAClearWaveHoweverLate(t *testing.T) {
	b := startWith(t, &parade, noBombs).keepOnly(0).still()
	want(t, "points", b.waitUntilTick(3000).shoot(0), 10+1500)
}

func TestWantedPaysAFallingPriceAndMovesItsMark(t *testing.T) {
	b := startWith(t, &wanted, noBombs).keepOnly(firstOf(2 * columns)...).wait(1).still()
	first := b.stakes.bounty.invader
	want(t, "another invader", b.shoot((first+1)%columns), 10)
	want(t, "the marked one, after 100 ticks", b.still().wait(100).shoot(first), 10+400)

	second := b.still().wait(1).stakes.bounty.invader
	want(t, "the next price", b.bountyPrice(), 500)
	want(t, "it is in another column", second%columns != first%columns, true)
	want(t, "ticks until it moves on", b.until(func() bool { return !b.isWanted(second) }), 500)
}

func TestTheMarkIsNeverDeepInAColumn(t *testing.T) {
	b := startWith(t, &wanted).keepOnly(firstOf(invaders)...)
	for range 100 {
		if n := b.chooseWanted(); n/columns > 1 {
			t.Fatalf("it is on row %d", n/columns)
		}
	}
}

func TestTheClockIsInTheHeaderAndTheEndingSaysSo(t *testing.T) {
	b := startTimed(t, &attack)
	shown := func(ticksLeft int) []render.Color {
		view := testView()
		view.Calm = true
		view.Clock = game.Clock{Running: true, TicksLeft: ticksLeft}
		return picture(b, view).Pix
	}
	header := func(ticksLeft int) []render.Color { return shown(ticksLeft)[:(scoreY+art.Cell)*art.Width] }
	want(t, "spare cannons", slices.Contains(shown(6000)[footerY*art.Width:], art.Green), false)
	want(t, "it runs", slices.Equal(header(6000), header(5940)), false)
	want(t, "red early", slices.Contains(header(6000), art.Red), false)
	want(t, "red late", slices.Contains(header(300), art.Red), true)

	ending := b.Ending()
	for ending.Step() {
	}
	wantText(t, picture(ending, testView()), 72, 56, "TIME IS UP")
}

func TestATimedFrameAllocatesNothing(t *testing.T) {
	view, c := testView(), render.NewCanvas(art.Width, art.Height)
	for _, rules := range append([]*game.RuleSet{attackRules}, twists...) {
		match := timedMatch(t, rules, 1)
		pilot := match.Autopilot(1)
		for match.Tick() < 1200 {
			match.Step(pilot.Next())
		}
		allocations := testing.AllocsPerRun(100, func() {
			match.Step(pilot.Next())
			match.Draw(c, view)
		})
		want(t, rules.ID, allocations, 0)
	}
}
