package swarm

import (
	"slices"
	"strings"

	"upright/gamestate/game"
)

var twists = []*game.RuleSet{
	ruleSet2.AgainstTheClock("harpoons", "Harpoons",
		"You have three harpoons. One that hits comes back; one that misses must be fetched. Skewer several for more.", harpoonTwist.start),
	ruleSet2.AgainstTheClock("close-shave", "Close Shave",
		"Kills build no chain. Raise that multiplier by letting bombs pass inside the marks beside your ship.", grazeTwist.start),
	ruleSet2.AgainstTheClock("dominoes", "Dominoes",
		"Let enemies settle in their rows, then shoot one to topple all of its kind that touch. Five misses jam you.", dominoTwist.start),
	ruleSet2.AgainstTheClock("trophy-hunt", "Trophy Hunt",
		"Sink bosses whole. Hits on the main body build your chain. Shooting off a claw, arm or other limb breaks it.", trophyTwist.start),
}

var harpoonTwist = func() revision {
	// Three shots could not light the dark, nor wake a glassfish.
	stages := slices.Concat(legs(shallowsStages(), theShallows), legs(reefStages(), becalmed(theReef)), legs(ventsStages(), becalmed(theVents)))
	r := timed(stages, len(stages))
	r.harpoon = harpoonRules{count: 3, sink: 5 * game.One / 2, drift: game.One / 2, reach: game.At(2, 12), skewerBonus: 200}
	r.ship.weapon = lance
	r.weapons[lance].volleys, r.weapons[lance].extraDamage = 3, 6
	r.weapons[lance].name = "harpoon"
	r.kinds[glassfish].glassy = false
	r.chain.ticks = 3 * second
	r.blob = blobRules{}
	return r
}()

var grazeTwist = func() revision {
	// Coral and plumes would stop the bombs that the player needs.
	stages := slices.Concat(legs(shallowsStages(), theShallows), legs(reefStages(), becalmed(theReef)), legs(trenchStages(), theTrench))
	r := timed(stages, len(stages))
	r.graze = grazeRules{reach: 16, links: 2}
	r.chain = chainRules{linksPerStep: 4, most: 8, ticks: 5 * second, flightBonus: 100, ignoresShots: true}
	r.curve.bombs = ramp{start: 7, by: 1, every: 2, end: 9}
	r.curve.entryFire = ramp{start: 2, every: 1, end: 2}
	r.curve.bombSpeed = 11 * game.One / 8
	return r
}()

var dominoTwist = func() revision {
	stages := []stage{
		dominoStage(theShallows, plunge, arch), dominoStage(theReef, curl, slalom),
		dominoStage(theTrench, hook, plunge), dominoStage(theVents, arch, curl),
	}
	r := timed(stages, len(stages))
	r.domino = dominoRules{kinds: []kind{minnow, dart, jelly}, copyOdds: 4, fuseTicks: 4, points: 50, linkRun: 7, rise: 3 * game.One / 2}
	r.chain = chainRules{linksPerStep: 2, most: 8, diver: 1, closeDiver: 1, ticks: 20 * second}
	r.jam = jamRules{misses: 5, ticks: 2 * second}
	r.blob = blobRules{}
	r.score.inFlightFactor = 1
	r.entry.speed, r.entry.gapTicks, r.entry.overlap, r.entry.stragglers = 4*game.One, 5, columns, columns*rows
	r.curve.divers = ramp{start: 2, by: 1, every: 4, end: 3}
	r.curve.diveWait = ramp{start: 90, by: -4, every: 1, end: 60}
	r.curve.entryFire = ramp{start: 12, by: -1, every: 1, end: 6}
	r.dive.fleeing = 6
	return r
}()

var trophyTwist = func() revision {
	// The second voyage's bosses follow the first's.
	stages := slices.DeleteFunc(voyages(), func(s stage) bool { return s.titan == nil })
	for i := range stages {
		boss := *stages[i].titan
		boss.hits, boss.points = 120, 2000
		stages[i].titan = &boss
	}
	r := timed(stages, len(stages)/2)
	r.trophy = trophyRules{bonus: 8000, links: 1}
	r.chain = chainRules{linksPerStep: 6, most: 8, ticks: 4 * second, ignoresShots: true}
	r.boss.hitsPercent = [...]int{45, 45, 45}
	r.titan.partPoints = 0
	return r
}()

// legs cuts a sea's ordinary stages into short ones, of two waves.
func legs(stages []stage, water sea) (short []stage) {
	for _, s := range stages {
		for waves := range slices.Chunk(s.waves, 2) {
			if len(waves) == 2 {
				short = append(short, stage{name: s.name, sea: water, waves: waves})
			}
		}
	}
	return short
}

// becalmed is a sea with only its looks.
func becalmed(s sea) sea { return sea{id: s.id, name: s.name, music: s.music, look: s.look} }

// dominoStage fills every place, a row at a time from the top. The kinds are dealt in play.
func dominoStage(water sea, odd, even *route) stage {
	var formation strings.Builder
	var flights []flight
	for row := range rows {
		formation.WriteString(strings.Repeat("m"+string(rune('1'+row))+" ", columns))
		flights = append(flights, flight{[...]*route{odd, even}[row%2], both})
	}
	return stage{name: water.name, sea: becalmed(water), waves: []wave{{flights, formation.String()}}}
}
