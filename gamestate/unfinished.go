package gamestate

import (
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/resume"
	"upright/internal/scores"
	"upright/internal/ui"
)

// maxUnfinished is how many games may wait to be continued.
const maxUnfinished = 8

// tidyUnfinished drops a game whose score was saved just before a crash, so that
// it is not ranked twice, and keeps the rest from piling up.
func (m *Machine) tidyUnfinished() {
	for i, log := range m.Unfinished.Logs() {
		if m.Scores.Has(log.ID, log.Options) {
			log.Discard()
		} else if i >= maxUnfinished {
			m.abandon(log)
		}
	}
}

// latestUnfinished returns the game to continue, of one rule set or of any.
func (m *Machine) latestUnfinished(wanted *game.RuleSet) *resume.Log {
	for _, log := range m.Unfinished.Logs() {
		if _, rules, err := catalog.Find(log.Options.Game, log.Options.Rules); err == nil && (wanted == nil || wanted == rules) {
			return log
		}
	}
	return nil
}

func (m *Machine) continueButton(log *resume.Log) ui.Item {
	return ui.Button("Continue", func() {
		if recorder, ok := log.Restore(); ok {
			p := newPlay(m, recorder, log)
			m.show(m.stack[0], p)
			p.pause()
		}
	}).Explained(fmt.Sprintf("%s, from %s.", scores.BoardOf(log.Options).Caption(), playTime(log.Ticks())))
}

// abandon gives up a game. It stays among the recent replays.
func (m *Machine) abandon(log *resume.Log) {
	if recorder, ok := log.Restore(); ok && recorder.Tick() > 0 {
		m.Scores.Add(log.ID, recorder.Replay(), m.Today(), log.Retire())
	} else if ok {
		log.Discard()
	}
}
