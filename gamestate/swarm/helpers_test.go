package swarm

import (
	"testing"

	"upright/gamestate/game"
)

func on(difficulty game.Difficulty, level int) game.Options {
	options := game.Defaults(Title, ruleSet1)
	options.Difficulty, options.Level = difficulty, level
	return options
}

func newWorld(options game.Options) *world { return revision1.start(options).(*world) }

const forever = 1 << 30

// peaceful returns a game in which the ship cannot be hurt, and nobody dives.
func peaceful(level int) *world {
	w := newWorld(on(game.Normal, level))
	w.players[0].shield = forever
	return w
}

// duel returns a game with one enemy at rest above a ship that has no shield,
// and another out of the way so that the stage goes on.
func duel(options game.Options, k kind) (*world, *enemy, *player) {
	w := newWorld(options)
	clear(w.enemies[:])
	w.begin(fighting)
	w.diveIn = forever
	for _, place := range []int{4, 9} {
		e := &w.enemies[place]
		*e = w.newEnemy(k, place, 1)
		e.state, e.at = settled, w.home(place)
	}
	p := &w.players[0]
	p.x, p.shield = w.enemies[4].at.X, 0
	return w, &w.enemies[4], p
}

func (w *world) hold(buttons game.Buttons, ticks int) {
	for range ticks {
		w.Step(game.Press(buttons))
	}
}

func (w *world) wait(ticks int) { w.hold(0, ticks) }

// until waits for something, and returns the ticks that it took.
func (w *world) until(t *testing.T, what string, done func() bool) (ticks int) {
	t.Helper()
	for ; !done(); ticks++ {
		w.wait(1)
		if ticks > 120*second {
			t.Fatalf("%s never came", what)
		}
	}
	return ticks
}

// hit puts a shot on an enemy.
func (w *world) hit(e *enemy) {
	w.players[w.active].gun.add(shot{flying: true, at: e.at.Add(game.At(0, 6))})
	w.wait(1)
}

func (w *world) kill(e *enemy) {
	for e.state != gone {
		w.hit(e)
	}
}

func (w *world) bombShip(p *player) {
	hulls, _ := w.hullsOf(&p.ship)
	w.drop(bomb{at: hulls[0]})
	w.wait(1)
}
