package drift

import "upright/gamestate/game"

var bosses2 = [kindCount]bossSpec{
	dredger: {
		name: "The Dredger", phases: 3, phaseHealth: perDifficulty{easy: 12, normal: 20, hard: 24},
		phaseGifts: []gift{shieldCharge, shieldCharge, extraLife},
		phaseHints: []story{
			says(tock, "It is sucking us towards the bucket. Keep the engine going."),
			says(tock, "It will ram twice now, before it stalls."),
		},
		invulnerableTicks: 2 * second, start: game.At(50, 120), debrisLimit: 3, attackPace: 108,
	},
	rime: {
		name: "Old Rime", phases: 3, phaseHealth: perDifficulty{easy: 14, normal: 28, hard: 36},
		phaseGifts:        []gift{shieldCharge, shieldCharge, extraLife},
		invulnerableTicks: 2 * second, start: game.At(60, 120), debrisLimit: 3, attackPace: 116,
	},
	creeper: {
		name: "The Creeper", phases: 3, phaseHealth: perDifficulty{easy: 12, normal: 20, hard: 24},
		phaseGifts:        []gift{shieldCharge, shieldCharge, extraLife},
		phaseHints:        []story{says(wren, "It has grown back, and longer. I hate gardening.")},
		invulnerableTicks: 2 * second, start: game.At(40, 60), attackPace: 124,
	},
	magpie: {
		name: "The Magpie", phases: 3, phaseHealth: perDifficulty{easy: 60, normal: 90, hard: 105},
		phaseGifts: []gift{shieldCharge, moreBullets, shieldCharge},
		phaseHints: []story{
			says(thief, "GO AWAY. GO AWAY. GO AWAY."),
			says(thief, "IT IS THE ONLY ONE THAT STILL WORKS."),
			says(tock, "It has armoured itself in scrap. Our shots can only tire it."),
		},
		invulnerableTicks: 2 * second, start: game.At(70, 110), debrisLimit: 4, attackPace: 130,
	},
}

var dredger2 = dredgerRules{
	stalkTicks: 4 * second, warningTicks: 70, lockTicks: 40, ramTicks: 65, stallTicks: 4 * second,
	turnRate: 190, ramFactor: 6, sternDegrees: 75,
	rams: []int{1, 1, 2},
	fans: []fanRules{
		{everyTicks: 150, debris: debrisRules{kind: rubble, everyTicks: 8 * second}},
		{debris: debrisRules{kind: rubble, everyTicks: 5 * second}},
		{everyTicks: 110, boltsASide: 1, stepDegrees: 28, debris: debrisRules{kind: rubble, everyTicks: 8 * second}},
	},
	suctionPhase: 1, suctionReach: 130, suction: game.One / 70,
}

var rime2 = rimeRules{
	shellRadius: 22, bareTicks: 7 * second, growTicks: 3 * second / 2,
	orbit:  orbitRules{periodTicks: 30 * second, halfWidth: 90, halfHeight: 60},
	rings:  []ringRules{{everyTicks: 280, bolts: 6}, {everyTicks: 260, bolts: 7}, {everyTicks: 240, bolts: 8}},
	fans:   []fanRules{{}, {everyTicks: 170}, {everyTicks: 170, boltsASide: 1, stepDegrees: 30}},
	debris: debrisRules{kind: shard, everyTicks: 9 * second},
}

var creeper2 = creeperRules{
	buds: []int{7, 9, 12}, spacing: 13,
	lightReach: 75, openTicks: 24,
	turnRate: 170, weaveDegrees: 35, weaveTicks: 150,
	crawlTicks: 5 * second, warningTicks: 50, lungeTicks: 45, lungeFactor: 4,
	seedTicks: []int{0, 280, 210},
}

var magpie2 = magpieRules{
	orbit: orbitRules{periodTicks: 16 * second, halfWidth: 100, halfHeight: 62},
	fan:   fanRules{everyTicks: 130, boltsASide: 2, stepDegrees: 22, debris: debrisRules{kind: gyre, everyTicks: 7 * second}},
	swoop: swoopRules{
		cycleTicks: 300, rearsAt: 170, locksAt: 200, divesAt: 235,
		turnRate: game.Degrees(90), speedFactor: 3, eggTicks: 30, eggDegrees: 100,
	},
	spin:   spinRules{speedPercent: 50, everyTicks: 26, arms: 3, stepDegrees: 23, debris: debrisRules{kind: gazer, everyTicks: 7 * second}},
	armour: armour2,
}

var armour2 = armourRules{
	plates: 3, plateHealth: 30,
	tiringHits: perDifficulty{easy: 20, normal: 34, hard: 40},
	restTicks:  7 * second, haulTicks: 7 * second,
	struggle: game.One / 200,
	brood:    2,
	hint:     says(wren, "It is worn out! Hook it, and haul it under a hanging magnet."),
}
