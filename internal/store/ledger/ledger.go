// Package ledger keeps a cabinet's credits, and its counts of coins and plays.
package ledger

import (
	"errors"
	"fmt"
	"maps"
	"reflect"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
)

const (
	// MaxCredits is as many as two digits can show.
	MaxCredits = 99

	format   = 1
	maxBytes = 64 << 10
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
	files disk.Mirror[Ledger]
	stale bool // one of the two files must be made from the other

	saved Ledger // as it stood when last read or written; after Open, only the writer uses it
}

// Open reads the ledger, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	s := &Store{files: disk.Mirror[Ledger]{
		Writer: writer, Notices: notices, Folder: folder, Name: "books", Limit: maxBytes, Contents: "credits and counts",
		Parse: parse, Empty: Ledger{}.clone,
	}}
	s.Ledger, s.stale = s.files.Read()
	s.saved = s.clone()
	return s
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() {
	if s.stale {
		s.save()
	}
}

func parse(file []byte) (b Ledger, err error) {
	err = disk.Unmarshal(file, &b)
	if b.Format > format {
		err = fmt.Errorf("format %d %w", b.Format, game.ErrTooNew)
	} else if err == nil && reflect.ValueOf(b).IsZero() {
		err = errors.New("it is empty")
	}
	b.Credits, b.Change = min(max(b.Credits, 0), MaxCredits), max(b.Change, 0)
	return b.clone(), err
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
	merge := func(stored Ledger) Ledger {
		stored.Format, stored.Credits, stored.Change = format, now.Credits, now.Change
		stored.Coins += now.Coins - s.saved.Coins
		for name, plays := range now.Plays {
			stored.Plays[name] += plays - s.saved.Plays[name]
		}
		return stored
	}
	s.files.Update(merge, func() { s.saved = now })
}
