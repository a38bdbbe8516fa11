package swarm

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

func matchOf(t *testing.T, options game.Options, seed int) (*game.Match, *world) {
	t.Helper()
	options.Seed = uint64(seed)
	match, err := game.NewMatch(Title, ruleSet2, options)
	if err != nil {
		t.Fatal(err)
	}
	return match, match.Game.(*world)
}

func middleOf(figures []int) int {
	slices.Sort(figures)
	return figures[len(figures)/2]
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many whole games")
	}
	t.Parallel()
}

// `make balance` has these for 30 seeds.
func TestTheSkillsMeetTheirTargets(t *testing.T) {
	skipIfShort(t)
	const seeds, minute = 7, 60 * second
	type outings struct{ stages, minutes, perStage []int }
	play := func(s skill.Skill, difficulty game.Difficulty) (o outings, wins int) {
		for seed := 1; seed <= seeds; seed++ {
			options := voyageAt(1)
			options.Difficulty = difficulty
			match, w := matchOf(t, options, seed)
			for pilot := skill.Pilot(match, s); !match.Over(); {
				match.Step(pilot.Next())
			}
			o.stages = append(o.stages, w.level)
			o.minutes = append(o.minutes, match.Tick()/minute)
			o.perStage = append(o.perStage, int(w.players[0].Score)/w.level)
			if match.Status().Won {
				wins++
			}
		}
		return o, wins
	}
	novice, _ := play(skill.Novice, game.Easy)
	regular, _ := play(skill.Regular, game.Normal)
	expert, wins := play(skill.Expert, game.Normal)
	t.Logf("novice %v\nregular %v\nexpert %v", novice, regular, expert)
	expect(t, "a novice usually beats the first boss", middleOf(novice.stages) > stagesInSea, true)
	expect(t, "a regular ends on 8 to 12", middleOf(regular.stages), game.Clamp(middleOf(regular.stages), 8, 12))
	expect(t, "an expert usually sees the ending", 2*wins > seeds, true)
	expect(t, "in 15 to 25 minutes", middleOf(expert.minutes), game.Clamp(middleOf(expert.minutes), 15, 24))
	expect(t, "with twice the score a stage", middleOf(expert.perStage) >= 2*middleOf(regular.perStage), true)
}

// trial has a pilot with unlimited lives play some stages. With a gun other than the plain one, it keeps that throughout.
func trial(t *testing.T, s skill.Skill, from, to int, gun weapon) (score, bossSeconds int) {
	t.Helper()
	var scores, seconds []int
	for seed := 1; seed <= 5; seed++ {
		options := voyageAt(from)
		options.UnlimitedLives = true
		match, w := matchOf(t, options, seed)
		for pilot := skill.Pilot(match, s); w.level < to || w.act != leaving; {
			if gun != single {
				w.players[0].weapon, w.blob.wait = gun, forever
			}
			match.Step(pilot.Next())
		}
		scores, seconds = append(scores, int(w.players[0].Score)), append(seconds, w.fight.ticks/second)
	}
	return middleOf(scores), middleOf(seconds)
}

func TestEachBossTakesARegular40To90Seconds(t *testing.T) {
	skipIfShort(t)
	for _, level := range bossStages[:4] {
		_, seconds := trial(t, skill.Regular, level, level, single)
		t.Logf("stage %d: %d s", level, seconds)
		expect(t, "seconds", seconds, game.Clamp(seconds, 40, 90))
	}
}

func TestEachGunIsTheBestSomewhere(t *testing.T) {
	skipIfShort(t)
	guns := revision2.blob.gives
	for _, c := range []struct {
		best  weapon
		pilot skill.Skill
		level int
	}{{seeker, skill.Regular, shallowsStage + 1}, {lance, skill.Expert, reefStage}, {spread, skill.Regular, trenchStage}} {
		var scores []int
		for _, gun := range guns {
			score, _ := trial(t, c.pilot, c.level, c.level, gun)
			scores = append(scores, score)
		}
		t.Logf("on stage %d, spread, lance, seeker and stream score %v for the %v", c.level, scores, c.pilot)
		expect(t, "the gun that scores most", guns[slices.Index(scores, slices.Max(scores))], c.best)
	}
	var times []int
	for _, gun := range guns {
		_, seconds := trial(t, skill.Regular, stagesInVoyage, stagesInVoyage, gun)
		times = append(times, seconds)
	}
	t.Logf("they take %v seconds over the Kraken", times)
	expect(t, "the quickest", guns[slices.Index(times, slices.Min(times))], stream)
}

func TestAPilotLeavesTheKrakensLaneFromEitherEdge(t *testing.T) {
	for _, edge := range []int{10, width - 10} {
		w := faceBoss(t, voyageAt(stagesInVoyage))
		p := &w.players[0]
		p.x = game.Px(edge)
		w.until(t, "the mark", func() bool { return w.lanes[0].isOpen() })
		for pilot := w.newSkilledPilot(skill.Regular, 1); !w.lanes[0].isDeadly(); {
			w.hold(pilot.Next().Players[0]&^game.Fire, 1)
		}
		expect(t, "the lane that it is in", w.laneAt(w.placeOf(&p.ship)), nil)
	}
}

func TestLazyPilotsAreOutBeforeTheFirstBossIs(t *testing.T) {
	seeds := 30
	if testing.Short() {
		seeds = 1
	}
	for name, stops := range map[string][]int{
		"standing still": {width / 2}, "standing under a drop": {138}, "the left corner": {10}, "the right corner": {214},
		"sweeping": {10, 214}, "sweeping the middle": {60, 164},
	} {
		furthest := 0
		for seed := 1; seed <= seeds; seed++ {
			match, w := matchOf(t, voyageAt(1), seed)
			for stop := 0; !match.Over() && w.level <= stagesInSea; {
				steer := w.Steer(stops[stop], 0)
				if steer == 0 {
					stop = (stop + 1) % len(stops)
				}
				match.Step(game.Press(steer | game.Fire*game.Buttons(match.Tick()/5%2)))
			}
			furthest = max(furthest, w.level)
		}
		t.Logf("%s: stage %d at the furthest", name, furthest)
		expect(t, name+" gets past the first boss", furthest > stagesInSea, false)
	}
}
