// Package roll keeps the students' names for the latest games on a lecturer's questions.
// They are not in the games' options, or a replay would give them away.
package roll

import (
	"upright/internal/notice"
	"upright/internal/store/disk"
)

// most is well above the number of games that can wait to be continued.
const most = 100

type entry struct {
	Game    string `json:"game"`
	Student string `json:"student"`
}

func (e entry) Key() string { return e.Game }

// Store writes every change at once, in the background.
type Store struct{ list *disk.Recent[entry] }

// Open reads the names, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	return &Store{disk.OpenRecent[entry](writer, notices, folder, "students", "students' names", most)}
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() { s.list.Mend() }

// Add notes whose a game is.
func (s *Store) Add(gameID, student string) { s.list.Add(entry{gameID, student}) }

// Student returns whose a game is, or "".
func (s *Store) Student(gameID string) string {
	for _, e := range s.list.Entries() {
		if e.Game == gameID {
			return e.Student
		}
	}
	return ""
}
