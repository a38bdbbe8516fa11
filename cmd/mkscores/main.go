// Command mkscores prints the factory score table, highscores.json. Each entry
// is a game that the autopilot really played. They are its worst, so that a
// newcomer can beat them.
package main

import (
	"cmp"
	"fmt"
	"os"
	"slices"

	"upright/internal/store/scores"
)

const (
	seedsTried = 200
	perBoard   = 3
	date       = "2026-12-25"
)

func main() {
	var entries []scores.Entry
	for _, board := range scores.StandardBoards() {
		var games []scores.Entry
		for seed := uint64(1); seed <= seedsTried; seed++ {
			recording, err := scores.FactoryGame(board, seed)
			if err != nil {
				fmt.Fprintln(os.Stderr, "mkscores:", err)
				os.Exit(1)
			}
			if result := recording.Result; result.Scores[0] > 0 {
				games = append(games, scores.Entry{
					Board: board, Name: "CPU", Score: result.Scores[0], Level: result.Levels[0], Ticks: scores.TicksOf(recording),
					Date: date, Seed: seed,
				})
			}
		}
		slices.SortStableFunc(games, func(a, b scores.Entry) int { return cmp.Compare(a.Score, b.Score) })
		games = slices.CompactFunc(games, func(a, b scores.Entry) bool { return a.Score == b.Score })
		entries = append(entries, games[:min(perBoard, len(games))]...)
	}
	fmt.Printf("%s", scores.Encode(entries))
}
