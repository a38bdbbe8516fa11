package rapid

import (
	"image"
	"math/bits"
)

const groundY = 239

var bombNames = [...]string{"rolling", "plunger", "squiggly"}

type bomb struct {
	falling bool
	kind    int // an index into bombNames; it changes only the look
	x       int
	y       int // in units
	wait    int // ticks until the next one
}

func (w *world) bombBox() image.Rectangle {
	return w.rules.bomb.box.Add(image.Pt(w.bomb.x, w.bomb.y/unit))
}

func (w *world) moveBomb() {
	b := &w.bomb
	switch {
	case b.falling:
		b.y += w.pace.bombSpeed
		if w.bombBox().Max.Y >= groundY {
			w.showBombLanding()
			shortestWait := w.pace.bombWait * w.rules.bomb.shortestWaitPercent / 100
			*b = bomb{wait: w.rand.Between(shortestWait, w.pace.bombWait)}
		}
	case b.wait > 0:
		b.wait--
	default:
		w.dropBomb()
	}
}

// dropBomb fires from the lowest invader of any occupied column, each as likely as another.
func (w *world) dropBomb() {
	occupied := w.grid.occupied()
	for range w.rand.Below(bits.OnesCount64(occupied)) {
		occupied &= occupied - 1 // skips the leftmost
	}
	cell := w.grid.cell(w.grid.lowest(bits.TrailingZeros64(occupied)))
	w.bomb = bomb{
		falling: true,
		kind:    w.rand.Below(len(bombNames)),
		x:       cell.X + 7, // under the middle of the cell
		y:       (cell.Y + invaderHeight) * unit,
	}
	w.showBombDrop()
}
