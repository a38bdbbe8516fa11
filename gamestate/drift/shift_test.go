package drift

import (
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/gamestate/game/skill"
	"upright/internal/ruletest"
	"upright/render"
)

var timedRuleSets = append([]*game.RuleSet{attackRuleSet}, twists...)

func timedMatch(t *testing.T, rules *game.RuleSet, seed uint64) (*game.Match, *world) {
	t.Helper()
	options := game.Defaults(Title, rules)
	options.Seed = seed
	match, err := game.NewMatch(Title, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return match, match.Game.(*world)
}

// emptyShift returns a game with no enemies to come and only these fixtures, and a ship that faces east and can be hurt.
func emptyShift(rules revision, fixtures ...fixtureSpec) *world {
	shift := *rules.shift
	shift.scattered = false
	rules.shift = &shift
	rules.campaign.levels = []level{{setting: inHarbour, waves: []wave{{}}}}
	w := rules.start(campaignAt(1, 1)).(*world)
	w.layout = layout{}
	for _, spec := range fixtures {
		w.addFixture(spec)
	}
	w.ship.grace = 0
	w.hull().heading = game.East
	return w
}

// kill shoots a small piece of rubble, which is worth 100, and returns what it paid.
func (w *world) kill() int {
	before := w.Score
	w.shootAt(w.still(rubble, small, 20, 20))
	return int(w.Score - before)
}

// timedScore is the median of a few games.
func timedScore(t *testing.T, rules *game.RuleSet, pilot func(*game.Match) func() game.Input) int {
	t.Helper()
	var scores []int
	for seed := range uint64(5) {
		match, w := timedMatch(t, rules, 1+seed)
		for next := pilot(match); !match.Over(); {
			match.Step(next())
		}
		expect(t, "ticks played", match.Tick(), game.TimedTicks)
		scores = append(scores, int(w.Score))
	}
	return median(scores)
}

func skilled(s skill.Skill) func(*game.Match) func() game.Input {
	return func(match *game.Match) func() game.Input { return skill.Pilot(match, s).Next }
}

func idle(*game.Match) func() game.Input { return func() game.Input { return game.Input{} } }

// blind holds some buttons, and taps fire every so many ticks.
func blind(held game.Buttons, tapTicks int) func(*game.Match) func() game.Input {
	return func(match *game.Match) func() game.Input {
		return func() game.Input { return game.Press(held | game.Fire*game.Buttons(2*match.Tick()/tapTicks%2)) }
	}
}

func TestTheTimedRuleSetsAreFrozen(t *testing.T) {
	ruletest.Pin(t, &attack1, "842531538455a24d")
	ruletest.Pin(t, &wreckingBall1, "fdad86dcb1f6a0f6")
	ruletest.Pin(t, &kickback1, "5cf4d901b4d97ec7")
	ruletest.Pin(t, &maelstrom1, "06ccf9ddbadf4c6b")
	ruletest.Pin(t, &batteringRam1, "0c77b25d86c9d695")
}

func TestSkillPaysAgainstTheClock(t *testing.T) {
	skipIfShort(t)
	for _, rules := range timedRuleSets {
		t.Run(rules.ID, func(t *testing.T) {
			novice, expert := timedScore(t, rules, skilled(skill.Novice)), timedScore(t, rules, skilled(skill.Expert))
			expect(t, "doing nothing", timedScore(t, rules, idle), 0)
			expectBetween(t, "spinning and firing", timedScore(t, rules, blind(game.Right, 10)), 0, 2*novice/3)
			expectBetween(t, "a novice", novice, 1, expert/2)
		})
	}
}

func TestBlindFireScoresWellUnderANovice(t *testing.T) {
	skipIfShort(t)
	for _, rules := range []*game.RuleSet{attackRuleSet, twists[0]} {
		novice := timedScore(t, rules, skilled(skill.Novice))
		for way, held := range map[string]game.Buttons{"spinning": game.Left, "flying straight": game.Up, "circling": game.Up | game.Left} {
			for _, tapTicks := range []int{8, 20} {
				score := timedScore(t, rules, blind(held, tapTicks))
				expectBetween(t, rules.ID+", "+way, score, 0, 2*novice/3)
			}
		}
	}
}

func TestTheLevelTimerBringsNoPlatformAgainstTheClock(t *testing.T) {
	w := emptyShift(attack1)
	w.timeLeft = 2
	w.wait(second)
	expect(t, "platforms", w.bodies.count(only(platform)), 0)
	expect(t, "level", w.Level, 1)
}

func TestEnemiesAreMadeUpToTheWavesNumbersAndNoFurther(t *testing.T) {
	_, w := timedMatch(t, attackRuleSet, 1)
	clear(w.bodies.slots[1:])
	w.ship.grace = never
	w.wait(30 * second)
	expect(t, "rubble", w.bodies.count(only(rubble)), 2)
	expect(t, "spores", w.bodies.count(only(spore)), 0)
	w.wait(60 * second)
	expect(t, "spores in the second minute", w.bodies.count(only(spore)), 2)
}

func TestTheSeedLaysOutATwistClearOfTheShip(t *testing.T) {
	places, eyes := map[*setting]bool{}, map[game.Vec]bool{}
	for seed := range uint64(40) {
		w := maelstrom1.start(campaignAt(1, seed)).(*world)
		eye := &w.fixtures.slots[0]
		places[w.level().setting], eyes[eye.at] = true, true
		if w.pulseAt(eye, middle) != nil {
			t.Errorf("on seed %d the whirlpool pulls at a new ship", seed)
		}
		for _, l := range w.loads[:3] {
			if w.pulseAt(eye, l.at) != nil {
				t.Errorf("on seed %d a crate starts in the whirlpool", seed)
			}
		}
	}
	expect(t, "places", len(places), len(twistLevels))
	expectBetween(t, "whirlpools", len(eyes), 35, 40)
}

func TestATimedFrameAllocatesNothing(t *testing.T) {
	canvas, view := render.NewCanvas(width, height), &game.View{Fonts: gametest.Fonts()}
	for _, rules := range timedRuleSets {
		// The first game paints the sprites that the second will show.
		var allocations float64
		for range 2 {
			match, _ := timedMatch(t, rules, 1)
			pilot := match.Autopilot(1)
			allocations = testing.AllocsPerRun(5*second, func() {
				match.Step(pilot.Next())
				match.Draw(canvas, view)
			})
		}
		expect(t, rules.ID, allocations, 0)
	}
}

func TestATimedGameExplainsItselfInTheRoomThatItHas(t *testing.T) {
	pen := render.Pen{Face: gametest.Fonts().Text}
	for _, rules := range timedRuleSets {
		_, w := timedMatch(t, rules, 1)
		expectBetween(t, rules.ID+"'s hint, in lines", len(pen.Wrap(w.radio.queue[0].text, radioRoom)), 1, 2)
		expectBetween(t, rules.ID+"'s About, in letters", len(rules.About), 1, 110)
	}
}
