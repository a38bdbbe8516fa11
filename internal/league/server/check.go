package server

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"upright/internal/replay"
	"upright/internal/store/scores"
)

// damage is what is wrong with a database.
type damage struct{ detail string }

func (d *damage) Error() string {
	return fmt.Sprintf(`it is damaged (%s): put a sound backup in its place with "upright-league restore FILE"`, d.detail)
}

// asDamage returns nil if an error is of another kind.
func asDamage(err error) *damage {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		const primaryCode = 0xff
		switch fault.Code() & primaryCode {
		case sqlite3.SQLITE_CORRUPT:
			return &damage{"SQLite cannot read a part of it"}
		case sqlite3.SQLITE_NOTADB:
			return &damage{"it is not a database"}
		}
	}
	found, _ := errors.AsType[*damage](err)
	return found
}

// Report is what Check found in a sound database.
type Report struct {
	Entries int
	// StaleLog is set if another database's write-ahead log lies beside it. That was passed over.
	StaleLog bool
}

// Check reads all of a database and its replays, and changes nothing. A server in another process may have it.
func Check(ctx context.Context, path string) (report Report, err error) {
	path = realPath(path)
	options, stale, err := lookAt(path)
	if err != nil {
		return report, err
	}
	report.StaleLog = stale
	report.Entries, err = checkAll(ctx, path, options)
	return report, err
}

func checkAll(ctx context.Context, path, options string) (entries int, err error) {
	err = examine(ctx, path, options, checkNotEmpty, checkStructure, func(tx *sql.Tx) (err error) {
		entries, err = checkReplays(ctx, tx)
		return err
	})
	return entries, err
}

// fileAlone opens a database without its log, and makes no file beside it.
const fileAlone = "mode=ro&immutable=1"

// readOnly returns the options that read a database without folding its log into it.
func readOnly(path string) string {
	if sizeOf(path+"-journal") > 0 {
		return "mode=rw" // a transaction was cut off, and must be undone first
	}
	return "mode=ro"
}

// lookAt is readOnly for a file that may be a backup on a read-only disk, or have a stale log.
func lookAt(path string) (options string, stale bool, err error) {
	if _, err := os.Stat(path); err != nil {
		return "", false, errors.Unwrap(err)
	}
	if lockedBySQLite(path) {
		return readOnly(path), false, nil
	}
	stale, err = hasStaleLog(path)
	if stale || sizeOf(path+"-wal")+sizeOf(path+"-journal") == 0 {
		return fileAlone, stale, err
	}
	return readOnly(path), false, err
}

// examine runs checks on a connection of its own, which has no page in its cache.
func examine(ctx context.Context, path, options string, checks ...func(*sql.Tx) error) error {
	db := connect(path, options)
	defer db.Close()
	err := transact(ctx, db, func(tx *sql.Tx) error {
		for _, check := range checks {
			if err := check(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if found := asDamage(err); found != nil {
		return found
	}
	return err
}

func checkNotEmpty(tx *sql.Tx) error {
	version, err := versionOf(tx)
	if err == nil && version == 0 {
		return errors.New("it is empty")
	}
	return err
}

// checkStructure suits every version of the schema.
func checkStructure(tx *sql.Tx) error {
	if version, err := versionOf(tx); version == 0 {
		return err
	}
	verdict, err := scanValue[string](tx.QueryRow("PRAGMA integrity_check(1)"))
	if err != nil {
		return err
	}
	if verdict != "ok" {
		return &damage{verdict[strings.LastIndex(verdict, "\n")+1:]}
	}
	wrong, err := count(tx, "SELECT 1 FROM boards WHERE total != (SELECT count(*) FROM entries WHERE board = boards.name)")
	if wrong > 0 {
		return &damage{"a table's count is not that of its entries"}
	}
	return err
}

// checkReplays finds the damage that SQLite cannot, since only the replays have a checksum.
func checkReplays(ctx context.Context, tx *sql.Tx) (entries int, err error) {
	rows, err := tx.QueryContext(ctx, "SELECT id, board, score, file FROM entries LEFT JOIN replays USING (id)")
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	for ; rows.Next(); entries++ {
		var (
			id, score int64
			board     scores.Board
			file      []byte
		)
		if err := rows.Scan(&id, &board, &score, &file); err != nil {
			return 0, err
		}
		recording, err := replay.Decode(bytes.NewReader(file))
		if err != nil || len(recording.Result.Scores) != 1 || recording.Result.Scores[0] != score || scores.BoardOf(recording.Options) != board {
			return 0, &damage{fmt.Sprintf("entry %d has lost its replay, or does not agree with it", id)}
		}
	}
	return entries, rows.Err()
}
