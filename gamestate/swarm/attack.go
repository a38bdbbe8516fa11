package swarm

import "upright/gamestate/game"

var scoreAttack = ruleSet2.AgainstTheClock(game.AttackID, "Score Attack",
	"One course, the same every time. Learn the flights and keep the chain. Four misses in a row jam the gun.", attackRules.start)

// timed is revision 2 with no waiting, more divers, and nothing to be had from endless ships.
func timed(stages []stage, shuffle int) revision {
	r := revision2
	r.stages = stages
	r.course = courseRules{shuffle: shuffle, brisk: true}
	r.ending, r.net, r.rating = endingRules{}, netRules{}, ratingRules{}
	r.pace = paceRules{arrivingTicks: second / 2, leavingTicks: second / 2, tallyTicks: second / 2}
	r.curve = curveRules{
		topPressure: 8,
		haste:       ramp{start: 92, by: 2, every: 1, end: 108},
		bombs:       ramp{start: 4, by: 1, every: 2, end: 7},
		patience:    ramp{start: 120, by: -3, every: 1, end: 96},
		divers:      ramp{start: 3, by: 1, every: 3, end: 5},
		diveWait:    ramp{start: 60, by: -3, every: 1, end: 40},
		entryFire:   ramp{start: 8, by: -1, every: 2, end: 5},
		bombSpeed:   13 * game.One / 8, bombSpeedPressure: 32,
	}
	r.score.extraShipEvery = 0
	r.ship.sparesRammers = true
	r.ship.shieldTicks, r.ship.lostTicks, r.ship.lostLimit = 3*second/2, 2*second, 2*second
	r.dive.fleeing = 4
	r.blob.waitTicks, r.blob.missedTicks = 12*second, 12*second
	r.titan.deathTicks = 3 * second / 2
	return r
}

var attackRules = func() revision {
	r := timed(attackStages(), 1)
	r.rating = revision2.rating
	r.jam = jamRules{misses: 4, ticks: 3 * second / 2}
	r.pace.leavingTicks, r.pace.tallyTicks = second, second
	r.boss.hitsPercent = [...]int{50, 50, 50}
	return r
}()

// attackStages is the course. Most flights come in by a side, where they can be taken whole by one who is waiting.
func attackStages() []stage {
	shoal := challenge("Slipstream", "mdm", flight{fountain, left}, flight{ribbon, right}, flight{fountain, right})
	shoal.sea = theReef
	return []stage{
		{name: "Starting Gun", sea: theShallows, waves: []wave{
			{[]flight{{curl, left}, {hook, left}, {curl, right}, {hook, right}, {arch, right}}, `
				.. .. .. .. A5 A5 .. .. .. ..
				.. .. .. d5 d5 d5 d5 .. .. ..
				m2 m2 m2 .. .. .. .. m4 m4 m4
				m2 m2 m1 .. .. .. .. m3 m4 m4
				m1 m1 m1 m1 .. .. m3 m3 m3 m3`},
			{[]flight{{hook, right}, {curl, right}, {arch, left}, {hook, left}, {curl, left}}, `
				.. A5 .. .. .. .. .. .. A5 ..
				d5 j5 d5 .. .. .. .. d5 j5 d5
				d4 d4 d4 .. .. .. .. m1 m1 m1
				d4 d4 m3 .. .. .. .. m2 m1 m1
				m3 m3 m3 m3 .. .. m2 m2 m2 m2`},
		}},
		{name: "Coral Sprint", sea: theReef, waves: []wave{
			{[]flight{{hook, left}, {curl, left}, {plunge, left}, {hook, right}, {curl, right}}, `
				.. A5 .. .. .. .. .. .. A5 ..
				w5 w5 e5 .. .. .. .. e5 w5 w5
				d2 d2 d2 .. .. .. .. d3 d3 d3
				m1 d2 d2 .. .. .. .. d3 d3 m4
				m1 m1 m1 m1 .. .. m4 m4 m4 m4`},
			{[]flight{{curl, right}, {hook, right}, {plunge, right}, {hook, left}, {arch, left}}, `
				.. .. A5 .. .. .. .. A5 .. ..
				.. j5 c5 .. .. .. .. c5 j5 ..
				w4 w4 w4 .. .. .. .. w2 w2 w2
				m3 w4 w4 .. .. .. .. w2 w2 m1
				m3 m3 m3 m3 .. .. m1 m1 m1 m1`},
		}},
		shoal,
		{name: "Hot Water", sea: theVents, waves: []wave{
			{[]flight{{hook, right}, {curl, right}, {curl, left}, {hook, left}, {skim, left}}, `
				.. A5 .. .. .. .. .. .. A5 ..
				j5 s5 j5 .. .. .. .. j5 s5 j5
				d4 d4 d4 .. .. .. .. d1 d1 d1
				w3 d4 d4 .. .. .. .. d1 d1 w2
				w3 w3 w3 w3 .. .. w2 w2 w2 w2`},
			{[]flight{{arch, left}, {hook, left}, {plunge, left}, {curl, right}, {hook, right}, {skim, right}}, `
				A6 .. A6 .. .. .. .. A6 .. A6
				d2 d2 p6 .. .. .. .. p6 d5 d5
				d2 d2 d2 w3 .. .. w3 d5 d5 d5
				m1 w3 w3 .. .. .. .. w3 w3 m4
				m1 m1 m1 m1 .. .. m4 m4 m4 m4`},
		}},
		{name: "Old Pincer", sea: theShallows, titan: &pincer},
		{name: "Night Run", sea: theTrench, waves: []wave{
			{[]flight{{curl, left}, {hook, left}, {plunge, left}, {hook, right}, {curl, right}, {arch, both}}, `
				.. A6 g6 .. .. .. .. g6 A6 ..
				j5 j5 g6 .. .. .. .. g6 j5 j5
				d2 d2 d2 w5 .. .. w5 d3 d3 d3
				m1 d2 d2 .. .. .. .. d3 d3 m4
				m1 m1 m1 m1 .. .. m4 m4 m4 m4`},
			{[]flight{{hook, right}, {plunge, right}, {curl, left}, {sweep, left}, {curl, right}, {hook, both}}, `
				A6 .. e6 .. .. .. .. e6 .. A6
				w4 w4 j6 .. .. .. .. j6 w5 w5
				w4 w4 w4 d2 .. .. d2 w5 w5 w5
				m3 d2 d2 .. .. .. .. d2 d2 m1
				m3 m3 m3 m3 .. .. m1 m1 m1 m1`},
		}},
		{name: "The Moray", sea: theReef, titan: &moray},
		{name: "The Medusa", sea: theTrench, titan: &medusa},
		{name: "The Kraken", sea: theVents, titan: &elderKraken},
	}
}
