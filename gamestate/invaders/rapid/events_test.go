package rapid

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

// wantEvents checks all of the last tick's events of one type.
func wantEvents[E comparable](t *testing.T, w *world, expected ...E) {
	t.Helper()
	if got := ruletest.EventsOf[E](w); !slices.Equal(got, expected) {
		t.Errorf("got %+v, want %+v", got, expected)
	}
}

func TestTheLastKillNamesItsVictimAndClearsTheLevel(t *testing.T) {
	w := quiet(2)
	w.grid.alive = 1 << 13
	w.shootInvader(13)
	wantEvents(t, w, InvaderKilled{Outcome: game.Outcome{Points: 150}, Row: 1, Column: 3})
	wantEvents(t, w, game.LevelCleared{Level: 2})
}

func TestAShotIsFiredAndMisses(t *testing.T) {
	w := quiet(1)
	w.cannonX = 2
	w.hold(game.Fire, 1)
	wantEvents(t, w, game.ShotFired{Shots: 1})
	for w.flying() > 0 {
		w.hold(0, 1)
	}
	wantEvents(t, w, ShotMissed{X: 10})
}

func TestTheGridSaysWhenItTurns(t *testing.T) {
	w := quiet(1)
	for w.grid.direction > 0 {
		w.hold(0, 1)
	}
	wantEvents(t, w, GridTurned{HeadingLeft: true})
}

func TestEachLossHasItsCauseAndChangesTheTurn(t *testing.T) {
	for cause, lose := range map[string]func(*world){
		"bomb":    (*world).dropBombOnCannon,
		"rammed":  (*world).ramCannon,
		"landing": (*world).land,
	} {
		w := start(1, 2)
		lose(w)
		wantEvents(t, w, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: cause})
		w.hold(0, revision1.haltTicks)
		wantEvents(t, w, TurnChanged{game.Outcome{Player: 1}})
	}
}
