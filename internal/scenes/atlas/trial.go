package atlas

import (
	"cmp"
	"errors"
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/trials"
)

// spent is what must be pressed afresh to count in a new try. Up is among them, since it may be a jump.
const spent = controls.Fire | controls.Alt | controls.Click | controls.Up

// trial is any number of tries at one level.
type trial struct {
	scene.Base
	*progress
	from      *levelMap
	level     *level
	shortcuts []game.Shortcut
	best      *replay.Replay // nil if there is no ghost
	music     string

	// These are of one try.
	try      *replay.Recorder
	ghost    *replay.Player
	input    widget.PlayerInput
	leftOver controls.Actions // may be held from before it
	retried  bool
}

// prepare sets up the first try.
func (t *trial) prepare() error {
	match, err := game.NewMatch(t.offering.Title, t.offering.Rules, t.level.options)
	if err != nil {
		return err
	}
	if _, ok := match.Game.(game.Racer); !ok {
		return errors.New("its game keeps no time")
	}
	t.best = t.records.Ghost(t.level.key())
	t.begin(match)
	return nil
}

func (t *trial) restart() {
	match, _ := game.NewMatch(t.offering.Title, t.offering.Rules, t.level.options) // it has been started once
	t.retried = true
	t.begin(match)
}

func (t *trial) begin(match *game.Match) {
	t.try = replay.Record(match)
	t.music = match.Ambience().Music
	t.ghost = nil
	if t.best != nil {
		t.ghost, _ = replay.NewPlayer(t.best) // a ghost that cannot start is not shown
	}
	t.input.Release()
	t.leftOver = spent
}

func (t *trial) started() bool { return t.try.Tick() > 0 }

func (t *trial) assists() replay.Assists { return t.Lineup.Assists(t.try.Title, t.try.Rules) }

// showing returns the traits that all the scenes of this trial share. The music is the
// scene's and not the match's, so that it plays on from one try to the next.
func (t *trial) showing(name string) scene.Traits {
	traits := scene.Showing(name, t.try.Match)
	traits.Music = t.music
	traits.Idle = scene.DelaysAttract
	return traits
}

func (t *trial) Traits() scene.Traits {
	traits := t.showing("trial")
	traits.Slow = t.assists().Slow
	traits.Engaged = true
	traits.Playing = true
	traits.Shortcuts = t.shortcuts
	return traits
}

func (t *trial) Leave() { t.Audio.Hush() }

func (t *trial) Update(frame *controls.Frame) {
	switch {
	case frame.Interrupted || t.input.AsksToPause(frame):
		t.pause()
	case frame.Pressed.Has(controls.Rewind):
		t.restart()
	default:
		t.play(frame)
	}
}

func (t *trial) play(frame *controls.Frame) {
	t.leftOver &= frame.Held &^ frame.Pressed
	frame.Held &^= t.leftOver
	in := t.input.Read(frame, t.try.Match, t.assists().Autofire)
	// Down alone is how a stick pauses. Enter starts the clock for a player who means to stand still.
	if t.started() || in.Players[0]&^game.Down != 0 || frame.Pressed.Has(controls.Enter|controls.Click) {
		t.step(in)
	}
}

func (t *trial) step(in game.Input) {
	t.try.NoteAssists(t.assists())
	t.try.Step(in)
	if t.ghost != nil && !t.ghost.Done() {
		_ = t.ghost.Advance() // a replay that is not true just ends there
	}
	t.Audio.PlayEffects(t.try.Match)
	t.music = cmp.Or(t.try.Ambience().Music, t.music)
	if slices.ContainsFunc(t.try.Cues(), func(c game.Cue) bool { return c.Jolt }) {
		t.Rumble()
	}
	switch status := t.try.Status(); {
	case status.Over && status.Won:
		t.win()
	case status.Over:
		t.restart()
	case t.try.Paused():
		t.pause()
	}
}

func (t *trial) pause() {
	t.Audio.Hush()
	t.input.Release()
	if !t.started() {
		t.leftOver = spent
	}
	t.Push(newPause(t))
}

// win saves the record before anything is shown.
func (t *trial) win() {
	ticks, prize := t.try.Game.(game.Racer).Lap()
	recording, before := t.try.Replay(), *t.level
	won := trials.NewRecord(recording, ticks, prize)
	t.clear(t.level, won)
	if won.Beats(before.Record) {
		t.best = recording
	}
	if !before.cleared || t.level.medal() > before.medal() || prize && !before.Prize {
		t.from.cheered = t.level.number
	}
	if !before.cleared {
		t.from.show(min(t.level.number+1, t.last()))
	}

	t.Push(newResult(t, ticks, won, before))
	if !before.cleared && t.hasEnding() {
		t.Push(newEnding(t.progress))
	}
}

func (t *trial) hasEnding() bool { return t.level.number == t.last() && t.atlas.Ending != nil }

// The scenes over a trial leave by these.

func (t *trial) again() {
	t.restart()
	t.Pop()
}

func (t *trial) next() {
	t.Pop()
	t.from.start(t.level.number+1, t.Replace)
}

func (t *trial) toMap() {
	t.Pop()
	t.Pop()
}
