// Package layout works out what each column of a table of questions holds, and reads its
// rows by that. It judges by the whole table, and never guesses which answer is right.
package layout

import (
	"slices"

	"upright/internal/quiz/table"
)

// Role is what a column holds.
type Role int

// The roles. A table has the right answer and the wrong ones apart, or has choices and
// perhaps a key that names one of them, or is flashcards.
const (
	Unused Role = iota
	Question
	Right
	Wrong
	WrongList // several wrong answers in one cell
	Choice
	ChoiceList
	LetterKey
	NumberKey // counts from 1
	IndexKey  // counts from 0
	TextKey   // repeats the right choice
	Front
	Back
	Feedback
	Media // the address of a picture or the like
	Type  // such as "Multiple Choice" or "Poll"
)

var keyRoles = []Role{LetterKey, NumberKey, IndexKey, TextKey}

// Layout is one way to read a table.
type Layout struct {
	roles []Role
	sheet *sheet

	answers   []int  // the columns of the choices or wrong answers, in the order of their labels
	keyPrefix string // that starts every key
	separator string // of the items of a list
}

func newLayout(s *sheet, roles []Role) Layout {
	l := Layout{roles: roles, sheet: s}
	l.answers = s.byLabel(l.columns(Wrong, Choice))
	if key := l.column(Right, LetterKey, NumberKey, IndexKey, TextKey); key >= 0 {
		l.keyPrefix = s.prefixOf(key, l.answers)
	}
	if list := l.column(WrongList, ChoiceList); list >= 0 {
		l.separator = s.separatorOf(list)
	}
	return l
}

// column returns the first that has one of the roles, or -1.
func (l Layout) column(roles ...Role) int {
	return slices.IndexFunc(l.roles, func(r Role) bool { return slices.Contains(roles, r) })
}

func (l Layout) columns(roles ...Role) []int { return columnsOf(l.roles, roles...) }

func columnsOf(all []Role, roles ...Role) (columns []int) {
	for column, role := range all {
		if slices.Contains(roles, role) {
			columns = append(columns, column)
		}
	}
	return columns
}

// key returns the role of the key's column. It is Right if the right answer has a column of
// its own, and Unused if it is marked among the choices.
func (l Layout) key() Role {
	if column := l.column(Right, LetterKey, NumberKey, IndexKey, TextKey); column >= 0 {
		return l.roles[column]
	}
	return Unused
}

// Flashcards reports whether the rows have no wrong answers of their own.
func (l Layout) Flashcards() bool { return l.column(Back) >= 0 }

// HasHeader reports whether a row names the columns.
func (l Layout) HasHeader() bool { return l.sheet.header.Line > 0 }

// Sections cuts a table where a second header puts the columns in another order.
func Sections(t table.Table) []table.Table {
	var sections []table.Table
	var roles []Role
	start := 0
	for i, row := range t.Rows {
		if !isLaterHeader(row) {
			continue
		}
		if roles != nil && !slices.Equal(roles, namedRoles(row)) {
			sections = append(sections, table.Table{Name: t.Name, Rows: t.Rows[start:i]})
			start = i
		}
		roles = namedRoles(row)
	}
	return append(sections, table.Table{Name: t.Name, Rows: t.Rows[start:]})
}
