package swarm

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/ruletest"
)

var timedRuleSets = append([]*game.RuleSet{scoreAttack}, twists...)

func TestTheTimedRulesAreFrozen(t *testing.T) {
	ruletest.Pin(t, &attackRules, "a811fe6657ac618c")
	ruletest.Pin(t, &harpoonTwist, "13923ea4095bafee")
	ruletest.Pin(t, &grazeTwist, "ea23ebd07b50b6e7")
	ruletest.Pin(t, &dominoTwist, "03ff2fe7a4e37002")
	ruletest.Pin(t, &trophyTwist, "acee2067fc6ede05")
}

func timedMatch(t *testing.T, rules *game.RuleSet, seed int) (*game.Match, *world) {
	t.Helper()
	options := game.Defaults(Title, rules)
	options.Seed = uint64(seed)
	match, err := game.NewMatch(Title, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return match, match.Game.(*world)
}

// playOut returns the score of a game, which only the clock may end.
func playOut(t *testing.T, match *game.Match, next func() game.Input) int {
	t.Helper()
	for !match.Over() {
		match.Step(next())
	}
	expect(t, "ticks", match.Tick(), game.TimedTicks)
	return int(match.Status().Current().Score)
}

func TestDoingNothingAgainstTheClockScoresNothing(t *testing.T) {
	for _, rules := range timedRuleSets {
		match, _ := timedMatch(t, rules, 1)
		expect(t, rules.ID, playOut(t, match, func() game.Input { return game.Input{} }), 0)
	}
}

func TestAgainstTheClockSkillPaysAndStandingStillDoesNot(t *testing.T) {
	skipIfShort(t)
	for _, rules := range timedRuleSets {
		totals := map[skill.Skill]int{}
		still := 0
		for seed := 1; seed <= 3; seed++ {
			for _, s := range skill.All {
				match, _ := timedMatch(t, rules, seed)
				totals[s] += playOut(t, match, skill.Pilot(match, s).Next)
			}
			match, _ := timedMatch(t, rules, seed)
			still += playOut(t, match, func() game.Input { return game.Press(game.Fire * game.Buttons(match.Tick()/5%2)) })
		}
		t.Logf("%s: %v, and %d standing still", rules.ID, totals, still)
		expect(t, rules.ID+" pays in order", slices.IsSorted([]int{2 * still, totals[skill.Novice], totals[skill.Regular], totals[skill.Expert]}), true)
	}
}

// medianScore plays seeds 1 to 5.
func medianScore(t *testing.T, rules *game.RuleSet, pilot func(*game.Match) func() game.Input) int {
	t.Helper()
	var scores []int
	for seed := 1; seed <= 5; seed++ {
		match, _ := timedMatch(t, rules, seed)
		scores = append(scores, playOut(t, match, pilot(match)))
	}
	slices.Sort(scores)
	return scores[len(scores)/2]
}

// sweeping goes to and fro about the middle, for so many ticks each way, and taps fire.
func sweeping(ticks int) func(*game.Match) func() game.Input {
	return func(match *game.Match) func() game.Input {
		return func() game.Input {
			way := (match.Tick()+ticks/2)/ticks%2*2 - 1
			return game.Press(game.Toward(way) | game.Fire*game.Buttons(match.Tick()/4%2))
		}
	}
}

func TestSweepingBlindScoresWellUnderANovice(t *testing.T) {
	skipIfShort(t)
	for _, rules := range []*game.RuleSet{scoreAttack, twists[2]} {
		novice := medianScore(t, rules, func(match *game.Match) func() game.Input { return skill.Pilot(match, skill.Novice).Next })
		for _, ticks := range []int{50, 80, 112, 140} {
			blind := medianScore(t, rules, sweeping(ticks))
			t.Logf("%s: %d in sweeps of %d ticks, and %d for a novice", rules.ID, blind, ticks, novice)
			expect(t, rules.ID+" pays under two thirds", 3*blind < 2*novice, true)
		}
	}
}

func TestFourMissesInARowJamTheGunAndBreakTheChain(t *testing.T) {
	w, p := emptySea(&attackRules)
	w.chain = chain{links: 10, ticks: forever}
	miss := func(times int) {
		for range times {
			w.hold(game.Fire, 1)
			w.wait(second)
		}
	}
	miss(3)
	w.rest(minnow, 4)
	w.shootFrom(w.home(4).X, single)
	miss(3)
	expect(t, "links, with a hit between the misses", w.chain.links, 10)
	miss(1)
	expect(t, "links", w.chain.links, 0)
	fired := p.fired
	w.hold(game.Fire, second/2)
	expect(t, "shots while it is jammed", p.fired-fired, 0)
	w.hold(game.Fire, second)
	expect(t, "it fires again", p.fired > fired, true)
}

func TestARegularSinksTheFirstBossOfScoreAttack(t *testing.T) {
	match, w := timedMatch(t, scoreAttack, 1)
	playOut(t, match, skill.Pilot(match, skill.Regular).Next)
	boss := 1 + slices.IndexFunc(attackRules.stages, func(s stage) bool { return s.hasBoss() })
	expect(t, "it is past the boss", w.level > boss, true)
}

func TestTheSeedOrdersATwistsStagesButNotScoreAttacks(t *testing.T) {
	for _, rules := range timedRuleSets {
		firsts := map[*stage]bool{}
		for seed := range 30 {
			_, w := timedMatch(t, rules, seed)
			firsts[w.stage] = true
			visited := map[*stage]bool{}
			for level := range w.rules.stages {
				visited[w.stageAt(1+level)] = true
			}
			expect(t, rules.ID+" visits", len(visited), len(w.rules.stages))
		}
		expect(t, rules.ID+" always starts alike", len(firsts) == 1, rules == scoreAttack)
	}
}

func TestTheLastOfATimedWaveFleeUnlessOneHasAShip(t *testing.T) {
	for _, c := range []struct {
		name          string
		others        int
		tows, returns bool
	}{{"one of many", 5, false, true}, {"one of the last", 1, false, false}, {"a captor", 1, true, true}} {
		w, p := emptySea(&attackRules)
		p.shield = forever
		for place := range c.others {
			w.rest(minnow, 10+place)
		}
		e := w.rest(angler, 4)
		if c.tows {
			w.captive = captive{state: held, captor: e.place}
		}
		w.startDive(e, e, p)
		w.until(t, "the dive's end", func() bool { return e.state != diving })
		expect(t, c.name+" comes back", e.state == homing, c.returns)
	}
}

func TestNoScoreEarnsAnExtraShipAgainstTheClock(t *testing.T) {
	w, p := emptySea(&attackRules)
	w.award(p, 1_000_000)
	ruletest.Expect[game.LifeGained](t, w)
}
