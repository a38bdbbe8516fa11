// Package bank reads a file of questions. Bytes become text or tables, a table is given a
// layout, each format makes drafts, and a draft becomes a question or a reason to skip it.
package bank

import (
	"errors"
	"fmt"

	"upright/gamestate/game"
	"upright/internal/quiz/layout"
	"upright/internal/quiz/table"
	"upright/internal/textfile"
)

// The limits of a file.
const (
	MaxBytes     = 10 << 20
	MaxQuestions = 20_000
)

// ErrTooLarge is for a file of more than MaxBytes.
var ErrTooLarge = fmt.Errorf("it is larger than %d MB: export fewer questions, or none with pictures", MaxBytes>>20)

var errTooMany = errors.New("it has more than 20,000 questions: split it into several files")

// Contents is what a file holds. Each of its questions is in Questions or in Skipped.
type Contents struct {
	Format    string
	Layouts   []string // how each table was read, in words
	Questions []game.Question
	Skipped   []Skip
	Warnings  []string // whole sentences
}

// Place is where something is in a file.
type Place struct {
	Line  int    `json:"line"`
	Sheet string `json:"sheet,omitempty"` // in a workbook that has several
}

func (p Place) String() string {
	if p.Sheet != "" {
		return fmt.Sprintf("line %d of sheet %q", p.Line, p.Sheet)
	}
	return fmt.Sprintf("line %d", p.Line)
}

// Skip is a question that cannot be played.
type Skip struct {
	Place
	Reason string `json:"reason"`
}

func (s Skip) String() string { return fmt.Sprintf("%s: %s", s.Place, s.Reason) }

// Parse reads a question file of any format, which it tells by the content. columns is for
// a spreadsheet. If that needs it and it is empty, the error is an *Unsettled.
func Parse(file []byte, columns layout.Setting) (*Contents, error) {
	if len(file) > MaxBytes {
		return nil, ErrTooLarge
	}
	c := &Contents{}
	drafts, err := c.read(file, columns)
	switch {
	case errors.Is(err, table.ErrTooLong), len(drafts) > MaxQuestions:
		return nil, errTooMany
	case err != nil && c.Format != "":
		return nil, fmt.Errorf("read as %s: %w", c.Format, err)
	case err != nil:
		return nil, err
	}
	c.add(drafts)
	return c, nil
}

// read converts no text, so that a file with too many questions is refused quickly.
func (c *Contents) read(file []byte, columns layout.Setting) (drafts []draft, err error) {
	if table.IsWorkbook(file) {
		return c.readWorkbook(file, columns)
	}
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	if !textfile.IsUnicode(file) {
		c.Warnings = append(c.Warnings, notUnicode)
	}
	f := detect(text)
	if f.read == nil {
		return c.readSpreadsheet(text, columns)
	}
	c.Format = f.name
	err = f.read(text, func(d draft) bool {
		drafts = append(drafts, d)
		return len(drafts) <= MaxQuestions
	})
	return drafts, err
}

func (c *Contents) add(drafts []draft) {
	var joined, lostFeedback, converted []Place
	for _, d := range drafts {
		question, reason := d.finish()
		if reason != "" {
			c.Skipped = append(c.Skipped, Skip{d.Place, reason})
			continue
		}
		c.Questions = append(c.Questions, question)
		if d.joined {
			joined = append(joined, d.Place)
		}
		if d.lostFeedback {
			lostFeedback = append(lostFeedback, d.Place)
		}
		if c.Layouts != nil && looksConverted(question) {
			converted = append(converted, d.Place)
		}
	}
	c.warnOf(joined, "A sentence before a question is taken as part of it. If it explains the last answer, put it on one line after EXPLANATION: instead")
	c.warnOf(lostFeedback, "Feedback that needs a picture or TeX is left out")
	c.warnOf(converted, `A spreadsheet seems to have changed an answer into a date or an error, as it makes "04-Mar" of 3/4. Type it again after an apostrophe`)
}

func (c *Contents) warnOf(places []Place, what string) {
	switch len(places) {
	case 0:
	case 1:
		c.Warnings = append(c.Warnings, fmt.Sprintf("%s: %s.", what, places[0]))
	default:
		c.Warnings = append(c.Warnings, fmt.Sprintf("%s: %s, and %d more.", what, places[0], len(places)-1))
	}
}
