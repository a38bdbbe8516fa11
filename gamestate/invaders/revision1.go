package invaders

// revision1 is released, and never changes.
var revision1 = revision{
	partialHash: true,
	sprites:     sheetIn("invaders/1/sprites.txt"),

	player: playerRules{
		lives:       []int{3, 4, 5, 6},
		extraLifeAt: []int{1500, 1000},
		scoreWrap:   10_000,
	},
	rack: rackRules{
		firstWaveY:  128,
		laterWaveYs: []int{152, 168, 176, 176, 176, 184, 184, 184},
		stride:      2,
		lastStride:  3,
		freezeTicks: 16,
		rowPoints:   [rows]int{10, 10, 20, 20, 30},
	},
	cannon: cannonRules{speed: 1, absentTicks: 128, graceTicks: 48, wreckTicks: 60, wreckFrameTicks: 5},
	shot:   shotRules{speed: 4, burstMoves: 15},
	bombs: bombRules{
		speed:          4,
		fastSpeed:      5,
		fastAtInvaders: 8,
		burstMoves:     3,
		reloads:        []reloadStep{{3100, 7}, {2100, 8}, {1100, 11}, {300, 16}, {0, 48}},
		demoReload:     8,
		columns: [bombKinds][]int{
			plunger:  {1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8},
			squiggly: {11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10},
		},
	},
	saucer: saucerRules{
		intervalTicks: 1536,
		minRackY:      129,
		maxRackY:      248,
		minInvaders:   8,
		speed:         2,
		explodeMove:   1,
		payMove:       8,
		eraseMove:     32,
		// The 8th shot, the 23rd and every 15th after them pay 300.
		values: []int{100, 50, 50, 100, 150, 100, 100, 50, 300, 100, 100, 100, 50, 150, 100},
		sides: [...]uint32{
			0xAEA37DC9, 0x2FA2EF97, 0x227A6131, 0xEA7BE415, 0x814FA653, 0xA00817E2, 0xAABB4B09, 0x11532EEB,
		},
	},
	march: marchRules{
		firstGapTicks: 64,
		gaps: []marchGap{
			{50, 52}, {43, 46}, {36, 39}, {28, 34}, {22, 28}, {17, 24}, {13, 21}, {10, 19},
			{8, 16}, {7, 14}, {6, 13}, {5, 12}, {4, 11}, {3, 9}, {2, 7}, {0, 5},
		},
	},
	intervals: intervalRules{
		clearTicks:    48,
		farewellTicks: 20*6 + 64, // 20 letters are typed at 6 ticks each, and then held
		swapTicks:     128,
		promptTicks:   176,
	},
}
