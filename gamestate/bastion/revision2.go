package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// The kinds of wave.
var (
	slimes = &theme{
		name: "slimes", needs: basic, healthPercent: 115, entrySteps: 15 * second,
		squads: []squad{{kind: slime, count: 8, wavesPerExtra: 1}},
		title:  "Slimes", advice: "Basic towers kill most for their price.",
	}
	swarm = &theme{
		name: "swarm", needs: freeze, healthPercent: 70, entrySteps: 11 * second,
		squads: []squad{{kind: bee, count: 11, wavesPerExtra: 2}},
		title:  "Swarm", advice: "Bees are fast and fly over walls. Freeze them.",
	}
	armour = &theme{
		name: "armour", needs: sniper, healthPercent: 76, entrySteps: 15 * second,
		squads: []squad{{kind: goblin, count: 3, wavesPerExtra: 3, armoured: true}, {kind: slime, count: 3, wavesPerExtra: 3}},
		title:  "Armour", advice: "Shields stop most shots. A Sniper pierces them.",
	}
	stampede = &theme{
		name: "stampede", needs: defense, healthPercent: 95, entrySteps: 10 * second,
		squads: []squad{{kind: slime, count: 9, wavesPerExtra: 1, rushing: true}},
		title:  "Stampede", advice: "They outrun towers. Stop them at a Defense.",
	}
	prowl = &theme{
		name: "prowl", needs: sniper, healthPercent: 95, entrySteps: 14 * second,
		squads: []squad{{kind: kitty, count: 5, wavesPerExtra: 2}, {kind: goblin, count: 1, wavesPerExtra: 5}},
		title:  "Prowl", advice: "Kitties hide, until a Sniper or a Defense finds them.",
	}
)

var revision2 = revision{
	levelIsWave: true,
	draw:        drawRelief,
	lives:       perDifficulty{easy: 40, normal: 30, hard: 20},
	economy:     economyRules{startingCoins: 160, refundPercent: 60, safetyNet: 100, earlyCoinSteps: second / 2, pursePercent: 50},
	points:      pointRules{second: 0, rightAnswer: 100, win: 2000, life: 70, extraWaves: 1},

	towers: [towerKindCount]towerSpec{
		basic: {name: "basic", title: "Basic", about: "Shoots quickly, and harder at what a Defense holds.", grades: []grade{
			{price: 50, health: 110, reach: 62, power: 8, reload: 36},
			{price: 65, health: 170, reach: 68, power: 16, reload: 32},
			{price: 100, health: 250, reach: 72, power: 13, reload: 12, title: "Volley", about: "Five shots a second"},
			{price: 100, health: 250, reach: 84, power: 48, reload: 66, splash: 28, title: "Mortar", about: "Hits a whole crowd"},
		}},
		freeze: {name: "freeze", title: "Freeze", about: "Slows all near it, and puts out the Chicken's fire.", grades: []grade{
			{price: 60, health: 110, reach: 58, power: 45, reload: 100},
			{price: 60, health: 170, reach: 68, power: 54, reload: 100, sting: 3},
			{price: 85, health: 250, reach: 88, power: 66, reload: 100, sting: 3, title: "Glacier", about: "Nearly stops them"},
			{price: 85, health: 250, reach: 70, power: 54, reload: 100, sting: 14, cracksArmour: true, title: "Frostbite", about: "Hurts, and cracks armour"},
		}},
		defense: {name: "defense", title: "Defense", about: "Holds a few enemies on the road, and finds Kitties.", grades: []grade{
			{price: 40, health: 260, holds: 3},
			{price: 50, health: 620, holds: 5},
			{price: 75, health: 1000, holds: 5, thorns: 7, title: "Thorns", about: "Hurts all that bite it"},
			{price: 75, health: 1300, holds: 9, netted: true, title: "Netting", about: "Stops Bees too"},
		}},
		sniper: {name: "sniper", title: "Sniper", about: "Pierces armour, sees Kitties, and shatters the frozen.", grades: []grade{
			{price: 80, health: 110, reach: 112, power: 30, reload: 120, pierces: true},
			{price: 85, health: 170, reach: 124, power: 60, reload: 112, pierces: true},
			{price: 115, health: 250, reach: 140, power: 120, reload: 124, pierces: true, bossPercent: 60, title: "Ballista", about: "Fells the Chicken"},
			{price: 115, health: 250, reach: 150, power: 72, reload: 100, pierces: true, hastePercent: 28, title: "Beacon", about: "Hastens towers near it"},
		}},
	},
	chillSteps: 2 * second,
	teamwork:   teamworkRules{shatterPercent: 50, pinnedPercent: 50, coldQuenches: true, wallsReveal: true, hasteReach: 76},
	ground:     groundRules{hillReach: 30, crystalPower: 30, mudSpeed: -45, iceSpeed: 70, coverHides: true},
	power: powerRules{
		streak: 3, maxCharges: 2, studyPrice: 60, studyTowers: 2,
		radius: 44, weight: 13, fallSteps: 24, stunSteps: 2 * second, aimSpeed: 3,
	},
	marks: markRules{passPercent: 50, starQuestions: 10, starLifePercent: 75, starRightPercent: 85},

	enemies: [enemyKindCount]enemySpec{
		slime:  {name: "slime", weight: 4, speed: game.One * 66 / 100, harm: 1, bite: 8, points: 10},
		goblin: {name: "goblin", weight: 11, speed: game.One * 52 / 100, harm: 2, bite: 18, points: 30},
		bee:    {name: "bee", weight: 2, speed: game.One * 125 / 100, harm: 1, bite: 14, points: 10, flies: true},
		kitty:  {name: "kitty", weight: 4, speed: game.One * 78 / 100, harm: 1, bite: 10, points: 20, hidden: true},
		chicken: {
			name: "chicken", weight: 40, speed: game.One * 52 / 100, harm: 4, bite: 130, points: 200, breathesFire: true, boss: true,
			count: headcount{even: 1},
		},
	},
	march: marchRules{wallGap: game.Px(18), laneWidth: 4, bitesASecond: 2, armourPercent: 75, rushPercent: 110},
	fire:  fireRules{reach: 56, reloadSteps: 5 * second / 2, speed: 3 * game.One / 2, damage: 28},
	waves: waveRules{firstRestSteps: 12 * second, restSteps: 8 * second, fullSizeWave: 14, overlap: true, escortPercent: 75, oneGatePercent: 70},
	plan: planRules{
		baseWaves: 4, wavesPerTenQuestions: 4,
		waveTicks: 36 * second, questionsPerWave: 4, questionPrice: 68,
		basePercent: 90, rampPercent: 340, shortestRamp: 8,
		toughnessPercent: perDifficulty{easy: 72, normal: 100, hard: 122},
		overtimePercent:  18, overtimeWaves: 30,
		fullDefence: 3600, leadWaves: 2,
	},

	maps: mapRules{file: "bastion/2/maps.txt", curved: true, list: []mapSpec{
		{
			name: "Meadow", harderPercent: -48, themes: []*theme{slimes, slimes, swarm, slimes, armour, stampede, prowl, armour, swarm, slimes, stampede, armour},
			blurb: "One long road. A tower on a hill sees further.",
		},
		{
			name: "Millford", harderPercent: -20, themes: []*theme{slimes, slimes, stampede, armour, prowl, swarm, armour, prowl, swarm, armour, slimes, slimes},
			blurb: "The road forks, and the ford is slow. Crystals make towers stronger.",
		},
		{
			name: "Dunes", harderPercent: 6, secondGateWave: 3, themes: []*theme{slimes, stampede, slimes, armour, swarm, prowl, armour, stampede, prowl, armour, swarm, slimes},
			blurb: "A second gate opens. Soft sand slows all that walk.", music: "music/far-marches.ogg",
		},
		{
			name: "Fen", harderPercent: 4, themes: []*theme{slimes, swarm, prowl, armour, swarm, prowl, stampede, armour, prowl, swarm, armour, stampede},
			blurb: "No tower can see under the willows.", music: "music/far-marches.ogg",
		},
		{
			name: "Tundra", secondGateWave: 3, themes: []*theme{slimes, armour, stampede, prowl, swarm, armour, stampede, prowl, armour, stampede, swarm, armour},
			blurb: "They slide over the ice, and hide in the tunnel.", music: "music/last-keep.ogg",
		},
		{
			name: "Caldera", harderPercent: -21, secondGateWave: 4, themes: []*theme{slimes, stampede, armour, swarm, prowl, armour, stampede, swarm, prowl, armour, stampede, slimes},
			blurb: "Three short roads, from both sides at once.", music: "music/last-keep.ogg",
		},
	}},
	packs: []*game.Pack{
		readPack("general", "General knowledge", "bastion/2/general.tsv"),
		readPack("science", "Science", "bastion/2/science.tsv"),
		readPack("computing", "Computing", "bastion/2/computing.tsv"),
	},

	layout: layout{
		wave:      render.Rect(212, 2, 202, 20),
		speed:     render.Rect(418, 2, 28, 20),
		pause:     render.Rect(449, 2, 25, 20),
		power:     render.Rect(5, 316, 66, 40),
		shopItems: buttonGrid{first: render.Rect(74, 316, 84, 40), step: image.Pt(86, 0), columns: 4},
		shopIcon:  render.Rect(419, 316, 56, 40),
		field:     image.Rect(0, top, width, 312),
		towerRise: 18,

		fitted: fittedLayout{
			bounds: image.Rect(22, 26, 478, 359),
			margin: 5, gap: 3, heading: 13, keyWidth: 18, leastWidth: 220, more: image.Pt(84, 12),
			textHeight: 12*codeLeading + 2*proseLeading, choiceLines: 3, shortText: 3 * proseLeading,
			moveCost: 24, enemyCost: 12, towerCost: 4, lookAhead: game.Px(160),
		},
		answersAPage: 9,

		menu: menuLayout{
			size: image.Pt(176, 80), gap: 8, rise: 34,
			bounds:  image.Rect(22, 26, 478, 311), // clear of the bar, the life bar and the shop
			offers:  buttonGrid{first: render.Rect(4, 16, 168, 39), step: image.Pt(0, 41), columns: 1},
			buttons: buttonGrid{first: render.Rect(4, 57, 54, 19), step: image.Pt(57, 0), columns: 3},
		},
		firstSite:    game.At(width/2, height/2),
		sidewaysCost: 2,
	},
	input: inputRules{
		repeatDelay: 16, repeatInterval: 5, doubleClickTicks: 24, fastSteps: 2, correctionTicks: 9 * second,
		afterAnswerTicks: 20, commands: true, plotsOffer: true, answersHoldFocus: true,
	},
}
