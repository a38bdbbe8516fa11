package replay

import (
	"slices"

	"upright/gamestate/game"
)

// Recorder is a match that remembers its inputs.
type Recorder struct {
	*game.Match
	track Track
	used  Assists // at any time so far
}

// Assists are the cabinet's aids, which work outside the game.
type Assists struct{ Autofire, Slow bool }

// Mark returns the options with these assists noted. A mark is never taken off.
func (a Assists) Mark(options game.Options) game.Options {
	options.Autofire = options.Autofire || a.Autofire
	options.Slow = options.Slow || a.Slow
	return options
}

// Record starts to record a match that has not been stepped.
func Record(match *game.Match) *Recorder { return &Recorder{Match: match} }

// Step plays and records one tick.
func (r *Recorder) Step(in game.Input) {
	r.Match.Step(in)
	r.track.add(in)
	if r.Tick()%CheckInterval == 0 {
		r.track.Checks = append(r.track.Checks, Check{r.Tick(), r.Hash()})
	}
}

// NoteAssists marks the recording with the assists that are on, however briefly.
func (r *Recorder) NoteAssists(on Assists) {
	r.used.Autofire = r.used.Autofire || on.Autofire
	r.used.Slow = r.used.Slow || on.Slow
}

// MarkedOptions returns the match's options, with the assists that have been used.
func (r *Recorder) MarkedOptions() game.Options { return r.used.Mark(r.Options) }

// Replay returns a copy of the game so far.
func (r *Recorder) Replay() *Replay {
	return &Replay{Options: r.MarkedOptions(), Track: r.Since(0), Result: resultOf(r.Match)}
}

// Since returns a copy of what has been played after the given tick.
func (r *Recorder) Since(tick int) Track {
	first, covered := len(r.track.Runs), 0
	for covered < r.Tick()-tick {
		first--
		covered += int(r.track.Runs[first].Ticks)
	}
	track := Track{Runs: slices.Clone(r.track.Runs[first:])}
	if len(track.Runs) == 0 {
		return Track{}
	}
	track.Runs[0].Ticks -= int32(covered - (r.Tick() - tick))
	track.Checks = slices.Clone(r.track.Checks[tick/CheckInterval:])
	if track.Ticks() != r.Tick() {
		track.Checks = append(track.Checks, Check{r.Tick(), r.Hash()})
	}
	return track
}

// Autoplay records the game that the autopilot plays with these options, to its end.
func Autoplay(match *game.Match) *Replay {
	recorder := Record(match)
	for pilot := match.Autopilot(match.Options.Seed); !match.Over(); {
		recorder.Step(pilot.Next())
	}
	return recorder.Replay()
}
