package session

import (
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/replay"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
)

// Day is today's date, in UTC.
func (m *Manager) Day() daily.Date { return m.config.Day() }

// IsFirstTry reports whether a date's challenge would be ranked, if it were started now.
func (m *Manager) IsFirstTry(date daily.Date) bool {
	_, tried := m.config.Days.Find(date)
	return date == m.Day() && !tried
}

// rankDaily makes any try at a challenge practice, but the first on its own day.
func (m *Manager) rankDaily(options game.Options) game.Options {
	if date, err := daily.Parse(options.Daily); err == nil {
		m.config.Days.Refresh()
		options.Practice = !m.IsFirstTry(date)
	}
	return options
}

func isRankedDaily(options game.Options) bool { return options.Daily != "" && scores.Ranked(options) }

// IsRankedDaily reports whether the game is the first try at a day's challenge.
func (s *Session) IsRankedDaily() bool { return isRankedDaily(s.Options()) }

func (m *Manager) keepDaily(id string, recording *replay.Replay) {
	if isRankedDaily(recording.Options) && recording.Ticks() > 0 {
		m.config.Days.Keep(id, recording)
	}
}

// claimDay uses up the first try on its first tick, so that a bad start cannot be taken back.
func (s *Session) claimDay() {
	if s.Match.Tick() != 1 || !s.IsRankedDaily() {
		return
	}
	config := &s.manager.config
	date, _ := daily.Parse(s.Match.Options.Daily) // it is ranked
	config.Days.Refresh()
	if _, taken := config.Days.Find(date); taken {
		config.Tell("Another copy has begun today's challenge, so this is practice.")
		s.MakePractice()
		return
	}
	s.sync()
	config.Days.Keep(s.log.ID, s.recorder.Replay())
}

// UnfinishedDaily returns a date's first try if that can be continued, and otherwise nil.
func (m *Manager) UnfinishedDaily(date daily.Date) *resume.Log {
	return m.latestUnfinished(func(log *resume.Log) bool { return log.Options.Daily == date.String() && isRankedDaily(log.Options) })
}

// FirstTry returns the ranked game of the challenge that this one practises, or nil.
func (s *Session) FirstTry() *replay.Replay {
	date, err := daily.Parse(s.Match.Options.Daily)
	if err != nil || !s.IsPractice() {
		return nil
	}
	recording, _ := s.manager.config.Days.Loader(date)() // with none there is no ghost
	return recording
}

// Streak counts the days in a row that have been played.
func (m *Manager) Streak() int { return m.config.Days.Streak(m.Day()) }
