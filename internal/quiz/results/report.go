package results

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

// Report sums up a class's result files.
type Report struct {
	// Notices names each file that was not counted, or not in full, and says why.
	Notices []string

	folder    string
	games     map[string]*playedGame
	students  map[[2]string]*tally // by quiz and name
	questions map[[2]string]*tally // by quiz, and text with its answer
}

type tally struct {
	quiz, name, answer         string
	games, best, right, missed int

	outcomes map[string]int // of a student's games

	// The rest is a question's.
	spacedName, spacedAnswer string
	wrong                    map[string]int // how often each wrong answer was given
}

// litter matches the files that systems, editors and earlier reports leave in a folder.
var litter = lazyregexp.New(`(?i)^[.~]|^thumbs\.db$|^desktop\.ini$|\.html?(\.tmp)?$`)

// Summarize reads every result file in a folder and below it.
func Summarize(folder string) (*Report, error) {
	r := &Report{folder: folder, games: map[string]*playedGame{}, students: map[[2]string]*tally{}, questions: map[[2]string]*tally{}}
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !litter().MatchString(entry.Name()) {
			r.add(path)
		}
		return err
	})
	if err == nil && len(r.games) == 0 {
		err = fmt.Errorf("%s has no result files: a game saves one in the results folder of its data folder", folder)
	}
	var games []*playedGame
	for _, id := range slices.Sorted(maps.Keys(r.games)) {
		games = append(games, r.games[id])
	}
	r.Notices = append(r.Notices, undoConversions(games)...)
	for _, g := range games {
		if g.student == NoName {
			g.student += " " + g.id // unnamed games may be by different people
		}
		r.count(g)
	}
	return r, err
}

// add takes the games of one file. A file with a bad row adds none.
func (r *Report) add(path string) {
	games, err := readFile(path)
	if err != nil {
		r.Notices = append(r.Notices, fmt.Sprintf("%s is not counted: %v", path, err))
	}
	for _, g := range games {
		switch first := r.games[g.id]; {
		case first == nil:
		case first.isLaterThan(g):
			first.student = eitherName(first, g)
			continue
		case g.isLaterThan(first):
			g.student = eitherName(g, first)
		case first.student != NoName:
			r.Notices = append(r.Notices, fmt.Sprintf("%s is not counted: it is the same game as one of %s", path, first.student))
			continue
		}
		r.games[g.id] = g
		if !g.scored {
			r.Notices = append(r.Notices, fmt.Sprintf("%s is counted without its score: %.20q is not a whole number", path, g.scoreCell))
		}
	}
}

// eitherName is the student of a game that was saved twice, and perhaps named only once.
func eitherName(later, earlier *playedGame) string {
	if later.student == NoName {
		return earlier.student
	}
	return later.student
}

// tallyFor returns the tally of a student or a question in blank's quiz. A new one starts as blank.
func tallyFor(tallies map[[2]string]*tally, name string, blank tally) *tally {
	key := [2]string{blank.quiz, name}
	if tallies[key] == nil {
		blank.outcomes, blank.wrong = map[string]int{}, map[string]int{}
		tallies[key] = &blank
	}
	return tallies[key]
}

func (r *Report) count(g *playedGame) {
	student := tallyFor(r.students, strings.ToLower(g.student), tally{quiz: g.quiz, name: g.student})
	student.games++
	student.best = max(student.best, g.score)
	student.outcomes[g.outcome]++
	for _, m := range g.marks {
		question := tallyFor(r.questions, m.question+"\n"+m.answer, tally{quiz: g.quiz, name: m.question, answer: m.answer})
		question.spacedName = betterSpaced(question.spacedName, m.spacedQuestion, m.question)
		question.spacedAnswer = betterSpaced(question.spacedAnswer, m.spacedAnswer, m.answer)
		if m.result == markWrong {
			question.wrong[m.given]++
		}
		for _, t := range []*tally{student, question} {
			switch m.result {
			case markRight:
				t.right++
			case markWrong:
				t.missed++
			}
		}
	}
}

// betterSpaced keeps the spelling of a text that has the most of its layout. One that a spreadsheet has converted is no spelling of it.
func betterSpaced(known, seen, text string) string {
	if len(seen) > len(known) && markup.Tidy(seen) == text {
		return seen
	}
	return cmp.Or(known, text)
}

// Counts returns how many students and games were counted. A student of two quizzes is one.
func (r *Report) Counts() (students, games int) {
	names := map[string]bool{}
	for key := range r.students {
		names[key[1]] = true
	}
	return len(names), len(r.games)
}

// share writes a part of the answers as a percentage, or nothing if there were none.
func (t *tally) share(part int) string {
	if all := t.right + t.missed; all > 0 {
		return strconv.Itoa(percent(part, all)) + "%"
	}
	return ""
}

// percent rounds to the nearest. It is 0 of nothing.
func percent(part, all int) int { return (200*part + all) / max(2*all, 1) }

func byName(a, b *tally) int {
	return cmp.Or(cmp.Compare(a.quiz, b.quiz), cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)), cmp.Compare(a.answer, b.answer))
}

// CSV has a row for each student, a blank line, and a row for each question, the most missed first.
func (r *Report) CSV() []byte {
	missRate := func(t *tally) int { return (10_000*t.missed + t.right) / max(t.right+t.missed, 1) }
	number := strconv.Itoa

	rows := [][]string{{"student", "quiz", "games", "won", "answered", "right", "share right", "best score"}}
	for _, t := range slices.SortedFunc(maps.Values(r.students), byName) {
		rows = append(rows, []string{t.name, t.quiz, number(t.games), number(t.outcomes[outcomeWon]), number(t.right + t.missed), number(t.right), t.share(t.right), number(t.best)})
	}
	rows = append(rows, nil, []string{"question", "quiz", "right answer", "answered", "missed", "miss rate"})
	for _, t := range slices.SortedFunc(maps.Values(r.questions), func(a, b *tally) int {
		return cmp.Or(cmp.Compare(a.quiz, b.quiz), missRate(b)-missRate(a), byName(a, b))
	}) {
		rows = append(rows, []string{t.name, t.quiz, t.answer, number(t.right + t.missed), number(t.missed), t.share(t.missed)})
	}
	return encodeCSV(rows)
}
