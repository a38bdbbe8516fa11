package snowfall

import (
	"fmt"

	"upright/gamestate/game"
)

// tour2 is the tour of four mountains. What it does not set is as in revision 1. It must not change.
var tour2 = func() revision {
	r := tour1
	r.lives = 5
	r.points = pointRules{star: 10, second: 5, life: 200, allStars: 100, prize: 300}
	r.pauses = pauseRules{tumbleTicks: 50, cheerTicks: 2 * second, trialTumbleTicks: 20, trialCheerTicks: 40}
	r.ledges.regrowTicks = 2 * second
	r.works = worksRules{
		flapTicks: 12,
		sailSpeed: game.One * 125 / 100,
		burrSpeed: game.One * 120 / 100,
		gateLift:  3 * tile, gateRise: game.One, gateFall: game.One * 30 / 100,
		driftTicks: 80, meltFactor: 2,
		balloon: balloonRules{
			width: 2 * tile, height: 50, rise: game.One * 60 / 100, speed: game.One * 90 / 100, grip: game.One / 16, emptyTicks: 75,
		},
		updraftSpeed: game.One * 220 / 100, updraftGrip: game.One * 40 / 100, updraftTicks: 24,
		leeTiles: 5, icePercent: 60,
		pursuitLead: 135,
		breathTicks: 54,
	}
	r.course = courseRules{
		ownWind: true, downTurnsWind: true, giveUpTicks: 3 * second / 2, longestTry: 3 * 60 * second,
		flagReach: reach{across: 12, down: 64}, hutReach: reach{across: 12, down: 24},
		mountainStages: 8, mountainLives: 2, prizeLives: 1, mostLives: 9,
		endingPages: 3, pageTicks: 6 * second,
		targetPercents: [...]int{200, 140, 110},
	}
	r.stagesFile, r.solutionsFile, r.stageList = "", "", nil
	for i := range len(mountains) * r.course.mountainStages {
		r.stageList = append(r.stageList, stageSpec{file: fmt.Sprintf("snowfall/2/%02d.txt", i+1), mountain: &mountains[i/r.course.mountainStages]})
	}
	return r
}()
