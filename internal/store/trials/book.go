package trials

import (
	"bytes"
	"fmt"

	"upright/gamestate/game"
	"upright/internal/replay"
)

// maxGhost is the largest replay that is kept, in bytes. It holds over twenty minutes of busy play.
const maxGhost = 16 << 10

// Key names one level of one revision of a rule set, as in "snowfall/tour/revision=2/level=5".
type Key string

// KeyOf returns the key of the level that a game starts on.
func KeyOf(o game.Options) Key {
	return Key(fmt.Sprintf("%s/%s/revision=%d/level=%d", o.Game, o.Rules, o.Revision, o.Level))
}

// Record is the best that has been done on a level that has been cleared.
type Record struct {
	Ticks int    `json:"ticks,omitempty"` // 0 if it has only been cleared at the slower speed
	Prize bool   `json:"prize,omitempty"`
	Ghost []byte `json:"ghost,omitempty"` // the replay file of that time
}

// NewRecord returns the record of one win. A slowed game has no time, and so no ghost.
func NewRecord(won *replay.Replay, ticks int, prize bool) Record {
	if won.Options.Slow {
		return Record{Prize: prize}
	}
	r := Record{Ticks: ticks, Prize: prize}
	if file := won.Encode(); len(file) <= maxGhost {
		r.Ghost = file
	}
	return r
}

// Beats reports whether the record has a time, and a better one than the other.
func (r Record) Beats(other Record) bool {
	return r.Ticks > 0 && (other.Ticks == 0 || r.Ticks < other.Ticks)
}

// Book holds the records of the levels that have been cleared. By itself, it stores nothing.
type Book map[Key]Record

// Find returns a level's record.
func (b Book) Find(key Key) (record Record, cleared bool) {
	record, cleared = b[key]
	return record, cleared
}

// Add keeps the better time, and a prize from either. Adding a record twice changes nothing.
func (b Book) Add(key Key, record Record) {
	best := b[key]
	if record.Beats(best) {
		best.Ticks, best.Ghost = record.Ticks, record.Ghost
	}
	best.Prize = best.Prize || record.Prize
	b[key] = best
}

// Ghost returns the replay of a level's best time, or nil if there is none that can be read.
func (b Book) Ghost(key Key) *replay.Replay {
	ghost, err := replay.Decode(bytes.NewReader(b[key].Ghost))
	if err != nil || KeyOf(ghost.Options) != key {
		return nil
	}
	return ghost
}
