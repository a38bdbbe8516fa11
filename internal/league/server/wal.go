package server

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"time"
)

// SQLite applies whatever write-ahead log lies beside a database, even if the file has been
// replaced since. So each transaction writes a stamp, which has the mark of the one before and a
// new random one. A log is a file's own only if it mentions the mark that the file has.
var stampPattern = regexp.MustCompile(`upright stamp ([0-9A-F]{16}) ([0-9A-F]{16})`)

// firstMark comes before any other. The file then has no stamp.
const firstMark = "0000000000000000"

func stamp(tx *sql.Tx) error {
	_, err := tx.Exec("UPDATE stamp SET text = 'upright stamp ' || substr(text, -16) || ' ' || hex(randomblob(8))")
	return err
}

// The layout of SQLite's files, from sqlite.org/fileformat2.html.
const (
	modeOffset      = 18 // in the database
	walMode         = 2
	logHeaderSize   = 32
	frameHeaderSize = 24
	maxPageSize     = 1 << 16
)

// hasStaleLog reports whether the log beside a database is another's. This process must not have
// the database open, since closing any of its descriptors drops SQLite's locks.
func hasStaleLog(path string) (bool, error) {
	if sizeOf(path+"-wal") == 0 {
		return false, nil
	}
	if sizeOf(path) <= modeOffset {
		return true, nil
	}
	database, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer database.Close()
	var mode [1]byte
	if _, err := database.ReadAt(mode[:], modeOffset); err != nil {
		return false, err
	}
	if mode[0] != walMode {
		return true, nil // as in a backup, which has never had a log
	}
	log, err := os.Open(path + "-wal")
	if err != nil {
		return false, err
	}
	defer log.Close()
	return stampsDiffer(database, bufio.NewReader(log))
}

// stampsDiffer is false for a log with no stamp, such as the first release wrote.
func stampsDiffer(database io.ReaderAt, log io.Reader) (differ bool, err error) {
	header := make([]byte, logHeaderSize)
	if _, err := io.ReadFull(log, header); err != nil {
		return false, unlessEnd(err)
	}
	pageSize, salt := min(binary.BigEndian.Uint32(header[8:]), maxPageSize), header[16:24]
	frame := make([]byte, frameHeaderSize+pageSize)
	for {
		// A frame with another salt is left from before the last checkpoint.
		if _, err := io.ReadFull(log, frame); err != nil || !bytes.Equal(frame[8:16], salt) {
			return differ, unlessEnd(err)
		}
		logged := stampPattern.FindSubmatch(frame[frameHeaderSize:])
		number := int64(binary.BigEndian.Uint32(frame))
		if logged == nil || number == 0 {
			continue
		}
		page := make([]byte, pageSize)
		if _, err := database.ReadAt(page, (number-1)*int64(pageSize)); unlessEnd(err) != nil {
			return false, err
		}
		if string(logged[1]) == firstMark || bytes.Contains(page, logged[1]) || bytes.Contains(page, logged[2]) {
			return false, nil
		}
		differ = true
	}
}

func unlessEnd(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil
	}
	return err
}

func (s *Store) setAsideStaleLog() error {
	release, err := takeAlone(s.path)
	if errors.Is(err, errInUse) {
		return nil // the log is that of whoever has it
	} else if err != nil {
		return err
	}
	defer release()
	if stale, err := hasStaleLog(s.path); !stale {
		return err
	}
	s.StaleLog = freeName(s.path + "-wal.stale")
	return os.Rename(s.path+"-wal", s.StaleLog)
}

// freeName adds the time to a path, and a number if that is taken.
func freeName(stem string) string {
	stem += time.Now().UTC().Format("-20060102-150405")
	for n, name := 2, stem; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprint(stem, "-", n)
	}
}
