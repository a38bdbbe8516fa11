package drift

import "upright/gamestate/game"

var attackRuleSet = againstTheClock(game.AttackID, "Score Attack",
	"Kills raise the rate on all points, up to x5, and misses lower it. Docking spends it, so bring a full train.",
	&attack1, game.Prize{Icon: crateIcon, Worth: "1500"}, game.Prize{Icon: boatIcon, Worth: "4500"})

// attack1 is the score attack. It must not change.
var attack1 = func() revision {
	r := timed(shiftRules{
		sendTicks: 3 * second, restockTicks: 10 * second,
		rate: rateRules{top: 5, killsPerStep: 5, missedVolleys: 3, spentByDocking: true},
		hint: says(oda, "Kills raise the rate, and misses lower it. Dock a train to cash it in."),
	}, attackLevel)
	r.cargoes[crate].points = 1500
	r.cargoes[boat].points = 4500
	return r
}()

// attackLevel has a current that runs from the boat, by two crates, and across the edge towards the
// dock. What is hooked first is docked last, so that route has the boat pay three times.
var attackLevel = level{
	name: "Piecework", setting: inHarbour,
	gifts: []gift{fasterShots, moreBullets, shieldCharge, bomb, fasterTurning, shieldCharge},
	waves: []wave{
		{
			rubble: 2, shards: 2,
			fixtures: []fixtureSpec{put(dock, 50, 124), row(172, 1)},
			loads: []loadSpec{
				moor(boat, 176, 178), moor(crate, 232, 166), moor(crate, 284, 174), moor(crate, 196, 58), moor(crate, 250, 66),
			},
		},
		{rubble: 2, shards: 2, spores: 2},
		{rubble: 1, shards: 2, spores: 2, gyres: 1, gazers: 1},
	},
}
