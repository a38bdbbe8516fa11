package layout

import "slices"

// readings returns those that are left when the evidence has been weighed.
func (p *proposer) readings() []reading {
	if p.question < 0 {
		return nil
	}
	rights := columnsOf(p.named, Right)
	if filled := slices.DeleteFunc(slices.Clone(rights), func(column int) bool { return len(p.cells(column)) == 0 }); len(filled) > 0 {
		rights = filled
	}
	switch {
	case slices.Contains(p.named, Wrong):
		return p.besideWrongColumns(rights)
	case len(rights) > 0:
		return p.withNamedKey(rights)
	default:
		return p.byShape()
	}
}

// besideWrongColumns is for a header that names the wrong answers, and so has no key.
func (p *proposer) besideWrongColumns(rights []int) (readings []reading) {
	if rights == nil {
		return p.apart(p.free)
	}
	for _, right := range rights {
		if len(rights) == 1 || !p.unlike(right, p.group[0]) {
			readings = append(readings, p.read(right, Right, p.group))
		}
	}
	return weigh(readings)
}

// withNamedKey is for a header with a column such as "Answer", which may be a key or the right answer itself.
func (p *proposer) withNamedKey(rights []int) []reading {
	// "Answer, Answer 2, Answer 3" are all choices if another column is the key.
	if len(rights) > 1 && p.group != nil && rights[0] == p.group[0]-1 && p.firstLabel(p.group) == "2" {
		p.group, rights = append([]int{rights[0]}, p.group...), rights[1:]
	}
	readings := p.keyed(rights)
	key := rights[0]
	if templateOf(p.header) != "" || saysNumber().MatchString(p.header.Cell(key)) {
		if counting := only(readings, NumberKey, IndexKey); len(counting) > 0 && bestFit(counting) == bestFit(readings) {
			return weigh(counting)
		}
	}
	if p.group == nil {
		if len(readings) > 0 {
			return weigh(readings)
		}
		return p.unkeyed(key)
	}
	// A right answer that is not among the choices comes before them, unless their labels leave it a place.
	value := p.read(key, Right, p.group)
	first := p.firstLabel(p.group)
	precedes := key < p.group[0] || first != "" && !isFirstLabel(first)
	if value.echoesChoices() || !precedes || len(rights) > 1 || p.hasFewValues(key) && p.unlike(key, p.group[0]) {
		value.doubt = doubtKey
	}
	if 2*value.fit > len(p.judged) && (precedes || len(readings) == 0) {
		readings = append(readings, value)
	}
	if len(readings) > 0 {
		return weigh(readings)
	}
	// Few rows make sense, and each of the others is skipped with its reason.
	best := p.read(key, TextKey, p.group)
	if letters := p.read(key, LetterKey, p.group); letters.fit > best.fit {
		best = letters
	}
	return []reading{best}
}

// byShape is for a sheet with no header, or with one in words that are not known.
func (p *proposer) byShape() []reading {
	readings := append(p.marked(), p.keyed(p.free)...)
	firm := only(readings, Unused, LetterKey, TextKey)
	readings = slices.DeleteFunc(readings, func(r reading) bool { return yieldsTo(r, firm) })
	if p.group == nil {
		return p.besidePlain(readings)
	}
	if len(firm) == 0 {
		readings = append(readings, p.apart(p.free)...)
	}
	if len(readings) == 0 {
		return []reading{p.firstIsRight()}
	}
	return weigh(readings)
}

// yieldsTo reports whether a column of small numbers gives way to a key in another column.
// Letters, marks and repeated text are seldom anything but keys, whereas numbers often are.
func yieldsTo(r reading, firm []reading) bool {
	column := r.column(NumberKey, IndexKey)
	rivals := func(f reading) bool { return f.column(keyRoles...) == column || f.fit < r.fit }
	return column >= 0 && len(firm) > 0 && !slices.ContainsFunc(firm, rivals)
}

// besidePlain sets the readings that have a key against the manual's own order of columns.
func (p *proposer) besidePlain(keyed []reading) []reading {
	plains := p.plain()
	if len(plains) == 0 {
		return weigh(keyed)
	}
	plain := plains[0]
	isSure := func(r reading) bool { return r.doubt == "" && (r.separator != "" || plain.doubt != "") }
	if slices.ContainsFunc(keyed, isSure) {
		return weigh(keyed)
	}
	// Where that order explains every row, only a key after the answers that does so too is a rival.
	if plain.doubt != doubtColumn && plain.fit == len(p.judged) {
		keyed = slices.DeleteFunc(keyed, func(r reading) bool {
			wholeColumnMarked := r.key() == Unused && r.doubt == doubtKey
			return r.fit < plain.fit || wholeColumnMarked || r.column(keyRoles...) == plain.column(Right)
		})
	}
	if len(keyed) == 0 {
		return plains
	}
	if 2*plain.fit > len(p.judged) || keyed[0].doubt == doubtSeveral {
		keyed = append(keyed, plain)
	}
	return p.orNoKey(weigh(keyed), plain)
}

// orNoKey adds, to a lone reading whose key is in doubt, the one in which that column means something else.
func (p *proposer) orNoKey(readings []reading, plain reading) []reading {
	key, right := readings[0].column(keyRoles...), plain.column(Right)
	if len(readings) > 1 || readings[0].doubt != doubtKey || right < 0 || key <= right+1 {
		return readings
	}
	wrong := slices.DeleteFunc(slices.Clone(plain.answers), func(column int) bool { return column >= key })
	return append(readings, p.read(right, Right, wrong))
}

// plain reads the columns after the question as the right answer and then the wrong ones.
func (p *proposer) plain() []reading {
	if p.question < 0 {
		return nil
	}
	run := p.runFrom(p.question, 1)
	if len(run) == 0 {
		run = p.runFrom(p.question, -1)
	}
	if len(run) == 0 {
		return nil
	}
	return p.unkeyed(run[0])
}

// unkeyed takes a column for the right answer, and those after it for wrong ones, if there are any.
func (p *proposer) unkeyed(right int) []reading {
	wrong := p.runFrom(right, 1)
	alike := p.alike(wrong, right)
	r := p.read(right, Right, wrong)
	headed := func(column int) bool { return p.header.Cell(column) != "" }
	truths := most(p.cells(right), func(cell string) bool { return isTruth(cell) || len(wrong) == 0 && truthLetters[cell] != "" })
	// A third column on flashcards has tags, or an example on some of them.
	sparse := len(wrong) == 1 && 2*len(p.cells(wrong[0])) < len(p.judged)
	switch {
	case len(p.judged) == 0:
	case truths && p.named[right] == Right && (len(wrong) == 0 || headed(wrong[0])):
		r = p.read(right, Right, nil)
	case truths && len(wrong) == 0:
	case len(wrong) == 0:
		return p.cards(right)
	case !truths && (len(alike) == 0 || sparse) || p.named[right] == Back:
		return append(p.cards(right), r)
	case len(alike) < len(wrong):
		fewer := p.read(right, Right, alike)
		fewer.doubt = doubtColumn
		return []reading{fewer, r}
	case slices.ContainsFunc(wrong, headed) && p.named[right] == Right:
		r.doubt = doubtKey
		return append([]reading{r}, p.cards(right)[0])
	case p.named[right] != Right && (p.header.Line > 0 || p.hasMargin()), 2*r.fit <= len(p.judged):
		r.doubt = doubtKey
		last := wrong[len(wrong)-1]
		if p.header.Line > 0 && p.named[right] != Right {
			return []reading{r, p.read(last, Right, append([]int{right}, without(wrong, last)...))}
		}
	}
	return []reading{r}
}

// hasMargin reports whether something, such as a number, comes before the question.
func (p *proposer) hasMargin() bool {
	for column := range p.question {
		if len(p.cells(column)) > 0 {
			return true
		}
	}
	return false
}

// apart returns a reading for each of some columns that adjoins the answers and could hold the right one.
func (p *proposer) apart(columns []int) (readings []reading) {
	for _, column := range columns {
		r := p.read(column, Right, p.group)
		r.doubt = doubtKey
		numbers := most(p.cells(column), isNumber) && most(p.cells(p.group[0]), isNumber)
		if p.adjoins(column, p.group) && (numbers || !p.unlike(column, p.group[0])) && 2*r.fit > len(p.judged) {
			readings = append(readings, r)
		}
	}
	return readings
}

// firstIsRight is all that can be offered for choices with no key.
func (p *proposer) firstIsRight() reading {
	r := p.read(p.group[0], Right, p.group[1:])
	r.doubt = doubtKey
	return r
}
