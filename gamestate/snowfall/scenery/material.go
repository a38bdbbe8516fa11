package scenery

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	grains    = 6   // shades in a material's pattern, from a crack to a highlight
	grainSize = 128 // pixels before the pattern repeats
)

// material is what solid tiles are made of: a pattern that runs on from tile to tile, and its
// colours under each finish.
type material struct {
	grain  [grainSize][grainSize]uint8
	colors palette
}

// draw paints the tile at a column and row of the grid, with its top left corner at x, y.
func (m *material) draw(c *render.Canvas, shape *mould, column, row, x, y int) {
	left, right := max(-x, 0), min(c.W-x, tile)
	across, down := column*tile&(grainSize-1), row*tile&(grainSize-1)
	for line := max(-y, 0); line < min(c.H-y, tile); line++ {
		finish := &shape[line]
		grain := (*[tile]uint8)(m.grain[down+line][across:])
		to := c.Pix[(y+line)*c.W+x+left:][:right-left]
		if len(to) == tile && finish[0] != cutAway && finish[tile-1] != cutAway && line < tile-1 {
			m.drawWhole((*[tile]render.Color)(to), finish, grain)
			continue
		}
		for i := range to {
			if f := finish[left+i]; f != cutAway {
				to[i] = m.colors[f+grain[left+i]]
			}
		}
	}
}

// drawWhole is the quick way with a line that nothing is cut from.
func (m *material) drawWhole(to *[tile]render.Color, finish, grain *[tile]uint8) {
	for i := 0; i <= tile-4; i += 4 {
		to[i] = m.colors[finish[i]+grain[i]]
		to[i+1] = m.colors[finish[i+1]+grain[i+1]]
		to[i+2] = m.colors[finish[i+2]+grain[i+2]]
		to[i+3] = m.colors[finish[i+3]+grain[i+3]]
	}
}

// rocks describes each mountain's ground.
var rocks = [mountains]struct {
	ramp         paint.Ramp
	deep         uint32
	snow         paint.Ramp
	across, down int // stones in the pattern
	stray        int // how far a stone lies from its place, as a percentage
	joint        int // the width of the cracks
}{
	Hearth: {paint.Ramp{0x40242c, 0x5c3834, 0x744838, 0x8c5c40, 0xa8744c, 0xc49464}, 0x2c1c2c, paint.Ramp{0xa8b0e0, 0xe8ecfc, 0xffffff}, 10, 12, 80, 16},
	Mill:   {paint.Ramp{0x282838, 0x444854, 0x585c60, 0x707468, 0x8c8c78, 0xb4ac88}, 0x202030, paint.Ramp{0xb0b0d4, 0xf4eee4, 0xfffdf4}, 8, 18, 45, 9},
	Crag:   {paint.Ramp{0x401428, 0x682430, 0x883434, 0xa84838, 0xc46440, 0xe08c54}, 0x2c1028, paint.Ramp{0xc0a0d0, 0xf8e4ec, 0xfff8f4}, 4, 14, 60, 8},
	Tooth:  {paint.Ramp{0x1c1838, 0x3c3868, 0x504c84, 0x64609c, 0x8080b8, 0xa8b0dc}, 0x100c24, paint.Ramp{0x88a4dc, 0xd0e0f8, 0xecf6ff}, 12, 6, 80, 8},
}

func newRock(mountain Mountain) *material {
	rock := &rocks[mountain]
	m := new(material)
	deep := render.RGB(rock.deep)
	for grain := range grains {
		color := rock.ramp.Color(grain)
		m.colors[outline*grains+grain] = deep.Mix(render.Black, 70)
		m.colors[lit*grains+grain] = rock.ramp.Color(grain + 2)
		m.colors[shaded*grains+grain] = color.Mix(deep, 110)
		m.colors[snowBright*grains+grain] = rock.snow.Color(2)
		m.colors[snowPlain*grains+grain] = rock.snow.Color(1)
		m.colors[snowShade*grains+grain] = rock.snow.Color(0)
		if mountain == Tooth {
			// A dark edge would be lost against the night.
			m.colors[shaded*grains+grain] = rock.ramp.Color(max(grain, 2) + 1)
		}
		for step := range depthSteps {
			m.colors[(buried+step)*grains+grain] = color.Mix(deep, uint8(step*29))
		}
	}

	stones := mountain.layStones()
	at := func(x, y int) int { return stones[y&(grainSize-1)*grainSize+x&(grainSize-1)] }
	for y := range grainSize {
		for x := range grainSize {
			stone := at(x, y)
			grain := 2 + stone%5/3
			switch {
			case stone == crack:
				grain = 0
			case at(x, y-1) == crack:
				grain += 2
			case at(x-1, y) == crack:
				grain++
			case at(x, y+1) == crack, at(x+1, y) == crack, at(x+1, y+2) == crack, scatter(x/2, y)%23 == 0:
				grain--
			}
			m.grain[y][x] = uint8(grain)
		}
	}
	return m
}

const crack = -1

// layStones gives each pixel of the pattern the number of the nearest stone, or crack between two.
func (m Mountain) layStones() []int {
	const unit = 64 // a stone's size, in the space where stones are round
	rock := &rocks[m]
	stones := make([]int, grainSize*grainSize)
	for i := range stones {
		x, y := i%grainSize*rock.across*unit/grainSize, i/grainSize*rock.down*unit/grainSize
		nearest, second := 1<<20, 1<<20
		for row := y/unit - 1; row <= y/unit+1; row++ {
			for column := x/unit - 1; column <= x/unit+1; column++ {
				stone := scatter(paint.Wrap(column, rock.across), paint.Wrap(row, rock.down))
				dx := column*unit + unit/4 + row&1*unit/2 + (stone&63-32)*rock.stray/100 - x
				dy := row*unit + unit/2 + (stone>>6&63-32)*rock.stray/100 - y
				distance := paint.Distance(dx, dy)
				if m == Mill || m == Crag {
					// Bedded rock breaks into squarer blocks.
					distance = (distance + 2*max(game.Abs(dx), game.Abs(dy))) / 3
				}
				second = min(second, max(distance, nearest))
				if distance < nearest {
					nearest = distance
					stones[i] = stone
				}
			}
		}
		if second-nearest < rock.joint {
			stones[i] = crack
		}
	}
	return stones
}

// ice is the same on every mountain, so that it is known at once.
var ice = sync.OnceValue(func() *material {
	ramp := paint.Ramp{0x2058b0, 0x2870c8, 0x3890dc, 0x48acec, 0x60c8f4, 0x88e0fc, 0xb8f4ff}
	m := new(material)
	for grain := range grains {
		m.colors[outline*grains+grain] = render.RGB(0x183070)
		m.colors[snowBright*grains+grain] = render.RGB(0xd8fcff)
		m.colors[lit*grains+grain] = ramp.Color(5 + grain/2)
		m.colors[shaded*grains+grain] = ramp.Color(grain / 2)
		for step := range depthSteps {
			m.colors[(buried+step)*grains+grain] = ramp.Color(4).Mix(ramp.Color(1), uint8(min(45*step, 255))).Mix(ramp.Color(6), uint8(42*grain))
		}
	}
	const gloss = "00000444410300000001111100000000" + "00033100000000244420200000011000"
	for y := range grainSize {
		for x := range grainSize {
			m.grain[y][x] = gloss[(x+y)%len(gloss)] - '0'
			if scatter(x, y)%110 == 0 {
				m.grain[y][x] = 5
			}
		}
	}
	return m
})
