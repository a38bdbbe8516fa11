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
		case role == Question || moreOfTheQuestion().MatchString(plainHeading(s.header.Cell(column))):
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
