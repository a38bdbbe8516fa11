package medals

import (
	"upright/gamestate/game"
	"upright/internal/replay"
)

// Game is what one game has done, so far or in all.
type Game struct {
	ID        string
	Recording *replay.Replay

	// records has its own for each medal that it has come some way towards.
	records map[Key]Record
	// Both of these are nil until it has ended or been given up. Only a game that is
	// played to its end, and is no twist, has a score.
	totals *Totals
	score  *Score
}

// Report describes a game that goes on. The jury has followed the match, and the recording is of it.
func Report(id, date string, match *game.Match, jury *game.Jury, recording *replay.Replay) Game {
	g := Game{ID: id, Recording: recording, records: map[Key]Record{}}
	if !match.Title.EarnsMedals(recording.Options) {
		return g
	}
	for _, merit := range jury.Merits {
		record := Record{Best: merit.Best}
		if merit.Earned() {
			record.Earned = &Earned{Game: id, Date: date, Tick: merit.Tick, Player: merit.Player, Assists: replay.AssistNames(recording.Options)}
		}
		if record.Best > 0 {
			g.records[KeyOf(match.Title, merit.Medal)] = record
		}
	}
	return g
}

// FinalReport is Report for a game that will not go on, and so counts towards the lifetime figures.
func FinalReport(id, date string, match *game.Match, jury *game.Jury, recording *replay.Replay) Game {
	g := Report(id, date, match, jury, recording)
	g.totals = &Totals{}
	if !match.Title.EarnsMedals(recording.Options) {
		return g
	}
	status := match.Status()
	g.totals = &Totals{
		Games: 1, Ticks: int64(match.Tick()), Shots: int64(jury.Shots), LivesLost: jury.LivesLost, LevelsCleared: jury.LevelsCleared,
	}
	if status.Won {
		g.totals.Wins = 1
	}
	var best int64
	for _, player := range status.Players[:match.Options.Players] {
		g.totals.Points += player.Score
		best = max(best, player.Score)
	}
	if status.Over && !match.Title.IsTwist(match.Rules) {
		g.score = &Score{Points: best, Date: date}
	}
	return g
}
