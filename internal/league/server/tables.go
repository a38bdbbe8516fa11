package server

import (
	"database/sql"
	"fmt"
	"slices"

	"upright/internal/league/api"
	"upright/internal/store/scores"
)

// The most rows of the lists that have no pages.
const (
	maxOtherBoards = 100
	maxBests       = 50
	maxRecords     = 50
)

// window is the page of a list that is wanted.
type window struct{ number, size int }

func top(rows int) window { return window{1, rows} }

// before counts the rows on the earlier pages.
func (w window) before() int { return (w.number - 1) * w.size }

func (w window) paging(total int) api.Paging {
	return api.Paging{Total: total, Page: w.number, Pages: (total + w.size - 1) / w.size}
}

// order is an ORDER BY that an index serves, and its reverse.
type order struct{ forward, backward string }

var (
	byScore  = order{"score DESC, ticks, id", "score, ticks DESC, id DESC"}
	byNewest = order{"id DESC", "id"}
)

// clauses picks the window's rows, though not in their order. Skipping rows takes time, so a late
// page is counted from the bottom. A page past the end is empty.
func (w window) clauses(by order, total int) string {
	const form = " ORDER BY %s LIMIT %d OFFSET %d"
	if w.number > w.paging(total).Pages {
		return fmt.Sprintf(form, by.forward, 0, 0)
	}
	rows := min(w.size, total-w.before())
	if w.before() > total/2 {
		return fmt.Sprintf(form, by.backward, rows, total-w.before()-rows)
	}
	return fmt.Sprintf(form, by.forward, rows, w.before())
}

// query returns the window's entries, from a table and a condition that give so many IDs.
func (w window) query(columns, source string, by order, total int) string {
	return "SELECT " + columns + " FROM entries WHERE id IN (SELECT id FROM " + source + w.clauses(by, total) + ") ORDER BY " + by.forward
}

// readBoard returns part of a board, or of the list of each name's best on it.
func readBoard(tx *sql.Tx, board scores.Board, best bool, w window) (api.Page, error) {
	table, counter := "entries", "total"
	if best && dayOf(board) == "" { // a day has one try for each name anyway
		table, counter = "bests", "names"
	}
	total, err := count(tx, "SELECT "+counter+" FROM boards WHERE name = ?", board)
	if err != nil {
		return api.Page{}, err
	}
	entries, err := collect(tx, scanEntry, w.query(entryColumns, table+" WHERE board = ?", byScore, total), board)
	for i := range entries {
		entries[i].Rank = w.before() + i + 1
	}
	return api.Page{Board: board, Paging: w.paging(total), Entries: entries}, err
}

// readBoards lists the standard boards, and then the busiest of the others. It has no daily board.
func readBoards(tx *sql.Tx) ([]scores.Board, error) {
	boards := scores.StandardBoards()
	played, err := collect(tx, scanValue[scores.Board],
		"SELECT name FROM boards WHERE day = '' AND total > 0 ORDER BY total DESC, name LIMIT ?", len(boards)+maxOtherBoards)
	for _, board := range played {
		if !slices.Contains(boards, board) {
			boards = append(boards, board)
		}
	}
	return boards, err
}

func readRecords(tx *sql.Tx, rows int) ([]api.Entry, error) {
	return collect(tx, scanEntry, "SELECT "+entryColumns+" FROM entries WHERE record ORDER BY id DESC LIMIT ?", rows)
}

// readPlayer gives the bests that were made most recently, if there are too many.
func readPlayer(tx *sql.Tx, name, month string, w window) (api.Player, error) {
	total, err := count(tx, "SELECT total FROM names WHERE name = ?", name)
	if err != nil {
		return api.Player{}, err
	}
	player := api.Player{Name: name, Paging: w.paging(total)}
	player.Entries, err = collect(tx, scanEntry, w.query(entryColumns, "entries WHERE name = ?", byNewest, total), name)
	if err != nil {
		return api.Player{}, err
	}
	player.Bests, err = collect(tx, scanEntry, top(maxBests).query(entryColumns, "bests WHERE name = ?", byNewest, maxBests), name)
	if err != nil {
		return api.Player{}, err
	}
	for i, best := range player.Bests {
		player.Bests[i].Rank, err = rankOf(tx, best)
		if err != nil {
			return api.Player{}, err
		}
	}
	slices.SortStableFunc(player.Bests, func(a, b api.Entry) int { return a.Rank - b.Rank })
	player.Month, err = readStanding(tx, month, name)
	return player, err
}
