package swarm

import "upright/gamestate/game"

// wasShot is false of a crash and of the net, which can both kill for a player who does nothing.
func (e *EnemyDestroyed) wasShot() bool { return e.By != ByRamming && e.By != ByNet }

// isSoloVoyage is true of an ordinary game in which each player has a stage to themselves.
func isSoloVoyage(o game.Options) bool { return o.Rules != game.AttackID && !o.Together }

// isSerious is true of the voyages that a gold medal may come from.
func isSerious(o game.Options) bool { return isSoloVoyage(o) && o.Difficulty != game.Easy }

func tallyDivers(game.Options) game.Tally {
	return game.Count(func(e *EnemyDestroyed) bool { return e.While == Diving && e.wasShot() })
}

func tallyBosses(game.Options) game.Tally {
	return game.Count(func(e *EnemyDestroyed) bool { return e.While == Looming && e.wasShot() })
}

// tallySkewer leaves out score attack, whose flights line up for it.
func tallySkewer(o game.Options) game.Tally {
	if o.Rules == game.AttackID {
		return nil
	}
	return game.Highest(func(e *Skewered) int { return e.Enemies })
}

// tallyPair asks that the player's own shot freed the ship. The rescue comes on the tick of the kill.
func tallyPair(game.Options) game.Tally {
	var shotAt int
	var freedByShot bool
	return func(event game.Event, now game.Moment) int {
		switch e := event.(type) {
		case *EnemyDestroyed:
			if e.wasShot() {
				shotAt = now.Tick
			}
		case *CaptiveRescued:
			freedByShot = shotAt == now.Tick
		case *PairFormed:
			if freedByShot {
				return 1
			}
		}
		return 0
	}
}

// tallyBrokenBeam asks the same, since a second player could break the beam at leisure.
func tallyBrokenBeam(game.Options) game.Tally {
	var shotAt int
	return func(event game.Event, now game.Moment) int {
		switch e := event.(type) {
		case *EnemyDestroyed:
			if e.wasShot() && e.While == Beaming {
				shotAt = now.Tick
			}
		case *BeamBroken:
			if shotAt == now.Tick {
				return 1
			}
		}
		return 0
	}
}

func tallyChain(o game.Options) game.Tally {
	if !isSoloVoyage(o) {
		return nil
	}
	return game.Highest(func(e *ChainRaised) int { return e.Multiplier })
}

func tallyChallenge(o game.Options) game.Tally {
	if !isSoloVoyage(o) {
		return nil
	}
	return game.Highest(func(e *ChallengeEnded) int { return e.Hits })
}

func tallyAttack(o game.Options) game.Tally {
	if o.Rules != game.AttackID {
		return nil
	}
	return func(_ game.Event, now game.Moment) int { return int(min(now.Score, attackMedalScore)) }
}

func tallyVoyage(o game.Options) game.Tally {
	usualShips := game.MoreLives.Position(o) == 0 && extraShipSwitch.Position(o) >= extraShipSwitch.Values[0]
	if !isSerious(o) || o.Level != 1 || !usualShips {
		return nil
	}
	return game.Highest(func(e *game.LevelCleared) int { return e.Level })
}

// tallyBareHands is spoilt for the rest of a stage by any hit with another gun, and by any hit taken.
func tallyBareHands(o game.Options) game.Tally {
	if !isSerious(o) {
		return nil
	}
	plain, spoilt := revision1.weapons[single].name, false
	return func(event game.Event, now game.Moment) int {
		switch e := event.(type) {
		case *game.LevelCleared:
			spoilt = false
		case *game.LifeLost, *PairBroken:
			spoilt = true
		case *EnemyHit:
			spoilt = spoilt || e.By != plain
		case *EnemyDestroyed:
			spoilt = spoilt || e.By != plain
			if !spoilt && e.While == Looming && now.Level%stagesInVoyage == 0 {
				return 1
			}
		}
		return 0
	}
}
