package snowfall

import "upright/gamestate/game"

// tour1 and single1 are revision 1 of the two rule sets. They are released, so nothing in this file may change.
var (
	tour1 = revision{
		lives:  3,
		points: pointRules{star: 10, second: 5, life: 200},
		pauses: pauseRules{tumbleTicks: 80, cheerTicks: 5 * second / 2},
		stars:  starRules{reach: starReach1},

		hero: hero1, ledges: ledges1, lift: lift1, baddies: baddies1, hazards: hazards1, storm: storm1,

		stagesFile:    "snowfall/1/stages.txt",
		solutionsFile: "snowfall/1/solutions.txt",
		// The skies go from dawn to night.
		stageList: []stageSpec{
			{section: 1, sky: sky{top: 0x384890, horizon: 0xe8a0a0}},
			{section: 2, sky: sky{top: 0x3060b0, horizon: 0xa0c0e0}},
			{section: 3, sky: sky{top: 0x2868b0, horizon: 0x88c8d8}},
			{section: 4, sky: sky{top: 0x3858a0, horizon: 0xd0b898}},
			{section: 5, sky: sky{top: 0x483880, horizon: 0xf09868}},
			{section: 6, sky: sky{top: 0x302060, horizon: 0xb05888}},
			{section: 7, sky: sky{top: 0x181848, horizon: 0x5850a0, aurora: true}},
			{section: 8, sky: sky{top: 0x080c28, horizon: 0x204868, aurora: true}},
		},
		showsProgress: true,
	}

	single1 = revision{
		lives:  1,
		points: pointRules{star: 10},
		// The pauses are never waited out, but the last hash holds their lengths.
		pauses: pauseRules{tumbleTicks: 80, cheerTicks: 5 * second / 2, endsAtOnce: true},
		stars: starRules{
			reach: starReach1,
			drop:  true, radius: 6, gravity: gravity1 * 3 / 4, bouncePercent: span{50, 70}, restSpeed: game.One * 3 / 4,
		},

		hero: hero1, ledges: ledges1, lift: lift1, baddies: baddies1, hazards: hazards1, storm: storm1,

		stagesFile:    "snowfall/1/stages.txt",
		solutionsFile: "snowfall/1/solutions.txt",
		stageList:     []stageSpec{{section: 0, sky: sky{top: 0x182058, horizon: 0x6070b0, aurora: true}}},
	}
)

const gravity1 = game.One / 5

// The parts that the two share.
var (
	hero1 = heroRules{
		halfWidth: game.Px(4), height: game.Px(13),
		runSpeed:   3 * game.One / 2,
		groundGrip: game.One / 4, airGrip: game.One / 6, iceGrip: game.One / 26, windGrip: game.One / 5,
		jumpSpeed: 48 * game.One / 10, // which rises 55 pixels
		fallSpeed: 26 * game.One / 10,
		gravity:   gravity1, cutGravity: 38 * gravity1 / 10,
		coyoteTicks: 6, bufferTicks: 6,
	}
	starReach1 = reach{across: 10, down: 13}
	ledges1    = ledgeRules{crumbleTicks: 36, regrowTicks: 4 * second}
	lift1      = liftRules{width: 2 * tile, speed: game.One / 2}
	baddies1   = [baddieKindCount]baddieSpec{
		snowball: {name: "snowball", letter: 's', speed: game.One * 55 / 100},
		hare:     {name: "hare", letter: 'h', speed: game.One * 70 / 100, hop: hopRules{periodTicks: 84, airTicks: 60, height: 40}},
		owl:      {name: "owl", letter: 'o', speed: game.One * 85 / 100, flies: true, bob: bobRules{periodTicks: 130, height: 14}},
	}
	hazards1 = hazardRules{baddieMiddle: 6, baddieReach: reach{across: 8, down: 10}, icicleDepth: 9}
	storm1   = stormRules{across: span{20, 80}, down: span{25, 70}, percentPerSize: 50, spin: span{90, 300}}
)
