package layout

import (
	"slices"
	"strings"
	"unicode"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/table"
)

// headerDepth is how many rows may lie above the header.
const headerDepth = 40

// findHeader returns the row that is the header if any is, and whether it seems to be one.
func findHeader(rows []table.Row) (index int, likely bool) {
	top := rows[:min(len(rows), headerDepth)]
	isFull := func(r table.Row) bool { return r.Filled() > 2 }
	for i, row := range top {
		// Below some questions, a row of such words may be one more.
		if IsHeader(row) && (count(top[:i], isFull) == 0 || isLaterHeader(row)) {
			return i, true
		}
	}
	first := slices.IndexFunc(top, isFull)
	if first < 0 {
		first = max(slices.IndexFunc(top, func(r table.Row) bool { return r.Filled() > 1 }), 0)
	}
	// A title may fill a few cells, though fewer than the header.
	if next := first + 1; next < len(top) && top[next].Filled() > top[first].Filled() && !slices.ContainsFunc(top[first].Cells, asks) &&
		hasLabelledSeries(top[next], rows[next+1:]) {
		return next, true
	}
	return first, looksLikeHeader(rows[first], rows[first+1:])
}

// looksLikeHeader judges a row in any language, by how it differs from those below it.
func looksLikeHeader(row table.Row, below []table.Row) bool {
	prose := slices.ContainsFunc(row.Cells, isProse)
	roles := namedRoles(row)
	switch {
	case slices.ContainsFunc(row.Cells, asks):
		return false
	case !prose && (slices.Contains(roles, Question) || row.Filled() == 2 && strings.EqualFold(row.Cell(1), "answer")):
		return true
	case len(below) == 0 || row.Filled() < 3:
		return false
	case hasLabelledSeries(row, below) || !prose && repeatsAHeading(row):
		return true
	}
	for column, cell := range row.Cells[:min(len(row.Cells), maxColumns)] {
		// A heading of several words could be a short question, unless the headings share words, as answers seldom do.
		heading := cell != "" && !hasDigit(cell) && (!prose && !strings.Contains(cell, " ") || sharesWords(row))
		unlike := func(r table.Row) bool {
			return asks(r.Cell(column)) || !prose && (isProse(r.Cell(column)) || len(below) > 2 && hasDigit(r.Cell(column)))
		}
		if heading && !slices.ContainsFunc(row.Cells, isNumber) && nearlyAll(below, unlike) {
			return true
		}
	}
	return false
}

// hasLabelledSeries finds headings such as "Option 1" and "Option 2". Answers too may be
// like that, but then so are those of other rows.
func hasLabelledSeries(row table.Row, below []table.Row) bool {
	series := seriesIn(row)
	if series == nil || slices.ContainsFunc(row.Cells, asks) {
		return false
	}
	last := series[len(series)-1]
	stem, label := stemAndLabel(row.Cell(last))
	likeIt := func(r table.Row) bool {
		if stem == "" {
			return len(r.Cell(last)) == 1 || isNumber(r.Cell(last)) && isNumber(label)
		}
		return strings.HasPrefix(strings.ToLower(r.Cell(last)), stem)
	}
	return label != "" && !most(below, likeIt) && (stem != "" || !isNumber(label) || !slices.ContainsFunc(row.Cells, isProse))
}

func repeatsAHeading(row table.Row) bool {
	series := seriesIn(row)
	return series != nil && row.Cell(series[0]) == row.Cell(series[1]) && !hasDigit(row.Cell(series[0]))
}

// sharesWords reports whether two cells after a row's first have a word in common.
func sharesWords(row table.Row) bool {
	seenIn := map[string]int{}
	for column, cell := range row.Cells[1:] {
		for word := range strings.FieldsSeq(strings.ToLower(cell)) {
			if other, seen := seenIn[word]; seen && other != column && len(word) > 3 {
				return true
			}
			seenIn[word] = column
		}
	}
	return false
}

// joinedHeader makes one header of two rows, where A, B, C stand under a heading such as "Options".
func joinedHeader(header, next table.Row) (joined table.Row, ok bool) {
	series := seriesIn(next)
	if series == nil || len(series) != next.Filled() {
		return header, false
	}
	header.Cells = slices.Concat(header.Cells, make([]string, max(len(next.Cells)-len(header.Cells), 0)))
	for _, column := range series {
		header.Cells[column] = next.Cells[column]
	}
	return header, true
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// labelled parts a heading such as "Alternativa B", "opcion2" or "选项A" into its stem and its label.
var labelled = lazyregexp.New(`^(?:(.*?\pL)[ _.#(-]*([0-9]{1,2})|(.*\pL)[ _.(-]+(\pL)|(.*[\p{Ll}\p{Lo}])(\p{Lu})|()(\pL|[0-9]))[.):]?$`)

func stemAndLabel(heading string) (stem, label string) {
	parts := labelled().FindStringSubmatch(headingNote().ReplaceAllString(heading, ""))
	for i := 1; i < len(parts); i += 2 {
		if parts[i+1] != "" {
			return strings.ToLower(parts[i]), strings.ToLower(parts[i+1])
		}
	}
	return strings.ToLower(heading), ""
}

// seriesIn returns the longest run of headings that differ only by their labels, or not at all.
func seriesIn(header table.Row) (longest []int) {
	var run []int
	var labels []string
	lastStem := ""
	for column, cell := range header.Cells[:min(len(header.Cells), maxColumns)] {
		stem, label := stemAndLabel(cell)
		if cell == "" || stem != lastStem || label != "" && slices.Contains(labels, label) || len(run) > 0 && (label == "") != (labels[0] == "") {
			run, labels = nil, nil
		}
		if cell != "" {
			run, labels = append(run, column), append(labels, label)
		}
		if len(run) > max(len(longest), 1) && (label == "" || slices.ContainsFunc(labels, isFirstLabel)) {
			longest = run
		}
		lastStem = stem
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
