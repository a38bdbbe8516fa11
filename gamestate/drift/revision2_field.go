package drift

import "upright/gamestate/game"

var tow2 = towRules{
	shipMass: 100, lineLength: 20, hookReach: 15,
	stiffness: 64, topPull: game.One / 2, topSpeed: 7 * game.One / 2,
	looseTicks: second, shunTicks: 3 * second, throwPercent: 150,
	smashSpeed: game.One * 80 / 100, smashDamage: 4, smashShare: 200, calmTicks: 8,
	mostDents: 2, iceRadius: 13,
	lureReach: 40, lure: game.One / 12, rebound: game.One,
	winchReach: 38, winchPull: game.One / 24,
	streakTicks: 3 * second, dangerCount: 5,
	recharge: second / 2,
}

var cargoes2 = [cargoCount]cargoSpec{
	crate:   {name: "crate", points: 500, radius: 6, mass: 110, coastShare: 253, berth: dock, struck: smashes},
	lamp:    {name: "lamp", points: 600, radius: 5, mass: 40, coastShare: 252, berth: socket, struck: unhooks},
	boat:    {name: "boat", points: 1500, radius: 8, mass: 240, coastShare: 253, berth: dock, struck: dents},
	anchor:  {name: "anchor", radius: 7, mass: 130, coastShare: 254, struck: smashes},
	lantern: {name: "lantern", radius: 5, mass: 40, coastShare: 252, struck: unhooks},
	bird:    {name: "magpie", radius: 17, mass: 260, coastShare: 253, berth: crane},
}

var fixtures2 = fixtureRules{
	radii: [fixtureKindCount]int{
		current: 22, eddy: 56, buoy: 7, floe: 22, thicket: 30, bellows: 9, magnet: 10, gear: 16, dock: 17, socket: 12, crane: 26,
	},
	hullRadius: 5, bounceShare: 150, ejectSpeed: 4 * game.One,
	kick: game.One, gearKick: game.One, dockSpeed: game.One * 40 / 100, buoyPoints: 250,
	currentSpeed: game.One * 120 / 100, currentPush: game.One / 36, currentCarry: game.One * 35 / 100,
	thicket: thicketRules{coastShare: 236, cut: game.One / 4, growth: game.One / 40, leastRadius: 5},
	bellows: pulseRules{cycleTicks: 4 * second, onTicks: second, warningTicks: 3 * second, reach: 70, push: game.One / 12, carry: game.One * 80 / 100},
	magnet:  pulseRules{cycleTicks: 7 * second, onTicks: 3 * second, warningTicks: second, reach: 80, push: -game.One / 32, bend: -game.One / 12},
}
