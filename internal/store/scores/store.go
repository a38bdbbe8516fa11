package scores

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/replay"
	"upright/internal/store/disk"
)

// Store is the player's scores, with the factory's among them. A new score shows
// at once, and is written in the background. It is safe for concurrent use.
type Store struct {
	files   files
	factory []Entry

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
	s := &Store{files: files{writer, notices, folder}, factory: builtIn.Entries}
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

// Board returns a board's rows, the best first.
func (s *Store) Board(board Board) []Entry {
	all := slices.Concat(s.factory, s.table().Entries)
	return topRows(slices.DeleteFunc(all, func(e Entry) bool { return e.Board != board }))
}

// Best returns a board's top score, or 0.
func (s *Store) Best(board Board) int64 {
	if rows := s.Board(board); len(rows) > 0 {
		return rows[0].Score
	}
	return 0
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
	if slices.Contains(s.factory, e) {
		return FactoryGame(e.Board, e.Seed)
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

// FactoryGame has the autopilot play one game on a standard board. It plays the board's
// own revision, so a factory score stays true when a later one shares its table.
func FactoryGame(board Board, seed uint64) (*replay.Replay, error) {
	id, rulesID, difficulty, _ := board.Parts()
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		return nil, err
	}
	options := game.Defaults(title, rules)
	options.Revision = board.Revision()
	options.Difficulty, options.Seed, options.Autopilot = difficulty, seed, true
	match, err := game.NewMatch(title, rules, options)
	if err != nil {
		return nil, err
	}
	return replay.Autoplay(match), nil
}

// Verified reports whether playing an entry's replay gives its score. A factory score
// is not played: it is built into the program, whose tests have played it.
func (s *Store) Verified(e Entry) bool {
	if slices.Contains(s.factory, e) {
		return true
	}
	r, err := s.Replay(e)
	return err == nil && Ranked(r.Options) && proves(r, e)
}

// proves reports whether a game is true, and is the one that an entry describes.
func proves(r *replay.Replay, e Entry) bool {
	return r.Result.Finished && BoardOf(r.Options) == e.Board && TicksOf(r) == e.Ticks &&
		e.Player >= 0 && e.Player < r.Options.Players &&
		r.Result.Scores[e.Player] == e.Score && r.Result.Levels[e.Player] == e.Level && r.Verify() == nil
}
