package session

import (
	"errors"

	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

// RetryLead is how far before the end another try starts.
const RetryLead = 5 * game.TicksPerSecond

// IsPractice reports whether the game is practice, from its start or since.
func (s *Session) IsPractice() bool { return s.recorder.MarkedOptions().IsPractice() }

// Counts reports whether practice would cost the game its place on a table, or a student's result.
func (s *Session) Counts() bool {
	options := s.recorder.MarkedOptions()
	return scores.Ranked(options) || IsExam(options)
}

// MayRewind is false for the autopilot's game, for the first try at a daily challenge, and on a machine that does not allow it.
func (s *Session) MayRewind() bool {
	return s.manager.config.Policy.AllowsPractice() && !s.Match.Options.Autopilot && !s.IsRankedDaily()
}

// MakePractice is for good, and is written down at once.
func (s *Session) MakePractice() {
	s.saveAnswers()
	s.saveMedals()
	s.recorder.MarkEdited()
	s.sync()
}

// Rewind takes a game that is not over back to a tick. Call Suspend when it has gone far enough.
func (s *Session) Rewind(tick int) { s.recorder.Rewind(tick) }

// LevelStart is the tick on which the level began, or the turn.
func (s *Session) LevelStart() int { return s.recorder.LevelStart() }

// Retry pays for a practice game that starts shortly before this one was lost. That is
// counted from the last life, since a game may linger for seconds after it.
func (s *Session) Retry() (*Session, error) {
	const linger = 10 * game.TicksPerSecond
	lost := s.Match.Tick()
	for _, mark := range s.recorder.Marks() {
		if mark.Level == 0 && mark.Tick > s.Match.Tick()-linger {
			lost = mark.Tick
		}
	}
	player, err := s.ReplayFrom(lost - RetryLead)
	if err != nil {
		return nil, err
	}
	return s.manager.TakeOver(player)
}

// TakeOver pays for a practice game that goes on from where a replay stands, on its own revision.
func (m *Manager) TakeOver(player *replay.Player) (*Session, error) {
	if player.Over() {
		return nil, errors.New("it is over here")
	}
	options := player.Options
	options.Edited, options.Autopilot, options.SeedChosen = true, false, false
	recorder, err := replay.Restore(options, player.SoFar())
	if err != nil {
		return nil, err
	}
	s, err := m.sell(recorder, "")
	if err == nil {
		s.sync()
	}
	return s, err
}
