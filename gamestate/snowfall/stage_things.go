package snowfall

import (
	"image"
	"slices"

	"upright/gamestate/game"
)

// place adds whatever a tile's letter stands for. A thing of several tiles is added at its first.
func (s *stage) place(rules *revision, column, row int) {
	letter, bottom := s.at(column, row), tileBottom(column, row)
	first := s.at(column-1, row) != letter
	switch {
	case letter == 'H':
		s.start = bottom
	case letter == '*':
		s.stars = append(s.stars, tileMiddle(column, row))
	case letter == 'P':
		s.prize = new(tileMiddle(column, row))
	case letter == 'F':
		s.flags = append(s.flags, bottom)
	case letter == 'G':
		s.hut = &bottom
	case letter == 'M':
		s.mills = append(s.mills, bottom)
	case letter == 'c':
		s.brittle = append(s.brittle, row*s.columns+column)
	case letter == 'T':
		s.placeTree(rules.works.leeTiles, column, row)
	case letter == 'b':
		s.placeBurr(column, row)
	case letter == ']' || letter == '[':
		s.placeGate(column, row)
	case first:
		s.placeWide(rules, column, row)
	}
	if kind := slices.IndexFunc(rules.baddies[:], func(b baddieSpec) bool { return b.letter == letter }); kind >= 0 {
		s.placeBaddie(&rules.baddies[kind], column, row)
	}
}

func (s *stage) placeWide(rules *revision, column, row int) {
	switch s.at(column, row) {
	case 'm':
		s.placeLift(rules.lift.speed, column, row)
	case 'S', 'Y':
		s.placeSail(column, row)
	case 'B':
		s.balloons = append(s.balloons, game.At((column+1)*tile, row*tile))
	case ')':
		s.drifts = append(s.drifts, fixture{s.upToMark(column, row), 1})
	case '(':
		s.drifts = append(s.drifts, fixture{s.upToMark(column, row), -1})
	case 'u':
		s.updrafts = append(s.updrafts, fixture{s.upToMark(column, row), 1})
	case 'n':
		s.updrafts = append(s.updrafts, fixture{s.upToMark(column, row), -1})
	}
}

// runLength counts the tiles of one letter, from a place to the right.
func (s *stage) runLength(column, row int) int {
	length := 1
	for s.at(column+length, row) == s.at(column, row) {
		length++
	}
	return length
}

// upToMark returns the area over a run of tiles, as far up as the mark above the first of them.
func (s *stage) upToMark(column, row int) image.Rectangle {
	top := row
	for top > 0 && s.at(column, top) != '\'' {
		top--
	}
	return image.Rect(column*tile, top*tile, (column+s.runLength(column, row))*tile, (row+1)*tile)
}

// isOpen is true of a tile that a baddie may enter.
func (s *stage) isOpen(column, row int) bool {
	letter := s.at(column, row)
	return !isSolid(letter) && letter != '^' && letter != ':'
}

func (s *stage) placeBaddie(spec *baddieSpec, column, row int) {
	from, to := stretch(column, row, func(c int) bool { return s.isOpen(c, row) && (spec.flies || isFloor(s.at(c, row+1))) })
	s.baddies = append(s.baddies, baddie{spec, newPatrol(from, to, tileBottom(column, row), spec.speed)})
}

// placeBurr keeps one that starts on a floor to that floor.
func (s *stage) placeBurr(column, row int) {
	flies := !isFloor(s.at(column, row+1))
	from, to := stretch(column, row, func(c int) bool { return s.isOpen(c, row) && (flies || isFloor(s.at(c, row+1))) })
	at := tileMiddle(column, row)
	s.burrs = append(s.burrs, runner{left: from.X, right: to.X, start: at.X, y: at.Y + game.One})
}

func (s *stage) placeSail(column, row int) {
	letter, length := s.at(column, row), s.runLength(column, row)
	from, to := stretch(column, row, func(c int) bool { return s.at(c, row) == '~' || s.at(c, row) == letter })
	inset := game.Px((length - 1) * tile / 2)
	s.sails = append(s.sails, runner{
		left: from.X + inset, right: to.X - inset, start: tileBottom(column, row).X + inset,
		y: game.Px(row * tile), width: length * tile, moored: letter == 'Y',
	})
}

func (s *stage) placeGate(column, row int) {
	letter := s.at(column, row)
	if s.at(column, row-1) == letter {
		return
	}
	bottom := row
	for s.at(column, bottom) == letter {
		bottom++
	}
	gate := fixture{image.Rect(column*tile, row*tile, (column+1)*tile, bottom*tile), 1}
	if letter == '[' {
		gate.way = -1
	}
	s.gates = append(s.gates, gate)
}

// placeTree shelters its own tile, and those downwind of it as far as a wall.
func (s *stage) placeTree(reach, column, row int) {
	for _, direction := range [...]int{-1, 1} {
		lee := &s.lee[side(direction)]
		if *lee == nil {
			*lee = make([]bool, s.columns*s.rows)
		}
		for c := column; game.Abs(c-column) <= reach && !isSolid(s.at(c, row)); c += direction {
			(*lee)[row*s.columns+c] = true
		}
	}
}

func (s *stage) placeLift(speed game.Fixed, column, row int) {
	from, to := stretch(column, row, func(c int) bool { return s.at(c, row) == '-' || s.at(c, row) == 'm' })
	// A lift's place is the middle of its top, which is a corner of each of its two tiles.
	topRight, topLeft := game.At(tile/2, -tile), game.At(-tile/2, -tile)
	from = from.Add(topRight)
	to = to.Add(topLeft)
	for up := row - 1; s.at(column, up) == '|'; up-- {
		to.Y -= game.Px(tile)
	}
	s.lifts = append(s.lifts, newPatrol(from, to, tileBottom(column, row).Add(topRight), speed))
}

// stretch follows a row both ways from a column, and returns the last tile that fits at each end.
func stretch(column, row int, fits func(column int) bool) (from, to game.Vec) {
	left, right := column, column
	for fits(left - 1) {
		left--
	}
	for fits(right + 1) {
		right++
	}
	return tileBottom(left, row), tileBottom(right, row)
}
