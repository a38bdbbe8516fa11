package bastion

import (
	"upright/assets"
	"upright/gamestate/game"
)

// Stars are for winning each map, so medals are for the ways of doing it.
var medals = game.WithIcons(assets.BastionMedals, []*game.Medal{
	{
		ID: "chicken-dinner", Name: "Chicken Dinner", Tier: game.Bronze, Need: 1,
		About: "Kill a Chicken.",
		Tally: func(game.Options) game.Tally {
			return game.Count(func(e *EnemyKilled) bool { return e.Kind == "chicken" })
		},
	},
	{
		ID: "shatter", Name: "Shatter", Tier: game.Bronze, Need: 5,
		About: "In one wave, have Snipers kill 5 enemies that a Freeze has chilled.",
		Tally: func(game.Options) game.Tally {
			return killsInAWave(func(e *EnemyKilled) bool { return e.By.Kind == "sniper" && e.Chilled })
		},
	},
	{
		ID: "crater", Name: "Crater", Tier: game.Bronze, Need: 5,
		About: "Kill 5 enemies with one meteor. A Defense or a Freeze will gather them.",
		Tally: func(game.Options) game.Tally {
			return game.Highest(func(e *MeteorFell) int { return e.Killed })
		},
	},
	{
		ID: "flypaper", Name: "Flypaper", Tier: game.Silver, Need: 8,
		About: "In one wave, kill 8 Bees that are caught in Netting.",
		Tally: func(game.Options) game.Tally {
			return killsInAWave(func(e *EnemyKilled) bool { return e.Kind == "bee" && e.Blocked })
		},
	},
	{
		ID: "full-set", Name: "Full Set", Tier: game.Silver, Need: towerKindCount,
		About: "Have all four kinds of tower standing at once, each with its last upgrade.",
		Tally: func(game.Options) game.Tally { return kindsAtTheTop() },
	},
	{
		ID: "quick-study", Name: "Quick Study", Tier: game.Silver, Need: 10,
		About: "Answer 10 in a row right, each within 5 seconds. The pack must be a built-in one.",
		Tally: func(o game.Options) game.Tally {
			if o.Quiz.Questions != nil {
				return nil
			}
			return quickAnswers(5 * second)
		},
	},
	{
		ID: "pile-up", Name: "Pile-Up", Tier: game.Silver, Need: 6,
		About: "Call 6 waves in a row while the last is still out, and beat them unhurt. Not on easy.",
		Tally: func(o game.Options) game.Tally {
			if o.Difficulty == game.Easy {
				return nil
			}
			return wavesPiledUp()
		},
	},
	{
		ID: "not-a-shot", Name: "Not a Shot Fired", Tier: game.Gold, Need: 1,
		About: "Win an untimed game of 20 questions or more with no Basic or Sniper. Not on easy.",
		Tally: func(o game.Options) game.Tally { return fullWinWithout(o, buildsAGun) },
	},
	{
		ID: "skeleton-crew", Name: "Skeleton Crew", Tier: game.Gold, Need: 1,
		About: "Win on any map but the Meadow with at most 3 towers: 20+ questions, untimed, not easy.",
		Tally: func(o game.Options) game.Tally {
			if o.Level == 1 {
				return nil
			}
			return fullWinWithout(o, moreTowersThan(3))
		},
	},
	{
		ID: "unscathed", Name: "Unscathed", Tier: game.Gold, Need: 1,
		About: "Win the Caldera on hard and lose no life, in an untimed game of 20 questions or more.",
		Tally: func(o game.Options) game.Tally {
			if o.Level != caldera || o.Difficulty != game.Hard {
				return nil
			}
			return fullWinWithout(o, losesLife)
		},
	},
})

// caldera is that map's level.
const caldera = 6
