package server

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	_ "modernc.org/sqlite" // the driver

	"upright/gamestate/game"
	"upright/internal/league/api"
	"upright/internal/replay"
	"upright/internal/store/scores"
)

// applicationID marks a database as ours. It spells UPLG.
const applicationID = 0x55504c47

// migrations take a database from one version to the next. A released one never changes.
var migrations = []string{`
	CREATE TABLE boards (name TEXT PRIMARY KEY, total INTEGER NOT NULL) STRICT;
	CREATE TABLE entries (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		game TEXT NOT NULL UNIQUE, -- the board, seed, length and final hash
		board TEXT NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, level INTEGER NOT NULL, date TEXT NOT NULL
	) STRICT;
	CREATE INDEX ranking ON entries (board, score DESC, id);
	CREATE TABLE replays (id INTEGER PRIMARY KEY, file BLOB NOT NULL) STRICT;
	CREATE TABLE removed (game TEXT PRIMARY KEY) STRICT;
	CREATE TRIGGER adding AFTER INSERT ON entries BEGIN
		INSERT INTO boards VALUES (new.board, 1) ON CONFLICT DO UPDATE SET total = total + 1;
	END;
	CREATE TRIGGER removing AFTER DELETE ON entries BEGIN
		UPDATE boards SET total = total - 1 WHERE name = old.board;
		DELETE FROM replays WHERE id = old.id;
		INSERT INTO removed VALUES (old.game);
	END;`, `
	ALTER TABLE entries ADD COLUMN ticks INTEGER NOT NULL DEFAULT 0; -- 0 unless the board ranks by time
	-- The length is the third word of the key.
	UPDATE entries SET ticks = CAST(substr(game, length(board) + 2 + instr(substr(game, length(board) + 2), ' ')) AS INTEGER)
		WHERE board LIKE 'snowfall/single/%';
	DROP INDEX ranking;
	CREATE INDEX ranking ON entries (board, score DESC, ticks, id)`,
}

var (
	errNoEntry = errors.New("there is no such entry")
	errRemoved = errors.New("the operator has removed this game")
)

// Store is the league's database.
type Store struct {
	// SQLite has one writer at a time. A pool of one makes them queue here, and not by polling its lock.
	writer, readers *sql.DB
}

// OpenStore opens a database, and creates it or brings it up to date.
func OpenStore(path string) (*Store, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A score is acknowledged only once it is on the disk.
	source := "file:" + (&url.URL{Path: filepath.ToSlash(absolute)}).EscapedPath() + "?_pragma=busy_timeout(10000)&_pragma=synchronous(FULL)"
	s := &Store{}
	// Opening fails only for an unknown driver.
	s.writer, _ = sql.Open("sqlite", source+"&_txlock=immediate")
	s.readers, _ = sql.Open("sqlite", source+"&_pragma=query_only(1)")
	s.writer.SetMaxOpenConns(1)
	s.readers.SetMaxOpenConns(4)
	s.readers.SetMaxIdleConns(4)
	err = transact(context.Background(), s.writer, migrate)
	if err == nil {
		_, err = s.writer.Exec("PRAGMA journal_mode = WAL")
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use the database %s: %w", path, err), s.Close())
	}
	return s, nil
}

// Close folds the write-ahead log into the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writer.Close()) }

func transact(ctx context.Context, db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // the first error is the one that matters
		return err
	}
	return tx.Commit()
}

func migrate(tx *sql.Tx) error {
	var id, version, objects int
	err := tx.QueryRow("SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version").Scan(&id, &version, &objects)
	switch {
	case err != nil:
		return err
	case id != applicationID && (objects > 0 || version != 0):
		return errors.New("it belongs to another program")
	case version > len(migrations):
		return fmt.Errorf("its version, %d, %w", version, game.ErrTooNew)
	}
	for i, migration := range migrations[version:] {
		if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA application_id = %d; PRAGMA user_version = %d", migration, applicationID, version+i+1)); err != nil {
			return err
		}
	}
	return nil
}

const entryColumns = "id, board, name, score, level, date, ticks"

func scanEntry(row interface{ Scan(...any) error }) (e api.Entry, err error) {
	err = row.Scan(&e.ID, &e.Board, &e.Name, &e.Score, &e.Level, &e.Date, &e.Ticks)
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoEntry
	}
	e.Replay = api.ReplayPath(e.ID)
	return e, err
}

// add stores a game that has been verified, unless it is there already.
func (s *Store) add(ctx context.Context, r *replay.Replay, name, date string) (receipt api.Receipt, err error) {
	// Encoding afresh drops whatever else the sender put in the file.
	board, file := scores.BoardOf(r.Options), r.Encode()
	key := fmt.Sprintf("%s %d %d %016x", board, r.Options.Seed, r.Ticks(), r.Checks[len(r.Checks)-1].Hash)
	err = transact(ctx, s.writer, func(tx *sql.Tx) (err error) {
		var removed bool
		if err := tx.QueryRow("SELECT EXISTS (SELECT 1 FROM removed WHERE game = ?)", key).Scan(&removed); err != nil {
			return err
		} else if removed {
			return errRemoved
		}
		receipt.Entry, err = scanEntry(tx.QueryRow("SELECT "+entryColumns+" FROM entries WHERE game = ?", key))
		receipt.Duplicate = err == nil
		if !errors.Is(err, errNoEntry) {
			return err
		}
		receipt.Entry, err = scanEntry(tx.QueryRow("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING "+entryColumns,
			key, board, name, r.Result.Scores[0], r.Result.Levels[0], date, scores.TicksOf(r)))
		if err == nil {
			_, err = tx.Exec("INSERT INTO replays VALUES (?, ?)", receipt.ID, file)
		}
		return err
	})
	if err != nil {
		return receipt, err
	}
	// Of equal scores and times, the earlier ranks higher.
	return receipt, s.readers.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM entries WHERE board = ?1 AND score > ?2) +
		(SELECT count(*) FROM entries WHERE board = ?1 AND score = ?2 AND (ticks, id) <= (?3, ?4))`,
		board, receipt.Score, receipt.Ticks, receipt.ID).Scan(&receipt.Rank)
}

// page returns part of a board. A page past the end is empty.
func (s *Store) page(ctx context.Context, board scores.Board, number, size int) (p api.Page, err error) {
	p = api.Page{Board: board, Page: number, Entries: []api.Entry{}}
	err = transact(ctx, s.readers, func(tx *sql.Tx) error {
		if err := tx.QueryRow("SELECT coalesce((SELECT total FROM boards WHERE name = ?), 0)", board).Scan(&p.Total); err != nil {
			return err
		}
		p.Pages = (p.Total + size - 1) / size
		if number > p.Pages {
			return nil
		}
		// Skipping rows takes time, so a late page is counted from the bottom.
		before := (number - 1) * size
		count, skip, order := min(size, p.Total-before), before, "score DESC, ticks, id"
		if before > p.Total/2 {
			skip, order = p.Total-before-count, "score, ticks DESC, id DESC"
		}
		rows, err := tx.Query("SELECT "+entryColumns+" FROM entries WHERE id IN (SELECT id FROM entries WHERE board = ? ORDER BY "+order+
			" LIMIT ? OFFSET ?) ORDER BY score DESC, ticks, id", board, count, skip)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			entry, err := scanEntry(rows)
			entry.Rank = before + len(p.Entries) + 1
			if err != nil {
				return err
			}
			p.Entries = append(p.Entries, entry)
		}
		return rows.Err()
	})
	return p, err
}

// boards lists the standard boards, and then the busiest of the others.
func (s *Store) boards(ctx context.Context) ([]scores.Board, error) {
	rows, err := s.readers.QueryContext(ctx, "SELECT name FROM boards WHERE total > 0 ORDER BY total DESC, name LIMIT 100")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	boards := scores.StandardBoards()
	for rows.Next() {
		var board scores.Board
		if err := rows.Scan(&board); err != nil {
			return nil, err
		}
		if !slices.Contains(boards, board) {
			boards = append(boards, board)
		}
	}
	return boards, rows.Err()
}

func (s *Store) replay(ctx context.Context, id int64) (file []byte, err error) {
	err = s.readers.QueryRowContext(ctx, "SELECT file FROM replays WHERE id = ?", id).Scan(&file)
	if errors.Is(err, sql.ErrNoRows) {
		err = errNoEntry
	}
	return file, err
}

// Remove takes an entry away for good: the same game cannot be sent again.
func (s *Store) Remove(ctx context.Context, id int64) (entry api.Entry, err error) {
	err = transact(ctx, s.writer, func(tx *sql.Tx) error {
		entry, err = scanEntry(tx.QueryRow("DELETE FROM entries WHERE id = ? RETURNING "+entryColumns, id))
		return err
	})
	return entry, err
}

// Backup writes a whole copy of the database to a new file. The server may be running.
func (s *Store) Backup(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = s.writer.ExecContext(ctx, "VACUUM INTO ?", path)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path) // half a backup is worse than none
	}
	return err
}
