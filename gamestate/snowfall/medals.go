package snowfall

import (
	"upright/assets"
	"upright/gamestate/game"
)

var medals = game.WithIcons(assets.SnowfallMedals, []*game.Medal{
	{
		ID: "hut", Name: "Home and Dry", Tier: game.Bronze, Need: 1,
		About: "Clear a stage of the Tour.",
		Tally: when(isTour, count[*game.LevelCleared]),
	},
	{
		ID: "about-turn", Name: "Change of Heart", Tier: game.Bronze, Need: 5,
		About: "Turn the wind in mid-air, and take a star before you land. Get 5 such stars in one Tour.",
		Tally: when(isTour, starsAfterTurns),
	},
	{
		ID: "bell", Name: "Off the Path", Tier: game.Bronze, Need: 1,
		About: "Find a bell on the Tour, and land with it.",
		Tally: when(isOnMountains, count[*PrizeWon]),
	},
	{
		ID: "dozen", Name: "Round Dozen", Tier: game.Silver, Need: 12,
		About: "Catch all twelve stars in Single.",
		Tally: when(isSingle, count[*StarTaken]),
	},
	{
		ID: "hot-stars", Name: "On the Bounce", Tier: game.Silver, Need: 3,
		About: "In one game of Single, catch 3 stars before they come to rest.",
		Tally: when(isSingle, bouncingStars),
	},
	{
		ID: "empty-pockets", Name: "Empty Pockets", Tier: game.Silver, Need: 1,
		About: "Reach a hut on the Tour without taking one star of its stage.",
		Tally: when(isOnMountains, hutWithoutStars),
	},
	{
		ID: "sure-footed", Name: "Sure-Footed", Tier: game.Silver, Need: 6,
		About: "Clear 6 stages of the Tour in a row without losing a life.",
		Tally: when(isTour, cleanStages),
	},
	{
		ID: "carillon", Name: "Carillon", Tier: game.Gold, Need: 8,
		About: "Win 8 bells in one Tour.",
		Tally: when(isOnMountains, count[*PrizeWon]),
	},
	{
		ID: "let-him-blow", Name: "Let Him Blow", Tier: game.Gold, Need: 1,
		About: "Clear the Tour's last stage, The North Wind, without once turning the wind yourself.",
		Tally: when(isOnMountains, rivalLeftAlone),
	},
	{
		ID: "four-peaks", Name: "Four Peaks", Tier: game.Gold, Need: len(tour2.stageList),
		About: "Clear all 32 stages in one Tour, without More lives.",
		Tally: when(isWholeTour, count[*game.LevelCleared]),
	},
})

// when gives a new tally to each game that can earn a medal.
func when(canEarn func(game.Options) bool, newTally func() game.Tally) func(game.Options) game.Tally {
	return func(o game.Options) game.Tally {
		if !canEarn(o) {
			return nil
		}
		return newTally()
	}
}

func isSingle(o game.Options) bool { return o.Rules == singleRuleSet1.ID }

func isTour(o game.Options) bool { return o.Rules == tourRuleSet1.ID && trialSwitch.Position(o) == 0 }

func isOnMountains(o game.Options) bool { return isTour(o) && o.Revision >= tourRuleSet2.Revision }

func isWholeTour(o game.Options) bool {
	return isOnMountains(o) && o.Level == 1 && game.MoreLives.Position(o) == 0
}

func count[E game.Event]() game.Tally { return game.Count[E](nil) }

func bouncingStars() game.Tally {
	return game.Count(func(e *StarTaken) bool { return e.Bouncing })
}

func starsAfterTurns() game.Tally {
	stars, turned := 0, false
	return func(event game.Event, _ game.Moment) int {
		switch e := event.(type) {
		case *WindTurned:
			turned = turned || e.InAir && !e.ByRival
		case *Landed, *game.LifeLost, *game.LevelCleared:
			turned = false
		case *StarTaken:
			if turned {
				stars++
			}
		}
		return stars
	}
}

// hutWithoutStars need not ask whether a stage has a hut, since any other is cleared by a star.
func hutWithoutStars() game.Tally {
	taken := false
	return func(event game.Event, _ game.Moment) int {
		switch event.(type) {
		case *StarTaken:
			taken = true
		case *game.LevelCleared:
			if !taken {
				return 1
			}
			taken = false
		}
		return 0
	}
}

func cleanStages() game.Tally {
	inARow, fell := 0, false
	return func(event game.Event, _ game.Moment) int {
		switch event.(type) {
		case *game.LifeLost:
			inARow, fell = 0, true
		case *game.LevelCleared:
			if !fell {
				inARow++
			}
			fell = false
		}
		return inARow
	}
}

// rivalLeftAlone remembers a turn through a fall, or a flag would halve the feat.
func rivalLeftAlone() game.Tally {
	last, turned := len(tour2.stageList), false
	return func(event game.Event, now game.Moment) int {
		switch e := event.(type) {
		case *WindTurned:
			turned = turned || now.Level == last && !e.ByRival
		case *game.LevelCleared:
			if e.Level == last && !turned {
				return 1
			}
		}
		return 0
	}
}
