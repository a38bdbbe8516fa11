package scores

import (
	"cmp"
	"math"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/replay"
)

// RanksByTime reports whether the faster of two equal scores ranks higher on the board.
func (b Board) RanksByTime() bool {
	id, rulesID, _, _ := b.Parts()
	_, rules, err := catalog.Find(id, rulesID)
	return err == nil && rules.At(b.Revision()).RanksByTime
}

// TicksOf returns a game's length if its board ranks by time, and 0 if not.
func TicksOf(r *replay.Replay) int {
	if !BoardOf(r.Options).RanksByTime() {
		return 0
	}
	return r.Ticks()
}

// Time writes an entry's ticks for a person.
func Time(ticks int) string {
	if ticks <= 0 {
		return "-"
	}
	return game.Stopwatch(ticks)
}

// compareTimes puts the faster first, and an entry with no time last.
func compareTimes(a, b Entry) int {
	return cmp.Compare(cmp.Or(a.Ticks, math.MaxInt), cmp.Or(b.Ticks, math.MaxInt))
}

// fillTimes reads from their replays the times that the first release did not store.
func (f files) fillTimes(entries []Entry) {
	for i, e := range entries {
		if e.Ticks > 0 || !e.Board.RanksByTime() {
			continue
		}
		entries[i].Ticks = 0
		if recording, err := f.readReplay(e.Replay); err == nil {
			entries[i].Ticks = TicksOf(recording)
		}
	}
}
