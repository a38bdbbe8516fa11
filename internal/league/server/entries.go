package server

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"upright/internal/league/api"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

var (
	errNoEntry = errors.New("there is no such entry")
	errRemoved = errors.New("the operator has removed this game")
)

const entryColumns = "id, board, name, score, level, date, ticks"

func scanEntry(row scanner) (api.Entry, error) { return scanEntryAnd(row) }

// scanEntryAnd reads further columns too.
func scanEntryAnd(row scanner, more ...any) (e api.Entry, err error) {
	err = row.Scan(append([]any{&e.ID, &e.Board, &e.Name, &e.Score, &e.Level, &e.Date, &e.Ticks}, more...)...)
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoEntry
	}
	e.Replay = api.ReplayPath(e.ID)
	return e, err
}

// keyOf is the same for two recordings of one game. Until the game has been played it is only a claim.
func keyOf(r *replay.Replay) string {
	var hash uint64
	if len(r.Checks) > 0 {
		hash = r.Checks[len(r.Checks)-1].Hash
	}
	return fmt.Sprintf("%s %d %d %016x", scores.BoardOf(r.Options), r.Options.Seed, r.Ticks(), hash)
}

// entryOf finds a game's entry, or fails with errRemoved or errNoEntry.
func entryOf(tx *sql.Tx, r *replay.Replay) (api.Entry, error) {
	removed, err := count(tx, "SELECT 1 FROM removed WHERE game = ?", keyOf(r))
	if err != nil {
		return api.Entry{}, err
	}
	if removed > 0 {
		return api.Entry{}, errRemoved
	}
	return scanEntry(tx.QueryRow("SELECT "+entryColumns+" FROM entries WHERE game = ?", keyOf(r)))
}

// rankOf is an entry's on its board. Of equal scores and times, the earlier ranks higher.
func rankOf(tx *sql.Tx, e api.Entry) (int, error) {
	return count(tx, `SELECT (SELECT count(*) FROM entries WHERE board = ?1 AND score > ?2) +
		(SELECT count(*) FROM entries WHERE board = ?1 AND score = ?2 AND (ticks, id) <= (?3, ?4))`,
		e.Board, e.Score, e.Ticks, e.ID)
}

// add stores a game that has been verified, unless it is there already. The receipt has no rank.
func (s *Store) add(ctx context.Context, r *replay.Replay, file []byte, name, date string) (receipt api.Receipt, err error) {
	err = s.write(ctx, func(tx *sql.Tx) (err error) {
		receipt.Entry, err = entryOf(tx, r)
		receipt.Duplicate = err == nil
		if errors.Is(err, errNoEntry) {
			receipt.Entry, err = insert(tx, r, file, name, date)
		}
		return err
	})
	return receipt, err
}

func insert(tx *sql.Tx, r *replay.Replay, file []byte, name, date string) (api.Entry, error) {
	board, day := scores.BoardOf(r.Options), r.Options.Daily
	if err := checkFirstTry(tx, day, name); err != nil {
		return api.Entry{}, err
	}
	score, ticks := r.Result.Scores[0], scores.TicksOf(r)
	beaten, err := count(tx, "SELECT (score, -ticks) >= (?, -?) FROM entries WHERE board = ? ORDER BY "+byScore.forward+" LIMIT 1", score, ticks, board)
	if err != nil {
		return api.Entry{}, err
	}
	entry, err := scanEntry(tx.QueryRow(`INSERT INTO entries (game, board, name, score, level, date, ticks, record, day, assisted, points)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING `+entryColumns,
		keyOf(r), board, name, score, r.Result.Levels[0], date, ticks, beaten == 0 && day == "", day, day != "" && assistsOf(board) != nil, pointsForPlaying(day)))
	if err != nil {
		return api.Entry{}, err
	}
	if _, err := tx.Exec("INSERT INTO replays VALUES (?, ?)", entry.ID, file); err != nil {
		return api.Entry{}, err
	}
	return entry, award(tx, day)
}

// fileOf reads from the table of replays or of pictures.
func fileOf(tx *sql.Tx, table string, id int64) ([]byte, error) {
	file, err := scanValue[[]byte](tx.QueryRow("SELECT file FROM "+table+" WHERE id = ? AND length(file) > 0", id))
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoEntry
	}
	return file, err
}

// Remove takes an entry away for good: the same game cannot be sent again.
func (s *Store) Remove(ctx context.Context, id int64) (entry api.Entry, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		var day string
		entry, err = scanEntryAnd(tx.QueryRow("DELETE FROM entries WHERE id = ? RETURNING "+entryColumns+", day", id), &day)
		if err != nil {
			return err
		}
		return award(tx, day)
	})
	return entry, err
}

// Rename gives an entry another name, and returns it as it was.
func (s *Store) Rename(ctx context.Context, id int64, name string) (was api.Entry, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		var day string
		was, err = scanEntryAnd(tx.QueryRow("SELECT "+entryColumns+", day FROM entries WHERE id = ?", id), &day)
		if err != nil || was.Name == name {
			return err
		}
		if err := checkFirstTry(tx, day, name); err != nil {
			return err
		}
		_, err = tx.Exec("UPDATE entries SET name = ? WHERE id = ?", name, id)
		return err
	})
	return was, err
}
