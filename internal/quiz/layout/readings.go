package layout

import (
	"slices"
	"strings"
)

// reading is a layout that a sheet may have.
type reading struct {
	Layout
	fit   int // how many rows it explains
	tried int // how many have answers to explain
	// doubt is why it may not be used unless somebody confirms it.
	doubt string
}

// The reasons to ask.
const (
	doubtKey     = "nothing in it says which answer is right"
	doubtColumn  = "a column among the answers is not like the others"
	doubtCards   = "it seems to be flashcards or notes, not a quiz; wrong answers can be drawn from the other cards"
	doubtSeveral = "it can be read in more than one way"
)

// proposer makes the readings of one sheet.
type proposer struct {
	*sheet
	base     []Role // the columns that are neither answers nor keys
	question int
	free     []int // the other columns that have anything in them
	group    []int // the columns that the header shows to be answers, if it does
}

func newProposer(s *sheet) *proposer {
	p := &proposer{sheet: s, base: make([]Role, s.width), question: s.questionColumn()}
	for column, role := range s.named {
		cells := s.cells(column)
		switch {
		case column == p.question:
			p.base[column] = Question
		case role == Question || moreOfTheQuestion.MatchString(plainHeading(s.header.Cell(column))):
			if most(cells, func(cell string) bool { return strings.ContainsAny(cell, " (\n") }) {
				p.base[column] = Question
			}
		case role == Feedback || role == Media || role == Type:
			p.base[column] = role
		case role == Wrong || role == Choice:
			p.group = append(p.group, column)
		case len(cells) > 0 && (column > p.question || role == Right || !s.countsRows(column)):
			p.free = append(p.free, column)
		}
	}
	if series := seriesIn(s.header); p.group == nil && len(series) > 1 && p.base[series[0]] == Unused {
		p.group = series
		p.free = without(p.free, series...)
	}
	return p
}

func without(columns []int, dropped ...int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return slices.Contains(dropped, column) })
}

// questionColumn goes by the header, then by question marks, and else takes the first column
// that could be one. It returns -1 if none could.
func (s *sheet) questionColumn() int {
	series := seriesIn(s.header)
	couldBe := func(column int) bool {
		cells := s.cells(column)
		return 2*len(cells) > len(s.judged) && !nearlyAll(cells, isSerial)
	}
	unnamed := func(column int) bool {
		return s.named[column] == Unused && !slices.Contains(series, column) && couldBe(column)
	}
	longest := -1 // of those that come before a series of choices
	for column := range s.width {
		if series != nil && column < series[0] && unnamed(column) && (longest < 0 || s.meanLength(column) > 2*s.meanLength(longest)) {
			longest = column
		}
	}
	for _, test := range []func(column int) bool{
		func(column int) bool { return s.named[column] == Question && most(s.cells(column), asks) },
		func(column int) bool { return s.named[column] == Question && couldBe(column) },
		func(column int) bool { return s.named[column] == Question || s.named[column] == Front },
		func(column int) bool { return unnamed(column) && most(s.cells(column), asks) },
		func(column int) bool {
			return column == longest
		},
		func(column int) bool {
			return unnamed(column) && (!s.hasFewValues(column) || most(s.cells(column), isProse))
		},
		func(column int) bool {
			return s.named[column] == Unused && !slices.Contains(series, column) && len(s.cells(column)) > 0
		},
	} {
		for column := range s.width {
			if test(column) {
				return column
			}
		}
	}
	return -1
}

// read makes a reading from the column of its key, which may be -1, and those of its other answers.
func (p *proposer) read(key int, kind Role, answers []int) reading {
	roles := slices.Clone(p.base)
	role, list := Choice, ChoiceList
	if kind == Right {
		role, list = Wrong, WrongList
	}
	for _, column := range answers {
		roles[column] = role
	}
	if len(answers) == 1 && p.holdsLists(answers[0], key, kind) {
		roles[answers[0]] = list
	}
	if key >= 0 {
		roles[key] = kind
	}
	// A cell past the header is one more answer, or else a sign of a row that has been cut at a comma.
	if named := len(p.header.Cells); named > 0 && named < len(roles) && slices.Max(roles[named:]) == Unused {
		if roles[named-1] == role || len(p.cells(named)) < max(len(p.judged), 2) {
			roles = roles[:named]
		}
	}
	l := newLayout(p.sheet, roles)
	return reading{Layout: l, fit: count(p.judged, l.fits), tried: count(p.judged, l.hasAnswers)}
}

// plausible reports whether a reading explains half of the rows that have answers.
func (r reading) plausible() bool {
	return r.fit > 0 && 2*r.fit >= r.tried && 5*r.tried >= len(r.sheet.judged)
}

// holdsLists is strict about wrong answers, where no key can show that a split is right.
func (p *proposer) holdsLists(column, key int, kind Role) bool {
	separator := p.separatorOf(column)
	if kind != Right || separator == "" {
		return separator != ""
	}
	inRight := func(cell string) bool { return strings.Contains(cell, separator) }
	plural := strings.HasSuffix(plainHeading(p.header.Cell(column)), "s") && p.width == len(p.header.Cells)
	return separator == quoted || plural && separator[0] != ',' && !slices.ContainsFunc(p.cells(key), inRight)
}

// runFrom returns the free columns that lie side by side, from one next to a column, in one direction.
func (p *proposer) runFrom(column, step int) (run []int) {
	for column += step; column >= 0 && column < p.width; column += step {
		if slices.Contains(p.free, column) && p.named[column] != Right {
			run = append(run, column)
		} else if len(p.cells(column)) > 0 {
			break
		}
	}
	slices.Sort(run)
	return run
}

// choicesFor returns the sets of columns that a key may refer to.
func (p *proposer) choicesFor(key int) [][]int {
	switch {
	case p.group != nil:
		return [][]int{p.group}
	case key < p.question && len(p.runFrom(p.question, 1)) > 0:
		return [][]int{p.runFrom(p.question, 1)}
	default:
		return [][]int{p.runFrom(key, -1), p.runFrom(key, 1)}
	}
}

// alike drops the columns that do not seem to be answers, taking the one in the middle for a model.
func (p *proposer) alike(columns []int, model int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return p.unlike(column, model) })
}

// keyed returns the readings in which one of some columns is a key, and fits half of the rows or more.
func (p *proposer) keyed(keys []int) (readings []reading) {
	for _, key := range keys {
		for _, choices := range p.choicesFor(key) {
			for _, kind := range keyRoles {
				if len(choices) == 0 || !p.mayBeKey(key, kind, choices) {
					continue
				}
				if r := p.read(key, kind, choices); r.plausible() {
					readings = append(readings, p.doubted(r, key, choices)...)
				}
			}
		}
	}
	return readings
}

func (s *sheet) firstLabel(columns []int) string {
	return s.labels[s.byLabel(slices.Clone(columns))[0]]
}

func (p *proposer) mayBeKey(key int, kind Role, choices []int) bool {
	first := p.firstLabel(choices)
	cells := p.cells(key)
	isShort := func(cell string) bool {
		return len(cell) < 4 || numeralOf(cell) > 0 || len(cell) < 40 && labelled.MatchString(strings.Trim(strings.ReplaceAll(cell, ":", ""), "()[]"))
	}
	switch {
	case kind == TextKey:
		return true
	case p.group != nil && first != "" && !isFirstLabel(first), !slices.ContainsFunc(cells, isShort):
		return false
	case kind == IndexKey:
		isZero := func(r row) bool { return r.Cell(key) == "0" || r.Cell(key) == "0.0" }
		return first == "0" || saysIndex.MatchString(p.header.Cell(key)) || slices.ContainsFunc(p.body, isZero)
	default:
		return true
	}
}

// doubted notes why a reading that fits may still be wrong. If a column is the cause, it adds the reading without it.
func (p *proposer) doubted(r reading, key int, choices []int) []reading {
	counts := r.key() == NumberKey || r.key() == IndexKey
	cells := p.cells(key)
	constant := len(cells) > 3 && len(slices.Compact(slices.Clone(cells))) == 1
	// An unnamed column of small numbers may be the difficulty, or the marks.
	if p.named[key] != Right && (counts && (p.group == nil && r.separator == "" || !p.adjoins(key, choices)) || constant) {
		r.doubt = doubtKey
	}
	// In a header that is in English or French, the key's heading would say so.
	if r.key() != TextKey && strings.Contains(plainHeading(p.header.Cell(p.question)), "question") && !saysKey.MatchString(p.header.Cell(key)) {
		r.doubt = doubtKey
	}
	// In a question on capitals, the right answer is nearly the same as a wrong one.
	if r.key() == TextKey && key < choices[0] && !most(p.judged, r.repeatsExactly) {
		r.doubt = doubtKey
	}
	if r.key() != TextKey && strings.HasPrefix(r.separator, ",") {
		r.doubt = doubtKey // a choice may have a comma of its own
	}
	alike := p.alike(choices, choices[(len(choices)-1)/2])
	if p.group != nil || len(alike) == len(choices) {
		return []reading{r}
	}
	fewer := p.read(key, r.key(), alike)
	if r.key() == TextKey && fewer.fit == r.fit {
		return []reading{fewer}
	}
	r.doubt, fewer.doubt = doubtColumn, doubtColumn
	return []reading{fewer, r}
}

// adjoins reports whether a column has nothing but empty ones between it and some others.
func (p *proposer) adjoins(column int, others []int) bool {
	for between := min(column, slices.Max(others)) + 1; between < max(column, slices.Min(others)); between++ {
		if p.base[between] == Unused && between != column && !slices.Contains(others, between) && len(p.cells(between)) > 0 {
			return false
		}
	}
	return true
}

// marked returns the reading in which the right choice has a star or stands out, if it fits most rows.
func (p *proposer) marked() []reading {
	choices := p.choicesFor(p.question)
	r := p.read(-1, Unused, choices[len(choices)-1])
	if 2*r.fit <= len(p.judged) {
		return nil
	}
	// With no header, a star may be part of an answer, as in *p.
	if p.group == nil && most(p.judged, func(row row) bool { return slices.ContainsFunc(r.answersIn(row), starred) }) {
		r.doubt = doubtSeveral
	}
	// A whole column may be coloured for its looks.
	first := placeByMark(r.answersIn(p.judged[0]))
	if r.doubt == "" && !slices.ContainsFunc(p.judged, func(row row) bool { return placeByMark(r.answersIn(row)) != first }) {
		r.doubt = doubtKey
	}
	return []reading{r}
}

// cards returns both ways round of reading a sheet as flashcards.
func (p *proposer) cards(back int) []reading {
	var readings []reading
	ways := [][2]int{{p.question, back}, {back, p.question}}
	if p.hasFewValues(back) {
		ways = ways[:1]
	}
	for _, sides := range ways {
		roles := slices.Clone(p.base)
		roles[sides[0]], roles[sides[1]] = Front, Back
		readings = append(readings, reading{Layout: newLayout(p.sheet, roles), doubt: doubtCards})
	}
	return readings
}
