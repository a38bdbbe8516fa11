package server

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

var errInUse = errors.New("the database is in use: stop the server first")

// takeAlone keeps all others from opening a database, unless one has it already.
func takeAlone(path string) (release func(), err error) {
	lock := lockOf(path)
	alone, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	release = func() { _ = lock.Close() } // the lock ends with the process in any case
	if !alone || lockedBySQLite(path) {
		release()
		return nil, errInUse
	}
	return release, nil
}

// Backup writes a whole copy of the database to a new file. The server may be running.
func (s *Store) Backup(ctx context.Context, path string) error { return copyTo(ctx, s.writer, path) }

func copyTo(ctx context.Context, db *sql.DB, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, "VACUUM INTO ?", path)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path) // half a backup is worse than none
	}
	return err
}

// Restore puts a copy of a sound backup in a database's place. It returns where the database
// that was there is kept, or "" if there was none.
func Restore(ctx context.Context, backup, database string) (kept string, err error) {
	backup, database = realPath(backup), realPath(database)
	if backup == database {
		return "", errors.New("that is the database itself: name a backup")
	}
	release, err := takeAlone(database)
	if err != nil {
		return "", err
	}
	defer release()
	fresh := freeName(database + ".restoring")
	if err := copySound(ctx, backup, fresh); err != nil {
		return "", err
	}
	defer os.Remove(fresh)
	if old, err := os.Stat(database); err == nil {
		_ = os.Chmod(fresh, old.Mode().Perm()) // not every disk has permissions
	}
	kept, err = keepReplaced(database)
	if err != nil {
		return "", err
	}
	if err := os.Rename(fresh, database); err != nil {
		return "", err
	}
	if folder, err := os.Open(filepath.Dir(database)); err == nil {
		_ = folder.Sync() // not every system can sync a folder
		_ = folder.Close()
	}
	return kept, nil
}

func copySound(ctx context.Context, from, to string) error {
	options, _, err := lookAt(from)
	if err != nil {
		return err
	}
	if _, err := checkAll(ctx, from, options); err != nil {
		return err
	}
	db := connect(from, options)
	defer db.Close()
	return copyTo(ctx, db, to)
}

// keepReplaced gives a database another name, and moves its logs there.
func keepReplaced(database string) (kept string, err error) {
	kept = freeName(database + ".replaced")
	// With a link, there is no moment at which a power cut would leave no database.
	err = os.Link(database, kept)
	if err != nil {
		err = os.Rename(database, kept)
	}
	existed := !errors.Is(err, fs.ErrNotExist)
	if err != nil && existed {
		return "", err
	}
	for _, suffix := range []string{"-wal", "-shm", "-journal"} {
		if err := os.Rename(database+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if !existed {
		return "", nil
	}
	return kept, nil
}
