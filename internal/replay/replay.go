// Package replay records games and plays them again. A replay is the options,
// the inputs, and a hash of the state every few seconds; docs/data.md gives the
// formats.
package replay

import (
	"slices"

	"upright/gamestate/game"
)

// CheckInterval is the ticks from one hash to the next.
const CheckInterval = 4 * game.TicksPerSecond

// Replay is a recorded game, finished or not.
type Replay struct {
	Options game.Options
	Track
	// Result is what the recorder saw. Only playing the replay proves it.
	Result Result
}

// Result is how a game stood when its recording ended.
type Result struct {
	Finished bool    `json:"finished"`
	Scores   []int64 `json:"scores"` // one for each player
	Levels   []int   `json:"levels"`
}

// Track is the input for a stretch of play.
type Track struct {
	Runs   []Run
	Checks []Check // in order of tick; the last is at the end of the stretch
}

// Run is one input, held for some ticks.
type Run struct {
	Input game.Input
	Ticks int32
}

// Check is the game's hash at the end of a tick.
type Check struct {
	Tick int
	Hash uint64
}

// Ticks is the tick on which the track ends.
func (t Track) Ticks() int {
	if len(t.Checks) == 0 {
		return 0
	}
	return t.Checks[len(t.Checks)-1].Tick
}

// add appends one tick's input.
func (t *Track) add(in game.Input) {
	if last := len(t.Runs) - 1; last >= 0 && t.Runs[last].Input == in {
		t.Runs[last].Ticks++
	} else {
		t.Runs = append(t.Runs, Run{Input: in, Ticks: 1})
	}
}

func resultOf(match *game.Match) Result {
	status := match.Status()
	result := Result{Finished: status.Over}
	for _, player := range status.Players[:match.Options.Players] {
		result.Scores, result.Levels = append(result.Scores, player.Score), append(result.Levels, player.Level)
	}
	return result
}

func (r Result) equal(other Result) bool {
	return r.Finished == other.Finished && slices.Equal(r.Scores, other.Scores) && slices.Equal(r.Levels, other.Levels)
}
