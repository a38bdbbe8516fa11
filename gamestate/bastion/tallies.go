package bastion

import "upright/gamestate/game"

// killsInAWave counts from each wave's start, so that a long game is no help.
func killsInAWave(passes func(*EnemyKilled) bool) game.Tally {
	kills := 0
	return func(event game.Event, _ game.Moment) int {
		switch e := event.(type) {
		case *WaveStarted:
			kills = 0
		case *EnemyKilled:
			if passes(e) {
				kills++
			}
		}
		return kills
	}
}

// skyline is the towers that stand, as the events tell it.
type skyline map[game.Point]TowerInfo

func (s skyline) follow(event game.Event) {
	switch e := event.(type) {
	case *TowerBuilt:
		s[e.Tower.At] = e.Tower
	case *TowerUpgraded:
		s[e.Tower.At] = e.Tower
	case *TowerSold:
		delete(s, e.Tower.At)
	case *TowerDestroyed:
		delete(s, e.Tower.At)
	}
}

// kindsAtTheTop counts the kinds of which a tower stands with its last upgrade.
func kindsAtTheTop() game.Tally {
	towers, kinds := skyline{}, map[string]bool{}
	return func(event game.Event, _ game.Moment) int {
		towers.follow(event)
		clear(kinds)
		for _, t := range towers {
			if t.Level > topLevel { // an event counts levels from 1
				kinds[t.Kind] = true
			}
		}
		return len(kinds)
	}
}

// quickAnswers counts a run of right answers, none of which took more than so many ticks.
func quickAnswers(ticks int) game.Tally {
	run := 0
	return func(event game.Event, _ game.Moment) int {
		if e, ok := event.(*QuestionAnswered); ok {
			run++
			if !e.Right || e.Ticks > ticks {
				run = 0
			}
		}
		return run
	}
}

// wavesPiledUp counts the waves that were called onto a field that was not clear. They count
// only once it is, and only if no life was lost since the first wave of the pile began.
func wavesPiledUp() game.Tally {
	waves, hurt := 0, false
	return func(event game.Event, _ game.Moment) (called int) {
		switch event.(type) {
		case *WaveStarted:
			waves++
		case *game.LifeLost:
			hurt = true
		case *WaveCleared:
			if !hurt {
				called = waves - 1
			}
			waves, hurt = 0, false
		}
		return called
	}
}

// fullWinWithout counts a win in which no event has spoilt it. Few questions, a time limit and
// easy all make the waves weaker, so those games do not count. Whose questions they are is no matter.
func fullWinWithout(o game.Options, spoils func(game.Event) bool) game.Tally {
	if o.Difficulty == game.Easy || o.Quiz.Seconds > 0 {
		return nil
	}
	const fullGame = 20 // questions
	answered, spoilt := 0, false
	return func(event game.Event, _ game.Moment) int {
		spoilt = spoilt || spoils(event)
		switch event.(type) {
		case *QuestionAnswered:
			answered++
		case *game.LevelCleared:
			if answered >= fullGame && !spoilt {
				return 1
			}
		}
		return 0
	}
}

func buildsAGun(event game.Event) bool {
	e, ok := event.(*TowerBuilt)
	return ok && (e.Tower.Kind == "basic" || e.Tower.Kind == "sniper")
}

func moreTowersThan(most int) func(game.Event) bool {
	towers := skyline{}
	return func(event game.Event) bool {
		towers.follow(event)
		return len(towers) > most
	}
}

func losesLife(event game.Event) bool {
	_, ok := event.(*game.LifeLost)
	return ok
}
