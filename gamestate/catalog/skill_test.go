package catalog_test

// This part of the conformance test covers the pilots with human limits.

import (
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

func startWith(t *testing.T, title *game.Title, rules *game.RuleSet, change func(*game.Options)) *game.Match {
	t.Helper()
	options := game.Defaults(title, rules)
	change(&options)
	match, err := game.NewMatch(title, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func fly(match *game.Match, s skill.Skill, seconds int) (inputs []game.Input) {
	pilot := skill.Pilot(match, s)
	for !match.Over() && match.Tick() < seconds*game.TicksPerSecond {
		in := pilot.Next()
		inputs = append(inputs, in)
		match.Step(in)
	}
	return inputs
}

func TestASkilledPilotFollowsItsSeedAndLeavesTheGameAlone(t *testing.T) {
	for title, rules := range catalog.AllRevisions() {
		start := func(seed uint64) *game.Match {
			return startWith(t, title, rules, func(o *game.Options) {
				o.Seed = seed
				o.Players = rules.MaxPlayers
				o.Together = rules.Together
			})
		}
		flown := start(1)
		inputs := fly(flown, skill.Novice, 20)
		if !slices.Equal(inputs, fly(start(1), skill.Novice, 20)) {
			t.Errorf("%s: one seed gives two games", title.Caption(rules))
		}
		if slices.Equal(inputs, fly(start(2), skill.Novice, 20)) {
			t.Errorf("%s: two seeds give one game", title.Caption(rules))
		}
		replayed := start(1)
		for _, in := range inputs {
			replayed.Step(in)
		}
		if replayed.Hash() != flown.Hash() {
			t.Errorf("%s: the pilot changed the game", title.Caption(rules))
		}
	}
}

func TestAGameAnticipatesWhatItsPilotHasPressed(t *testing.T) {
	for title, rules := range catalog.AllRevisions() {
		match := startWith(t, title, rules, func(*game.Options) {})
		anticipator, ok := match.Game.(skill.Anticipator)
		if !ok {
			t.Fatalf("%s is no Anticipator", title.Caption(rules))
		}
		var checkpoint game.Checkpoint
		after := func(buttons game.Buttons) uint64 {
			match.Restore(&checkpoint)
			anticipator.Anticipate(slices.Repeat([]game.Input{game.Press(buttons)}, 5))
			return match.Hash()
		}
		// A game may open with a story, in which the stick does nothing.
		heeded := false
		for seconds := 1; seconds <= 10 && !heeded; seconds++ {
			fly(match, skill.None, seconds)
			match.Save(&checkpoint)
			heeded = after(game.Left) != after(game.Right)
			match.Restore(&checkpoint)
		}
		if !heeded {
			t.Errorf("%s ignores what was pressed", title.Caption(rules))
		}
	}
}

// A few seeds cannot tell neighbouring skills apart in every game, so those are compared over the whole catalogue.
func TestMoreSkillScoresMore(t *testing.T) {
	if testing.Short() {
		t.Skip("plays a hundred games")
	}
	shares := map[skill.Skill]int64{}
	for title, rules := range catalog.All() {
		scores := map[skill.Skill]int64{}
		for _, s := range skill.All {
			for seed := range uint64(5) {
				match := startWith(t, title, rules, func(o *game.Options) { o.Seed = seed + 1 })
				fly(match, s, 5*60)
				scores[s] += match.Status().Current().Score
			}
		}
		if scores[skill.Novice] >= scores[skill.Expert] {
			t.Fatalf("%s: the scores are %v", title.Caption(rules), scores)
		}
		for s, score := range scores {
			shares[s] += 100 * score / scores[skill.Expert]
		}
	}
	t.Log(shares)
	if shares[skill.Novice] >= shares[skill.Regular] || shares[skill.Regular] >= shares[skill.Expert] {
		t.Errorf("percentages of the expert's scores add up to %v", shares)
	}
}
