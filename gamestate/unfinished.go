package gamestate

import (
	"fmt"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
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
		if _, rules, err := catalog.Find(log.Options.Game, log.Options.Rules); err == nil && !m.Cabinet && (wanted == nil || wanted == rules) {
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

// abandon gives up a game. It stays among the recent replays. One that was in its
// last moments anyway is played out, so that it keeps its score.
func (m *Machine) abandon(log *resume.Log) {
	const lastMoments = 4 * second
	recorder, ok := log.Restore()
	if !ok {
		return
	}
	if recorder.Tick() == 0 {
		log.Discard()
		return
	}
	recording := recorder.Replay()
	for end := recorder.Tick() + lastMoments; !recorder.Over() && recorder.Tick() < end; {
		recorder.Step(game.Input{})
	}
	if recorder.Over() {
		recording = recorder.Replay()
	}
	m.enter(log.ID, recording)
	m.Scores.Add(log.ID, recording, m.Today(), log.Retire())
}
