package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	tileBits = 4
	tile     = 1 << tileBits
)

// grid is a stage's rows of letters. Beyond it is more of the nearest tile.
type grid []string

func (g grid) row(row int) string { return g[game.Clamp(row, 0, len(g)-1)] }

func (g grid) at(column, row int) byte { return letter(g.row(row), column) }

func letter(row string, column int) byte {
	if row == "" {
		return '.'
	}
	return row[game.Clamp(column, 0, len(row)-1)]
}

func isSolid(letter byte) bool { return letter == '#' || letter == 'i' }

// kit is what one mountain's stages are built from.
type kit struct {
	rock     *material
	ledges   [4][2]*render.Layer // by which ends are open, then by column
	trinkets []*render.Canvas
	pines    [tallestPine]*render.Canvas
}

var kitOf = perMountain(func(m Mountain) *kit {
	return &kit{rock: newRock(m), ledges: paintLedges(m), trinkets: trinkets(m), pines: paintPines(m)}
})

// Terrain paints the visible part of a stage's grid, with the canvas's top left corner at pixel cameraX,
// cameraY of it. '#' is ground, 'i' ice, '=' a ledge, '^' and 'v' icicles, 'T' a pine, and the rest air.
func (m Mountain) Terrain(c *render.Canvas, tiles []string, cameraX, cameraY, wind, tick int) {
	if len(tiles) == 0 {
		return
	}
	k, g := kitOf(m), grid(tiles)
	left, right := cameraX>>tileBits, (cameraX+c.W-1)>>tileBits
	top, bottom := cameraY>>tileBits, (cameraY+c.H-1)>>tileBits

	// A pine leans out of its column, and passes behind the ground beside it.
	for row := max(top, 0); row <= min(bottom, len(g)-1); row++ {
		for column := left - 1; column <= right+1; column++ {
			if letter(g[row], column) == 'T' && (row == top || row == 0 || letter(g[row-1], column) != 'T') {
				k.drawPines(c, g, column, row, column*tile-cameraX, cameraY, wind, tick)
			}
		}
	}
	// A trinket on the row below the canvas may reach into it.
	for row := top; row <= bottom+1; row++ {
		k.drawRow(c, g, row, left, right, cameraX, row*tile-cameraY)
	}
}

func (k *kit) drawRow(c *render.Canvas, g grid, row, left, right, cameraX, y int) {
	rows := [5]string{g.row(row - 2), g.row(row - 1), g.row(row), g.row(row + 1), g.row(row + 2)}
	above, here, below := rows[1], rows[2], rows[3]
	var around window
	for column := left - 4; column <= right; column++ {
		around = around.next(&rows, column+2)
		if column < left {
			continue
		}
		x := column*tile - cameraX
		switch letter(here, column) {
		case '#':
			k.rock.draw(c, around.mould(column), column, row, x, y)
			if pick := scatter(column, row); pick%5 < 2 && letter(above, column) == '.' {
				trinket := k.trinkets[pick/5%len(k.trinkets)]
				c.Blit(trinket, x+2+pick>>8%(tile-3-trinket.W), y-trinket.H)
			}
		case 'i':
			open := paint.Bit(letter(above, column) != 'i') | paint.Bit(letter(below, column) != 'i')<<1 | openEnds(here, column)<<2
			ice().draw(c, &iceMoulds()[open], column, row, x, y)
		case '=':
			c.BlitLayer(k.ledges[openEnds(here, column)][column&1], x, y)
		case '^':
			c.BlitLayer(icicles()[0][column&1], x, y)
		case 'v':
			c.BlitLayer(icicles()[1][column&1], x, y)
		}
	}
}

// openEnds is 1 if a run of like tiles ends on the left of a column, plus 2 if it does on the right.
func openEnds(row string, column int) int {
	like := letter(row, column)
	return paint.Bit(letter(row, column-1) != like) | paint.Bit(letter(row, column+1) != like)<<1
}

// drawPines draws the run of 'T' that passes through a tile. One too long for a tree is several.
func (k *kit) drawPines(c *render.Canvas, g grid, column, row, x, cameraY, wind, tick int) {
	top, end := row, row
	for top > 0 && g.at(column, top-1) == 'T' {
		top--
	}
	for end < len(g) && g.at(column, end) == 'T' {
		end++
	}
	for ; end > top; end -= tallestPine {
		pine := k.pines[min(end-top, tallestPine)-1]
		bend := wind * (pine.H*3/4 + 30 + paint.Swing(max(tick, 0)+paint.Wrap(37*column, 110), 110, 10)) // sixteenths, at the tip
		paint.BlitRows(c, pine, x+(tile-pine.W)/2, end*tile-cameraY-pine.H, func(row int) int {
			up := pine.H - row
			return bend * up * up / (16 * pine.H * pine.H)
		})
	}
}
