package scores

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"upright/gamestate/game/skill"
	"upright/internal/replay"
)

const (
	// Rows is the length of a table of high scores, and how many of the player's are kept on each board.
	Rows = 10
	// NoName stands on a score until its initials are typed.
	NoName = "???"

	recentReplays = 20
)

// Entry is one score.
type Entry struct {
	Board  Board  `json:"board"`
	Name   string `json:"name"`
	Score  int64  `json:"score"`
	Level  int    `json:"level"`
	Ticks  int    `json:"ticks,omitempty"`  // the game's length, on a board that ranks by time
	Date   string `json:"date"`             // for show only: a Pi's date may be wrong
	Replay string `json:"replay,omitempty"` // a file in the replays folder
	Player int    `json:"player,omitempty"` // in that replay, from 0
	Order  int    `json:"order,omitempty"`  // of equal scores and times, the earlier ranks higher
	// Seed and Pilot are set instead of Replay on a factory score, whose game is built into the program.
	Seed  uint64      `json:"seed,omitempty"`
	Pilot skill.Skill `json:"pilot,omitempty"`
}

// Same reports whether two entries are for one player's one game.
func (e Entry) Same(other Entry) bool {
	return e.Replay != "" && e.Replay == other.Replay && e.Player == other.Player
}

// Printable returns text from a score file with nothing in it that a terminal would obey.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return '?'
		}
		return r
	}, text)
}

// table is the contents of a score file.
type table struct {
	Format  int     `json:"format"`
	Entries []Entry `json:"entries"`
	// Replays lists the files that are kept, the oldest first.
	Replays []string `json:"replays,omitempty"`
}

// result is a game on its way into the table.
type result struct {
	file    string
	replay  *replay.Replay
	entries []Entry
}

func newResult(file string, recording *replay.Replay, date string) result {
	r := result{file: file, replay: recording}
	// A daily challenge has a table only in a league.
	if !recording.Result.Finished || !Ranked(recording.Options) || recording.Options.Daily != "" {
		return r
	}
	for player, score := range recording.Result.Scores {
		if score > 0 {
			r.entries = append(r.entries, Entry{
				Board: BoardOf(recording.Options), Name: NoName, Score: score, Level: recording.Result.Levels[player],
				Ticks: TicksOf(recording), Date: date, Replay: file, Player: player,
			})
		}
	}
	return r
}

// with returns the table with a game in it. Adding one again only brings its
// names up to date, so a game is ranked once however often it is saved.
func (t table) with(r result) table {
	t.Entries, t.Replays = slices.Clone(t.Entries), slices.Clone(t.Replays)
	if !slices.Contains(t.Replays, r.file) {
		t.Replays = append(t.Replays, r.file)
	}
	for _, entry := range r.entries {
		if i := slices.IndexFunc(t.Entries, entry.Same); i >= 0 {
			t.Entries[i].Name = entry.Name
			continue
		}
		entry.Order = 1
		for _, other := range t.Entries {
			entry.Order = max(entry.Order, other.Order+1)
		}
		t.Entries = append(t.Entries, entry)
	}
	t.Entries = topRows(t.Entries)
	return t
}

func (t table) without(entries []Entry) table {
	t.Entries = slices.DeleteFunc(slices.Clone(t.Entries), func(e Entry) bool {
		return slices.Contains(entries, e) || slices.ContainsFunc(entries, e.Same)
	})
	return t
}

// Compare orders entries by board, and then by rank.
func Compare(a, b Entry) int {
	return cmp.Or(cmp.Compare(a.Board, b.Board), cmp.Compare(b.Score, a.Score), compareTimes(a, b), cmp.Compare(a.Order, b.Order))
}

// topRows sorts entries by board and rank, and keeps those that have a row.
func topRows(entries []Entry) []Entry {
	slices.SortStableFunc(entries, Compare)
	rows := map[Board]int{}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		rows[e.Board]++
		return rows[e.Board] > Rows
	})
}

// dropOldReplays keeps the replays of the entries and the latest few others,
// and returns the rest.
func (t *table) dropOldReplays() (dropped []string) {
	others := 0
	for _, file := range slices.Backward(t.Replays) {
		if slices.ContainsFunc(t.Entries, func(e Entry) bool { return e.Replay == file }) {
			continue
		}
		others++
		if others > recentReplays {
			dropped = append(dropped, file)
		}
	}
	t.Replays = slices.DeleteFunc(t.Replays, func(file string) bool { return slices.Contains(dropped, file) })
	return dropped
}
