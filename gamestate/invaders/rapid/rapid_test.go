package rapid

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

func TestThreeShotsInFlightWithUnlimitedSupply(t *testing.T) {
	w, most := quiet(1), 0
	w.hold(game.Left, 60)
	w.grid.alive, w.pace.march = 1<<10, 0
	for range 1000 {
		w.hold(game.Fire, 1)
		w.hold(0, 1)
		most = max(most, w.flying())
	}
	if most != 3 || w.player().shots < 150 {
		t.Errorf("%d in flight at the most, of %d fired", most, w.player().shots)
	}
}

func TestBombsComeOneAtATimeFromAnyColumnAtRandom(t *testing.T) {
	w := start(1, 1)
	w.cannonX, w.pace.march = revision1.cannon.minX, 0
	places, waits, since := map[int]bool{}, map[int]bool{}, 0
	for range 20000 {
		before := w.bomb
		w.hold(0, 1)
		since++
		switch {
		case w.bomb.falling && !before.falling:
			places[w.bomb.x], waits[since] = true, true
		case w.bomb.falling && w.bomb.x != before.x:
			t.Fatal("a bomb took the place of one that was falling")
		case before.falling:
			since = 0
		}
	}
	if len(places) != columns || len(waits) < 20 {
		t.Errorf("bombs fell from %d places after %d different waits", len(places), len(waits))
	}
}

func TestGridBouncesOffEachEdgeAndDropsByAnInvadersHeight(t *testing.T) {
	w := quiet(1)
	margin := revision1.grid.margin
	for _, side := range []struct{ invader, x int }{{10, 224 - margin - pitch}, {0, margin}} {
		y := w.grid.y
		for direction := w.grid.direction; w.grid.direction == direction; {
			w.hold(0, 1)
		}
		if x := w.grid.cell(side.invader).X; x != side.x || w.grid.y != y+8 {
			t.Errorf("it turned at x=%d and dropped %d", x, w.grid.y-y)
		}
	}
}

func TestLosingALifeHaltsEmptiesTellsAndRestarts(t *testing.T) {
	for headline, lose := range map[string]func(*world){
		"Shot Down":   (*world).dropBombOnCannon,
		"Rammed":      (*world).ramCannon,
		"They Landed": (*world).land,
	} {
		w := quiet(2)
		w.shootInvader(3)
		w.hold(game.Fire, 1)
		lose(w)
		if w.player().Lives != 2 || w.grid.alive != 0 || w.flying() != 0 || w.bomb.falling || !gametest.Heard(w, "death") {
			t.Errorf("%s: left %+v", headline, w.round)
		}
		w.hold(game.Left|game.Fire, revision1.haltTicks/2)
		told := w.shows(headline)
		w.hold(game.Left|game.Fire, revision1.haltTicks/2-1)
		if w.cannonX != revision1.cannon.startX || !told {
			t.Errorf("%s: play did not halt for the message", headline)
		}
		w.hold(0, 1)
		if w.grid != revision1.grid.newGrid() || w.player().Standing != (game.Standing{Score: 150, Lives: 2, Level: 2}) {
			t.Errorf("%s: restarted as %+v with %+v", headline, w.player(), w.grid)
		}
	}
}

func TestThirdLossEndsTheGame(t *testing.T) {
	w := quiet(1)
	for life := 1; life <= 3; life++ {
		w.dropBombOnCannon()
		w.hold(0, revision1.haltTicks)
		if w.Status().Over != (life == 3) {
			t.Fatalf("after loss %d, over is %v", life, w.over)
		}
	}
}

func TestClearingALevelSaysSoAndTheNextPaysFiftyMore(t *testing.T) {
	w := quiet(1)
	for _, total := range []int64{100, 250, 450} {
		w.grid.alive = 1
		w.shootInvader(0)
		w.hold(0, 30)
		if w.player().Score != total || !w.shows("Level Cleared") {
			t.Fatalf("the score is %d, want %d and a message", w.player().Score, total)
		}
		w.hold(0, revision1.haltTicks-30)
	}
	if p := w.player(); p.Level != 4 || p.Lives != 3 || w.grid.count() != 55 {
		t.Errorf("then came %+v with %d invaders", p, w.grid.count())
	}
}

func TestEachLevelIsFasterAndFiresMoreOftenUpToACeiling(t *testing.T) {
	for difficulty, name := range game.Difficulties {
		for level := 2; level <= revision1.curve.topLevel; level++ {
			if was, is := revision1.curve.at(level-1, difficulty), revision1.curve.at(level, difficulty); is.march <= was.march || is.bombWait >= was.bombWait {
				t.Errorf("%s level %d has %+v after %+v", name, level, is, was)
			}
		}
		if revision1.curve.at(99, difficulty) != revision1.curve.at(revision1.curve.topLevel, difficulty) {
			t.Errorf("%s has no ceiling", name)
		}
	}
}

func TestPlayersTakeTurnsAtEachLoss(t *testing.T) {
	w := start(1, 2)
	var turns []int
	for !w.over {
		turns = append(turns, w.active)
		w.dropBombOnCannon()
		w.hold(0, revision1.haltTicks)
	}
	if !slices.Equal(turns, []int{0, 1, 0, 1, 0, 1}) {
		t.Errorf("the turns were %v", turns)
	}
}

func TestScoreIsOnScreenDuringAMessageToo(t *testing.T) {
	w := quiet(1)
	w.dropBombOnCannon()
	view := &game.View{Fonts: gametest.Fonts(), HighScore: 9999}
	before, after := render.NewCanvas(224, 256), render.NewCanvas(224, 256)
	w.Draw(before, view)
	w.player().Score = 700
	w.Draw(after, view)
	if slices.Equal(before.Pix, after.Pix) {
		t.Error("the score does not show")
	}
}
