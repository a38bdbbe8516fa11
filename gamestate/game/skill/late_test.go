package skill

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

// clock is a game whose state is its tick. Its pilot notes what it sees, and presses that tick's number.
type clock struct {
	game.Game
	tick    int
	pressed []game.Input
	notes   *[]note
}

type note struct {
	tick    int
	pressed []game.Input
}

func (c *clock) Step(game.Input)                       { c.tick++ }
func (c *clock) Snapshot(game.Snapshot) game.Snapshot  { return c.tick }
func (c *clock) Restore(saved game.Snapshot)           { c.tick = saved.(int) }
func (c *clock) Anticipate(pressed []game.Input)       { c.pressed = slices.Clone(pressed) }
func (c *clock) SkilledPilot(Skill, uint64) game.Pilot { return c }

func (c *clock) Next() game.Input {
	*c.notes = append(*c.notes, note{c.tick, c.pressed})
	return game.Input{Pointer: game.Pointer{X: int16(len(*c.notes))}}
}

func newClock() (*game.Match, *[]note) {
	notes := new([]note)
	rules := &game.RuleSet{New: func(game.Options) game.Game { return &clock{notes: notes} }}
	return &game.Match{Game: rules.New(game.Options{}), Rules: rules}, notes
}

func play(match *game.Match, pilot game.Pilot, ticks int) (inputs []game.Input) {
	for range ticks {
		in := pilot.Next()
		inputs = append(inputs, in)
		match.Step(in)
	}
	return inputs
}

func TestAPilotSeesTheGameLateAndKnowsWhatItHasPressedSince(t *testing.T) {
	for s, milliseconds := range map[Skill]int{Novice: 400, Regular: 250, Expert: 150} {
		match, notes := newClock()
		inputs := play(match, Pilot(match, s), 100)
		for now, seen := range *notes {
			want := max(now-milliseconds*60/1000, 0)
			if seen.tick != want || !slices.Equal(seen.pressed, inputs[want:now]) {
				t.Fatalf("on tick %d, %s saw tick %d and had pressed %v", now, s, seen.tick, seen.pressed)
			}
		}
	}
}

func TestAPilotForgetsWhatHasBeenRewound(t *testing.T) {
	match, notes := newClock()
	pilot := Pilot(match, Expert)
	play(match, pilot, 50)
	var checkpoint game.Checkpoint
	match.Save(&checkpoint)
	play(match, pilot, 45)
	match.Restore(&checkpoint)

	*notes = nil
	inputs := play(match, pilot, 30)
	for n, seen := range *notes {
		from := max(n-Expert.Limits().Delay, 0)
		if seen.tick != 50+from || !slices.Equal(seen.pressed, inputs[from:n]) {
			t.Fatalf("%d ticks after the rewind, it saw tick %d and had pressed %v", n, seen.tick, seen.pressed)
		}
	}
}
