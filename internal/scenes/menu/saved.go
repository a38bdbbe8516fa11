package menu

import (
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/background"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/store/resume"
)

// savedGame is an unfinished game, standing where it stopped. A long one takes a
// moment to play up to there, so that is done in the background.
type savedGame struct {
	ticks   int // that have been played
	best    int64
	loading *background.Task[*game.Match]
	match   *game.Match // nil until it is loaded, and if it is damaged
}

func (s *Scenes) offeringOf(log *resume.Log) lineup.Offering {
	title, rules, _ := catalog.Find(log.Options.Game, log.Options.Rules) // only a known game is offered
	return lineup.Offering{Title: title, Rules: rules}
}

func (s *Scenes) loadSavedGame(log *resume.Log) *savedGame {
	options, track := log.Options, log.Track()
	load := func() *game.Match {
		recorder, err := replay.Restore(options, track)
		if err != nil {
			return nil // Continue says why
		}
		return recorder.Match
	}
	return &savedGame{ticks: log.Ticks(), best: s.Lineup.Best(s.offeringOf(log).Title, options), loading: background.Start(load)}
}

func (g *savedGame) poll() { g.match, _ = g.loading.Poll() }
