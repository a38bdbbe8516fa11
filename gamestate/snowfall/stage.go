package snowfall

import (
	"image"

	"upright/gamestate/game"
)

// tile is the side of a square of a stage's grid, in pixels.
const tile = 16

// tileOf rounds down, even left of the map or above it.
func tileOf(f game.Fixed) int { return int(f >> 20) }

func floorToTile(f game.Fixed) game.Fixed { return game.Px(tileOf(f) * tile) }

// tileBottom is the middle of a tile's lower edge.
func tileBottom(column, row int) game.Vec { return game.At(column*tile+tile/2, (row+1)*tile) }

func tileMiddle(column, row int) game.Vec { return game.At(column*tile+tile/2, row*tile+tile/2) }

func isSolid(t byte) bool { return t == '#' || t == 'i' }

// isFloor is true of a tile that can always be stood on.
func isFloor(t byte) bool { return isSolid(t) || t == '=' }

func isIcicle(t byte) bool { return t == '^' || t == 'v' }

// side turns a direction, 1 or -1, into an index.
func side(direction int) int { return (direction + 1) / 2 }

// stage never changes, so all games share it. docs/snowfall.md explains its text.
type stage struct {
	stageSpec
	name, hint    string
	seconds       int
	tiles         []string
	columns, rows int

	wind      game.Fixed
	firstWind int        // its direction
	shove     game.Fixed // what it does to a hero on the ground
	// A stage may have an avalanche from the left or a whiteout from below, with these speeds.
	avalanche, whiteout game.Fixed
	rivalTicks          int // between the North Wind's own turns of the wind; 0 without him

	start   game.Vec
	stars   []game.Vec
	baddies []baddie
	lifts   []patrol
	brittle []int // the tiles that crumble, as row*columns + column

	flags      []game.Vec // in the order of the route
	hut, prize *game.Vec  // with no hut, the last star clears the stage
	sails      []runner
	burrs      []runner
	gates      []fixture
	drifts     []fixture
	updrafts   []fixture
	balloons   []game.Vec // their moorings
	mills      []game.Vec // which are only seen
	lee        [2][]bool  // by side and tile; nil with no trees

	route []waypoint

	// These are made when they are first wanted.
	layers   func() layers
	solution func() []game.Buttons
}

// runner is a sail or a burr, which the wind sends along a row. A place is its middle.
type runner struct {
	left, right, start game.Fixed
	y                  game.Fixed // a sail's top, or a burr's middle
	width              int
	moored             bool // it waits until it is boarded
}

// fixture is a gate, a drift or an updraft, at its full size, and the wind that works it.
type fixture struct {
	area image.Rectangle
	way  int
}

// waypoint is a place on the way that a stage was designed to be played.
type waypoint struct {
	at       game.Vec
	forPrize bool
}

// at returns a tile. The sides and the top are walls, and there is nothing below.
func (s *stage) at(column, row int) byte {
	switch {
	case column < 0 || column >= s.columns || row < 0:
		return '#'
	case row >= s.rows:
		return '.'
	default:
		return s.tiles[row][column]
	}
}

func (s *stage) size() game.Vec { return game.At(s.columns*tile, s.rows*tile) }

// sheltered reports whether a place is in the lee of a tree.
func (s *stage) sheltered(at game.Vec, windDirection int) bool {
	lee, i := s.lee[side(windDirection)], tileOf(at.Y)*s.columns+tileOf(at.X)
	return i >= 0 && i < len(lee) && lee[i]
}

// nearestWaypoint leaves out the way to the prize. It minds height more than distance, and
// takes the first of two that are as near.
func (s *stage) nearestWaypoint(at game.Vec) (nearest int) {
	cost := func(w waypoint) game.Fixed { return game.Abs(w.at.X-at.X)/4 + game.Abs(w.at.Y-at.Y) }
	for i, w := range s.route {
		if !w.forPrize && cost(w) < cost(s.route[nearest]) {
			nearest = i
		}
	}
	return nearest
}
