// Package scenery paints Snowfall's four mountains: what lies behind a stage, the ground of
// the stage itself, each mountain's page of the map, and the ending.
//
// Every picture is painted when it is first wanted, by any goroutine, and drawing allocates
// nothing after that.
package scenery

import (
	"upright/gamestate/game"
	"upright/render"
	"upright/render/cache"
)

// Mountain is one of the four that the hero climbs.
type Mountain int

// The mountains, in the order in which they are climbed.
const (
	Hearth Mountain = iota
	Mill
	Crag
	Tooth
)

const (
	mountains = 4
	stages    = 8 // on each
)

// View is where and when a backdrop is seen.
type View struct {
	Stage    int // on its mountain, from 0 to 7
	X        int // the camera's scroll to the right
	Altitude int // the camera's scroll up from the bottom of the stage
	Wind     int // 1 or -1
	Tick     int
}

var ink = render.RGB(0x201838)

// perMountain returns a function that gives what build makes for a mountain, kept while it is in use.
func perMountain[T any](build func(m Mountain) T) func(m Mountain) T {
	var built [mountains]func() T
	for m := range built {
		built[m] = cache.Value(func() T { return build(Mountain(m)) })
	}
	return func(m Mountain) T { return built[m.known()]() }
}

// known is the nearest mountain that exists.
func (m Mountain) known() Mountain { return game.Clamp(m, Hearth, Tooth) }

// scatter is a number from 0 to 65535 that is fixed for a place.
func scatter(x, y int) int {
	n := uint32(x)*0x9e3779b1 + uint32(y)*0x85ebca77
	n = (n ^ n>>15) * 0x2c1b3c6d
	return int((n ^ n>>13) * 0x297a2d39 >> 16)
}
