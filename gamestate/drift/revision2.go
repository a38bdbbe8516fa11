package drift

import "upright/gamestate/game"

// revision2 is the campaign with the tow. What it does not set is as in revision 1. It must not change.
var revision2 = func() revision {
	r := revision1
	r.partialHash = false
	r.autopilot = newSkipper

	r.campaign.levels = levels2
	r.campaign.chapters = []chapter{
		{ending: chapterEndings2[0]},
		{ending: chapterEndings2[1], upgrades: upgrades{bullets: 1, speed: 1, turning: 1}},
		{ending: chapterEndings2[2], upgrades: upgrades{bullets: 1, speed: 1, turning: 1}},
		{ending: chapterEndings2[3], upgrades: upgrades{bullets: 2, speed: 1, turning: 1}},
	}
	r.campaign.timePercent = perDifficulty{easy: 160, normal: 100, hard: 90}
	r.campaign.arrivalTicks = 3 * second / 2
	r.campaign.recharge = 3 * second
	r.campaign.unhurtBonus = 1000
	r.campaign.laidOut = true
	r.campaign.strayBelow, r.campaign.strayTicks = 3, 3*second
	r.story.enemyNotes, r.story.giftNotes = enemyNotes2, giftNotes2
	r.story.radioTicks = 13 * second / 2

	// A tug that has places to be needs more engine, and stops sooner.
	r.ship.thrust = game.One / 20
	r.ship.coastShare = 254
	r.ship.dropsBarrel = true
	r.ship.pointerReach = 50
	r.shield.downWorks = true
	r.gifts.homingSpeed = 2 * game.One
	r.gifts.spareShares = 1

	r.enemies.pacePercent = perDifficulty{easy: 80, normal: 106, hard: 124}
	r.platform.reloadTicks = perDifficulty{easy: 170, normal: 130, hard: 100}
	// Bolts are slower, since there is more to watch.
	r.kinds[bolt].speed = game.One * 105 / 100
	r.enemies.boltTicks = 165

	r.kinds[dredger] = kindSpec{name: "dredger", points: 4000, radius: 19, speed: game.One * 35 / 100}
	r.kinds[rime] = kindSpec{name: "rime", points: 6000, radius: 13, speed: game.One * 35 / 100}
	r.kinds[creeper] = kindSpec{name: "creeper", points: 8000, radius: 9, speed: game.One * 50 / 100}
	r.kinds[bud] = kindSpec{name: "bud", points: 200, radius: 6, health: 4, speed: 3 * game.One}
	r.kinds[hulk] = kindSpec{name: "hulk", points: 1000, radius: 11, health: 1, speed: game.One * 22 / 100}
	r.enemies.hulkGyres = 2
	r.enemies.arrivalMargin = 26
	r.bosses, r.dredger, r.rime, r.creeper = bosses2, dredger2, rime2, creeper2
	r.kinds[magpie].speed = game.One * 75 / 100
	r.magpie = magpie2

	r.tow, r.cargoes, r.fixtures = tow2, cargoes2, fixtures2
	return r
}()

// endless1 deals the levels of revision 2 for as long as the ships last.
var endless1 = func() revision {
	r := revision2
	r.campaign.endless = &endlessRules{
		bossEvery: 5, openingRows: 9,
		firstTime: 115, timeFall: 3, leastTime: 10, mostSeconds: 170,
		guestEvery: 4, mostGuests: 3,
	}
	r.campaign.chapters = []chapter{{upgrades: upgrades{bullets: 1, speed: 1, turning: 1}}}
	r.story.opening = nil
	r.story.enemyNotes, r.story.giftNotes = [kindCount]story{}, [giftCount]story{}
	r.enemies.pacePercent = perDifficulty{easy: 90, normal: 110, hard: 130}
	r.enemies.topPace = 120
	return r
}()
