package layout

import (
	"slices"
	"strings"
)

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
		return len(cell) < 4 || numeralOf(cell) > 0 || len(cell) < 40 && labelled().MatchString(strings.Trim(strings.ReplaceAll(cell, ":", ""), "()[]"))
	}
	switch {
	case kind == TextKey:
		return true
	case p.group != nil && first != "" && !isFirstLabel(first), !slices.ContainsFunc(cells, isShort):
		return false
	case kind == IndexKey:
		isZero := func(r row) bool { return r.Cell(key) == "0" || r.Cell(key) == "0.0" }
		return first == "0" || saysIndex().MatchString(p.header.Cell(key)) || slices.ContainsFunc(p.body, isZero)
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
	if r.key() != TextKey && strings.Contains(plainHeading(p.header.Cell(p.question)), "question") && !saysKey().MatchString(p.header.Cell(key)) {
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
