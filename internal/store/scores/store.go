package scores

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
)

// Store is the player's scores, with the factory's among them. A new score shows
// at once, and is written in the background. It is safe for concurrent use.
type Store struct {
	files   files
	factory map[Board][]Entry // the best first

	mutex   sync.Mutex
	saved   found
	unsaved []*result // not yet known to be in saved
	cleared []Entry   // not yet known to be gone from saved
}

// Open reads the scores, and writes nothing. factory is the built-in table.
func Open(writer *disk.Writer, notices *notice.Queue, folder string, factory []byte) (*Store, error) {
	builtIn, err := parseTable(factory)
	if err != nil {
		return nil, fmt.Errorf("the factory scores: %w", err)
	}
	s := &Store{files: files{writer, notices, folder}, factory: map[Board][]Entry{}}
	for _, e := range topRows(builtIn.Entries) {
		s.factory[e.Board] = append(s.factory[e.Board], e)
	}
	s.saved = s.files.read()
	return s, nil
}

// Mend has a damaged file set aside, and the table or its backup written again,
// if Open found the need.
func (s *Store) Mend() {
	if s.saved.stale {
		s.files.Do("mend scores", s.save)
	}
}

// Game is a game that has been added, whose players may still give their names.
type Game struct {
	store  *Store
	result *result
	then   func() error
}

// Add keeps a game's replay, and its scores if they rank. The id must be the
// same each time that the same game is added. Once all is on disk, then is run
// by the writer.
func (s *Store) Add(id string, recording *replay.Replay, date string, then func() error) *Game {
	r := newResult(replayName(id, recording.Options), recording, date)
	g := &Game{store: s, then: then}
	g.put(&r)
	return g
}

func replayName(id string, o game.Options) string {
	return o.Game + "-" + o.Rules + "-" + id + replay.Extension
}

// Has reports whether a game has been added before.
func (s *Store) Has(id string, options game.Options) bool {
	return slices.Contains(s.table().Replays, replayName(id, options))
}

// Entries returns the game's scores, whether or not they are good enough for a row.
func (g *Game) Entries() []Entry { return g.result.entries }

// Sign puts a name on one player's score.
func (g *Game) Sign(player int, name string) {
	signed := *g.result
	signed.entries = slices.Clone(signed.entries)
	for i := range signed.entries {
		if signed.entries[i].Player == player {
			signed.entries[i].Name = name
		}
	}
	g.put(&signed)
}

func (g *Game) put(r *result) {
	s := g.store
	s.mutex.Lock()
	s.unsaved = append(slices.DeleteFunc(s.unsaved, func(old *result) bool { return old == g.result }), r)
	s.mutex.Unlock()
	g.result = r
	s.files.Do(r.file, func() error {
		if err := s.save(); err != nil || g.then == nil {
			return err
		}
		return g.then()
	})
}

// save writes every game that is waiting.
func (s *Store) save() error {
	s.mutex.Lock()
	waiting, cleared := slices.Clone(s.unsaved), s.cleared
	s.mutex.Unlock()
	games := make([]result, len(waiting))
	for i, r := range waiting {
		games[i] = *r
	}
	now, err := s.files.update(games, cleared)
	if err != nil || now.tooNew {
		return err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.saved, s.cleared = now, s.cleared[len(cleared):]
	s.unsaved = slices.DeleteFunc(s.unsaved, func(r *result) bool { return slices.Contains(waiting, r) })
	return nil
}

func (s *Store) table() table {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	t := s.saved.table
	for _, r := range s.unsaved {
		t = t.with(*r)
	}
	return t.without(s.cleared)
}

// Clear takes away every score there is now. Any that comes later is safe, even
// if this cannot be written until then.
func (s *Store) Clear() {
	entries := s.table().Entries
	s.mutex.Lock()
	s.cleared = slices.Concat(s.cleared, entries)
	s.mutex.Unlock()
	s.files.Do("clear scores", s.save)
}

// Board returns a board's rows, the best first. There are more than Rows where
// factory scores have pushed the player's below that: the list goes on to the last of those.
func (s *Store) Board(board Board) []Entry {
	rows := append(s.own(board), s.factory[board]...)
	slices.SortStableFunc(rows, Compare)
	for len(rows) > Rows && s.IsFactory(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// own returns a board's scores that are not the factory's.
func (s *Store) own(board Board) []Entry {
	return topRows(slices.DeleteFunc(s.table().Entries, func(e Entry) bool { return e.Board != board }))
}

// Best returns the score to beat: the best that was made here, or the lowest factory
// score if that is more. The highest would be out of reach for weeks. With neither it is 0.
func (s *Store) Best(board Board) (best int64) {
	if rungs := s.factory[board]; len(rungs) > 0 {
		best = rungs[len(rungs)-1].Score
	}
	if own := s.own(board); len(own) > 0 {
		best = max(best, own[0].Score)
	}
	return best
}

// IsOwnBest reports whether a score beats all the others that were made here on its board, of which there must be one.
func (s *Store) IsOwnBest(e Entry) bool {
	own := s.own(e.Board)
	return len(own) > 1 && own[0].Same(e)
}

// Boards lists the standard boards, then any others that have a score.
func (s *Store) Boards() []Board {
	boards := StandardBoards()
	for _, entry := range s.table().Entries {
		if !slices.Contains(boards, entry.Board) {
			boards = append(boards, entry.Board)
		}
	}
	return boards
}

// Played returns the scores that were made on this machine, on every board of a rule set. That is named as GAME/RULES.
func (s *Store) Played(id string) (entries []Entry) {
	for _, entry := range s.table().Entries {
		if entry.Replay != "" && strings.HasPrefix(string(entry.Board), id+"/") {
			entries = append(entries, entry)
		}
	}
	return entries
}

// ReplayPath returns an entry's replay file, or "" if it has none.
func (s *Store) ReplayPath(e Entry) string {
	if e.Replay == "" {
		return ""
	}
	return s.files.replayPath(e.Replay)
}

// Replay returns the game behind an entry.
func (s *Store) Replay(e Entry) (*replay.Replay, error) {
	if s.IsFactory(e) {
		return FactoryGame(e)
	}
	if e.Replay == "" {
		return nil, errors.New("it has no replay")
	}
	s.mutex.Lock()
	waiting := slices.Clone(s.unsaved)
	s.mutex.Unlock()
	for _, r := range waiting {
		if r.file == e.Replay {
			return r.replay, nil
		}
	}
	return s.files.readReplay(e.Replay)
}

// Verified reports whether playing an entry's replay gives its score. A factory score
// is not played: it is built into the program, whose tests have played it.
func (s *Store) Verified(e Entry) bool {
	if s.IsFactory(e) {
		return true
	}
	r, err := s.Replay(e)
	return err == nil && Ranked(r.Options) && proves(r, e)
}

// proves reports whether a game is true, and is the one that an entry describes.
func proves(r *replay.Replay, e Entry) bool { return claims(r, e) && r.Verify() == nil }

// claims takes a game's word for its result.
func claims(r *replay.Replay, e Entry) bool {
	return r.Result.Finished && BoardOf(r.Options) == e.Board && TicksOf(r) == e.Ticks &&
		e.Player >= 0 && e.Player < r.Options.Players &&
		r.Result.Scores[e.Player] == e.Score && r.Result.Levels[e.Player] == e.Level
}
