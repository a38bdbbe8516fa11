package swarm

import (
	"testing"

	"upright/gamestate/game"
)

// beatBoss plays until the ending that follows it has reached an act.
func (w *world) beatBoss(t *testing.T, until act) {
	t.Helper()
	w.until(t, "the boss", func() bool { return w.act == fighting && !w.isArriving() })
	w.destroy(&w.enemies[0])
	w.until(t, "the ending", func() bool { return w.act == until })
}

func TestGoingHomeCashesInTheShipsAndWins(t *testing.T) {
	for name, buttons := range map[string]game.Buttons{"the left gate": game.Left, "doing nothing": 0} {
		w := sail(voyageAt(stagesInVoyage))
		w.beatBoss(t, choosing)
		p := &w.players[0]
		due := p.Score + int64(p.Lives*revision2.ending.shipBonus)
		ticks := 0
		for ; !w.Status().Over; ticks++ {
			w.hold(buttons|game.Fire, 1)
		}
		expect(t, name+": the score", p.Score, due)
		expect(t, name+": won", w.Status().Won, true)
		expect(t, name+": at once", ticks < revision2.ending.longestChoiceTicks, buttons != 0)
		expect(t, name+": ticks of the last picture", w.clock, revision2.ending.homeTicks)
	}
}

func TestTheRightGateLeadsToASecondVoyageWhichEndsTheGame(t *testing.T) {
	w := sail(voyageAt(stagesInVoyage))
	w.beatBoss(t, choosing)
	lives := w.players[0].Lives
	w.hold(game.Right, revision2.ending.readingTicks)
	expect(t, "with the stick held from before", w.act, choosing)
	w.hold(game.Left, 40)
	expect(t, "after passing through a gate", w.act, choosing)
	w.hold(game.Right, 2*second)
	expect(t, "the stage", w.Status().Current().Level, stagesInVoyage+1)
	expect(t, "the ships", w.players[0].Lives, lives)

	w = sail(voyageAt(2 * stagesInVoyage))
	w.beatBoss(t, tallying)
	w.hold(game.Right, revision2.ending.tallyTicks+revision2.ending.homeTicks)
	expect(t, "won, with no third", w.Status().Won, true)
}

func TestAGateThatIsFillingOutlastsTheWait(t *testing.T) {
	w := sail(voyageAt(stagesInVoyage))
	w.beatBoss(t, choosing)
	w.wait(revision2.ending.longestChoiceTicks - second)
	w.hold(game.Right, 2*second)
	expect(t, "the stage", w.level, stagesInVoyage+1)
}

func TestTwoAtOnceMustAgreeOnAGate(t *testing.T) {
	w := sail(inPairs(voyageAt(stagesInVoyage)))
	w.beatBoss(t, choosing)
	steer := func(first, other game.Buttons) {
		for range 4 * second {
			w.Step(game.Input{Players: [...]game.Buttons{first, other}})
		}
	}
	steer(game.Left, game.Right)
	expect(t, "while they differ", w.act, choosing)
	steer(game.Right, game.Right)
	expect(t, "the stage", w.level, stagesInVoyage+1)
}

func TestByTurnsTheOtherPlaysOnAfterOneGoesHome(t *testing.T) {
	w := sail(voyageAt(stagesInVoyage).For(2))
	w.beatBoss(t, homeward)
	w.until(t, "the other's turn", func() bool { return w.active == 1 })
	expect(t, "over", w.Status().Over, false)
	expect(t, "their act", w.act, arriving)
	for !w.Status().Over {
		w.wait(1)
		expect(t, "whose turn", w.active, 1)
	}
}
