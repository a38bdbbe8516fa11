package drift

import (
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func campaignAt(level int, seed uint64) game.Options {
	options := game.Defaults(Title, ruleSet2)
	options.Level, options.Seed = level, seed
	return options
}

// flying returns a level of revision 2, with no story in the way.
func flying(level int) *world {
	w := revision2.start(campaignAt(level, 1)).(*world)
	w.wait(0)
	return w
}

// arena returns an unmirrored level with only these things and a far corner's rubble, and a ship that can be hurt.
func arena(fixtures []fixtureSpec, loads ...loadSpec) *world {
	w := flying(1)
	clear(w.bodies.slots[1:])
	w.layout, w.wave, w.timeLeft = layout{}, 1, 1000*second
	for _, spec := range fixtures {
		w.addFixture(spec)
	}
	for _, spec := range loads {
		w.moorLoad(spec)
	}
	w.still(rubble, small, 4, 4)
	w.ship.grace = 0
	return w
}

// towing returns an arena in which the ship faces east, with these loads hooked behind it.
func towing(fixtures []fixtureSpec, cargoes ...cargo) *world {
	var loads []loadSpec
	for _, c := range cargoes {
		loads = append(loads, moor(c, 148, 120))
	}
	w := arena(fixtures, loads...)
	w.hull().heading = game.East
	w.wait(1)
	return w
}

// facingBoss returns a boss that has arrived and can be hurt, and makes the ship immortal.
func facingBoss(level int) (*world, *body) {
	w := flying(level)
	w.ship.grace = never
	w.timeLeft = never
	w.wait(w.bossSpec().invulnerableTicks)
	return w, w.bodies.find(bosses)
}

// holdUntil holds some buttons until an event comes, and returns it.
func holdUntil[E any](t *testing.T, w *world, buttons game.Buttons, seconds int) E {
	t.Helper()
	for range seconds * second {
		w.hold(buttons, 1)
		if events := ruletest.EventsOf[E](w); events != nil {
			return events[0]
		}
	}
	var none E
	t.Fatalf("no %T came; there is %+v", none, w.observeWork())
	return none
}

func (w *world) until(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for ticks := 0; !happened(); ticks++ {
		if ticks > 60*second {
			t.Fatalf("%s did not come", what)
		}
		w.wait(1)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (w *world) distanceTo(at game.Vec) int { return displacement(w.hull().at, at).Length().Int() }
