package layout

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"upright/internal/quiz/table"
)

// headerDepth is how many rows may lie above the header.
const headerDepth = 40

// findHeader returns the row that is the header if any is, and whether it seems to be one.
func findHeader(rows []table.Row) (index int, likely bool) {
	top := rows[:min(len(rows), headerDepth)]
	if i := slices.IndexFunc(top, IsHeader); i >= 0 {
		return i, true
	}
	i := slices.IndexFunc(top, func(r table.Row) bool { return r.Filled() > 2 })
	if i < 0 {
		i = max(slices.IndexFunc(top, func(r table.Row) bool { return r.Filled() > 1 }), 0)
	}
	return i, looksLikeHeader(rows[i], rows[i+1:])
}

// looksLikeHeader judges a row in any language, by how it differs from those below it.
func looksLikeHeader(row table.Row, below []table.Row) bool {
	if len(below) == 0 || row.Filled() < 3 && !slices.Contains(namedRoles(row), Question) || slices.ContainsFunc(row.Cells, isProse) {
		return false
	}
	if slices.Contains(namedRoles(row), Question) {
		return true
	}
	// Answers too may be 1, 2, 3, but then those of other rows are like them.
	if series := seriesIn(row); series != nil {
		last := series[len(series)-1]
		likeIt := func(r table.Row) bool {
			return len(row.Cell(last)) == 1 && (len(r.Cell(last)) == 1 || isNumber(r.Cell(last)))
		}
		return !most(below, likeIt)
	}
	if slices.ContainsFunc(row.Cells, hasDigit) {
		return false
	}
	for column, cell := range row.Cells[:min(len(row.Cells), maxColumns)] {
		short := cell != "" && strings.Count(cell, " ") < 2
		unlike := func(r table.Row) bool { return isProse(r.Cell(column)) || len(below) > 2 && hasDigit(r.Cell(column)) }
		if short && nearlyAll(below, unlike) {
			return true
		}
	}
	return false
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// labelled parts a heading such as "Alternativa B", "opcion2" or "选项A" into its stem and its label.
var labelled = regexp.MustCompile(`^(?:(.*?\pL)[ _.#(-]*([0-9]{1,2})|(.*\pL)[ _.(-]+(\pL)|(.*[\p{Ll}\p{Lo}])(\p{Lu})|()(\pL|[0-9]))[.):]?$`)

func stemAndLabel(heading string) (stem, label string) {
	parts := labelled.FindStringSubmatch(headingNote.ReplaceAllString(heading, ""))
	for i := 1; i < len(parts); i += 2 {
		if parts[i+1] != "" {
			return strings.ToLower(parts[i]), strings.ToLower(parts[i+1])
		}
	}
	return strings.ToLower(heading), ""
}

// seriesIn returns the longest run of headings that differ only by a rising label, or not at all.
func seriesIn(header table.Row) (longest []int) {
	var run []int
	var lastStem, lastLabel string
	for column, cell := range header.Cells[:min(len(header.Cells), maxColumns)] {
		stem, label := stemAndLabel(cell)
		follows := label == "" && lastLabel == "" || lastLabel != "" && compareLabels(lastLabel, label) < 0
		if cell == "" || stem != lastStem || !follows {
			run = nil
		}
		if cell != "" && (run != nil || label == "" || isFirstLabel(label)) {
			run = append(run, column)
		}
		if len(run) > max(len(longest), 1) {
			longest = run
		}
		lastStem, lastLabel = stem, label
	}
	return longest
}

// isFirstLabel knows where the Latin, Cyrillic, Greek, Hebrew and Arabic alphabets start.
func isFirstLabel(label string) bool {
	return slices.Contains(strings.Fields("0 1 a а α א ا أ"), label)
}

func compareLabels(a, b string) int {
	if len(a) != len(b) {
		return len(a) - len(b)
	}
	return strings.Compare(a, b)
}

// HoldsQuestions reports whether a table is surely a quiz: its header says so, or most of its rows ask something.
func HoldsQuestions(t table.Table) bool {
	return slices.ContainsFunc(t.Rows[:min(len(t.Rows), headerDepth)], IsHeader) ||
		2*count(t.Rows, func(r table.Row) bool { return r.Filled() > 2 && slices.ContainsFunc(r.Cells, asks) }) >= max(len(t.Rows), 1)
}
