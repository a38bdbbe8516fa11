package rapid

import (
	"image"
	"math/bits"

	"upright/gamestate/invaders/art"
	"upright/render"
)

const (
	columns  = 11
	rows     = 5
	invaders = columns * rows
	pitch    = 16

	invaderHeight = 8
	gridStartX    = 24
	gridStartY    = 104 // of the bottom row
	edge          = 4   // how near a cell comes to each side
	bottom        = 232
	stepLength    = 12 * unit // the distance between two notes of the march
)

// grid is the invaders, which all move together. They are numbered as in 1978:
// from the bottom left, along each row.
type grid struct {
	alive     uint64
	x         int // in units, of number 0's cell
	y         int
	direction int // -1 or 1
	travelled int // units
}

func newGrid() grid {
	return grid{alive: 1<<invaders - 1, x: gridStartX * unit, y: gridStartY, direction: 1}
}

func (g *grid) count() int { return bits.OnesCount64(g.alive) }

func (g *grid) lives(n int) bool { return g.alive>>n&1 != 0 }

func (g *grid) cell(n int) image.Point {
	// The shift rounds down where x is negative too; a division would not.
	return image.Pt(g.x>>8+pitch*(n%columns), g.y-pitch*(n/columns))
}

// box is what a shot must touch. It is as wide as the widest invader for all.
func (g *grid) box(n int) image.Rectangle {
	cell := g.cell(n)
	return render.Rect(cell.X+2, cell.Y, 12, invaderHeight)
}

// touching returns the lowest invader in a rectangle.
func (g *grid) touching(r image.Rectangle) (n int, found bool) {
	for row := range rows {
		if y := g.y - pitch*row; y >= r.Max.Y || y+invaderHeight <= r.Min.Y {
			continue
		}
		for n := row * columns; n < (row+1)*columns; n++ {
			if g.lives(n) && g.box(n).Overlaps(r) {
				return n, true
			}
		}
	}
	return 0, false
}

// occupied has a bit for each column with anyone in it.
func (g *grid) occupied() (mask uint64) {
	for row := range rows {
		mask |= g.alive >> (columns * row) & (1<<columns - 1)
	}
	return mask
}

// lowest returns the lowest invader of a column that is occupied.
func (g *grid) lowest(column int) int {
	for !g.lives(column) {
		column += columns
	}
	return column
}

// limits returns the least and the greatest x that keep the living on the field.
func (g *grid) limits() (left, right int) {
	occupied := g.occupied()
	return (edge - pitch*bits.TrailingZeros64(occupied)) * unit, (art.Width - edge - pitch*bits.Len64(occupied)) * unit
}

// speed rises to three times the level's own as the grid thins.
func (g *grid) speed(p pace) int {
	dead := invaders - g.count()
	return p.march + 2*p.march*dead*dead/(invaders*invaders)
}

// march moves the grid, which bounces off each edge and drops by an invader's height.
func (g *grid) march(distance int) {
	left, right := g.limits()
	g.x += g.direction * distance
	g.travelled += distance
	if g.x <= left || g.x >= right {
		g.x = min(max(g.x, left), right)
		g.direction = -g.direction
		g.y += invaderHeight
	}
}

// lowestEdge is the y just under the lowest invader.
func (g *grid) lowestEdge() int { return g.cell(bits.TrailingZeros64(g.alive)).Y + invaderHeight }
