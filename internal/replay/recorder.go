package replay

import (
	"slices"

	"upright/gamestate/game"
)

// Recorder is a match that remembers its inputs.
type Recorder struct {
	*game.Match
	// Jury has followed the game. After a rewind it counts for nothing.
	Jury *game.Jury

	track Track
	used  Assists // at any time so far

	edited  bool
	rewinds int
	index   index
	marker  marker
}

// Assists are the cabinet's aids, which work outside the game.
type Assists struct{ Autofire, Slow, Coach bool }

// Mark returns the options with these assists noted. A mark is never taken off.
func (a Assists) Mark(options game.Options) game.Options {
	options.Autofire = options.Autofire || a.Autofire
	options.Slow = options.Slow || a.Slow
	options.Coached = options.Coached || a.Coach
	return options
}

// AssistNames lists the assists that a game is marked with.
func AssistNames(options game.Options) (names []string) {
	if options.Autofire {
		names = append(names, "autofire")
	}
	if options.Slow {
		names = append(names, "slower speed")
	}
	if options.Coached {
		names = append(names, "the coach")
	}
	return names
}

// Record starts to record a match that has not been stepped.
func Record(match *game.Match) *Recorder {
	return &Recorder{Match: match, Jury: game.NewJury(match), marker: marker{before: match.Status()}}
}

// Step plays and records one tick.
func (r *Recorder) Step(in game.Input) {
	r.Match.Step(in)
	r.track.add(in)
	r.index.noteFar(r.Match, r.end())
	r.marker.note(r.Match)
	r.Jury.Watch(r.Match)
	if r.Tick()%CheckInterval == 0 {
		r.track.Checks = append(r.track.Checks, Check{r.Tick(), r.Hash()})
	}
}

func (r *Recorder) end() cursor {
	last := len(r.track.Runs) - 1
	return cursor{last, r.track.Runs[last].Ticks}
}

// Marks returns the game's marks so far. The slice is valid until the next Step or Rewind.
func (r *Recorder) Marks() []Mark { return r.marker.marks }

// LevelStart is the tick on which the level began, or the player's turn if that was later.
func (r *Recorder) LevelStart() int {
	if starts := r.marker.starts; len(starts) > 0 {
		return starts[len(starts)-1]
	}
	return 0
}

// MarkEdited makes the game practice, for good.
func (r *Recorder) MarkEdited() { r.edited = true }

// Rewind takes back all that was played after a tick, and marks the game as edited.
func (r *Recorder) Rewind(tick int) {
	tick = max(tick, 0)
	if tick >= r.Tick() {
		return
	}
	r.edited = true
	r.rewinds++
	var at cursor
	r.index.forgetAfter(tick)
	r.index.approach(r.Match, &at, tick)
	for r.Tick() < tick {
		r.Match.Step(at.take(r.track.Runs))
		r.index.noteNear(r.Match, at)
	}
	r.track.Runs = at.cut(r.track.Runs)
	r.track.Checks = r.track.Checks[:tick/CheckInterval]
	r.marker.goOnFrom(r.Match)
}

// Rewinds counts the times that ticks have been taken back.
func (r *Recorder) Rewinds() int { return r.rewinds }

// NoteAssists marks the recording with the assists that are on, however briefly.
func (r *Recorder) NoteAssists(on Assists) {
	r.used.Autofire = r.used.Autofire || on.Autofire
	r.used.Slow = r.used.Slow || on.Slow
	r.used.Coach = r.used.Coach || on.Coach
}

// MarkedOptions returns the match's options, with the marks that it has earned since.
func (r *Recorder) MarkedOptions() game.Options {
	options := r.used.Mark(r.Options)
	options.Edited = options.Edited || r.edited
	return options
}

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
