package rapid

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// gemMargin is how near a gem comes to each side, in pixels.
const gemMargin = 8

// gemRules have each dead invader drop a gem, which the wind carries. Speeds are in units a tick.
type gemRules struct {
	fallSpeed           int
	leastWind, mostWind int // each grid has its own, to one side or the other
	box                 image.Rectangle
	points              int // once for the first of a run of catches, twice for the second, and so on
	topMultiplier       int
}

func (r *gemRules) isOn() bool { return r.fallSpeed > 0 }

// gem is where one began to fall, and how long ago.
type gem struct {
	falling bool
	from    image.Point
	age     int
}

// gemAt is the middle of a gem at some age. It bounces off the sides.
func (w *world) gemAt(from image.Point, age int) image.Point {
	const span = art.Width - 2*gemMargin
	x := game.Abs(from.X-gemMargin+w.grid.wind*age/unit) % (2 * span)
	return image.Pt(gemMargin+min(x, 2*span-x), from.Y+w.rules.gems.fallSpeed*age/unit)
}

// gemLanding says where and at what age a gem is level with the cannon.
func (w *world) gemLanding(from image.Point) (x, age int) {
	age = max(cannonY-from.Y, 0) * unit / w.rules.gems.fallSpeed
	return w.gemAt(from, age).X, age
}

// gemWorth is that of the next catch.
func (w *world) gemWorth() int {
	return w.rules.gems.points * min(1+w.catches, w.rules.gems.topMultiplier)
}

func (w *world) dropGem(n int) {
	if w.rules.gems.isOn() {
		w.gems[n] = gem{falling: true, from: middle(w.grid.cell(n))}
	}
}

// moveGems gives the player all that are still in the air when the grid is empty.
func (w *world) moveGems() {
	if !w.rules.gems.isOn() {
		return
	}
	for i := range w.gems {
		g := &w.gems[i]
		if !g.falling {
			continue
		}
		g.age++
		switch at := w.gemAt(g.from, g.age); {
		case w.grid.alive == 0 || w.rules.gems.box.Add(at).Overlaps(w.cannonBox()):
			w.catchGem(at)
			*g = gem{}
		case at.Y >= groundY:
			w.showGemLost(at)
			w.catches = 0
			game.Emit(&w.EventLog, GemLost{w.outcome()})
			*g = gem{}
		}
	}
}

func (w *world) catchGem(at image.Point) {
	points := w.gemWorth()
	w.player().Score += int64(points)
	w.showCatch(at, points)
	w.catches++
	game.Emit(&w.EventLog, GemCaught{game.Outcome{Player: w.active, Points: points}})
}
