package skill

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

func TestAimIsUnbiasedAndSpreadsAsFarAsItsLimit(t *testing.T) {
	for s, worst := range map[Skill]int{Novice: 30, Regular: 18, Expert: 10} {
		random := game.Rand(1)
		var errors []int
		for range 20_000 {
			errors = append(errors, s.Limits().AimError(&random, 10))
		}
		slices.Sort(errors)
		least, median, most := errors[0], errors[len(errors)/2], errors[len(errors)-1]
		if least != -worst || median != 0 || most != worst {
			t.Errorf("%s is off by %d to %d, and %d at the median", s, least, most, median)
		}
	}
}

func TestOnlyTheSoonestThreatsAreMinded(t *testing.T) {
	for s, want := range map[Skill][]int{Novice: {5}, Regular: {5, 10, 20}, Expert: {5, 10, 20, 40}} {
		minded := Mind(s.Limits(), []int{40, 10, 5, 20}, func(ticks int) int { return ticks })
		if !slices.Equal(minded, want) {
			t.Errorf("%s minds %v", s, minded)
		}
	}
}

func TestAWrongAnswerIsAnyButTheRightOne(t *testing.T) {
	random := game.Rand(1)
	question := &game.Question{Choices: make([]string, 4), Right: 2}
	var given [4]int
	for range 300 {
		given[Answer(&random, question, 0)]++
	}
	if given[2] > 0 || min(given[0], given[1], given[3]) < 70 {
		t.Errorf("the choices were given %v times", given)
	}
}

// weaver goes left and right, for half a second each.
type weaver struct{ tick int }

func (w *weaver) Next() game.Input {
	w.tick++
	return game.Press(game.Toward(w.tick/30%2*2 - 1))
}

// strayTicks counts those in ten minutes on which an unsteady weaver does not press what it means to.
func strayTicks(l Limits) (ticks int) {
	var meant weaver
	pilot := Unsteady(&weaver{}, l, 1)
	for range 10 * minute {
		if pilot.Next() != meant.Next() {
			ticks++
		}
	}
	return ticks
}

func TestSlipsAndLapsesEachMakeAPilotStray(t *testing.T) {
	if ticks := strayTicks(Limits{}); ticks > 0 {
		t.Errorf("with no limits it strays for %d ticks", ticks)
	}
	// Half of 1,200 moves, by 2.5 ticks.
	if ticks := strayTicks(Limits{SlipPercent: 50}); ticks < 1300 || ticks > 1700 {
		t.Errorf("slips make it stray for %d ticks", ticks)
	}
	// 100 lapses, of which two in three cover a move, and hold it up by 10 ticks.
	if ticks := strayTicks(Limits{LapsesAMinute: 10}); ticks < 450 || ticks > 900 {
		t.Errorf("lapses make it stray for %d ticks", ticks)
	}
}
