package game_test

import (
	"testing"

	"upright/gamestate/game"
)

func TestKnownSines(t *testing.T) {
	for degrees, want := range map[int]game.Fixed{0: 0, 30: 32768, 45: 46341, 90: 65536, 150: 32768, 180: 0, -90: -65536, 420: 56756} {
		if got := game.Degrees(degrees).Sin(); game.Abs(got-want) > 50 {
			t.Errorf("sin %d is %d, not %d", degrees, got, want)
		}
	}
}

func TestAVectorKeepsItsAngleAndLength(t *testing.T) {
	random := game.Rand(1)
	for range 5000 {
		angle, length := random.Angle(), game.Px(random.Between(1, 500))
		v := angle.Times(length)
		if game.Abs(angle.To(v.Angle())) > 32 || game.Abs(v.Length()-length) > length/1000 {
			t.Fatalf("%d at %d came back as %d at %d", length, angle, v.Length(), v.Angle())
		}
	}
}

func TestTurnTakesTheShortWayAndStopsAtItsGoal(t *testing.T) {
	if got := game.Degrees(350).Turn(game.Degrees(40), game.Degrees(15)).Degrees(); got != 5 {
		t.Errorf("it turned to %d", got)
	}
	if got := game.Degrees(10).Turn(game.Degrees(355), game.East).Degrees(); got != 355 {
		t.Errorf("it turned to %d", got)
	}
}

func TestApproachArrivesExactly(t *testing.T) {
	at, goal, steps := game.At(0, 0), game.At(30, -40), 0
	for ; at != goal && steps < 100; steps++ {
		at = at.Approach(goal, game.Px(3))
	}
	if steps != 17 {
		t.Errorf("50 pixels took %d steps of 3", steps)
	}
}
