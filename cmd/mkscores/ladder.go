package main

import (
	"fmt"
	"math"
	"slices"

	"upright/internal/store/scores"
)

// fluke is the factor by which the worst game may fall short of the next, and still have a row.
const fluke = 3

// ladder picks a table's rows, the best first: the best game, the worst that scored, and
// those between that come nearest to each beating the next by the same factor.
func ladder(games []played) ([]played, error) {
	games = slices.DeleteFunc(slices.Clone(games), func(g played) bool { return g.Score <= 0 })
	slices.SortStableFunc(games, func(a, b played) int { return scores.Compare(a.Entry, b.Entry) })
	games = slices.CompactFunc(games, func(a, b played) bool { return scores.Compare(a.Entry, b.Entry) == 0 })
	if last := len(games) - 1; last >= scores.Rows && games[last].Score*fluke < games[last-1].Score {
		games = games[:last]
	}
	if len(games) < scores.Rows {
		return nil, fmt.Errorf("the pilots made only %d different scores", len(games))
	}

	// ways[i] is the evenest way down from the top to games[i], and gains a row in each round.
	ways := make([]way, len(games))
	ways[0].rows = games[:1]
	for range scores.Rows - 1 {
		for i := range slices.Backward(games) {
			ways[i] = evenestTo(games[i], ways[:i])
		}
	}
	return ways[len(ways)-1].rows, nil
}

// way is the top of a ladder. It has no rows if there is no such way.
type way struct {
	rows []played
	// cost is the sum of the squares of the steps, which is least when they are equal.
	cost float64
}

func evenestTo(g played, from []way) (best way) {
	for _, w := range from {
		if w.rows == nil {
			continue
		}
		step := math.Log(float64(w.rows[len(w.rows)-1].Score) / float64(g.Score))
		if cost := w.cost + step*step; best.rows == nil || cost < best.cost {
			best = way{append(slices.Clip(w.rows), g), cost}
		}
	}
	return best
}
