package drift

import "upright/gamestate/game"

func hasTow(o game.Options) bool { return o.Rules != ruleSet1.ID || o.Revision > ruleSet1.Revision }

// withTow counts the games that have loads and fixtures.
func withTow(tally func() game.Tally) func(game.Options) game.Tally {
	return func(o game.Options) game.Tally {
		if !hasTow(o) {
			return nil
		}
		return tally()
	}
}

// inLevels also leaves out the score attack, which has no end of enemies and its own prices.
func inLevels(tally func() game.Tally) func(game.Options) game.Tally {
	return func(o game.Options) game.Tally {
		if !hasTow(o) || o.Rules == game.AttackID {
			return nil
		}
		return tally()
	}
}

// inOneLevel starts a new tally after each level.
func inOneLevel(newTally func() game.Tally) game.Tally {
	tally := newTally()
	return func(event game.Event, now game.Moment) int {
		count := tally(event, now)
		if _, cleared := event.(*game.LevelCleared); cleared {
			tally = newTally()
		}
		return count
	}
}

// clearedUnhurt counts levels until a ship is lost. It cannot go by the bonus, which revision 1 lacks.
func clearedUnhurt() game.Tally {
	count, hurt := 0, false
	return func(event game.Event, _ game.Moment) int {
		switch event.(type) {
		case *game.LifeLost:
			hurt = true
		case *game.LevelCleared:
			if !hurt {
				count++
			}
		}
		return count
	}
}

func smashKills() game.Tally {
	return game.Count(func(e *EnemyDestroyed) bool { return e.By == ByLoad })
}

func bankShots() game.Tally { return game.Count[*ShotBanked](nil) }

// bombKills relies on a bomb's kills coming after the gift.
func bombKills() game.Tally {
	count := 0
	return func(event game.Event, _ game.Moment) int {
		switch e := event.(type) {
		case *GiftCollected:
			count = 0
		case *EnemyDestroyed:
			if e.By == ByBomb {
				count++
			}
		}
		return count
	}
}

func boatPay(e *LoadDocked) int {
	if e.Cargo != cargoes2[boat].name {
		return 0
	}
	return e.Points
}

func attackScore(o game.Options) game.Tally {
	if o.Rules != game.AttackID {
		return nil
	}
	return func(_ game.Event, now game.Moment) int { return int(now.Score) }
}

func isWholeCampaign(o game.Options) bool {
	return o.Rules == ruleSet1.ID && o.Level == 1 && o.Difficulty != game.Easy
}

func levelsCleared(o game.Options) game.Tally {
	if !isWholeCampaign(o) || game.MoreLives.Position(o) > 0 {
		return nil
	}
	return game.Count[*game.LevelCleared](nil)
}

func levelsBeforeALoss(o game.Options) game.Tally {
	if !isWholeCampaign(o) {
		return nil
	}
	return clearedUnhurt()
}
