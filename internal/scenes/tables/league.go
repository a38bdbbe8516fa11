package tables

import (
	"upright/internal/background"
	"upright/internal/league/api"
	"upright/internal/league/client"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/store/scores"
)

const retryTicks = 5 * scene.Second

// leagueTab is a leaderboard's view of the league.
type leagueTab struct {
	league   *client.League
	top      func(scores.Board) ([]api.Entry, error)
	fetching *background.Task[fetchedBoard]
	fetched  fetchedBoard
	age      int // of what was fetched, in ticks
}

type fetchedBoard struct {
	board   scores.Board
	entries []api.Entry
	err     error
}

// fetch asks for one board at a time, however fast the player turns the pages. Call
// it on every tick. It reports whether an answer has just come.
func (t *leagueTab) fetch(board scores.Board) (arrived bool) {
	t.age++
	if t.fetching != nil {
		fetched, ready := t.fetching.Poll()
		if ready {
			*t = leagueTab{league: t.league, top: t.top, fetched: fetched}
		}
		return ready
	}
	if t.fetched.board != board || t.fetched.err != nil && t.age > retryTicks {
		top := t.top
		t.fetching = background.Start(func() fetchedBoard {
			entries, err := top(board)
			return fetchedBoard{board, entries, err}
		})
	}
	return false
}

func (t *leagueTab) forget() { t.fetched = fetchedBoard{} }

func (t *leagueTab) rows(board scores.Board) (rows []scores.Entry) {
	if t.fetched.board != board {
		return nil
	}
	for _, e := range t.fetched.entries {
		rows = append(rows, scores.Entry{Board: board, Name: e.Name, Score: e.Score, Level: e.Level, Ticks: e.Ticks, Date: scores.Printable(e.Date)})
	}
	return rows
}

// replayOf returns the function that downloads a row's game.
func (t *leagueTab) replayOf(row int) func() (*replay.Replay, error) {
	league, id := t.league, t.fetched.entries[row].ID
	return func() (*replay.Replay, error) { return league.Replay(id) }
}

// status is what to say in place of an empty table.
func (t *leagueTab) status(board scores.Board) string {
	switch {
	case t.fetched.board != board:
		return "Asking the league…"
	case t.fetched.err != nil:
		return client.Explain(t.fetched.err)
	default:
		return "No scores yet. The top place is free."
	}
}
