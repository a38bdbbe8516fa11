package snowfall

import (
	"strconv"
	"strings"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
)

const (
	tile          = 16
	columns, rows = width / tile, height / tile
	tourLength    = 8
	liftWidth     = 2 * tile
	liftSpeed     = game.One / 2
)

// stage is what never changes in a stage. assets/rules/snowfall/1/stages.txt explains the tiles.
type stage struct {
	number     int // 0 for the single screen
	name, hint string
	seconds    int
	wind       game.Fixed
	tiles      []string

	start   game.Vec
	stars   []game.Vec
	baddies []baddie
	lifts   []patrol
	brittle []int // the tiles that crumble, as row*columns + column
}

var stages = sync.OnceValue(func() (all []*stage) {
	for number, text := range strings.Split(assets.SnowfallMaps, "\n: ")[1:] {
		all = append(all, newStage(number, text))
	}
	return all
})

func newStage(number int, text string) *stage {
	heading, grid, _ := strings.Cut(text, "\n")
	fields := strings.Split(heading, " | ")
	s := &stage{number: number, name: fields[0], hint: fields[3], tiles: strings.Fields(grid)}
	s.seconds, _ = strconv.Atoi(fields[1]) // a test plays every stage
	wind, _ := strconv.Atoi(fields[2])
	s.wind = game.One.Part(wind, 100)
	for row, line := range s.tiles {
		for column := range line {
			s.place(column, row)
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

func solid(t byte) bool             { return t == '#' || t == 'i' }
func bearing(t byte) bool           { return solid(t) || t == '=' }
func foot(column, row int) game.Vec { return game.At(column*tile+tile/2, (row+1)*tile) }

func (s *stage) place(column, row int) {
	at := foot(column, row)
	// run follows the row both ways for as long as the tiles will do.
	run := func(fits func(column int) bool) (from, to game.Vec) {
		left, right := column, column
		for ; fits(left - 1); left-- {
		}
		for ; fits(right + 1); right++ {
		}
		return foot(left, row), foot(right, row)
	}
	open := func(c int) bool { return !solid(s.at(c, row)) && s.at(c, row) != '^' }
	switch letter := s.at(column, row); letter {
	case 'H':
		s.start = at
	case '*':
		s.stars = append(s.stars, at.Sub(game.At(0, tile/2)))
	case 'c':
		s.brittle = append(s.brittle, row*columns+column)
	case 's', 'h', 'o':
		kind := baddieKind(strings.IndexByte("sho", letter))
		from, to := run(func(c int) bool { return open(c) && (kind == owl || bearing(s.at(c, row+1))) })
		s.baddies = append(s.baddies, baddie{kind, patrol{from, to, at.Sub(from).Length(), baddieKinds[kind].speed}})
	case 'm':
		if s.at(column-1, row) == 'm' {
			return
		}
		// A lift's place is the middle of its top.
		from, to := run(func(c int) bool { return s.at(c, row) == '-' || s.at(c, row) == 'm' })
		from, to, at = from.Add(game.At(tile/2, -tile)), to.Add(game.At(-tile/2, -tile)), at.Add(game.At(tile/2, -tile))
		for up := row - 1; s.at(column, up) == '|'; up-- {
			to.Y -= game.Px(tile)
		}
		s.lifts = append(s.lifts, patrol{from, to, at.Sub(from).Length(), liftSpeed})
	}
}

// patrol is a beat to and fro along an axis. Where it has got to depends on the clock alone.
type patrol struct {
	from, to     game.Vec
	start, speed game.Fixed
}

func (p *patrol) at(clock int) (place game.Vec, returning bool) {
	way := p.to.Sub(p.from)
	length := int64(max(game.Abs(way.X+way.Y), 1))
	gone := (int64(p.start) + int64(p.speed)*int64(clock)) % (2 * length)
	returning = gone >= length
	if returning {
		gone = 2*length - gone
	}
	return p.from.Add(way.Part(int(gone), int(length))), returning
}

type baddieKind int

const (
	snowball baddieKind = iota
	hare
	owl
)

var baddieKinds = [...]struct {
	name  string
	speed game.Fixed
}{snowball: {"snowball", game.One * 55 / 100}, hare: {"hare", game.One * 70 / 100}, owl: {"owl", game.One * 85 / 100}}

const (
	hopPeriod = 84
	hopTicks  = 60
	hopHeight = 40
)

type baddie struct {
	kind baddieKind
	patrol
}

// feet is where it is at a time.
func (b *baddie) feet(clock int) (at game.Vec, leftward bool) {
	at, leftward = b.at(clock)
	switch b.kind {
	case hare:
		t := min(clock%hopPeriod, hopTicks)
		at.Y -= game.Px(4*hopHeight).Part(t*(hopTicks-t), hopTicks*hopTicks)
	case owl:
		at.Y += game.Wave(clock, 130, game.Px(14))
	case snowball:
	}
	return at, leftward
}
