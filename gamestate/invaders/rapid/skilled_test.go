package rapid

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

const seeds = 9

func newMatch(t *testing.T, seed uint64) *game.Match {
	t.Helper()
	options := game.Defaults(title, Rules)
	options.Seed = seed
	match, err := game.NewMatch(title, Rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// medianScore plays a game on normal with each seed. All must end within 15 minutes.
func medianScore(t *testing.T, newPilot func(*game.Match) game.Pilot) int64 {
	t.Helper()
	var scores []int64
	for seed := range uint64(seeds) {
		match := newMatch(t, seed+1)
		pilot := newPilot(match)
		for !match.Over() {
			match.Step(pilot.Next())
			if match.Tick() > 15*60*game.TicksPerSecond {
				t.Fatalf("the game of seed %d does not end", seed+1)
			}
		}
		scores = append(scores, match.Status().Current().Score)
	}
	slices.Sort(scores)
	return scores[seeds/2]
}

func skilled(s skill.Skill) func(*game.Match) game.Pilot {
	return func(match *game.Match) game.Pilot { return skill.Pilot(match, s) }
}

func TestSkillsRankInOrder(t *testing.T) {
	var before int64
	for _, s := range skill.All {
		score := medianScore(t, skilled(s))
		if score < 2*before {
			t.Errorf("%s scores %d, and the skill below it %d", s, score, before)
		}
		before = score
	}
}

func TestSkilledPilotsTapNoFasterThanSevenTimesASecond(t *testing.T) {
	for _, s := range skill.All {
		match := newMatch(t, 1)
		pilot := skill.Pilot(match, s)
		last := -game.TicksPerSecond
		held := false
		for !match.Over() {
			in := pilot.Next()
			firing := in.Players[0].Has(game.Fire)
			if firing && !held {
				if gap := match.Tick() - last; 7*gap < game.TicksPerSecond {
					t.Fatalf("%s tapped twice in %d ticks", s, gap)
				}
				last = match.Tick()
			}
			held = firing
			match.Step(in)
		}
	}
}

// lazyPilot taps fire five times a second, and steers without looking at the invaders.
type lazyPilot struct {
	match *game.Match
	steer func(tick int) game.Buttons
}

func (p lazyPilot) Next() game.Input {
	buttons := p.steer(p.match.Tick())
	if p.match.Tick()%12 == 0 {
		buttons |= game.Fire
	}
	return game.Press(buttons)
}

// Run with -v for the figures in docs/rapid.md.
func TestLazyPilotsLose(t *testing.T) {
	regular := medianScore(t, skilled(skill.Regular))
	for name, steer := range map[string]func(int) game.Buttons{
		"standing still":      func(int) game.Buttons { return 0 },
		"sweeping":            func(tick int) game.Buttons { return game.Toward(tick/100%2*2 - 1) },
		"hiding on the left":  func(int) game.Buttons { return game.Left },
		"hiding on the right": func(int) game.Buttons { return game.Right },
	} {
		score := medianScore(t, func(match *game.Match) game.Pilot { return lazyPilot{match, steer} })
		t.Logf("%s: %d", name, score)
		if score > regular/2 {
			t.Errorf("%s scores %d, and a regular %d", name, score, regular)
		}
	}
}
