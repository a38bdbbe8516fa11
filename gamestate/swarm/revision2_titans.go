package swarm

import (
	"slices"

	"upright/gamestate/game"
)

// pincer is a crab. It hammers the place where the ship is, and its bubbles bounce off the sides.
var pincer = titan{
	name: "pincer", look: pincerLook, hits: 130, reach: game.At(26, 15), points: 4000, restTicks: 70, parTicks: 50 * second,
	swim: swim{middle: game.At(width/2, 78), acrossTicks: 520, acrossReach: 52, downTicks: 65, downReach: 2},
	parts: []part{
		{name: "claw", hits: 16, reach: game.At(12, 12), offset: game.At(-46, 22), sway: game.At(3, 5)},
		{name: "claw", hits: 16, reach: game.At(12, 12), offset: game.At(46, 22), sway: game.At(3, 5)},
		{name: "barnacle", hits: 8, reach: game.At(6, 6), offset: game.At(-19, 19)},
		{name: "barnacle", hits: 8, reach: game.At(6, 6), offset: game.At(19, 19)},
	},
	moves: []move{hammer, squirt, hammer, bubbles, pebbles, gravel},
}

var (
	hammer  = move{name: "hammer", by: "claw", alone: true, signalTicks: 60, lane: laneSpec{clawLane, 13, 22}}
	squirt  = move{name: "squirt", by: "barnacle", signalTicks: 40, volleys: 2, gap: 24, volley: attack{aimed: true, leads: true, bombs: []spit{{0, 100}}}}
	pebbles = move{name: "pebbles", signalTicks: 40, volleys: 3, gap: 22, volley: attack{aimed: true, leads: true, bombs: []spit{{0, 105}}}}
	bubbles = move{
		name: "bubbles", signalTicks: 45, volleys: 2, gap: 60, bomb: bomb{look: bubbleBomb, bounces: true},
		volley: attack{bombs: []spit{{-48, 85}, {-18, 70}, {18, 70}, {48, 85}}, stagger: 9},
	}
	gravel = move{name: "gravel", cornered: true, signalTicks: 50, volleys: 1, volley: attack{aimed: true, bombs: []spit{{-5, 70}, {0, 95}, {5, 80}, {-2, 60}, {3, 55}}}}
)

// moray is a serpent that winds over the reef. Its coils rain in a ripple, and its eggs burst.
var moray = titan{
	name: "moray", look: morayLook, hits: 110, reach: game.At(15, 13), points: 6000, restTicks: 64, parTicks: 55 * second,
	swim:  swim{middle: game.At(width/2, 98), acrossTicks: 560, acrossReach: 84, downTicks: 280, downReach: 42},
	parts: slices.Repeat([]part{{name: "coil", hits: 11, reach: game.At(10, 10), lagTicks: 22}}, 8),
	moves: []move{rain, snake, egg, fangs, rain, egg, fangs},
}

var (
	rain  = move{name: "rain", by: "coil", signalTicks: 45, volleys: 8, gap: 9, ripple: true, volley: attack{bombs: []spit{{0, 95}}}}
	snake = move{
		name: "snake", signalTicks: 45, volleys: 6, gap: 8, bomb: bomb{look: spineBomb, weaves: true},
		volley: attack{bombs: []spit{{0, 85}}},
	}
	egg = move{
		name: "egg", signalTicks: 45, volleys: 2, gap: 45, bomb: bomb{look: eggBomb, burstY: 160, shards: 4},
		volley: attack{aimed: true, bombs: []spit{{0, 70}}},
	}
	// The fangs close on either side of a ship, so for once it is safe to keep still.
	fangs = move{
		name: "fangs", cornered: true, signalTicks: 45, volleys: 4, gap: 7, bomb: bomb{look: spineBomb},
		volley: attack{aimed: true, bombs: []spit{{-9, 115}, {9, 115}}},
	}
)

// medusa is a jelly whose lanterns fence the sea with rays, while her stings sink between them.
var medusa = titan{
	name: "medusa", look: medusaLook, hits: 160, reach: game.At(30, 17), points: 8000, restTicks: 60, parTicks: 60 * second,
	swim: swim{middle: game.At(width/2, 66), acrossTicks: 900, acrossReach: 26, downTicks: 150, downReach: 7},
	parts: []part{
		{name: "lantern", hits: 12, reach: game.At(7, 8), offset: game.At(-72, 48), sway: game.At(8, 4)},
		{name: "lantern", hits: 12, reach: game.At(7, 8), offset: game.At(-25, 66), sway: game.At(6, 4)},
		{name: "lantern", hits: 12, reach: game.At(7, 8), offset: game.At(25, 66), sway: game.At(6, 4)},
		{name: "lantern", hits: 12, reach: game.At(7, 8), offset: game.At(72, 48), sway: game.At(8, 4)},
	},
	moves: []move{stings, fence, spawn, veil, stings, glare, veil},
}

var (
	fence  = move{name: "fence", by: "lantern", signalTicks: 60, lane: laneSpec{rayLane, 7, 50}}
	glare  = move{name: "glare", signalTicks: 70, lane: laneSpec{rayLane, 30, 40}}
	spawn  = move{name: "spawn", signalTicks: 40, brood: glassfish, broodSize: 3, gap: 26}
	stings = move{
		name: "stings", signalTicks: 45, volleys: 3, gap: 54, bomb: bomb{look: moteBomb},
		volley: attack{bombs: []spit{{-39, 55}, {-26, 55}, {-13, 55}, {0, 55}, {13, 55}, {26, 55}, {39, 55}}, stagger: 6},
	}
	veil = move{
		name: "veil", cornered: true, signalTicks: 45, volleys: 1, bomb: bomb{look: moteBomb},
		volley: attack{aimed: true, bombs: []spit{{-9, 58}, {-6, 62}, {-3, 66}, {0, 70}, {3, 66}, {6, 62}, {9, 58}}},
	}
)

// elderKraken sweeps half of the sea with an arm, and hangs walls of ink with one way through.
var elderKraken = titan{
	name: "kraken", look: krakenLook, hits: 230, reach: game.At(24, 24), points: 15_000, restTicks: 56, parTicks: 65 * second,
	swim: swim{middle: game.At(width/2, 84), acrossTicks: 640, acrossReach: 34, downTicks: 210, downReach: 8},
	parts: []part{
		{name: "arm", hits: 22, reach: game.At(10, 10), offset: game.At(-64, 44), sway: game.At(10, 12)},
		{name: "arm", hits: 22, reach: game.At(10, 10), offset: game.At(64, 44), sway: game.At(10, 12)},
		{name: "feeler", hits: 16, reach: game.At(8, 8), offset: game.At(-26, 56), sway: game.At(12, 6)},
		{name: "feeler", hits: 16, reach: game.At(8, 8), offset: game.At(26, 56), sway: game.At(12, 6)},
	},
	moves: []move{swipe, whirl, ink, maelstrom, flick, swipe, ink},
}

var (
	swipe = move{name: "swipe", by: "arm", alone: true, signalTicks: 110, lane: laneSpec{armLane, 58, 30}}
	ink   = move{name: "ink", signalTicks: 55, volleys: 2, gap: 70, bomb: bomb{look: inkBomb}, wall: wallSpec{pitch: 10, opening: 40, speedPercent: 70, furthest: 50}}
	flick = move{name: "flick", by: "feeler", signalTicks: 40, volleys: 3, gap: 26, volley: attack{aimed: true, leads: true, bombs: []spit{{-12, 95}, {12, 95}}}}
	whirl = move{name: "whirl", signalTicks: 45, volleys: 20, gap: 7, bomb: bomb{big: true}, volley: attack{bombs: []spit{{0, 80}}, sweep: 40, sweepVolleys: 13}}
	// The maelstrom is a winding channel between two streams.
	maelstrom = move{
		name: "maelstrom", cornered: true, signalTicks: 55, volleys: 18, gap: 9, bomb: bomb{big: true},
		volley: attack{bombs: []spit{{-13, 75}, {13, 75}, {-45, 90}, {45, 90}}, sweep: 12, sweepVolleys: 16},
	}
)

// secondMoves are those of the second voyage.
var secondMoves = [...][]move{
	pincerLook: {
		{name: "anvil", by: "claw", alone: true, signalTicks: 60, lane: laneSpec{clawLane, 13, 22}, volleys: 1, volley: attack{bombs: []spit{{-50, 70}, {50, 70}}}, bomb: bomb{look: bubbleBomb, bounces: true}},
		{name: "foam", by: "barnacle", signalTicks: 45, volleys: 5, gap: 14, bomb: bomb{look: bubbleBomb, bounces: true}, volley: attack{bombs: []spit{{0, 75}}, sweep: 55, sweepVolleys: 5}},
		pebbles,
		{name: "hermits", signalTicks: 40, brood: crab, broodSize: 2, gap: 30},
		gravel,
	},
	morayLook: {
		{name: "clutch", by: "coil", signalTicks: 50, volleys: 3, gap: 24, ripple: true, bomb: bomb{look: eggBomb, burstY: 170, shards: 3}, volley: attack{bombs: []spit{{0, 60}}}},
		{name: "braid", signalTicks: 45, volleys: 6, gap: 10, bomb: bomb{look: spineBomb, weaves: true}, volley: attack{aimed: true, bombs: []spit{{-16, 85}, {16, 85}}}},
		{name: "shock", signalTicks: 55, lane: laneSpec{boltLane, 6, 24}},
		fangs,
	},
	medusaLook: {
		{name: "cage", by: "lantern", signalTicks: 60, lane: laneSpec{rayLane, 5, 130}, volleys: 2, gap: 60, bomb: bomb{look: moteBomb}, volley: attack{aimed: true, bombs: []spit{{0, 55}}}},
		{name: "bloom", signalTicks: 40, brood: jelly, broodSize: 2, gap: 40},
		{name: "spores", signalTicks: 45, volleys: 3, gap: 44, bomb: bomb{look: moteBomb, weaves: true}, volley: attack{bombs: []spit{{-30, 55}, {-10, 55}, {10, 55}, {30, 55}}, stagger: 10}},
		glare,
		veil,
	},
	krakenLook: {
		{name: "gauntlet", signalTicks: 55, volleys: 4, gap: 56, bomb: bomb{look: inkBomb}, wall: wallSpec{pitch: 12, opening: 40, speedPercent: 75, furthest: 40}},
		swipe,
		{name: "crossfire", by: "feeler", signalTicks: 45, volleys: 9, gap: 13, bomb: bomb{big: true}, volley: attack{bombs: []spit{{0, 75}}, sweep: 36, sweepVolleys: 9}},
		{name: "needles", signalTicks: 40, brood: dart, broodSize: 4, gap: 18},
		maelstrom,
	},
}
