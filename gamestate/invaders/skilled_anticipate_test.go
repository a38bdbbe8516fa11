package invaders

import (
	"slices"
	"testing"

	"upright/gamestate/game"
)

func heldFor(buttons game.Buttons, ticks int) []game.Input {
	return slices.Repeat([]game.Input{game.Press(buttons)}, ticks)
}

func TestAnticipateForeseesItsOwnShotAndWhatIsInSight(t *testing.T) {
	const ticks = 12
	position := func() *bench {
		b := startWith(t, &revision2, noBombs).cannonAt(60).wait(1)
		b.dropBomb(plunger, 200, 150)
		b.saucer.due = true
		return b.wait(6)
	}
	played := position().hold(game.Fire|game.Right, ticks)
	foreseen := position()
	foreseen.Anticipate(heldFor(game.Fire|game.Right, ticks))

	want(t, "the shot", foreseen.shot.state, shotFlying)
	want(t, "the saucer is up", foreseen.saucer.up, true)
	want(t, "it is as it was played", foreseen.state == played.state, true)
}

func TestAnticipatePlaysNoSurprise(t *testing.T) {
	surprises := map[string]func(*bench){
		"a bomb":                    func(*bench) {},
		"a bomb that is not drawn":  func(b *bench) { b.dropBomb(plunger, 100, 100) },
		"a saucer that is due":      func(b *bench) { b.saucer.due = true },
		"a saucer that is due soon": func(b *bench) { b.saucer.timer = 3 },
	}
	for name, prepare := range surprises {
		b := startWith(t, &revision2, onWave(2)).cannonAt(60)
		b.cannon.activeTicks = b.rules.cannon.graceTicks
		prepare(b)
		wasDue := b.saucer.due
		b.Anticipate(heldFor(0, 24))

		falling := slices.ContainsFunc(b.bombs.slots[:], func(b bomb) bool { return b.state != bombIdle })
		if falling || b.saucer.up {
			t.Errorf("%s was foreseen", name)
		}
		want(t, name+": the saucer is due", b.saucer.due, wasDue)
		want(t, name+": bombs are off", b.noBombs, false)
	}
}
