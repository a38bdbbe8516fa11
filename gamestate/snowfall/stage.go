package snowfall

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
)

// The grid of a stage, which fills the picture.
const (
	tile          = 16
	columns, rows = width / tile, height / tile
)

// tileOf rounds down, even left of the map or above it.
func tileOf(f game.Fixed) int { return int(f >> 20) }

func floorToTile(f game.Fixed) game.Fixed { return game.Px(tileOf(f) * tile) }

// tileBottom is the middle of a tile's lower edge.
func tileBottom(column, row int) game.Vec { return game.At(column*tile+tile/2, (row+1)*tile) }

func isSolid(t byte) bool { return t == '#' || t == 'i' }

// isFloor is true of a tile that can always be stood on.
func isFloor(t byte) bool { return isSolid(t) || t == '=' }

// stage never changes, so all games share it. assets/rules/snowfall/1/stages.txt explains the tiles.
type stage struct {
	stageSpec
	name, hint string
	seconds    int
	wind       game.Fixed
	tiles      []string

	start   game.Vec
	stars   []game.Vec
	baddies []baddie
	lifts   []patrol
	brittle []int // the tiles that crumble, as row*columns + column

	// These are made when they are first wanted.
	layers   func() layers
	solution func() []game.Buttons
}

// stageCache holds a []*stage for each *revision that has been played. It is not
// a field, so that a revision made by copying another cannot inherit its stages.
var stageCache sync.Map

func (r *revision) stages() []*stage {
	all, found := stageCache.Load(r)
	if !found {
		all, _ = stageCache.LoadOrStore(r, r.readStages())
	}
	return all.([]*stage)
}

// sections cuts a file of stages or of solutions at its headings.
func sections(file string) []string { return strings.Split(assets.Rule(file), "\n: ")[1:] }

func (r *revision) readStages() (all []*stage) {
	texts := sections(r.stagesFile)
	for _, spec := range r.stageList {
		s := r.parseStage(spec, texts[spec.section])
		s.layers = sync.OnceValue(func() layers { return paintLayers(s) })
		s.solution = sync.OnceValue(func() []game.Buttons { return parseSolution(sections(r.solutionsFile)[spec.section]) })
		all = append(all, s)
	}
	return all
}

// parseStage checks nothing, because the text is built in and a test plays every stage.
func (r *revision) parseStage(spec stageSpec, text string) *stage {
	heading, grid, _ := strings.Cut(text, "\n")
	fields := strings.Split(heading, " | ")
	s := &stage{stageSpec: spec, name: fields[0], hint: fields[3], tiles: strings.Fields(grid)}
	s.seconds, _ = strconv.Atoi(fields[1])
	wind, _ := strconv.Atoi(fields[2])
	s.wind = game.One.Part(wind, 100)
	for row, line := range s.tiles {
		for column := range line {
			s.place(r, column, row)
		}
	}
	return s
}

// at returns a tile. The sides and the top are walls.
func (s *stage) at(column, row int) byte {
	if column < 0 || column >= columns || row < 0 || row >= rows {
		return '#'
	}
	return s.tiles[row][column]
}

// place adds whatever a tile's letter stands for.
func (s *stage) place(rules *revision, column, row int) {
	switch letter := s.at(column, row); letter {
	case 'H':
		s.start = tileBottom(column, row)
	case '*':
		s.stars = append(s.stars, tileBottom(column, row).Sub(game.At(0, tile/2)))
	case 'c':
		s.brittle = append(s.brittle, row*columns+column)
	case 'm':
		if s.at(column-1, row) != 'm' { // the first of a lift's two
			s.placeLift(rules.lift.speed, column, row)
		}
	default:
		if kind := slices.IndexFunc(rules.baddies[:], func(b baddieSpec) bool { return b.letter == letter }); kind >= 0 {
			s.placeBaddie(&rules.baddies[kind], column, row)
		}
	}
}

func (s *stage) placeBaddie(spec *baddieSpec, column, row int) {
	from, to := stretch(column, row, func(c int) bool {
		open := !isSolid(s.at(c, row)) && s.at(c, row) != '^'
		return open && (spec.flies || isFloor(s.at(c, row+1)))
	})
	s.baddies = append(s.baddies, baddie{spec, newPatrol(from, to, tileBottom(column, row), spec.speed)})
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
