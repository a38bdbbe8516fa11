package quiz

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/textfile"
)

// Report sums up a class's result files.
type Report struct {
	// Passed lists the files that were not counted, each with its reason.
	Passed []string

	games     map[string]*playedGame
	students  map[[2]string]*tally // by quiz and name
	questions map[[2]string]*tally // by quiz, and text with its answer
}

type playedGame struct {
	student, quiz string
	score         int
	won           bool
	marks         []mark
}

type mark struct{ question, answer, result string }

type tally struct {
	quiz, name, answer               string
	games, wins, best, right, missed int
}

// Summarize reads every result file in a folder and below it.
func Summarize(folder string) (*Report, error) {
	r := &Report{games: map[string]*playedGame{}, students: map[[2]string]*tally{}, questions: map[[2]string]*tally{}}
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		if extension := strings.ToLower(filepath.Ext(path)); !slices.Contains([]string{".csv", ".tsv", ".txt"}, extension) {
			return nil
		}
		data, err := readLimited(path)
		if err == nil {
			err = r.read(string(textfile.Decode(data)))
		}
		if err != nil {
			r.Passed = append(r.Passed, fmt.Sprintf("%s is not counted: %v", path, err))
		}
		return nil
	})
	if err == nil && len(r.games) == 0 {
		err = fmt.Errorf("%s has no result files: a game saves one in the results folder of its data folder", folder)
	}
	for _, id := range slices.Sorted(maps.Keys(r.games)) {
		g := r.games[id]
		if g.student == NoName {
			g.student += " " + id // unnamed games may be by different people
		}
		r.count(g)
	}
	return r, err
}

func columnOf(header row, name string) int {
	return slices.IndexFunc(header.cells, func(cell string) bool { return strings.EqualFold(strings.ReplaceAll(cell, "_", " "), name) })
}

func isResultHeader(r row) bool {
	return !slices.ContainsFunc([]string{"student", "question", "result", "game"}, func(name string) bool { return columnOf(r, name) < 0 })
}

// read adds the games of one result file. A file with a bad row adds none.
func (r *Report) read(text string) error {
	var header row
	games := map[string]*playedGame{}
	for line := range rowsOf(text, separatorOf(text, isResultHeader)) {
		if isResultHeader(line) {
			header = line
		}
		if header.line == 0 || header.line == line.line {
			continue
		}
		cell := func(name string) string { return tidy(unescapeFormulas(line.cell(columnOf(header, name)))) }
		if format, _ := strconv.Atoi(cell("format")); format > 1 {
			return fmt.Errorf("line %d %w", line.line, game.ErrTooNew)
		}
		result := strings.ToLower(cell("result"))
		if result != markRight && result != markWrong && result != markNotAsked {
			return fmt.Errorf("line %d: the result is %.20q, not right, wrong or not asked", line.line, result)
		}
		id := cell("game")
		if games[id] == nil {
			score, _ := strconv.Atoi(cell("score")) // a file without one still counts
			games[id] = &playedGame{student: cmp.Or(cell("student"), NoName), quiz: cell("quiz"), score: score, won: cell("outcome") == "won"}
		}
		games[id].marks = append(games[id].marks, mark{cell("question"), cell("right answer"), result})
	}
	if len(games) == 0 {
		return errors.New("it is not a result file")
	}
	var err error
	for id, g := range games {
		if first := r.games[id]; first == nil || first.student == NoName {
			r.games[id] = g
		} else {
			err = fmt.Errorf("it is the same game as one of %s", first.student)
		}
	}
	return err
}

// tallyFor returns the tally of a student or a question in blank's quiz. A new one starts as blank.
func tallyFor(tallies map[[2]string]*tally, name string, blank tally) *tally {
	key := [2]string{blank.quiz, name}
	if tallies[key] == nil {
		tallies[key] = &blank
	}
	return tallies[key]
}

func (r *Report) count(g *playedGame) {
	student := tallyFor(r.students, strings.ToLower(g.student), tally{quiz: g.quiz, name: g.student})
	student.games++
	student.best = max(student.best, g.score)
	if g.won {
		student.wins++
	}
	for _, m := range g.marks {
		question := tallyFor(r.questions, m.question+"\n"+m.answer, tally{quiz: g.quiz, name: m.question, answer: m.answer})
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

// share writes a part of the answers as a percentage, or nothing if there were none.
func (t *tally) share(part int) string {
	if all := t.right + t.missed; all > 0 {
		return strconv.Itoa((200*part+all)/(2*all)) + "%"
	}
	return ""
}

// CSV has a row for each student, a blank line, and a row for each question, the most missed first.
func (r *Report) CSV() []byte {
	byName := func(a, b *tally) int {
		return cmp.Or(cmp.Compare(a.quiz, b.quiz), cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)), cmp.Compare(a.answer, b.answer))
	}
	missRate := func(t *tally) int { return (10_000*t.missed + t.right) / max(t.right+t.missed, 1) }
	number := strconv.Itoa

	rows := [][]string{{"student", "quiz", "games", "won", "answered", "right", "share right", "best score"}}
	for _, t := range slices.SortedFunc(maps.Values(r.students), byName) {
		rows = append(rows, []string{t.name, t.quiz, number(t.games), number(t.wins), number(t.right + t.missed), number(t.right), t.share(t.right), number(t.best)})
	}
	rows = append(rows, nil, []string{"question", "quiz", "right answer", "answered", "missed", "miss rate"})
	for _, t := range slices.SortedFunc(maps.Values(r.questions), func(a, b *tally) int {
		return cmp.Or(cmp.Compare(a.quiz, b.quiz), missRate(b)-missRate(a), byName(a, b))
	}) {
		rows = append(rows, []string{t.name, t.quiz, t.answer, number(t.right + t.missed), number(t.missed), t.share(t.missed)})
	}
	return encodeCSV(rows)
}
