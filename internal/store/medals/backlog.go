package medals

import (
	"errors"
	"slices"

	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

// Backlog lists the stored games that have not been judged: those of a release with no
// medals, or all of them if the medals' files have been lost.
func (s *Store) Backlog() []scores.Kept {
	games := s.scores.Kept()
	holders := s.games() // which may be unfinished, and are not to be counted yet
	for _, id := range s.Replays.IDs() {
		listed := slices.ContainsFunc(games, func(g scores.Kept) bool { return g.ID == id })
		if !listed && !slices.Contains(holders, id) {
			games = append(games, scores.Kept{ID: id, Path: s.Replays.Path(id), Load: func() (*replay.Replay, error) { return s.Replays.Get(id) }})
		}
	}
	return slices.DeleteFunc(games, func(g scores.Kept) bool { return slices.Contains(s.Counted, g.ID) })
}

// Judge plays a game of the Backlog, on any goroutine. One that is not true earns nothing. It
// reports false for one that should be tried again on another day.
func Judge(kept scores.Kept) (g Game, judged bool) {
	recording, err := kept.Load()
	if err != nil {
		return Game{}, false
	}
	match, jury, err := recording.Judge()
	if err != nil {
		return Game{ID: kept.ID, totals: &Totals{}}, !errors.Is(err, game.ErrTooNew)
	}
	return FinalReport(kept.ID, kept.Date, match, jury, recording), true
}
