package snowfall

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func TestTheWindIsTurnedOnTheGroundOrInTheAir(t *testing.T) {
	w := onStage(1)
	w.hold(game.Alt, 1)
	ruletest.Expect(t, w, WindTurned{Direction: -1})
	w.hold(game.Fire, 1)
	ruletest.Expect(t, w, Jumped{})
	w.hold(game.Fire|game.Alt, 1)
	ruletest.Expect(t, w, WindTurned{Direction: 1, InAir: true})
	for !w.grounded {
		w.hold(0, 1)
	}
	ruletest.Expect(t, w, Landed{})
}

func TestAJumpAfterTheEdgeIsOffTheLedge(t *testing.T) {
	w := standing(0, 9, 10)
	for w.grounded {
		w.hold(game.Right, 1)
	}
	w.hold(game.Fire, 1)
	ruletest.Expect(t, w, Jumped{OffLedge: true})
}

func TestABrittleLedgeCracksOnce(t *testing.T) {
	w := standing(6, 18, 5)
	ruletest.Expect(t, w, LedgeCracked{})
	w.hold(0, 1)
	ruletest.Expect[LedgeCracked](t, w)
}

func TestALostLifeNamesItsCause(t *testing.T) {
	lost := func(cause string) game.LifeLost { return game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: cause} }
	for number, cause := range map[int]string{1: "snowball", 4: "hare", 8: "owl"} {
		w := onStage(number)
		i := slices.IndexFunc(w.baddies, func(b baddie) bool { return b.name == cause })
		w.feet, _ = w.baddies[i].feet(1)
		w.hold(0, 1)
		ruletest.Expect(t, w, lost(cause))
	}
	w := onStage(2)
	for row, line := range w.tiles {
		if column := slices.Index([]byte(line), '^'); column >= 0 {
			w.feet = tileBottom(column, row)
		}
	}
	w.hold(0, 1)
	ruletest.Expect(t, w, lost("icicle"))
}

func TestTheLastStarClearsTheStageAndTheLastStagePaysForLives(t *testing.T) {
	w := onStage(8)
	w.starsLeft = []star{{at: w.feet}, {at: w.feet}}
	w.hold(0, 1)
	points := game.Outcome{Points: 10}
	ruletest.Expect(t, w, StarTaken{Outcome: points, Left: 1}, StarTaken{Outcome: points})
	ruletest.Expect(t, w, game.LevelCleared{Level: 8})
	ruletest.Expect(t, w, game.Bonus{Outcome: game.Outcome{Points: 5 * w.seconds}, Reason: "time"})
	w.hold(0, tour1.pauses.cheerTicks)
	ruletest.Expect(t, w, game.Bonus{Outcome: game.Outcome{Points: 3 * 200}, Reason: "lives"})
}

func TestTimeIsUpOnce(t *testing.T) {
	w := onStage(1)
	w.hold(0, w.seconds*second)
	ruletest.Expect(t, w, TimeUp{})
	w.hold(0, 1)
	ruletest.Expect[TimeUp](t, w)
}
