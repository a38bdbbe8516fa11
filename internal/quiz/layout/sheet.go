package layout

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/table"
)

// The most of a sheet that is looked at to find its layout. The rows are spread over all of it.
const (
	maxColumns = 40
	maxJudged  = 1000
)

// sheet is a table whose header has been set apart, and what can be said of its columns.
type sheet struct {
	above  []table.Row
	header table.Row // Line is 0 if there is none
	body   []row
	// judged is the rows of the body that could be questions, by which a layout is judged.
	judged []row

	width         int
	named         []Role   // by the header
	stems, labels []string // of each heading: "option" and "2"
}

// row, if it is judged, has its cells folded too, since each is compared many times.
type row struct {
	table.Row
	folded []string
}

func (r row) fold(column int) string {
	if column >= 0 && column < len(r.folded) {
		return r.folded[column]
	}
	return fold(r.Cell(column))
}

// newSheet takes the index of the header, or -1.
func newSheet(rows []table.Row, header int) *sheet {
	s := &sheet{}
	start := max(slices.IndexFunc(rows, func(r table.Row) bool { return r.Filled() > 1 }), 0)
	s.above = rows[:start]
	if header >= 0 {
		s.above, s.header, start = rows[:header], rows[header], header+1
	}
	if header >= 0 && start < len(rows) {
		if joined, ok := joinedHeader(s.header, rows[start]); ok {
			s.header, start = joined, start+1
		}
	}
	for _, r := range rows[start:] {
		if header >= 0 && (isLaterHeader(r) || slices.Equal(r.Cells, s.header.Cells) || slices.ContainsFunc(r.Cells, instruction().MatchString)) {
			continue
		}
		s.body = append(s.body, row{Row: r})
		if r.Filled() > 1 && slices.ContainsFunc(r.Cells, func(cell string) bool { return cell != "" && !isSerial(cell) }) {
			s.judged = append(s.judged, row{Row: r})
		}
	}
	s.judged = spread(s.judged, maxJudged)
	for i, r := range s.judged {
		for _, cell := range r.Cells[:min(len(r.Cells), maxColumns)] {
			s.judged[i].folded = append(s.judged[i].folded, fold(cell))
		}
	}
	s.width = min(max(len(s.header.Cells), usualWidth(s.judged)), maxColumns)
	s.named = make([]Role, s.width)
	copy(s.named, namedRoles(s.header))
	for column := range s.width {
		stem, label := stemAndLabel(s.header.Cell(column))
		s.stems, s.labels = append(s.stems, stem), append(s.labels, label)
	}
	return s
}

func spread(rows []row, most int) []row {
	if len(rows) <= most {
		return rows
	}
	sample := make([]row, most)
	for i := range sample {
		sample[i] = rows[i*len(rows)/most]
	}
	return sample
}

// usualWidth is the most cells that a quarter of the rows have, or that any has if they end with their keys.
func usualWidth(rows []row) int {
	widths := []int{0}
	for _, r := range rows {
		widths = append(widths, len(r.Cells))
	}
	slices.Sort(widths)
	if nearlyAll(rows, func(r row) bool { return isLetter(r.Cell(len(r.Cells) - 1)) }) {
		return slices.Max(widths)
	}
	return widths[len(widths)-1-len(rows)/4]
}

// cells returns those of a column that are not empty.
func (s *sheet) cells(column int) (cells []string) {
	for _, r := range s.judged {
		if cell := r.Cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

func most[T any](items []T, holds func(T) bool) bool { return 2*count(items, holds) > len(items) }

func nearlyAll[T any](items []T, holds func(T) bool) bool {
	return len(items) > 0 && 5*count(items, holds) >= 4*len(items)
}

var (
	serial = lazyregexp.New(`^\pL{0,3}[-_ ]?[0-9]+\.?$`)
	number = lazyregexp.New(`^[-+−]?[0-9][0-9.,/ ]*%?$`)
	// ownLabel matches the "B." before a choice.
	ownLabel = lazyregexp.New(`^\(?[A-Ha-h]([.):]| -)\s+`)
)

func isSerial(cell string) bool { return len(cell) < 16 && serial().MatchString(cell) }

func isNumber(cell string) bool { return number().MatchString(cell) }

func isNumberOrNumeral(cell string) bool {
	return isNumber(cell) || numeralOf(cell) > 0
}

func isTruth(cell string) bool {
	return strings.EqualFold(cell, "true") || strings.EqualFold(cell, "false")
}

// asks reports whether a cell has a question mark or a gap to fill.
func asks(cell string) bool {
	return strings.ContainsAny(cell, "?？؟") || strings.Contains(cell, "___")
}

// isProse is true for a question or a sentence, and false for a heading.
func isProse(cell string) bool {
	ideographs := count([]rune(cell), func(r rune) bool { return unicode.Is(unicode.Lo, r) && utf8.RuneLen(r) > 2 })
	return asks(cell) || strings.Count(cell, " ") > 2 || ideographs > 8
}

// fold drops what may differ between a choice and a key that repeats it.
func fold(cell string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.TrimSuffix(unlabelled(cell), ".")), " "))
}

func unlabelled(cell string) string {
	if len(cell) < 4 || !strings.ContainsAny(cell[1:3], ".):-") {
		return cell
	}
	return cell[len(ownLabel().FindString(cell)):]
}

// hasFewValues is true for a column such as a topic or a time limit.
func (s *sheet) hasFewValues(column int) bool {
	cells := s.cells(column)
	return len(cells) >= 4 && 2*len(slices.Compact(slices.Sorted(slices.Values(cells)))) <= len(cells)
}

// countsRows is true for a column that numbers the questions.
func (s *sheet) countsRows(column int) bool {
	last := -1
	for _, cell := range s.cells(column) {
		n, err := strconv.Atoi(strings.TrimSuffix(cell, "."))
		if err != nil || n <= last {
			return false
		}
		last = n
	}
	return true
}

func (s *sheet) meanLength(column int) int {
	cells := s.cells(column)
	return len(strings.Join(cells, "")) / max(len(cells), 1)
}

// standardChoice matches an answer that many questions may end with.
var standardChoice = lazyregexp.New(`(?i)\b(all|none|both|neither|know|sure)\b`)

// unlike reports whether a column seems to hold something other than answers like those of a model.
func (s *sheet) unlike(column, model int) bool {
	cells, models := s.cells(column), s.cells(model)
	inModel := map[string]bool{}
	for _, cell := range models {
		inModel[cell] = true
	}
	shared := func(cell string) bool { return inModel[cell] || standardChoice().MatchString(cell) }
	switch {
	case len(cells) == 0 || column == model:
		return false
	case s.hasFewValues(column) && !s.hasFewValues(model) && !slices.ContainsFunc(cells, shared):
		return true
	case s.prefixOf(column, []int{model}) != "" && !most(cells, shared):
		return true
	case len(cells) > 1 && count(cells, isNumberOrNumeral) == len(cells) && !most(models, hasDigit) && !most(models, isNumberOrNumeral):
		return true
	case len(cells) > 1 && count(models, isNumber) == len(models) && !slices.ContainsFunc(cells, hasDigit) && !most(cells, shared):
		return true
	case len(cells) > 1 && count(cells, isTruth) == len(cells) && !most(models, isTruth):
		return true
	default:
		return s.meanLength(column) > 3*s.meanLength(model)+30
	}
}

// byLabel puts columns in the order of their headings' labels, if each has its own.
func (s *sheet) byLabel(columns []int) []int {
	seen := map[string]bool{"": true}
	for _, column := range columns {
		if column >= s.width || seen[s.labels[column]] {
			return columns
		}
		seen[s.labels[column]] = true
	}
	slices.SortFunc(columns, func(a, b int) int { return compareLabels(s.labels[a], s.labels[b]) })
	return columns
}
