package session

import (
	"fmt"

	"upright/gamestate/game"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/store/settings"
)

// noteLevel remembers the furthest level that a person has played their way to.
func (s *Session) noteLevel(before int) {
	level := s.Match.Status().Current().Level
	if s.Match.Options.Autopilot || s.Match.Rules.ProgressWord != "" || s.Match.Rules.Timed || level <= before {
		return
	}
	s.manager.Reach(lineup.IDOf(s.Match.Options), level)
}

// Reach remembers that a person has come to a level of a rule set, if that is the furthest yet.
func (m *Manager) Reach(id string, level int) {
	if level > m.config.Settings.Reached[id] {
		m.config.Settings.Change(func(saved *settings.Settings) { saved.Reached[id] = level })
	}
}

func (s *Session) inPrologue() bool {
	teller, ok := s.Match.Game.(game.Storyteller)
	return ok && teller.InPrologue()
}

// noteOpening remembers that a person has come to the end of an opening.
func (s *Session) noteOpening(wasInPrologue bool) {
	if !wasInPrologue || s.inPrologue() || s.Match.Options.Autopilot || s.Match.Rules.Timed {
		return
	}
	id, store := lineup.IDOf(s.Match.Options), s.manager.config.Settings
	if !store.Told[id] {
		store.Change(func(saved *settings.Settings) { saved.Told[id] = true })
	}
}

// SkipKnownOpening presses the button that skips an opening, if that has been seen. The press is
// recorded like any other, so the rules and the replay need not know who has seen what.
func (s *Session) SkipKnownOpening() {
	id := lineup.IDOf(s.Match.Options)
	known := s.manager.config.Settings.Told[id] || s.manager.Reached(id) > 1
	if known && s.inPrologue() && !s.Match.Options.Autopilot {
		s.Step(game.Press(game.Alt), replay.Assists{})
	}
}

// noteWin remembers a person's first win out of practice, and tells them of any rule set that it opens.
func (s *Session) noteWin() {
	id, config := lineup.IDOf(s.Match.Options), &s.manager.config
	if !s.Match.Status().Won || s.Match.Options.Autopilot || s.IsPractice() || config.Settings.Won[id] {
		return
	}
	for _, rules := range s.Match.Title.RuleSets {
		if rules.After == s.Match.Options.Rules {
			config.Settings.Change(func(saved *settings.Settings) { saved.Won[id] = true })
			config.Tell(fmt.Sprintf("%s is open, under Rules.", s.Match.Title.Caption(rules)))
		}
	}
}
