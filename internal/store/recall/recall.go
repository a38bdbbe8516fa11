// Package recall remembers which questions a player has answered, and picks those for the next game.
// Each student has a memory apart, whatever the case of the name, and "" is the player who gave none.
package recall

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/notice"
	"upright/internal/store/disk"
)

// most holds the built-in packs several times over. What falls out counts as unseen.
const most = 2000

// entry is the last answer to one question.
type entry struct {
	Question string `json:"question"`
	Missed   bool   `json:"missed,omitempty"`
}

func (e entry) Key() string { return e.Question }

// digest knows a question wherever it stands in a file, and however its choices are shuffled.
func digest(student string, q game.Question) string {
	text := q.Text + "\x00" + q.Choices[q.Right]
	if student != "" {
		text += "\x00" + strings.ToLower(student)
	}
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:8])
}

// Store writes every change at once, in the background.
type Store struct{ list *disk.Recent[entry] }

// Open reads the answers, and writes nothing.
func Open(writer *disk.Writer, notices *notice.Queue, folder string) *Store {
	return &Store{disk.OpenRecent[entry](writer, notices, folder, "answers", "past answers", most)}
}

// Mend has a lost file made again from its backup, or a good one backed up.
func (s *Store) Mend() { s.list.Mend() }

// Note remembers the answers that were given.
func (s *Store) Note(student string, answers []game.Answer) {
	var entries []entry
	for _, a := range answers {
		if a.Given != game.Unanswered {
			entries = append(entries, entry{digest(student, a.Question), a.Missed()})
		}
	}
	if entries != nil {
		s.list.Add(entries...)
	}
}

// Pick returns the indices of up to count questions, shuffled by the seed. Up to a third
// were missed when last asked. The others are unseen, or else were seen longest ago.
func (s *Store) Pick(student string, questions []game.Question, count int, seed uint64) []int {
	random := game.Rand(^seed)
	candidates := s.candidates(student, questions)
	game.Shuffle(&random, candidates)
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.seen, b.seen) })

	count = min(count, len(questions))
	var missed, others []int
	for _, c := range candidates {
		if c.missed && len(missed) < (count+2)/3 {
			missed = append(missed, c.index)
		} else {
			others = append(others, c.index)
		}
	}
	picked := slices.Concat(missed, others[:count-len(missed)])
	game.Shuffle(&random, picked)
	return picked
}

type candidate struct {
	index  int
	seen   int // 0 for never, and higher for more lately
	missed bool
}

func (s *Store) candidates(student string, questions []game.Question) []candidate {
	known := map[string]candidate{}
	for i, e := range s.list.Entries() {
		known[e.Question] = candidate{seen: i + 1, missed: e.Missed}
	}
	candidates := make([]candidate, len(questions))
	for i, q := range questions {
		candidates[i] = known[digest(student, q)]
		candidates[i].index = i
	}
	return candidates
}
