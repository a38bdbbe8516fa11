package fx

import (
	"sync"

	"upright/gamestate/game"
	"upright/render"
)

const (
	cloudSize   = 512
	cloudLevels = 6
)

// cloud is a square of dithered noise that tiles. A byte holds the levels of two gases.
var cloud = sync.OnceValue(func() []uint8 {
	dither := [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}
	gases := make([]uint8, cloudSize*cloudSize)
	for gas := range 2 {
		density := make([]int16, len(gases))
		for cell := 128; cell >= 16; cell /= 2 {
			addNoise(density, cell, game.Rand(7*gas+cell))
		}
		for i, d := range density {
			level := game.Clamp((int(d)-112+dither[i/cloudSize%4][i%4]*3/2)/22, 0, cloudLevels-1)
			gases[i] = gases[i]*cloudLevels + uint8(level)
		}
	}
	return gases
})

// addNoise adds smooth hills that are about a cell wide and a cell high.
func addNoise(density []int16, cell int, random game.Rand) {
	across := cloudSize / cell
	heights := make([]int, across*across)
	for i := range heights {
		heights[i] = random.Below(cell)
	}
	eased := make([]int, cell)
	for t := range eased {
		eased[t] = 256 * t * t * (3*cell - 2*t) / (cell * cell * cell)
	}
	for y := range cloudSize {
		above, below := heights[y/cell*across:], heights[(y/cell+1)%across*across:]
		between := func(column int) int { return above[column]<<8 + (below[column]-above[column])*eased[y%cell] }
		for column := range across {
			left, right := between(column), between((column+1)%across)
			for t, weight := range eased {
				density[y*cloudSize+column*cell+t] += int16((left<<8 + (right-left)*weight) >> 16)
			}
		}
	}
}

// Nebula is a sky of two gases. The colours are those at their thickest.
type Nebula [2]render.Color

// Draw paints the whole canvas with the part of the sky that starts at x, y.
func (n Nebula) Draw(c *render.Canvas, x, y int) {
	var palette [256]render.Color
	for i := range cloudLevels * cloudLevels {
		first := render.RGB(0x020208).Mix(n[0], uint8(255*(i/cloudLevels)/(cloudLevels-1)))
		palette[i] = first.Mix(n[1], uint8(170*(i%cloudLevels)/(cloudLevels-1)))
	}
	gases := cloud()
	for line := range c.H {
		source := gases[(y+line)&(cloudSize-1)*cloudSize:][:cloudSize]
		row, from := c.Row(line), x&(cloudSize-1)
		for len(row) > 0 {
			n := min(len(row), cloudSize-from)
			lookUp(row, source[from:from+n], &palette)
			row, from = row[n:], 0
		}
	}
}

// lookUp colours the start of a row. Four pixels share each turn of the loop, which would cost as much as they do.
func lookUp(row []render.Color, levels []uint8, palette *[256]render.Color) {
	row = row[:len(levels)]
	i := 0
	for ; i+4 <= len(levels); i += 4 {
		to, from := row[i:i+4:i+4], levels[i:i+4:i+4]
		to[0] = palette[from[0]]
		to[1] = palette[from[1]]
		to[2] = palette[from[2]]
		to[3] = palette[from[3]]
	}
	for ; i < len(levels); i++ {
		row[i] = palette[levels[i]]
	}
}
