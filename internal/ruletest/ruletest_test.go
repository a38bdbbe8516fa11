package ruletest

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

// counter scores on a timer that its hash forgets, and keeps a trail that no rule reads.
type counter struct {
	game.Game
	game.EventLog
	counterState
}

type counterState struct {
	score  int
	timers [2]int
	trail  int
}

func (c *counter) Step(game.Input) {
	c.ClearEvents()
	c.trail++
	c.timers[0]++
	if c.timers[0]%50 == 0 {
		c.score++
	}
}

func (c *counter) Hash() uint64 { return uint64(c.score) }

func (c *counter) Status() game.Status {
	return game.Standing{Score: int64(c.score), Level: 1}.Alone(false, false)
}

func (c *counter) Snapshot(game.Snapshot) game.Snapshot { return c.counterState }
func (c *counter) Restore(s game.Snapshot)              { c.counterState = s.(counterState) }

func TestOnlyAFieldThatTheRulesUseIsReportedAsUnhashed(t *testing.T) {
	missed := UnhashedFields(func() game.Game { return &counter{} }, make([]game.Input, 2000))
	if !slices.Equal(missed, []string{".counterState.timers[]"}) {
		t.Errorf("got %v", missed)
	}
}

func TestAuditNoticesAPointWithNoEvent(t *testing.T) {
	match := &game.Match{Rules: &game.RuleSet{}, Game: &counter{}}
	audit := NewAudit(match)
	for match.Tick() < 60 && audit.Tick() == nil {
		match.Step(game.Input{})
	}
	if match.Tick() != 50 {
		t.Errorf("it stopped at tick %d", match.Tick())
	}
}

func TestDigestCoversTheDataButNotNewFieldsOrWording(t *testing.T) {
	type released struct {
		speeds []int
		name   string `rules:"-"`
	}
	type later struct {
		current int
		speeds  []int
	}
	digest := digestOf(&released{[]int{1, 0}, "a"})
	if digestOf(released{[]int{1, 0}, "b"}) != digest || digestOf(later{0, []int{1, 0}}) != digest {
		t.Error("wording, or a field that is not used, has changed the digest")
	}
	for _, changed := range []later{{0, []int{0, 1}}, {0, []int{1}}, {0, []int{2, 0}}, {1, []int{1, 0}}} {
		if digestOf(changed) == digest {
			t.Errorf("%v has the same digest", changed)
		}
	}
}
