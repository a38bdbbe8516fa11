package rapid

import (
	"math/bits"

	"upright/gamestate/game"
)

// paintCount is how many colours there are in a painted grid.
const paintCount = 3

// A bit for each invader of the outer columns.
const (
	leftColumn  = (1<<invaders - 1) / (1<<columns - 1)
	rightColumn = leftColumn << (columns - 1)
)

// paintAtRandom gives each invader a colour.
func (g *grid) paintAtRandom(random *game.Rand) {
	for n := range invaders {
		g.paint(n, random.Below(paintCount))
	}
}

func (g *grid) paint(n, color int) {
	for i := range g.painted {
		g.painted[i] &^= 1 << n
	}
	g.painted[color] |= 1 << n
}

// inColor has a bit for each living invader of a colour.
func (g *grid) inColor(color int) uint64 { return g.painted[color] & g.alive }

// beside returns the places that touch any of some others, along a row or a column.
func beside(places uint64) uint64 {
	return places<<columns | places>>columns | (places&^rightColumn)<<1 | (places&^leftColumn)>>1
}

// groupOf returns an invader, and all among some others that are joined to it.
func groupOf(n int, among uint64) uint64 {
	group := uint64(1) << n
	for {
		grown := group | beside(group)&among
		if grown == group {
			return group
		}
		group = grown
	}
}

// splash is a hit on a painted grid. An invader that touches none has no group to join, and so bursts.
func (w *world) splash(n int) {
	g := &w.grid
	own := g.inColor(w.color)
	switch {
	case own>>n&1 == 1:
		w.burst(n, groupOf(n, own))
	case beside(1<<n)&g.alive == 0:
		w.burst(n, 1<<n)
	default:
		g.paint(n, w.color)
		w.showPaint(n)
		game.Emit(&w.EventLog, InvaderPainted{Outcome: w.outcome(), Row: n / columns, Column: n%columns + 1})
	}
}

// burst pays the points once for a group's first invader, twice for its second, and so on.
// The cannon then takes the next colour.
func (w *world) burst(struck int, group uint64) {
	total := 0
	for place := 1; group != 0; place++ {
		points := place * w.points()
		w.remove(bits.TrailingZeros64(group), points)
		total += points
		group &= group - 1
	}
	w.showWin(struck, total)
	w.color = (w.color + 1) % paintCount
}

// exposed has a bit for the lowest invader of each column.
func (g *grid) exposed() (lowest uint64) {
	for column := range columns {
		if inColumn := g.alive & (leftColumn << column); inColumn != 0 {
			lowest |= 1 << bits.TrailingZeros64(inColumn)
		}
	}
	return lowest
}

// largestGroup returns that among some invaders which a shot from below can reach, or 0.
func (g *grid) largestGroup(among uint64) (largest uint64) {
	for open := g.exposed() & among; open != 0; {
		group := groupOf(bits.TrailingZeros64(open), among)
		if bits.OnesCount64(group) > bits.OnesCount64(largest) {
			largest = group
		}
		open &^= group
	}
	return largest
}

// largestGroupSize counts the best that the cannon could burst now.
func (w *world) largestGroupSize() int {
	return bits.OnesCount64(w.grid.largestGroup(w.grid.inColor(w.color)))
}
