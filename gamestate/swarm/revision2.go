package swarm

import "upright/gamestate/game"

// revision2 has four seas, their bosses, the chain and an ending. The ship handles as in revision 1.
var revision2 = func() revision {
	r := revision1
	r.partialHash = false
	r.stages = voyages()
	r.pace = paceRules{arrivingTicks: 3 * second, leavingTicks: 3 * second, tallyTicks: 4 * second}
	r.curve = curveRules{
		pressurePerLoop: 6, pressurePerGrade: 4, topPressure: 48,
		haste:     ramp{start: 82, by: 3, every: 2, end: 140},
		bombs:     ramp{start: 3, perGrade: 1, by: 1, every: 5, end: 10},
		patience:  ramp{start: 150, perGrade: -30, by: -1, every: 1, end: 60},
		divers:    ramp{start: 1, by: 1, every: 3, end: 8},
		diveWait:  ramp{start: 130, by: -4, every: 1, end: 36},
		entryFire: ramp{start: 9, by: -1, every: 4, end: 4}, entryFireFrom: 5,
		bombSpeed: 3 * game.One / 2, bombSpeedPressure: 44,
	}
	r.score.extraShipEvery = 400_000
	r.bombs.room = bombRoom
	r.entry.gapTicks, r.entry.overlap = 9, 2
	r.dive.firstWaits = 4

	r.weapons[spread].reload, r.weapons[spread].repeat = 20, 26
	r.weapons[spread].glow = 26
	r.weapons[lance].reload, r.weapons[lance].breadth = 12, 3
	r.weapons[seeker].reload, r.weapons[seeker].repeat = 14, 22
	r.weapons[stream].repeat = 10
	r.blob.points = 0
	r.blob.offer = offerRules{y: 150, pitch: 52, spreadTicks: 40}

	r.kinds[puffer] = kindSpec{
		name: "puffer", letter: 'p', points: 120, reach: game.At(7, 7), speed: 3 * game.One / 2, dive: bob, salvo: 1, reload: 50,
		toughness: [...]int{1, 2, 2}, spines: []int{-24, 0, 24},
	}
	r.kinds[eel] = kindSpec{
		name: "eel", letter: 'e', points: 160, reach: game.At(6, 7), speed: 2 * game.One, dive: weave, toughness: [...]int{1, 2, 2}, bolts: true,
	}
	r.kinds[glassfish] = kindSpec{
		name: "glassfish", letter: 'g', points: 140, reach: game.At(6, 6), speed: 2 * game.One, dive: feint, salvo: 2, reload: 36,
		toughness: [...]int{1, 1, 1}, glassy: true,
	}
	r.kinds[snail] = kindSpec{
		name: "snail", letter: 's', points: 300, reach: game.At(7, 7), speed: 3 * game.One / 4, dive: sink, salvo: 4, reload: 44,
		toughness: [...]int{4, 7, 9},
	}
	r.bolt = boltRules{y: 132, reach: 4, warningTicks: 55, deadlyTicks: 20}
	r.light = lightRules{radius: 16, ticks: 2 * second, wakeTicks: 16}

	r.boss.hitPoints = 20
	r.titan = titanRules{
		arrivalTicks: 2 * second, deathTicks: 2 * second, swayTicks: 170, partSpeed: 4 * game.One,
		partPoints: 500, broodLimit: 18, signalPercent: [...]int{125, 100, 90},
	}
	r.chain = chainRules{
		linksPerStep: 5, most: 8, diver: 1, closeDiver: 2, flight: 3, part: 3, closeY: 170, ticks: 2 * second, flightBonus: 100,
	}
	r.rating = ratingRules{
		ratings:  []rating{{"S", 93, 10_000}, {"A", 82, 5000}, {"B", 66, 2000}, {"C", 0, 0}},
		shipCost: 20, challengePercent: 108, bossPercent: 105,
	}
	r.net = netRules{gap: span{24, 84}, catches: 5, speed: 4 * game.One, damage: 3}
	r.ending = endingRules{
		stages: stagesInVoyage, pictures: 3, pictureTicks: 5 * second, tallyTicks: 8 * second, homeTicks: 7 * second,
		shipBonus: 100_000, gateReach: 56, gateTicks: second, readingTicks: 3 * second, longestChoiceTicks: 20 * second,
	}
	return r
}()

// The new kinds' dives.
var (
	bob   = through(0, 0, -12, 16, 4, 50, -10, 70, 8, 104, -6, 126, 6, 170, 0, 290)
	feint = through(0, 0, -18, 10, -44, 60, -30, 96, 20, 110, 26, 150, 0, 210, -6, 290)
)
