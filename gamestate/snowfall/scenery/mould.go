package scenery

import (
	"sync"

	"upright/gamestate/internal/paint"
)

// mould gives each pixel of a solid tile its finish. It holds finishes times grains, so that adding
// a material's grain gives an index of its palette.
type mould [tile][tile]uint8

// The finishes. Those from buried on go ever deeper into the ground.
const (
	cutAway = iota
	outline
	lit
	shaded
	snowBright
	snowPlain
	snowShade
	buried

	depthSteps = 8
	finishes   = buried + depthSteps
)

// window says which of 5x5 tiles are solid, five bits to a column with the rightmost lowest.
type window uint32

func (w window) next(rows *[5]string, column int) window {
	w <<= 5
	for i, row := range rows {
		w |= window(paint.Bit(isSolid(letter(row, column)))) << i
	}
	return w
}

// mould picks the mould for the middle tile.
func (w window) mould(column int) *mould {
	moulds := groundMoulds()
	near := w>>6&7 | w>>11&7<<3 | w>>16&7<<6
	if near != allNear {
		return moulds.edges[near][column&(capKinds-1)]
	}
	// A corner lies deep if the 4x4 tiles around it are solid.
	const block = 0b01111_01111_01111_01111
	deep := 0
	for corner, shift := range [...]int{5, 0, 6, 1} {
		deep |= paint.Bit(w>>shift&block == block) << corner
	}
	return &moulds.cores[deep]
}

// neighbours is the middle 3x3 of a window, three bits to a column.
type neighbours int

const (
	allNear  = 1<<9 - 1
	capKinds = 4 // tiles before the edge of the snow repeats
)

func neighbour(dx, dy int) neighbours { return 1 << (3*(1-dx) + dy + 1) }

func (n neighbours) solid(dx, dy int) bool { return n&neighbour(dx, dy) != 0 }

// plain drops the corners that make no difference, because a side next to them is open.
func (n neighbours) plain() neighbours {
	for _, dx := range [...]int{-1, 1} {
		for _, dy := range [...]int{-1, 1} {
			if !n.solid(dx, 0) || !n.solid(0, dy) {
				n &^= neighbour(dx, dy)
			}
		}
	}
	return n | neighbour(0, 0)
}

type mouldSet struct {
	edges [allNear + 1][capKinds]*mould
	cores [16]mould // by which corners lie deep: top left, top right, bottom left, bottom right
}

var groundMoulds = sync.OnceValue(func() *mouldSet {
	set := new(mouldSet)
	for n := range neighbours(allNear) {
		kinds := &set.edges[n.plain()]
		for kind := range kinds {
			if kinds[kind] == nil {
				kinds[kind] = cast(func(x, y int) int { return n.plain().finish(x, y, kind) })
			}
		}
		set.edges[n] = *kinds
	}
	for deep := range set.cores {
		set.cores[deep] = *cast(func(x, y int) int {
			top := deep&1*(tile-x) + deep>>1&1*x
			bottom := deep>>2&1*(tile-x) + deep>>3*x
			return buriedAt(x, y, tile+(top*(tile-y)+bottom*y)/tile)
		})
	}
	return set
})

func cast(finish func(x, y int) int) *mould {
	m := new(mould)
	for y := range tile {
		for x := range tile {
			m[y][x] = uint8(finish(x, y) * grains)
		}
	}
	return m
}

// buriedAt is the finish so many pixels from the air.
func buriedAt(x, y, depth int) int {
	return buried + min(int(paint.Dither(x, y, max(depth-3, 0)*8, 32))/32, depthSteps-1)
}

// finish shapes a tile at the edge of the ground. Its top stays level, since the hero walks there.
func (n neighbours) finish(x, y, kind int) int {
	const far = 2 * tile
	gap := func(open bool, pixels int) int {
		if open {
			return pixels
		}
		return far
	}
	along := kind*tile + x
	chip := paint.Bit(y > 7 && y < 14 && scatter(kind, y/3)%3 == 0)
	up := gap(!n.solid(0, -1), y)
	down := gap(!n.solid(0, 1), tile-1-y-paint.Bit(scatter(along/3, 1)%3 == 0))
	left := gap(!n.solid(-1, 0), x-chip)
	right := gap(!n.solid(1, 0), tile-1-x-chip)
	side := min(left, right)
	edge := min(side, down, side+down-3)

	snow := 5 + (paint.Swing(along, 32, 12)+paint.Swing(3*along+9, 32, 12)+scatter(along/2, 2)%8)/8 + max(3-side, 0)
	switch {
	case edge < 0 || up+side < 1:
		return cutAway
	case up < snow && (side == 0 || up == snow-1):
		return snowShade
	case up < 2:
		return snowBright
	case up < snow:
		return snowPlain
	case edge == 0 || up == snow:
		return outline
	case left == 1 && down > 2:
		return lit
	case right == 1 || down < 3 || up == snow+1:
		return shaded
	}
	depth := min(up, side, tile-1-y+far*paint.Bit(n.solid(0, 1)), tile)
	for _, dx := range [...]int{-1, 1} {
		for _, dy := range [...]int{-1, 1} {
			if !n.solid(dx, dy) {
				depth = min(depth, paint.Distance(x-(dx+1)/2*(tile-1), y-(dy+1)/2*(tile-1)))
			}
		}
	}
	return buriedAt(x, y, depth)
}

// iceMoulds is by which sides are open: 1 the top, 2 the bottom, 4 the left and 8 the right.
var iceMoulds = sync.OnceValue(func() *[16]mould {
	moulds := new([16]mould)
	for open := range moulds {
		moulds[open] = *cast(func(x, y int) int {
			from := func(side, pixels int) int { return pixels + tile*paint.Bit(open&side == 0) }
			up, down, left, right := from(1, y), from(2, tile-1-y), from(4, x), from(8, tile-1-x)
			switch {
			case min(down, left, right) == 0:
				return outline
			case up == 0:
				return snowBright
			case up == 1 || left == 1:
				return lit
			case down == 1 || right == 1:
				return shaded
			}
			return buried + min(up/3, 4)
		})
	}
	return moulds
})
