package layout

import "slices"

// questionColumn goes by the header, then by question marks, and else takes the first column
// that could be one. It returns -1 if none could.
func (s *sheet) questionColumn() int {
	series := seriesIn(s.header)
	named := func(column int) bool { return s.named[column] == Question }
	free := func(column int) bool { return s.named[column] == Unused && !slices.Contains(series, column) }
	couldBe := func(column int) bool {
		cells := s.cells(column)
		return 2*len(cells) > len(s.judged) && !nearlyAll(cells, isSerial)
	}
	unnamed := func(column int) bool { return free(column) && couldBe(column) }
	isTopic := func(column int) bool { return s.hasFewValues(column) && !most(s.cells(column), isProse) }
	longest := s.longestBefore(series, unnamed)

	for _, test := range []func(column int) bool{
		func(column int) bool { return named(column) && most(s.cells(column), asks) },
		func(column int) bool { return named(column) && couldBe(column) },
		func(column int) bool { return named(column) || s.named[column] == Front },
		func(column int) bool { return unnamed(column) && most(s.cells(column), asks) },
		func(column int) bool { return column == longest },
		func(column int) bool { return unnamed(column) && !isTopic(column) },
		func(column int) bool { return free(column) && len(s.cells(column)) > 0 },
	} {
		for column := range s.width {
			if test(column) {
				return column
			}
		}
	}
	return -1
}

// longestBefore returns the first column before a series of choices, or a later one whose
// text is far longer, as a question's is beside its title. It returns -1 if there is none.
func (s *sheet) longestBefore(series []int, counts func(column int) bool) int {
	longest := -1
	if series == nil {
		return longest
	}
	for column := range series[0] {
		if counts(column) && (longest < 0 || s.meanLength(column) > 2*s.meanLength(longest)) {
			longest = column
		}
	}
	return longest
}
