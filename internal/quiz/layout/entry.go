package layout

import (
	"fmt"
	"slices"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

// Cell is some text of a row.
type Cell struct {
	Text string
	HTML string // if part of it is formatted
}

func cellAt(r row, column int) Cell { return Cell{r.Cell(column), r.HTML[column]} }

// Entry is a row, read as a question.
type Entry struct {
	Line     int
	Skip     string // the reason, if it cannot be played
	Question []Cell // its parts, in order
	Choices  []Cell // some may be empty
	Right    int    // an index of Choices
	// Unordered is set if the right answer stands apart from the wrong ones.
	Unordered bool
	Feedback  Cell
}

// Entries returns one for each row that is, or was meant to be, a question.
func (l Layout) Entries() (entries []Entry) {
	for _, r := range l.sheet.above {
		if r.Broken {
			entries = append(entries, Entry{Line: r.Line, Skip: strayQuote})
		} else if r.Filled() > 2 { // fewer cells make a title
			entries = append(entries, Entry{Line: r.Line, Skip: "it is above the header"})
		}
	}
	for _, r := range l.sheet.body {
		if !l.isBlank(r) {
			entries = append(entries, l.entry(r))
		}
	}
	return entries
}

const strayQuote = "a quotation mark has no partner"

// isBlank is true for a template's row that has only its number and its time limit.
func (l Layout) isBlank(r row) bool {
	filled := func(column int) bool { return r.Cell(column) != "" }
	return !r.Broken && !slices.ContainsFunc(r.Cells, isProse) &&
		!slices.ContainsFunc(l.columns(Question, Right, Wrong, WrongList, Choice, ChoiceList, Front, Back, Media), filled)
}

func (l Layout) entry(r row) Entry {
	e := Entry{Line: r.Line, Skip: l.fault(r), Feedback: cellAt(r, l.column(Feedback))}
	for _, column := range l.columns(Question, Front) {
		e.Question = append(e.Question, cellAt(r, column))
	}
	answers := l.answersIn(r)
	key := cellAt(r, l.keyColumn(r))
	if word := truthLetters[key.Text]; word != "" && l.key() == Right && !slices.ContainsFunc(answers, isFilled) {
		key.Text = word
	}
	switch {
	case e.Skip != "":
		return e
	case l.Flashcards():
		e.Choices, e.Unordered = []Cell{cellAt(r, l.column(Back))}, true
		return e
	case l.key() == Right || isTruth(key.Text) && !slices.ContainsFunc(answers, isFilled):
		e.Choices, e.Unordered = []Cell{key}, true
	default:
		e.Right, e.Skip = l.rightChoice(key.Text, answers)
		if l.key() == Unused && e.Skip == "" && starred(answers[e.Right]) {
			answers[e.Right].Cell = Cell{Text: star().ReplaceAllString(answers[e.Right].Text, "")}
		}
	}
	for _, a := range answers {
		e.Choices = append(e.Choices, a.Cell)
	}
	return e
}

var truthLetters = map[string]string{"T": "True", "F": "False"}

func isFilled(a answer) bool { return a.Text != "" }

var (
	otherType = lazyregexp.New(`(?i)^(fill[- ]in.*|open([- ]ended)?|poll|draw|essay|short[- _]?answer|match(ing)?|(re)?order(ing)?|numerical|slide)$`)
	noMedia   = lazyregexp.New(`(?i)^(|-+|0|no|none|null|nan|n/?a|false)$`)
)

// fault returns the reason that a row cannot be played, whatever its answers are.
func (l Layout) fault(r row) string {
	kind := r.Cell(l.column(Type))
	switch {
	case r.Broken:
		return strayQuote
	case otherType().MatchString(kind):
		return fmt.Sprintf("it is of type %.30q, not a single-choice question", kind)
	case l.needsMedia(r):
		return markup.NeedsMedia
	case len(r.Cells) > len(l.roles) && !l.endsOpen():
		return "it has more cells than the other rows: put quotes round a text that has a comma"
	case l.cutAtComma(r):
		return "its question seems to go on in the next cell: put quotes round a text that has a comma"
	}
	return ""
}

func (l Layout) needsMedia(r row) bool {
	for column, role := range l.roles {
		cell := r.Cell(column)
		if role == Media && !noMedia().MatchString(cell) || role == Unused && markup.MediaFile().MatchString(cell) {
			return true
		}
	}
	isAddress := func(a answer) bool { return strings.Contains(a.Text, "://") && markup.MediaFile().MatchString(a.Text) }
	return r.Picture || slices.ContainsFunc(l.answersIn(r), isAddress)
}

// cutAtComma spots a question whose end has become its first answer.
func (l Layout) cutAtComma(r row) bool {
	column := l.column(Question)
	question, next := r.Cell(column), r.Cell(column+1)
	endsAsking := func(cell string) bool { return len(cell) > 3 && strings.HasSuffix(cell, "?") }
	return column >= 0 && column+1 < len(l.roles) && slices.Contains([]Role{Right, Wrong, Choice}, l.roles[column+1]) &&
		endsAsking(next) && count(r.Cells, endsAsking) == 1 && !strings.ContainsAny(question[max(len(question)-1, 0):], ".:")
}
