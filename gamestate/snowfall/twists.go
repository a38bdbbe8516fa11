package snowfall

import (
	"upright/gamestate/game"
)

var twists = []*game.RuleSet{
	twist(&skylark, "skylark", "Skylark", "10 to 100",
		"Jump into a star, and it throws you up again. Each pays more until you land. Steer with the wind."),
	twist(&weathercock, "weathercock", "Weathercock", "10 to 50",
		"Each jump turns the wind. Take a star while the wind blows the way of its arrow. Quick stars pay more."),
	twist(&sackful, "sackful", "Sackful", "10 to 100, at the hut",
		"Carry stars to the hut, where each pays more than the last. They weigh you down, so take the high ones first."),
}

func twist(rules *revision, id, name, starWorth, about string) *game.RuleSet {
	ruleSet := tourRuleSet2.AgainstTheClock(id, name, about, rules.start)
	ruleSet.Prizes = []game.Prize{{Icon: sprites["star"][0], Worth: starWorth}}
	if rules.arena.jumpTurnsWind {
		ruleSet.Controls = []game.Control{{Buttons: game.Left | game.Right, Verb: "Run"}, {Buttons: game.Fire, Verb: "Jump"}}
	}
	return ruleSet
}

// The twists' rules, which must not change.
var (
	skylark = inArenas("snowfall/twists/skylark.txt", arenaRules{
		stars: 4, distance: span{48, 150}, starTicks: 8 * second,
		longestChain: 10, landingEndsChain: true,
		bounce: 46 * game.One / 10, // which rises 50 pixels
	})
	weathercock = inArenas("snowfall/twists/weathercock.txt", arenaRules{
		stars: 5, distance: span{48, width}, starTicks: 12 * second,
		longestChain: 5, chainTicks: 5 * second / 2,
		jumpTurnsWind: true, starsHaveWinds: true,
	})
	sackful = inArenas("snowfall/twists/sackful.txt", arenaRules{
		stars: 10, distance: span{40, width},
		longestChain: 10,
		// A jump clears three tiles with up to three stars, and two tiles with all ten.
		sack: sackRules{jumpLoss: game.One / 10, runLoss: game.One / 20},
	})
)

// inArenas is the tour's rules on a file of arenas. That has one for each mountain, and each is also played mirrored.
func inArenas(file string, arena arenaRules) revision {
	r := tour2
	r.arena = arena
	r.points = pointRules{star: 10}
	r.course = courseRules{ownWind: true, downTurnsWind: true, giveUpTicks: r.course.giveUpTicks, hutReach: r.course.hutReach}
	r.showsProgress = false
	r.stageList = nil
	for _, mirrored := range [...]bool{false, true} {
		for i := range mountains {
			r.stageList = append(r.stageList, stageSpec{file: file, section: i, mirrored: mirrored, mountain: &mountains[i]})
		}
	}
	return r
}
