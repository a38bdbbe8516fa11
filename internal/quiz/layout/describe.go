package layout

import (
	"fmt"
	"slices"
	"strings"

	"upright/internal/quiz/table"
)

// contents says what the columns of each role hold.
var contents = []string{
	Question: "the question", Right: "the right answer", Wrong: "wrong answers", WrongList: "a list of wrong answers",
	Choice: "the choices", ChoiceList: "a list of the choices",
	LetterKey: "the letter of the right answer", NumberKey: "the number of the right answer, counting from 1",
	IndexKey: "the number of the right answer, counting from 0", TextKey: "the text of the right answer",
	Front: "the side that is asked", Back: "the side that answers it",
	Feedback: "feedback", Media: "pictures", Type: "the type of question",
}

// String says in words how the table is read.
func (l Layout) String() string {
	parts := []string{"there is no header"}
	if l.HasHeader() {
		parts[0] = fmt.Sprintf("row %d is the header", l.sheet.header.Number())
	}
	if site := templateOf(l.sheet.header); site != "" {
		parts[0] += ", as " + site + " has it"
	}
	for column, role := range l.roles {
		if role != Unused && column == l.column(role) {
			parts = append(parts, nameColumns(l.columns(role), "has", "have")+" "+contents[role])
		}
	}
	switch {
	case l.Flashcards():
		parts = append(parts, "wrong answers come from the other cards")
	case l.key() == Unused:
		parts = append(parts, "the right one is marked")
	}
	empty := func(column int) bool { return len(l.sheet.cells(column)) == 0 }
	if unused := slices.DeleteFunc(l.columns(Unused), empty); len(unused) > 0 {
		parts = append(parts, nameColumns(unused, "is", "are")+" not used")
	}
	return strings.Join(parts, "; ")
}

// nameColumns writes "column A has", "columns A and C have" or "columns B to D have".
func nameColumns(columns []int, singular, plural string) string {
	var names []string
	for _, column := range columns {
		names = append(names, table.ColumnName(column))
	}
	last := len(names) - 1
	switch {
	case last == 0:
		return "column " + names[0] + " " + singular
	case last > 1 && columns[last]-columns[0] == last:
		return "columns " + names[0] + " to " + names[last] + " " + plural
	default:
		return "columns " + strings.Join(names[:last], ", ") + " and " + names[last] + " " + plural
	}
}

// Warnings speaks of a first row that may be no question, and of unused columns that the questions may need.
func (l Layout) Warnings() (warnings []string) {
	rowAsks := func(r row) bool { return slices.ContainsFunc(r.Cells, asks) }
	if rows := l.sheet.judged; !l.HasHeader() && len(rows) > 2 && !rowAsks(rows[0]) && count(rows, rowAsks) == len(rows)-1 {
		warnings = append(warnings, fmt.Sprintf("Row %d is played as a question, though it alone asks nothing. If it is a title or a header, delete it.", rows[0].Number()))
	}
	for _, column := range l.columns(Unused) {
		if column < l.column(Right, Wrong, Choice, ChoiceList) && l.sheet.meanLength(column) > 25 && most(l.sheet.cells(column), isProse) {
			warnings = append(warnings, fmt.Sprintf("Column %s is not used. If the questions need its text, call it Passage.", table.ColumnName(column)))
		}
	}
	return warnings
}
