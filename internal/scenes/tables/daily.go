package tables

import (
	"upright/internal/scene"
	"upright/internal/store/scores"
)

// LeagueTable opens on the league's side of a table.
func (s *Scenes) LeagueTable(board scores.Board) scene.Scene {
	l := s.Leaderboard(board, nil).(*leaderboard)
	l.remote = true
	l.turnTo(board)
	return l
}
