package session

import (
	"fmt"
	"strings"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/store/medals"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
)

// MaxUnfinished is how many games may wait to be continued.
const MaxUnfinished = 8

// Tidy goes through the unfinished games that earlier runs have left. It keeps them from
// piling up, and drops one whose score was saved just before a crash, so that it is not
// ranked twice.
func (m *Manager) Tidy() {
	kept := 0
	for _, log := range m.config.Unfinished.Logs() {
		switch {
		case m.config.Scores.Has(log.ID, log.Options):
			log.Discard()
		case log.Options.Autopilot: // the first release kept these too
			m.GiveUp(log)
		case kept == MaxUnfinished:
			description := m.Describe(log)
			if m.GiveUp(log) {
				m.config.Tell(fmt.Sprintf("Only %d unfinished games are kept, so the oldest is now a replay: %s.", MaxUnfinished, description))
			}
		default:
			kept++
		}
	}
}

// Describe tells a player which game an unfinished one is.
func (m *Manager) Describe(log *resume.Log) string {
	caption := scores.BoardOf(log.Options).Label()
	if log.Options.IsPractice() {
		caption += ", practice"
	}
	if student := m.StudentOf(log); student != "" {
		caption = student + ": " + log.Options.Quiz.Name
	}
	return fmt.Sprintf("%s, from %s", caption, ui.Clock(log.Ticks()))
}

// Unfinished returns the latest game that can be continued, or nil. It is of the
// offering with this ID, or for "" of any.
func (m *Manager) Unfinished(id string) *resume.Log {
	return m.latestUnfinished(func(log *resume.Log) bool { return id == "" || id == lineup.IDOf(log.Options) })
}

// UnfinishedExam returns a student's latest game on the lecturer's file of this name, or nil.
func (m *Manager) UnfinishedExam(student, quiz string) *resume.Log {
	return m.latestUnfinished(func(log *resume.Log) bool {
		return student != "" && m.BelongsTo(log, student) && IsExam(log.Options) && log.Options.Quiz.Name == quiz
	})
}

// StudentOf is whose an unfinished game is, or "".
func (m *Manager) StudentOf(log *resume.Log) string { return m.config.Roll.Student(log.ID) }

// BelongsTo reports whether an unfinished game is under a name, or for "" under none.
func (m *Manager) BelongsTo(log *resume.Log, student string) bool {
	return strings.EqualFold(m.StudentOf(log), student)
}

func (m *Manager) latestUnfinished(wanted func(*resume.Log) bool) *resume.Log {
	if !m.config.Policy.KeepsUnfinished {
		return nil
	}
	for _, log := range m.config.Unfinished.Logs() {
		_, _, err := catalog.Find(log.Options.Game, log.Options.Rules)
		if err == nil && wanted(log) {
			return log
		}
	}
	return nil
}

// Interrupt says that the program is ending, and not by the player's choice. A game that is then left is kept.
func (m *Manager) Interrupt() { m.interrupted = true }

// Interrupted returns the game that a cabinet was last cut off in, or nil. Any earlier ones are given up.
func (m *Manager) Interrupted() (latest *Session) {
	for _, log := range m.config.Unfinished.Logs() {
		if latest != nil {
			m.GiveUp(log)
		} else if s, ok := m.Continue(log); ok {
			latest = s
		}
	}
	return latest
}

// Continue plays an unfinished game again up to where it stopped, on its own revision.
// If that fails, the player has been told why.
func (m *Manager) Continue(log *resume.Log) (s *Session, ok bool) {
	recorder, ok := log.Restore()
	if !ok {
		return nil, false
	}
	return m.newSession(recorder, log), true
}

// GiveUp turns an unfinished game into one of the recent replays, and reports whether it
// could. One that was in its last moments anyway is played out, so that it keeps its score.
func (m *Manager) GiveUp(log *resume.Log) (kept bool) {
	recorder, ok := log.Restore()
	if !ok {
		return false
	}
	if recorder.Tick() == 0 {
		log.Discard()
		return false
	}
	report := m.report(medals.FinalReport, log.ID, recorder)
	if endsByItself(recorder) {
		m.conclude(log, recorder).release()
	} else {
		m.noteAnswers(recorder.Match, report.Recording.Options, log.ID)
		m.save(log, report).release()
	}
	return true
}

// endsByItself plays a few seconds with nothing pressed. If a fault in the game has
// crashed the program here, it must not do so again at every start.
func endsByItself(recorder *replay.Recorder) (ended bool) {
	const lastMoments = 4 * game.TicksPerSecond
	defer func() { _ = recover() }()
	for end := recorder.Tick() + lastMoments; !recorder.Over() && recorder.Tick() < end; {
		recorder.Step(game.Input{})
	}
	return recorder.Over()
}
