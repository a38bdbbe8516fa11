// Package results writes a student's result file, and sums up a class's.
package results

import (
	"cmp"
	"fmt"
	"path/filepath"

	"upright/gamestate/game"
	"upright/internal/store/disk"
	"upright/internal/textfile"
)

// Result is one student's game.
type Result struct {
	Student, Quiz, Date string
	Game                string // tells one game from another, however its file is copied
	Score               int64
	Won                 bool
	// FellShort is for a game that ran to its end with too few right answers, and Unfinished for one that was left.
	FellShort, Unfinished bool
	Answers               []game.Answer
}

// NoName stands for a student who gave none.
const NoName = "(no name)"

// The words of the result column.
const (
	markRight    = "right"
	markWrong    = "wrong"
	markNotAsked = "not asked"
)

// The words of the outcome column.
const (
	outcomeWon        = "won"
	outcomeLost       = "lost" // the base fell
	outcomeFellShort  = "too few right"
	outcomeUnfinished = "unfinished"
)

const resultFormat = "1"

var resultColumns = []string{"student", "quiz", "date", "question", "answer given", "right answer", "result", "score", "outcome", "game", "format"}

// FileName names the result's file.
func (r *Result) FileName() string {
	return fmt.Sprintf("%s-%s-%s.csv", textfile.Slug(r.Quiz, "quiz"), textfile.Slug(r.Student, "no-name"), r.Game)
}

// Save has the result written to a folder, in place of an earlier file of the same game, and returns its path.
func (r *Result) Save(writer *disk.Writer, folder, earlier string) (path string) {
	path = filepath.Join(folder, r.FileName())
	file := r.CSV()
	writer.Do("result "+r.Game, func() error {
		if err := writer.MakeFolder(folder); err != nil {
			return err
		}
		if err := disk.Replace(writer, path, file); err != nil {
			return err
		}
		if earlier != "" && earlier != path {
			_ = writer.Remove(earlier) // a report counts the game once even if this stays
		}
		return nil
	})
	return path
}

func (r *Result) outcome() string {
	switch {
	case r.Unfinished:
		return outcomeUnfinished
	case r.Won:
		return outcomeWon
	case r.FellShort:
		return outcomeFellShort
	default:
		return outcomeLost
	}
}

// CSV has a row for each question.
func (r *Result) CSV() []byte {
	rows := [][]string{resultColumns}
	for _, a := range r.Answers {
		given, mark := "", markNotAsked
		if a.Missed() {
			given, mark = a.Choices[a.Given], markWrong
		} else if a.Given == a.Right {
			given, mark = a.Choices[a.Given], markRight
		}
		// The g keeps a spreadsheet from taking the game for a number.
		rows = append(rows, []string{
			cmp.Or(r.Student, NoName), r.Quiz, r.Date, a.Text, given, a.Choices[a.Right], mark, fmt.Sprint(r.Score), r.outcome(), "g" + r.Game, resultFormat,
		})
	}
	return append([]byte("\ufeff"), encodeCSV(rows)...) // without the mark, Excel garbles accents
}
