package invaders

import (
	"slices"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/invaders/rapid"
)

// attackMedalScore takes three waves, or two and a count that never slips.
const attackMedalScore = 10_000

var medals = game.WithIcons(assets.InvadersMedals, []*game.Medal{
	{
		ID: "column", Name: "Clean Cut", Tier: game.Bronze, Need: rows,
		About: "Shoot all five invaders of one column.",
		Tally: func(game.Options) game.Tally { return fullestColumn() },
	},
	{
		ID: "saucer", Name: "Saucer Down", Tier: game.Bronze, Need: 1,
		About: "1978 or Score Attack: hit the saucer that crosses the top of the screen.",
		Tally: under(func() game.Tally { return game.Count[*SaucerHit](nil) }, "1978", game.AttackID),
	},
	{
		ID: "needle", Name: "Thread the Needle", Tier: game.Bronze, Need: 3,
		About: "Rapid: fire between the columns, and hit 3 imps that still have all four below them.",
		Tally: under(threadedNeedles, "rapid"),
	},
	{
		ID: "count", Name: "Shot Counter", Tier: game.Silver, Need: 3,
		About: "1978: hit 3 saucers for 300 each. A wave's 8th shot pays that, and every 15th after.",
		Tally: under(bestSaucers, "1978"),
	},
	{
		ID: "rainbow", Name: "Rainbow's End", Tier: game.Silver, Need: 1,
		About: "1978: leave one from the two lowest rows for last. Shoot it after it starts to smear.",
		Tally: under(rainbowKill, "1978"),
	},
	{
		ID: "long-shot", Name: "The Long Shot", Tier: game.Silver, Need: 1,
		About: "1978: with the rack low and hard left, kill an invader by shooting the right shield.",
		Tally: under(longShots, "1978"),
	},
	{
		ID: "death-row", Name: "Death Row", Tier: game.Silver, Need: 1,
		About: "1978: one drop short of a landing, bombs are duds. Take one, and then clear the wave.",
		Tally: under(clearAfterDud, "1978"),
	},
	{
		ID: "line", Name: "Hold the Line", Tier: game.Gold, Need: 1,
		About: "Rapid, on normal or hard: clear a level with no more than two drops of the grid.",
		Tally: unlessEasy(under(clearWithFewDrops, "rapid")),
	},
	{
		ID: "attack", Name: "Beat the Clock", Tier: game.Gold, Need: attackMedalScore,
		About: "Score 10,000 in Score Attack.",
		Tally: under(scoreSoFar, game.AttackID),
	},
	{
		ID: "perfect", Name: "Fifty-Five", Tier: game.Gold, Need: invaders,
		About: "1978: shoot all 55 of a wave in a row, with no miss and no lost cannon between them.",
		Tally: under(killsInARow, "1978"),
	},
})

// under offers a medal only in some of the rule sets.
func under(newTally func() game.Tally, ruleSets ...string) func(game.Options) game.Tally {
	return func(o game.Options) game.Tally {
		if !slices.Contains(ruleSets, o.Rules) {
			return nil
		}
		return newTally()
	}
}

func unlessEasy(tally func(game.Options) game.Tally) func(game.Options) game.Tally {
	return func(o game.Options) game.Tally {
		if o.Difficulty == game.Easy {
			return nil
		}
		return tally(o)
	}
}

// columnKills counts the dead of each column, in the rack that is being shot at.
type columnKills [columns + 1]int

// add returns the count of the victim's column. The first kill in a rack starts them all afresh.
func (k *columnKills) add(column, remaining int) int {
	if remaining == invaders-1 {
		*k = columnKills{}
	}
	k[column]++
	return k[column]
}

func fullestColumn() game.Tally {
	var kills columnKills
	return func(event game.Event, _ game.Moment) int {
		switch e := event.(type) {
		case *InvaderKilled:
			return kills.add(e.Column, e.Remaining)
		case *rapid.InvaderKilled:
			return kills.add(e.Column, e.Remaining)
		default:
			return 0
		}
	}
}

func threadedNeedles() game.Tally {
	var kills columnKills
	return game.Count(func(e *rapid.InvaderKilled) bool {
		isFirst := kills.add(e.Column, e.Remaining) == 1
		return isFirst && e.Row == rows-1
	})
}

// bestSaucers goes by the value that shows, since the points may only be owed (A51).
func bestSaucers() game.Tally {
	return game.Count(func(e *SaucerPaid) bool { return e.Value == revision1.saucer.bestValue() })
}

func longShots() game.Tally {
	return game.Count(func(e *InvaderKilled) bool { return e.LongShot })
}

// rainbowKill looks for the last invader turning to the right, from when it outruns its own margin (A46).
func rainbowKill() game.Tally {
	alone, smearing := false, false
	return func(event game.Event, _ game.Moment) int {
		switch e := event.(type) {
		case *RackTurned:
			smearing = smearing || alone && !e.HeadingLeft
		case *TurnChanged, *RackLanded:
			smearing = false
		case *InvaderKilled:
			if smearing && e.Row <= 1 {
				return 1
			}
			alone = e.Remaining == 1
			smearing = false
		}
		return 0
	}
}

func clearAfterDud() game.Tally {
	tookDud := false
	return func(event game.Event, _ game.Moment) int {
		if e, ok := event.(*BombStopped); ok && e.Dud {
			tookDud = true
		}
		if tookDud && is[*game.LevelCleared](event) {
			return 1
		}
		return 0
	}
}

func clearWithFewDrops() game.Tally {
	const mostDrops = 2
	drops := 0
	return func(event game.Event, _ game.Moment) int {
		switch event.(type) {
		case *rapid.GridTurned:
			drops++
		case *game.LifeLost:
			drops = 0
		case *game.LevelCleared:
			if drops <= mostDrops {
				return 1
			}
			drops = 0
		}
		return 0
	}
}

func scoreSoFar() game.Tally {
	return func(_ game.Event, now game.Moment) int { return int(now.Score) }
}

// killsInARow counts within a wave. A shot that hits the saucer is no miss.
func killsInARow() game.Tally {
	run := 0
	return func(event game.Event, _ game.Moment) int {
		switch event.(type) {
		case *InvaderKilled:
			run++
		case *ShotMissed, *CannonHit, *game.LevelCleared:
			run = 0
		}
		return run
	}
}
