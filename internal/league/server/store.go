package server

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// Store is the league's database.
type Store struct {
	// StaleLog is where another database's write-ahead log was put, if one lay beside this one.
	StaleLog string

	path string
	lock *flock.Flock // shared by all who have the database open, so that Restore can tell
	// SQLite has one writer at a time. A pool of one makes them queue here, and not by polling its lock.
	writer, readers *sql.DB
	health          health
}

// OpenStore opens a database, and creates it or brings it up to date. It refuses a damaged one, and leaves it as it is.
func OpenStore(path string) (*Store, error) {
	s := &Store{path: realPath(path)}
	s.lock = lockOf(s.path)
	// A score is acknowledged only once it is on the disk.
	s.writer = connect(s.path, "_pragma=synchronous(FULL)&_txlock=immediate")
	s.readers = connect(s.path, "_pragma=query_only(1)")
	s.writer.SetMaxOpenConns(1)
	s.readers.SetMaxOpenConns(4)
	s.readers.SetMaxIdleConns(4)
	if err := s.prepare(context.Background()); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot use the database %s: %w", path, err), s.Close())
	}
	return s, nil
}

func (s *Store) prepare(ctx context.Context) error {
	if err := s.setAsideStaleLog(); err != nil {
		return err
	}
	if err := s.lock.RLock(); err != nil {
		return err
	}
	if sizeOf(s.path) > 0 {
		if err := examine(ctx, s.path, readOnly(s.path), checkStructure); err != nil {
			return err
		}
	}
	if err := s.write(ctx, migrate); err != nil {
		return err
	}
	// With the new stamp in the file itself, no earlier copy can pass for it.
	_, err := s.writer.ExecContext(ctx, "PRAGMA journal_mode = WAL; PRAGMA wal_checkpoint(TRUNCATE)")
	s.health.passed(s.path)
	return err
}

// Close folds the write-ahead log into the database.
func (s *Store) Close() error {
	s.health.stop()
	return errors.Join(s.readers.Close(), s.writer.Close(), s.lock.Close())
}

// realPath follows links, as SQLite does to find where the log goes.
func realPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return path
}

// sizeOf is 0 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

func lockOf(path string) *flock.Flock { return flock.New(path+".lock", flock.SetPermissions(0o644)) }

// connect touches no file until the first query.
func connect(path, options string) *sql.DB {
	escaped := (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()
	db, _ := sql.Open("sqlite", "file:"+escaped+"?_pragma=busy_timeout(10000)&"+options) // it fails only for an unknown driver
	return db
}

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

func (s *Store) write(ctx context.Context, work func(*sql.Tx) error) error {
	return s.health.note(transact(ctx, s.writer, func(tx *sql.Tx) error {
		if err := work(tx); err != nil {
			return err
		}
		return stamp(tx)
	}))
}

// read gives its work one view of the database, however many queries it makes.
func read[T any](ctx context.Context, s *Store, work func(*sql.Tx) (T, error)) (result T, err error) {
	err = transact(ctx, s.readers, func(tx *sql.Tx) error {
		result, err = work(tx)
		return err
	})
	return result, s.health.note(err)
}

// scanner is a row of a query.
type scanner interface{ Scan(...any) error }

// collect returns all of a query's rows. The slice is never nil, so that JSON has it as a list.
func collect[T any](tx *sql.Tx, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	rows, err := tx.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

func scanValue[T any](row scanner) (value T, err error) {
	err = row.Scan(&value)
	return value, err
}

// count runs a query for one number, which is 0 if there is no row.
func count(tx *sql.Tx, query string, args ...any) (int, error) {
	return scanValue[int](tx.QueryRow("SELECT coalesce(("+query+"), 0)", args...))
}
