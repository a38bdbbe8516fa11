// Package ledger keeps a cabinet's credits, and its counts of coins and plays.
package ledger

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
)

const (
	// MaxCredits is as many as two digits can show.
	MaxCredits = 99

	format     = 1
	fileName   = "books.json"
	backupName = "books.backup.json"
	maxBytes   = 64 << 10
)

// Ledger is the contents of the file.
type Ledger struct {
	Format  int            `json:"format"`
	Credits int            `json:"credits"`
	Change  int            `json:"change"` // coins towards the next credit
	Coins   int            `json:"coins"`  // ever
	Plays   map[string]int `json:"plays"`  // by GAME/RULES
}

func (b Ledger) clone() Ledger {
	plays := map[string]int{}
	maps.Copy(plays, b.Plays)
	b.Plays = plays
	return b
}

// Store is the ledger as it stands. Each change is written at once, in the background.
type Store struct {
	Ledger
	writer       *disk.Writer
	notices      *notice.Queue
	path, backup string
	stale        bool // one of the two files must be made from the other

	saved Ledger // as it stood when last read or written; after Open, only the writer uses it
}

// Open reads the ledger, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{writer: writer, notices: notices, path: filepath.Join(folder, fileName), backup: filepath.Join(folder, backupName)}
	var err error
	s.Ledger, err = s.read()
	s.saved = s.clone()
	backup, backupErr := s.load(s.backup)
	s.stale = (err == nil) != (backupErr == nil) || !reflect.DeepEqual(backup, s.Ledger)
	return s
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() {
	if s.stale {
		s.save()
	}
}

// load always returns a usable ledger.
func (s *Store) load(path string) (Ledger, error) {
	var b Ledger
	file, err := disk.Read(s.writer, path, maxBytes)
	if err == nil {
		err = disk.Unmarshal(file, &b)
	}
	if b.Format > format {
		err = fmt.Errorf("format %d %w", b.Format, game.ErrTooNew)
	} else if err == nil && reflect.ValueOf(b).IsZero() {
		err = errors.New("it is empty")
	}
	if err != nil {
		b = Ledger{}
	}
	b.Credits, b.Change = min(max(b.Credits, 0), MaxCredits), max(b.Change, 0)
	return b.clone(), err
}

// read takes the file, or else its backup. The error says why the file itself is not used.
func (s *Store) read() (Ledger, error) {
	b, err := s.load(s.path)
	if err == nil {
		return b, nil
	}
	backup, backupErr := s.load(s.backup)
	switch {
	case errors.Is(err, game.ErrTooNew):
		s.notices.Once("ledger", fmt.Sprintf("%s is left untouched, and credits are not saved: %v.", fileName, err))
		return b, err
	case backupErr == nil && disk.Missing(err):
		s.notices.Once("ledger", fmt.Sprintf("%s is missing, so %s is used. To start afresh, delete both.", fileName, backupName))
	case backupErr == nil:
		s.notices.Once("ledger", fmt.Sprintf("%s cannot be read (%v), so %s is used.", fileName, err, backupName))
	case !disk.Missing(err):
		s.notices.Once("ledger", fmt.Sprintf("%s cannot be read (%v). Credits and counts start from nothing.", fileName, err))
	}
	return backup, err
}

// Insert takes coins. On free play, where coinsPerCredit is 0, they are only counted.
func (s *Store) Insert(coins, coinsPerCredit int) {
	s.Coins += coins
	if coinsPerCredit > 0 {
		s.Change += coins
		s.Credits, s.Change = min(s.Credits+s.Change/coinsPerCredit, MaxCredits), s.Change%coinsPerCredit
	}
	s.save()
}

// Play counts a game and takes its price.
func (s *Store) Play(name string, price int) {
	s.Credits = max(s.Credits-price, 0)
	s.Plays[name]++
	s.save()
}

// ClearCredits takes away what has been paid for and not played.
func (s *Store) ClearCredits() {
	s.Credits, s.Change = 0, 0
	s.save()
}

// save adds what has changed here to what is in the file, so that another copy's
// counts are kept. The credits are this copy's own.
func (s *Store) save() {
	now := s.clone()
	s.writer.Do(s.path, func() error {
		unlock, err := disk.Lock(s.writer, s.path)
		if err != nil {
			return err
		}
		defer unlock()
		merged, err := s.read()
		if errors.Is(err, game.ErrTooNew) {
			return nil
		} else if err != nil && !disk.Missing(err) {
			if err := disk.SetAside(s.writer, s.path, fileName); err != nil {
				return err
			}
		}
		merged.Format, merged.Credits, merged.Change = format, now.Credits, now.Change
		merged.Coins += now.Coins - s.saved.Coins
		for name, plays := range now.Plays {
			merged.Plays[name] += plays - s.saved.Plays[name]
		}
		file, _ := json.MarshalIndent(merged, "", "  ") // plain values always marshal
		file = append(file, '\n')
		if err := disk.Replace(s.writer, s.path, file); err != nil {
			return err
		}
		s.saved = now
		return disk.Replace(s.writer, s.backup, file)
	})
}
