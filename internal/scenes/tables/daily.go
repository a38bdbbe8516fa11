package tables

import (
	"upright/internal/daily"
	"upright/internal/league/api"
	"upright/internal/league/client"
	"upright/internal/scene"
	"upright/internal/store/scores"
)

// DailyTable shows the league's table of one day, and no other.
func (s *Scenes) DailyTable(challenge daily.Challenge) scene.Scene {
	top := func(scores.Board) ([]api.Entry, error) { return triesOf(s.League, challenge.Date) }
	l := &leaderboard{Scenes: s, table: s.newTable(nil), league: leagueTab{league: s.League, top: top}, alone: true}
	l.remote = true
	l.turnTo(scores.BoardOf(challenge.Options()))
	return l
}

// triesOf stars the names of those that had an assist, which come last.
func triesOf(league *client.League, date daily.Date) (entries []api.Entry, err error) {
	day, err := league.Day(date)
	for _, try := range day.Tries {
		if try.Assists != nil {
			try.Name += "*"
		}
		entries = append(entries, try.Entry)
	}
	return entries, err
}
