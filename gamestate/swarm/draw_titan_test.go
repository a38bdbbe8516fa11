package swarm

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/render"
)

var titanLevels = [...]int{4, 8, 12, 16, 20, 24, 28, 32}

// titanFight returns a game whose titan has just been summoned, and whose ship cannot be hurt.
func titanFight(t *testing.T, level int) *world {
	t.Helper()
	w := revision2.start(on(game.Normal, level)).(*world)
	w.players[0].shield = forever
	w.until(t, "the titan", func() bool { return w.act == fighting })
	return w
}

// titanPicture draws the titan and its lanes alone.
func titanPicture(w *world, calm bool) *render.Canvas {
	c, view := render.NewCanvas(width, height), &game.View{Calm: calm}
	w.drawTitan(c, view)
	w.drawTitanLanes(c, view)
	return c
}

// checkTitanPicture saves a frame, and checks that it shows something, changes nothing and survives a snapshot.
func checkTitanPicture(t *testing.T, w *world, name string) {
	t.Helper()
	gametest.Snapshot(t, Title, w, fmt.Sprintf("titan-%02d-%04d-%s", w.level, w.tick, name))
	before, saved := w.state, w.Snapshot(nil)
	picture := titanPicture(w, false)
	if slices.Max(picture.Pix) == 0 || slices.Max(titanPicture(w, true).Pix) == 0 {
		t.Errorf("%s: nothing was drawn", name)
	}
	if w.state != before {
		t.Errorf("%s: drawing changed the state", name)
	}
	w.wait(9)
	w.Restore(saved)
	if !slices.Equal(picture.Pix, titanPicture(w, false).Pix) {
		t.Errorf("%s: the picture differs after a restore", name)
	}
}

func TestTitansAreDrawnThroughEveryMove(t *testing.T) {
	for _, level := range titanLevels {
		t.Run(fmt.Sprint(level), func(t *testing.T) {
			t.Parallel()
			w := titanFight(t, level)
			w.until(t, "its arrival", func() bool { return !w.isArriving() })
			checkTitanPicture(t, w, "rest")
			for range w.stage.titan.moves {
				w.until(t, "a signal", func() bool { return w.fight.step == signalling && w.fight.clock == 2*w.signalTicks()/3 })
				checkTitanPicture(t, w, w.move().name+"-signal")
				w.until(t, "an attack", func() bool { return w.fight.step == striking })
				w.wait(6)
				checkTitanPicture(t, w, w.move().name)
			}
			w.until(t, "a rest", func() bool { return w.fight.step == resting })
			for place := range 1 + len(w.stage.titan.parts) {
				e := &w.enemies[place]
				w.strikeTitan(e, &w.players[0], e.health-1+place%2, "")
			}
			w.wait(40)
			checkTitanPicture(t, w, "damaged")
			w.strikeTitan(&w.enemies[0], &w.players[0], 1, "")
			for range 2 {
				w.wait(w.rules.titan.deathTicks / 3)
				checkTitanPicture(t, w, "sinking")
			}
			w.until(t, "its end", func() bool { return !w.isSinking() })
			if slices.Max(titanPicture(w, false).Pix) != 0 {
				t.Error("the titan is still drawn after it has sunk")
			}
		})
	}
}

func TestTitanLanesAreAsWideAsTheyAreDeadly(t *testing.T) {
	for _, level := range [...]int{4, 12, 16} {
		w := titanFight(t, level)
		w.until(t, "a deadly lane", w.lanes[0].isDeadly)
		c := render.NewCanvas(width, height)
		w.drawTitanLanes(c, &game.View{})
		for x, pixel := range c.Row(w.rules.ship.y + titanFloor + 2) { // below the claw itself
			middle := game.Px(x) + game.One/2
			within := func(slack game.Fixed) bool {
				return slices.ContainsFunc(w.lanes[:], func(l lane) bool { return l.isDeadly() && game.Abs(middle-l.x) <= l.reach+slack })
			}
			// A column that the edge runs through may be either.
			if _, green, _, _ := pixel.Channels(); within(-game.One/2) && pixel == 0 || !within(game.One/2) && green > 240 {
				t.Errorf("stage %d: column %d is %08x, and deadly is %v", level, x, pixel, within(0))
			}
		}
	}
}

func TestDrawingTitansAllocatesNothing(t *testing.T) {
	c, view := render.NewCanvas(width, height), &game.View{}
	for _, level := range titanLevels {
		w := titanFight(t, level)
		titanStump()
		for range 60 {
			w.wait(23)
			allocations := testing.AllocsPerRun(1, func() {
				w.drawTitan(c, view)
				w.drawTitanLanes(c, view)
			})
			if allocations > 0 {
				t.Fatalf("stage %d, tick %d: %v allocations", level, w.tick, allocations)
			}
		}
	}
}
