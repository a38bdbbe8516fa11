package scores

import (
	"strings"

	"upright/internal/replay"
)

// Kept is a game whose replay the store has.
type Kept struct {
	ID   string
	Date string // "" unless it has a row
	Path string
	Load func() (*replay.Replay, error)
}

// Kept lists the games on the tables and the latest others, the oldest first.
func (s *Store) Kept() (games []Kept) {
	t := s.table()
	dates := map[string]string{}
	for _, entry := range t.Entries {
		dates[entry.Replay] = entry.Date
	}
	for _, file := range t.Replays {
		id := strings.TrimSuffix(file[strings.LastIndex(file, "-")+1:], replay.Extension)
		games = append(games, Kept{id, dates[file], s.files.replayPath(file), func() (*replay.Replay, error) { return s.Replay(Entry{Replay: file}) }})
	}
	return games
}
