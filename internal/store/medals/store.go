// Package medals keeps the medals that have been earned, their replays, and the lifetime figures.
package medals

import (
	"path/filepath"
	"slices"
	"sync"

	"upright/internal/notice"
	"upright/internal/store/archive"
	"upright/internal/store/disk"
	"upright/internal/store/scores"
)

const (
	format   = 1
	maxBytes = 4 << 20
	// maxCounted is how many of the latest IDs are kept, besides those of games whose replays are.
	maxCounted = 1000
)

// Store writes every change at once, in the background.
type Store struct {
	// Trophies is for looking at. Adding to it directly writes nothing.
	Trophies
	Replays *archive.Folder

	scores *scores.Store
	files  disk.Mirror[Trophies]
	stale  bool

	mutex   sync.Mutex
	unsaved []*Game
	// latest is the game that was kept last. Its replay may be written after the save that took it in.
	latest string
}

// Open reads the medals, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string, tables *scores.Store) *Store {
	s := &Store{scores: tables, Replays: archive.At(writer, filepath.Join(folder, "medals")), files: disk.Mirror[Trophies]{
		Writer: writer, Notices: notices, Folder: folder, Name: "medals", Limit: maxBytes, Contents: "medals",
		Parse: parse, Empty: noTrophies,
	}}
	s.Trophies, s.stale = s.files.Read()
	return s
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() {
	if s.stale {
		s.save()
	}
}

// Keep is Add, and has the game written: its replay too, if it holds a medal.
func (s *Store) Keep(g Game) (improved []Key) {
	improved = s.Add(g)
	if len(g.records) == 0 && g.totals == nil {
		return nil
	}
	// A game that has since become practice has no records, and its replay stays as it was.
	if len(g.records) > 0 && slices.Contains(s.games(), g.ID) {
		s.Replays.Put(g.ID, g.Recording)
	}
	s.mutex.Lock()
	s.unsaved = append(s.unsaved, &g)
	s.latest = g.ID
	s.mutex.Unlock()
	s.save()
	return improved
}

// save adds the waiting games to what is in the file, so that another copy's are kept.
func (s *Store) save() {
	var waiting []*Game
	var unused []string
	merge := func(stored Trophies) Trophies {
		s.mutex.Lock()
		waiting = slices.Clone(s.unsaved)
		unused = append(stored.games(), s.latest)
		s.mutex.Unlock()
		for _, g := range waiting {
			stored.Add(*g)
			unused = append(unused, g.ID)
		}
		holders := stored.games()
		unused = slices.DeleteFunc(unused, func(id string) bool { return slices.Contains(holders, id) })
		s.forgetOldGames(&stored)
		return stored
	}
	s.files.Update(merge, func() {
		for _, id := range unused {
			s.Replays.Remove(id)
		}
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.unsaved = slices.DeleteFunc(s.unsaved, func(g *Game) bool { return slices.Contains(waiting, g) })
	})
}

// forgetOldGames drops the IDs of games that can never come again.
func (s *Store) forgetOldGames(t *Trophies) {
	old := len(t.Counted) - maxCounted
	if old <= 0 {
		return
	}
	kept := t.games()
	for _, g := range s.scores.Kept() {
		kept = append(kept, g.ID)
	}
	needed := slices.DeleteFunc(slices.Clone(t.Counted[:old]), func(id string) bool { return !slices.Contains(kept, id) })
	t.Counted = append(needed, t.Counted[old:]...)
}
