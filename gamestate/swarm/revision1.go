package swarm

import "upright/gamestate/game"

// revision1 is released, and must not change.
var revision1 = revision{
	partialHash: true,
	lives:       [...]int{5, 3, 2},
	stages:      stages1,
	pace:        paceRules{arrivingTicks: 5 * second / 2, leavingTicks: second, tallyTicks: 4 * second},
	curve: curveRules{
		pressurePerLoop: 4, pressurePerGrade: 4, topPressure: 48,
		haste:     ramp{start: 92, by: 1, every: 1, end: 140},
		bombs:     ramp{start: 3, perGrade: 1, by: 1, every: 4, end: 12},
		patience:  ramp{start: 150, perGrade: -35, by: -1, every: 2, end: 56},
		divers:    ramp{start: 2, by: 1, every: 4, end: 14},
		diveWait:  ramp{start: 120, by: -4, every: 1, end: 20},
		entryFire: ramp{start: 11, by: -1, every: 3, end: 2}, entryFireFrom: 5,
		bombSpeed: 7 * game.One / 4, bombSpeedPressure: 36,
	},
	score: scoreRules{
		inFlightFactor: 2, extraShipEvery: 100_000,
		bonusKill: 10, killBonus: 250,
		flightSize: 8, flightBonus: 1000, flightBonusStep: 500, flightBonusStages: 4, flightBonusSteps: 4,
		challengeHit: 100, perfectChallenge: 10_000,
	},

	ship: shipRules{
		y: 258, speed: 3 * game.One / 2, margin: 10, pairGap: 15, startOffset: 32,
		reach:       game.At(4, 4), // the sprite reaches 7 each way
		shieldTicks: 5 * second / 2, survivorTicks: second, lostTicks: 2 * second, lostLimit: 8 * second,
		ramThirds: 2,
	},
	gun: gunRules{muzzle: game.At(0, -6), reach: game.At(1, 4), earlyTicks: 6},
	weapons: [...]weaponSpec{
		single: {name: "single", volleys: 2, reload: 6, repeat: 18, speed: 6 * game.One, fan: []int{0}, cue: game.Cue{Name: "shot"}},
		spread: {name: "spread", volleys: 2, reload: 10, repeat: 22, speed: 5 * game.One, fan: []int{0, -14, 14}, cue: game.Cue{Name: "spread"}},
		lance:  {name: "lance", volleys: 2, reload: 14, repeat: 22, speed: 8 * game.One, fan: []int{0}, cue: game.Cue{Name: "lance"}, pierces: true},
		seeker: {
			name: "seeker", volleys: 2, reload: 10, repeat: 20, speed: 9 * game.One / 2, fan: []int{0}, cue: game.Cue{Name: "seeker"},
			seekTicks: second, seekDegrees: 3,
		},
		stream: {name: "stream", volleys: 5, reload: 5, repeat: 8, speed: 7 * game.One, fan: []int{0}, cue: game.Cue{Name: "shot"}},
	},
	blob: blobRules{
		gives:     []weapon{spread, lance, seeker, stream},
		waitTicks: 20 * second, missedTicks: 30 * second, points: 300,
		margin: 40, fall: game.One, sway: game.One / 2, swayTicks: 2 * second, reach: game.At(3, 12),
	},

	kinds: [kindCount]kindSpec{
		minnow: {name: "minnow", letter: 'm', points: 50, reach: game.At(6, 6), speed: 2 * game.One, dive: swoop, salvo: 1, reload: 40, toughness: [...]int{1, 1, 1}},
		dart:   {name: "dart", letter: 'd', points: 80, reach: game.At(6, 7), speed: 7 * game.One / 2, dive: lunge, salvo: 1, reload: 90, toughness: [...]int{1, 1, 1}},
		jelly:  {name: "jelly", letter: 'j', points: 100, reach: game.At(6, 6), speed: game.One, dive: sink, salvo: 6, reload: 14, toughness: [...]int{1, 1, 2}},
		manta:  {name: "manta", letter: 'w', points: 120, reach: game.At(7, 6), speed: 9 * game.One / 4, dive: weave, salvo: 2, reload: 45, toughness: [...]int{1, 1, 1}},
		crab:   {name: "crab", letter: 'c', points: 150, reach: game.At(7, 6), speed: 3 * game.One / 2, dive: sidle, salvo: 2, reload: 36, toughness: [...]int{2, 3, 4}},
		angler: {name: "angler", letter: 'A', points: 200, reach: game.At(7, 7), speed: 2 * game.One, dive: circle, salvo: 2, reload: 24, toughness: [...]int{2, 2, 3}},
		kraken: {name: "kraken", points: 5000, reach: game.At(17, 14)},
	},
	formation: formationRules{
		top: 46, columnPitch: 17, rowPitch: 15,
		swayTicks: 384, swayReach: 24, breathTicks: 256, breathGap: 3, turnDegrees: 8,
	},
	entry: entryRules{speed: 5 * game.One / 2, gapTicks: 8, stragglers: 2, fireTicks: span{20, 70}, turnDegrees: 10, straightRadius: 24},
	dive: diveRules{
		firstWaits: 7, waitPercent: span{60, 140}, fillingParts: 2, lastFew: 6, lastFewDivisor: 3, shieldTicks: second,
		anglerOdds: 4, anglerTakeOdds: 2, beamEvery: 2, escorts: 2,
		fireTicks: span{25, 45}, aim: span{-20, 20}, margin: 24, overshoot: 12,
	},
	bombs: bombRules{room: 48, noFireBelow: 190, aimDegrees: 32, reach: game.At(1, 1)},
	beam: beamRules{
		y: 178, margin: 28, reach: 22, openingTicks: 40, holdTicks: 64,
		mouth:     game.At(0, 14),
		towed:     game.At(0, -14), // behind, where no shot at the angler can seem to hit it
		riseSpeed: 2 * game.One / 3, dockSpeed: 5 * game.One / 2, towSlack: game.One, towLength: 60,
		rescueBonus: 1000, brokenTicks: second, dockedTicks: second / 2,
	},
	boss: bossRules{
		start: game.At(width/2, -50), mouth: game.At(0, 12), speed: 5 * game.One / 2,
		reelingTicks: 3 * second / 2, broodTicks: 30 * second,
		hitsPercent: [...]int{75, 100, 125}, patienceFloor: 50,
		hitPoints: 50, phaseBonus: 1000,
	},
}

// The kraken's ways of swimming.
var (
	patrol = swim{middle: game.At(width/2, 70), acrossTicks: 420, acrossReach: 70, downTicks: 140, downReach: 6}
	loop   = swim{middle: game.At(width/2, 92), acrossTicks: 360, acrossReach: 76, downTicks: 180, downReach: 30}
	pounce = swim{middle: game.At(width/2, 62), acrossTicks: 310, acrossReach: 72, downTicks: 240, downReach: 84, staysLow: true}
)

// Its attacks.
var (
	fan      = attack{aimed: true, bombs: []spit{{-30, 75}, {-15, 75}, {0, 75}, {15, 75}, {30, 75}}}
	snipe    = attack{aimed: true, bombs: []spit{{0, 90}, {0, 105}, {0, 120}}}
	sprinkle = attack{bombs: []spit{{0, 70}}, sweep: 42, sweepVolleys: 13}
	curtain  = attack{bombs: []spit{{-64, 55}, {-48, 55}, {-32, 55}, {-16, 55}, {0, 55}, {16, 55}, {32, 55}, {48, 55}, {64, 55}}, stagger: 8}
)

var youngKraken = []phase{
	{hits: 16, swim: patrol, attack: fan, every: 90},
	{hits: 16, swim: loop, attack: snipe, every: 50, brood: minnow, hatch: 80},
	{hits: 18, swim: pounce, attack: curtain, every: 110},
}

var oldKraken = []phase{
	{hits: 20, swim: patrol, attack: fan, every: 70, brood: minnow, hatch: 150},
	{hits: 20, swim: loop, attack: sprinkle, every: 11},
	{hits: 20, swim: patrol, attack: snipe, every: 45, brood: dart, hatch: 70},
	{hits: 24, swim: pounce, attack: curtain, every: 85, brood: jelly, hatch: 260},
}
