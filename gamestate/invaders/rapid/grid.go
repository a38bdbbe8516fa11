package rapid

import (
	"image"
	"math/bits"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

const (
	columns  = 11
	rows     = 5
	invaders = columns * rows
	pitch    = 16

	invaderHeight = 8
)

// stepLength is how far the grid goes for each of the march's cues. No rule reads it.
const stepLength = 12 * unit

// grid is the invaders, which all move together. They are numbered as in 1978:
// from the bottom left, along each row.
type grid struct {
	alive     uint64
	x         int // in units, of number 0's cell
	y         int
	direction int                // -1 or 1
	travelled int                // units; only the march's cues use it
	painted   [paintCount]uint64 // a bit for each invader of each colour, alive or not
	wind      int                // units a tick, by which its gems are carried
}

func (r *gridRules) newGrid() grid {
	return grid{alive: 1<<invaders - 1, x: r.startX * unit, y: r.startY, direction: 1}
}

// dealGrid is a new grid, as the seed has it.
func (w *world) dealGrid() grid {
	rules := &w.rules.grid
	g := rules.newGrid()
	if rules.shapes != nil {
		g.alive = rules.shapes[w.rand.Below(len(rules.shapes))]
		g.direction = w.rand.Sign()
	}
	if gems := &w.rules.gems; gems.isOn() {
		g.wind = w.rand.Between(gems.leastWind, gems.mostWind)
		g.wind *= w.rand.Sign()
	}
	if rules.painted {
		g.paintAtRandom(&w.rand)
	}
	return g
}

// comingGrid is the one that the next round starts with.
func (w *world) comingGrid() grid {
	if w.rules.timed {
		return w.dealt
	}
	return w.rules.grid.newGrid()
}

func (g *grid) count() int { return bits.OnesCount64(g.alive) }

func (g *grid) lives(n int) bool { return g.alive>>n&1 != 0 }

func (g *grid) cell(n int) image.Point {
	// The shift rounds down where x is negative too; a division would not.
	return image.Pt(g.x>>8+pitch*(n%columns), g.y-pitch*(n/columns))
}

// wallBehind is the side of the picture that the grid is moving away from.
func (g *grid) wallBehind() game.Fixed {
	if g.direction < 0 {
		return game.Px(art.Width)
	}
	return 0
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

// lowestEdge is the y just under the lowest invader.
func (g *grid) lowestEdge() int { return g.cell(bits.TrailingZeros64(g.alive)).Y + invaderHeight }

// invaderIn returns the lowest invader whose box overlaps a rectangle.
func (w *world) invaderIn(r image.Rectangle) (n int, found bool) {
	g := &w.grid
	box := &w.rules.grid.box
	for row := range rows {
		if y := g.y - pitch*row; y+box.Min.Y >= r.Max.Y || y+box.Max.Y <= r.Min.Y {
			continue
		}
		for n := row * columns; n < (row+1)*columns; n++ {
			if g.lives(n) && box.Add(g.cell(n)).Overlaps(r) {
				return n, true
			}
		}
	}
	return 0, false
}

// gridLimits returns the least and the greatest x that keep the living on the field.
func (w *world) gridLimits() (left, right int) {
	occupied := w.grid.occupied()
	margin := w.rules.grid.margin
	left = margin - pitch*bits.TrailingZeros64(occupied)
	right = art.Width - margin - pitch*bits.Len64(occupied)
	return left * unit, right * unit
}

// gridSpeed is in units a tick. It rises with the square of the number killed.
func (w *world) gridSpeed() int {
	dead := invaders - w.grid.count()
	return w.pace.march + w.rules.grid.speedUp*w.pace.march*dead*dead/(invaders*invaders)
}

// marchGrid moves the grid, which bounces off each edge and drops.
func (w *world) marchGrid() {
	g := &w.grid
	distance := w.gridSpeed()
	g.x += g.direction * distance
	if left, right := w.gridLimits(); g.x <= left || g.x >= right {
		g.x = game.Clamp(g.x, left, right)
		g.direction = -g.direction
		g.y += w.rules.grid.drop
		w.voice.PlayAt(soundTurn, w.grid.wallBehind())
		game.Emit(&w.EventLog, GridTurned{Outcome: w.outcome(), HeadingLeft: g.direction < 0})
	}

	stepBefore := g.travelled / stepLength
	g.travelled += distance
	if step := g.travelled / stepLength; step != stepBefore {
		w.play(marchNotes[step%len(marchNotes)])
	}
}
