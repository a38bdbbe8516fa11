package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// revision1 is released, and must not change.
var revision1 = revision{
	partialHash: true,
	draw:        drawFlat,
	lives:       perDifficulty{easy: 30, normal: 20, hard: 15},
	economy:     economyRules{startingCoins: 150, refundPercent: 60, safetyNet: 100, earlyCoinSteps: 2 * second},
	points:      pointRules{second: 2, rightAnswer: 100, win: 2000, life: 100, extraWaves: 1},

	towers: [towerKindCount]towerSpec{
		basic: {name: "basic", title: "Basic", about: "Shoots quickly", grades: []grade{
			{price: 50, health: 100, reach: 60, power: 7, reload: 36},
			{price: 60, health: 160, reach: 66, power: 13, reload: 32},
			{price: 80, health: 240, reach: 72, power: 21, reload: 28},
		}},
		freeze: {name: "freeze", title: "Freeze", about: "Slows all near it", grades: []grade{
			{price: 60, health: 100, reach: 52, power: 40, reload: 180},
			{price: 65, health: 160, reach: 62, power: 52, reload: 170},
			{price: 80, health: 240, reach: 72, power: 64, reload: 160},
		}},
		defense: {name: "defense", title: "Defense", about: "Blocks the road", grades: []grade{
			{price: 40, health: 300},
			{price: 45, health: 700},
			{price: 60, health: 1400},
		}},
		sniper: {name: "sniper", title: "Sniper", about: "Far, and sees Kitty", grades: []grade{
			{price: 90, health: 100, reach: 120, power: 32, reload: 130},
			{price: 90, health: 160, reach: 135, power: 62, reload: 120},
			{price: 110, health: 240, reach: 150, power: 100, reload: 110},
		}},
	},
	chillSteps: 2 * second,

	enemies: [enemyKindCount]enemySpec{
		slime: {
			name: "slime", weight: 4, speed: game.One * 58 / 100, harm: 1, bite: 6, points: 10,
			count: headcount{odd: 5, even: 5, wavesPerExtra: 2},
		},
		goblin: {
			name: "goblin", weight: 11, speed: game.One * 42 / 100, harm: 2, bite: 14, points: 30,
			count: headcount{wavesPerExtra: 3, evenLead: 1},
		},
		bee: {
			name: "bee", weight: 2, speed: game.One * 105 / 100, harm: 1, points: 10, flies: true,
			count: headcount{firstWave: 3, odd: 2, wavesPerExtra: 4},
		},
		kitty: {
			name: "kitty", weight: 4, speed: game.One * 70 / 100, harm: 1, bite: 8, points: 20, hidden: true,
			count: headcount{firstWave: 4, wavesPerExtra: 4},
		},
		chicken: {
			name: "chicken", weight: 26, speed: game.One * 40 / 100, harm: 5, bite: 30, points: 200, breathesFire: true, boss: true,
			count: headcount{even: 1},
		},
	},
	march: marchRules{wallGap: game.Px(16), laneWidth: 3, bitesASecond: 2},
	fire:  fireRules{reach: 56, reloadSteps: 5 * second / 2, speed: 3 * game.One / 2, damage: 30},
	waves: waveRules{firstRestSteps: 30 * second, restSteps: 18 * second, entrySteps: 22 * second, fullSizeWave: 16},
	plan: planRules{
		baseWaves: 4, wavesPerTenQuestions: 3,
		waveTicks: 65 * second, questionsPerWave: 4, questionPrice: 68,
		basePercent: 130, rampPercent: 190, shortestRamp: 4,
		toughnessPercent: perDifficulty{easy: 70, normal: 100, hard: 125},
		overtimePercent:  40, overtimeWaves: 16,
	},

	maps: mapRules{
		file: "bastion/1/maps.txt",
		list: []mapSpec{
			{name: "Meadow", climate: climate{ground: 0x4c8c44, road: 0xb89460, water: 0x3878c8, flower: 0xffe8f0, tree: 0}},
			{name: "Dunes", climate: climate{ground: 0xc8a060, road: 0x8c6044, water: 0x28a0b0, flower: 0x608840, tree: 2}},
			{name: "Tundra", climate: climate{ground: 0xa8bcd4, road: 0x646880, water: 0x4c88c0, flower: 0xffffff, tree: 1}},
		},
		buildArea:     image.Rect(0, 0, 19, 12),
		wallFreeStart: 2, wallFreeEnd: 1,
	},
	packs: []*game.Pack{
		readPack("general", "General knowledge", "bastion/1/general.tsv"),
		readPack("science", "Science", "bastion/1/science.tsv"),
		readPack("computing", "Computing", "bastion/1/computing.tsv"),
	},

	layout: layout{
		wave:      render.Rect(300, 3, 108, 19),
		speed:     render.Rect(414, 3, 28, 19),
		pause:     render.Rect(445, 3, 25, 19),
		shopIcon:  render.Rect(10, 314, 52, 40),
		shopItems: buttonGrid{first: render.Rect(66, 314, 99, 40), step: image.Pt(101, 0), columns: 4},

		question:     render.Rect(14, 172, 438, 82),
		more:         render.Rect(332, 152, 120, 18),
		answers:      buttonGrid{first: render.Rect(14, 257, 216, 47), step: image.Pt(222, 49), columns: 2},
		answersAPage: 4,

		menu: menuLayout{
			size: image.Pt(128, 106), gap: 6, rise: 40,
			bounds:  image.Rect(0, 26, 456, 310), // clear of the bar, the life bar and the shop
			buttons: buttonGrid{first: render.Rect(4, 20, 120, 19), step: image.Pt(0, 21), columns: 1},
		},
		firstSite:    game.At(width/2, height/2),
		sidewaysCost: 2,
	},
	input: inputRules{repeatDelay: 16, repeatInterval: 5, doubleClickTicks: 24, fastSteps: 2, correctionTicks: 8 * second},
}
