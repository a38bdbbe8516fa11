package drift

import "upright/gamestate/game"

// revision1 is released, and must not change.
var revision1 = revision{
	partialHash: true,
	lives:       perDifficulty{easy: 5, normal: 3, hard: 2},

	campaign: campaignRules{
		levels: levels1,
		// A later start has the gifts that a careful pilot would have kept.
		chapters: []chapter{
			{ending: chapterEndings1[0]},
			{ending: chapterEndings1[1], upgrades: upgrades{bullets: 1, speed: 1, turning: 1}},
			{ending: chapterEndings1[2], upgrades: upgrades{bullets: 2, speed: 1, turning: 1}},
			{ending: chapterEndings1[3], upgrades: upgrades{bullets: 2, speed: 1, turning: 1}},
		},
		chapterLength:  4,
		timePercent:    perDifficulty{easy: 130, normal: 100, hard: 90},
		warningSeconds: 10,
		clearedTicks:   3 * second,
		graceTicks:     2 * second,
		recharge:       3 * second / 2, // a quarter of the battery
		safeRadius:     85,
		ringRadius:     100,
	},
	story: storyRules{
		opening: opening1, enemyNotes: enemyNotes1, giftNotes: giftNotes1,
		lockTicks: 30, relockTicks: 15, readingTicks: 90,
		graceTicks:  second,
		typingTicks: 30,
	},

	ship: shipRules{
		thrust: game.One / 28, topSpeed: 5 * game.One / 2, coastShare: 255,
		turnRate: 3 * 256, turnRampTicks: 5, turnUpgradePercent: 25,
		graceTicks: 3 * second, graceMargin: 12, graceLimit: 6 * second,
		respawnTicks: 2 * second, respawnMargin: 40, respawnLimit: 4 * second,
		ramDamage:    1,
		upgradesLost: upgrades{bullets: 1, speed: 1},
		pointerReach: 90,
	},
	shield: shieldRules{batteryTicks: 6 * second, radius: 11, bounceSpeed: game.One},
	gun: gunRules{
		repeatTicks: 18, shotLimit: 4, shotLimitPerBarrel: 3,
		speed: 4, speedPerUpgrade: 1, spreadDegrees: 2, muzzleOffset: 3, reach: 150, damage: 1,
	},
	gifts: giftRules{spareShares: 2, aimDegrees: span{-25, 25}, lifeTicks: 14 * second, topUpgrade: 2, bombRadius: 110, bombDamage: 8},

	kinds: [kindCount]kindSpec{
		rubble:   {name: "rubble", points: 25, health: 1, speed: game.One * 30 / 100},
		shard:    {name: "shard", points: 50, health: 1, speed: game.One * 42 / 100},
		spore:    {name: "spore", points: 100, health: 1, speed: game.One * 75 / 100},
		gyre:     {name: "gyre", points: 100, health: 1, speed: game.One * 52 / 100},
		gazer:    {name: "gazer", points: 200, health: 1, speed: game.One * 28 / 100},
		beetle:   {name: "beetle", points: 1500, radius: 9, health: 8, speed: game.One * 35 / 100},
		magpie:   {name: "magpie", points: 10_000, radius: 17, speed: game.One},
		saucer:   {name: "saucer", points: 500, radius: 8, health: 2, speed: game.One * 60 / 100},
		egg:      {name: "egg", points: 50, radius: 4, health: 1, speed: game.One * 90 / 100},
		platform: {name: "platform", radius: 10, health: 1, speed: game.One * 55 / 100},
		bolt:     {name: "bolt", radius: 1, speed: game.One * 150 / 100},
		pickup:   {radius: 9, speed: game.One * 20 / 100},
		shot:     {radius: 2},
		tug:      {radius: 4}, // the sprite reaches 6
	},
	enemies: enemyRules{
		pacePercent: perDifficulty{easy: 80, normal: 100, hard: 120}, pacePerLevel: 2,
		arrivalTicks: 40, gazerTurnRate: 130, retreatFactor: 4, boltTicks: 130,
	},
	split: splitRules{
		radii:        [sizeCount]int{big: 14, medium: 8, small: 4},
		speedPercent: span{85, 115}, percentPerSize: 45,
		startingAge:  span{0, 99}, // anywhere in a spore's pulse
		angleDegrees: span{25, 75}, offsetDivisor: 3,
	},
	shard: shardRules{tackTicks: 70, tackDegrees: 80},
	spore: sporeRules{pulseTicks: 100, turnDegrees: span{-70, 70}, puffPercent: 150},
	gyre:  gyreRules{turnRate: 200, turnSwing: 170, swingTicks: 7 * second},
	beetle: beetleRules{
		cycleTicks: 4 * second, rearsAt: 140, chargesAt: 180,
		creepTurnRate: 300, rearTurnRate: 600, chargeFactor: 4,
	},
	saucer: saucerRules{turnTicks: 128, turnDegrees: span{-60, 60}, eggTicks: 110, aimDegrees: span{-22, 22}},
	egg:    eggRules{lifeTicks: 9 * second, slowingTicks: 3 * second, glideTicks: second / 2},
	platform: platformRules{
		turnRate: 500, standOff: 60, nearDivisor: 4, holdFireTicks: 80, aimDegrees: span{-6, 6},
		reloadTicks: perDifficulty{easy: 130, normal: 100, hard: 80}, hastenTicks: second, shortestReload: 30,
	},
	bosses: [kindCount]bossSpec{magpie: {
		name:              "The Magpie",
		phases:            3,
		phaseHealth:       perDifficulty{easy: 45, normal: 60, hard: 75},
		invulnerableTicks: 2 * second,
		start:             game.At(70, 110),
		phaseGifts:        []gift{shieldCharge, shieldCharge},
		debrisLimit:       6,
		attackPace:        130,
	}},
	magpie: magpieRules{
		orbit: orbitRules{periodTicks: 12 * second, halfWidth: 110, halfHeight: 70},
		fan:   fanRules{everyTicks: 100, boltsASide: 2, stepDegrees: 20, debris: debrisRules{kind: rubble, everyTicks: 420}},
		swoop: swoopRules{
			cycleTicks: 200, rearsAt: 70, locksAt: 100, divesAt: 120,
			turnRate: game.Degrees(90), speedFactor: 2, eggTicks: 30, eggDegrees: 100,
		},
		spin: spinRules{speedPercent: 50, everyTicks: 22, arms: 3, stepDegrees: 23, debris: debrisRules{kind: gazer, everyTicks: 360}},
	},

	autopilot: newGunner,
	heartbeat: heartbeatRules{slowestTicks: 48, fastestTicks: 14, hastenTicks: 96},
}
