package drift

import (
	"slices"

	"upright/gamestate/game"
)

// twists are the daily challenge's. None of their data may change.
var twists = []*game.RuleSet{
	againstTheClock("wrecking-ball", "Wrecking Ball",
		"No gun. Fire throws the whirling anchor, and calls it back. Kills pay ever more, until a miss tangles it.",
		&wreckingBall1),
	againstTheClock("kickback", "Kickback",
		"No engine: each shot pushes you backwards. Bump buoys in quick succession to multiply all points.",
		&kickback1, game.Prize{Icon: buoyIcon, Worth: "500"}),
	againstTheClock("maelstrom", "Maelstrom",
		"Touch a crate to tow it, fly at the whirlpool, and shield to let go. Longer throws pay more. Do not fall in.",
		&maelstrom1, game.Prize{Icon: crateIcon, Worth: "3000 to 15000"}),
	againstTheClock("battering-ram", "Battering Ram",
		"No gun. Hold fire for the shield, and ram at speed. Kills recharge it, and pay more the longer it stays up.",
		&batteringRam1),
}

// twistLevels has one for each place. Only the current stays where it is put.
var twistLevels = []level{
	{name: "Slack Water", setting: inHarbour, waves: []wave{
		{rubble: 2, shards: 2, fixtures: []fixtureSpec{row(184, 1)}},
		{rubble: 2, shards: 2, spores: 1},
		{rubble: 2, shards: 2, spores: 1, gazers: 1},
	}},
	{name: "Pack Ice", setting: inIce, slick: true, waves: []wave{
		{rubble: 1, shards: 3, fixtures: []fixtureSpec{{kind: floe}, {kind: floe, radius: 16}}},
		{rubble: 1, shards: 3, gyres: 1},
		{rubble: 1, shards: 3, gyres: 2},
	}},
	{name: "The Potting Shed", setting: inGarden, waves: []wave{
		{rubble: 2, spores: 2, fixtures: []fixtureSpec{{kind: thicket, radius: 24}, {kind: thicket, radius: 20}}},
		{rubble: 2, spores: 3},
		{rubble: 2, spores: 3, gazers: 1},
	}},
	{name: "The Scrap Heap", setting: inYard, waves: []wave{
		{rubble: 2, gyres: 2, fixtures: []fixtureSpec{{kind: gear, spin: 1}, {kind: gear, spin: -1}}},
		{rubble: 2, gyres: 2, gazers: 1},
		{rubble: 2, gyres: 3, gazers: 1},
	}},
}

// twisted returns a game in any of twistLevels, to which it adds some things. It has no gifts, so
// the ship loses no upgrade and its battery refills.
func twisted(rules shiftRules, fixtures []fixtureSpec, loads []loadSpec) revision {
	levels := slices.Clone(twistLevels)
	for i := range levels {
		levels[i].waves = slices.Clone(levels[i].waves)
		first := &levels[i].waves[0]
		first.fixtures = slices.Concat(fixtures, first.fixtures)
		first.loads = loads
	}
	rules.scattered = true
	r := timed(rules, levels...)
	r.ship.upgradesLost = upgrades{}
	r.ship.dropsBarrel = false
	r.shield.refillTicks = 8
	r.campaign.chapters = []chapter{{upgrades: upgrades{turning: 1}}}
	return r
}

var wreckingBall1 = func() revision {
	r := twisted(shiftRules{
		sendTicks: second,
		rate:      rateRules{top: 9, killsPerStep: 3},
		hint:      says(wren, "Fire throws the anchor. Move so that they are between us, and fire to call it back."),
	}, nil, nil)
	r.sling = &slingRules{
		radius: 24, turnRate: game.Degrees(3), throwSpeed: 4 * game.One,
		returnSpeed: 4 * game.One, returnPull: game.One / 2, tangleTicks: 2 * second,
	}
	r.cargoes[anchor].coastShare = 249
	r.tow.topSpeed = 5 * game.One
	r.tow.looseTicks = second / 2
	// A current is too slow to make a weapon of it.
	r.tow.smashSpeed = 5 * game.One / 4
	r.tow.smashShare, r.tow.calmTicks = 244, 4
	r.split.arrivalTicks = second / 4 // so that one pass breaks a thing only once
	r.enemies.arrivalMargin = 14
	return r
}()

var kickback1 = func() revision {
	r := twisted(shiftRules{
		sendTicks: 2 * second, restockTicks: second / 2,
		rate: rateRules{top: 9, buoyRaises: true, holdTicks: 4 * second},
		hint: says(tock, "The engine is dead. Turn your back on a buoy, and fire."),
	}, []fixtureSpec{{kind: buoy}, {kind: buoy}}, nil)
	r.ship.thrust = 0
	r.gun.recoil = 2 * game.One / 5
	r.gun.repeatTicks, r.gun.shotLimit, r.gun.speed = 10, 5, 5
	r.fixtures.radii[buoy] = 8
	r.fixtures.buoyPoints = 500
	return r
}()

var maelstrom1 = func() revision {
	r := twisted(shiftRules{
		sendTicks: 5 * second, restockTicks: second,
		rate: rateRules{top: 1},
		hint: says(oda, "Run a crate at the whirlpool, and shield to let go. Do not follow it in."),
	}, []fixtureSpec{{kind: whirlpool}}, []loadSpec{{cargo: crate}, {cargo: crate}, {cargo: crate}})
	r.campaign.chapters = []chapter{{upgrades: upgrades{bullets: 1, speed: 1, turning: 1}}}
	r.throw = &throwRules{nearest: 65, step: 25, top: 5}
	r.cargoes[crate].berth = whirlpool
	r.cargoes[crate].points = 3000
	r.tow.winchReach = 0
	r.fixtures.radii[whirlpool] = 12
	r.fixtures.whirlpool = pulseRules{cycleTicks: 1, onTicks: 1, reach: 56, push: -game.One / 28, bend: -game.One / 6}
	return r
}()

var batteringRam1 = func() revision {
	r := twisted(shiftRules{
		sendTicks: second / 2,
		rate:      rateRules{top: 9, killsPerStep: 2},
		hint:      says(wren, "No gun, so full ahead, and hold fire for the shield. Each hit keeps it up longer."),
	}, nil, nil)
	r.ram = &ramRules{leastSpeed: game.One, damage: 1, recharge: second, lingerTicks: 10}
	r.shield.batteryTicks, r.shield.refillTicks = 4*second, 1
	r.shield.radius = 13
	r.ship.thrust = game.One / 14
	r.split.arrivalTicks = second / 4 // or the shield would break the pieces at once
	r.enemies.arrivalMargin = 19
	return r
}()
