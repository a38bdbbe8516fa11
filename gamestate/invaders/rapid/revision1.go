package rapid

import (
	"upright/gamestate/game"
	"upright/render"
)

// revision1 is released, and never changes.
var revision1 = revision{
	partialHash: true,

	lives:     3,
	haltTicks: 2 * game.TicksPerSecond,
	cannon: cannonRules{
		startX: 104, minX: 2, maxX: 205, speed: 2,
		box: render.Rect(3, 2, 11, 6), // a little smaller than the sprite
	},
	shots: shotRules{speed: 5, box: render.Rect(0, 0, 1, 4), topY: 32},
	bomb:  bombRules{firstWaitTicks: game.TicksPerSecond, shortestWaitPercent: 25, box: render.Rect(0, 0, 3, 7)},
	grid: gridRules{
		startX: 24, startY: 104, margin: 4, drop: invaderHeight, landingY: 232, speedUp: 2,
		box: render.Rect(2, 0, 12, invaderHeight), // as wide as the widest invader
	},
	curve: paceCurve{
		topLevel:  25,
		march:     byLevel{first: 52, step: 16},
		bombSpeed: byLevel{first: 420, step: 28},
		bombWait:  byLevel{first: 100, step: -4},
		percent:   [...]int{75, 100, 135},
	},
	points: byLevel{first: 100, step: 50},
}
