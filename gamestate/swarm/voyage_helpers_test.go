package swarm

import (
	"testing"

	"upright/gamestate/game"
)

const shallowsStage, reefStage, trenchStage, ventsStage = 1, 5, 9, 13

var bossStages = []int{4, 8, 12, 16, 20, 24, 28, 32}

func voyageAt(level int) game.Options {
	options := game.Defaults(Title, ruleSet2)
	options.Level = level
	return options
}

func inPairs(options game.Options) game.Options {
	options.Players, options.Together = 2, true
	return options
}

func sail(options game.Options) *world { return revision2.start(options).(*world) }

// stillWater is a stage with no blob and no enemy but one that waits for ever, so that it goes on.
func stillWater(options game.Options) (*world, *player) {
	w := sail(options)
	clear(w.enemies[:])
	w.enemies[len(w.enemies)-1].state = waiting
	w.begin(fighting)
	w.diveIn, w.blob.wait = forever, forever
	for i := range w.players {
		w.players[i].shield = 0
	}
	return w, &w.players[0]
}

func (w *world) rest(k kind, place int) *enemy {
	e := &w.enemies[place]
	*e = w.newEnemy(k, place, 0)
	e.state, e.at, e.hasRested = settled, w.home(place), true
	return e
}

// shootFrom fires one shot of a weapon, and plays until it has gone.
func (w *world) shootFrom(x game.Fixed, gun weapon) {
	p := &w.players[0]
	p.gun.add(shot{flying: true, weapon: gun, at: game.Vec{X: x, Y: game.Px(w.rules.ship.y)}})
	for p.gun.inFlight() > 0 {
		w.wait(1)
	}
}

func (w *world) destroy(e *enemy) { w.strike(e, &w.players[w.active], e.health, "single") }

func (w *world) seen() observation { return w.Observe().(observation) }

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
