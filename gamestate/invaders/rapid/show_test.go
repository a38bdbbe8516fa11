package rapid

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/gamestate/game/skill"
	"upright/render"
)

// inkBounds is the least rectangle that holds all that is visible of some frames.
func inkBounds(frames []*render.Canvas) (bounds image.Rectangle) {
	for _, frame := range frames {
		for i, pixel := range frame.Pix {
			if pixel != 0 {
				bounds = bounds.Union(render.Rect(i%frame.W, i/frame.W, 1, 1))
			}
		}
	}
	return bounds
}

func TestInvadersAreDrawnOnTheirHitBoxes(t *testing.T) {
	for row := range rows {
		g := revision1.grid.newGrid()
		g.alive = 1 << (row * columns)
		var frames []*render.Canvas
		for step := range 4 {
			c := render.NewCanvas(224, 256)
			drawGrid(c, g, step)
			frames = append(frames, c)
		}
		outlinedBox := revision1.grid.box.Add(g.cell(row * columns)).Inset(-1)
		if drawn := inkBounds(frames); drawn != outlinedBox {
			t.Errorf("row %d covers %v, want %v", row, drawn, outlinedBox)
		}
		if slices.Equal(frames[0].Pix, frames[1].Pix) {
			t.Errorf("row %d does not move", row)
		}
	}
}

func TestNothingCoversTheBombOrAnInvader(t *testing.T) {
	w := quiet(1)
	w.hold(0, 40)
	w.shootInvader(0)
	w.bomb = bomb{falling: true, x: w.grid.cell(0).X + 7, y: w.grid.y * unit}
	neighbour := middle(w.grid.cell(2))
	w.show.effects.Burst(game.At(neighbour.X, neighbour.Y), 20, ember)
	got := w.picture(t, "burst")

	alone := render.NewCanvas(224, 256)
	drawGrid(alone, grid{alive: 1 << 2, x: w.grid.x, y: w.grid.y}, w.show.march.steps)
	alone.Blit(bombSprites[0][w.ticks/4%2], w.bomb.x, w.grid.y)
	for i, pixel := range alone.Pix {
		if pixel != 0 && got.Pix[i] != pixel {
			t.Fatalf("the pixel at %d, %d is covered", i%224, i/224)
		}
	}
}

func TestEachLevelOfTheTourHasItsOwnDarkScenery(t *testing.T) {
	seen := map[string]int{}
	for level := 1; level <= len(tour); level++ {
		c := render.NewCanvas(224, 256)
		sceneryOf(level).draw(c, 100)
		if earlier, found := seen[string(c.Bytes())]; found {
			t.Errorf("levels %d and %d look the same", earlier, level)
		}
		seen[string(c.Bytes())] = level
		for i, pixel := range c.Pix {
			if r, g, b, a := pixel.Channels(); a != 255 || int(r)+int(g)+int(b) > 3*255*7/10 {
				t.Fatalf("level %d has %08x at %d, %d", level, pixel, i%224, i/224)
			}
		}

		w := start(level, 1)
		for pilot := w.Autopilot(1); w.show.clock < 130; {
			w.Step(pilot.Next())
		}
		w.picture(t, fmt.Sprintf("level-%02d", level))
	}
}

func TestCalmKeepsTheGroundStillWhenALifeIsLost(t *testing.T) {
	for _, calm := range []bool{false, true} {
		w := quiet(1)
		w.dropBombOnCannon()
		c := render.NewCanvas(224, 256)
		moved := false
		for range 15 {
			w.hold(0, 1)
			w.Draw(c, &game.View{Fonts: gametest.Fonts(), Calm: calm})
			// The ground's edge is a line that is lighter than the row above it.
			_, _, edge, _ := c.At(4, groundY).Channels()
			_, _, above, _ := c.At(4, groundY-1).Channels()
			moved = moved || edge <= above
		}
		if moved == calm {
			t.Errorf("with calm %v, the ground moved: %v", calm, moved)
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c, view := render.NewCanvas(224, 256), &game.View{Fonts: gametest.Fonts()}
	for level := 1; level <= len(tour); level++ {
		w := start(level, 1+level%2)
		draw := func(moment string) {
			t.Helper()
			if n := testing.AllocsPerRun(2, func() { w.Draw(c, view) }); n > 0 {
				t.Errorf("level %d allocates %v times %s", level, n, moment)
			}
		}
		w.grid.alive = 3
		w.shootInvader(0)
		draw("in play")
		w.shootInvader(1)
		w.hold(0, revision1.haltTicks-15)
		draw("when it is cleared")
		w.hold(0, 15)
		w.dropBombOnCannon()
		w.hold(0, 30)
		draw("when a life is lost")
	}
}

// listen returns the march's notes over ten seconds in which the grid stands still.
func (w *world) listen() (notes int, instruments map[string]bool) {
	instruments = map[string]bool{}
	w.pace.march = 0
	for range 10 * game.TicksPerSecond {
		w.hold(0, 1)
		_, sounds := w.Soundtrack()
		for _, sound := range sounds {
			instrument, _, _ := strings.Cut(sound.Name, "-")
			instruments[instrument] = true
			notes++
		}
	}
	return notes, instruments
}

func TestTheMarchBuilds(t *testing.T) {
	opening := quiet(1)
	openingNotes, openingInstruments := opening.listen()
	thinned, descended := quiet(1), quiet(1)
	thinned.grid.alive = 1<<columns - 1
	descended.grid.y += 10 * revision1.grid.drop
	for name, w := range map[string]*world{"a thin grid": thinned, "a low grid": descended, "level 10": quiet(10)} {
		notes, instruments := w.listen()
		if notes < 2*openingNotes || len(instruments) <= len(openingInstruments) || w.show.march.steps <= opening.show.march.steps {
			t.Errorf("%s has %d notes of %v in %d steps", name, notes, instruments, w.show.march.steps)
		}
	}
}

func TestAnExpertsGameUsesJustTheSoundsThatThereAre(t *testing.T) {
	heard := map[string]bool{}
	match := newMatch(t, 1)
	for pilot := skill.Pilot(match, skill.Expert); !match.Over(); {
		match.Step(pilot.Next())
		bank, sounds := match.Game.(game.Dubbed).Soundtrack()
		for _, sound := range sounds {
			heard["sfx/"+bank+"/"+sound.Name+".wav"] = true
		}
	}
	files, _ := fs.Glob(assets.Sounds, "sfx/"+soundBank+"/*")
	for _, file := range files {
		if !heard[file] {
			t.Errorf("%s is never heard", file)
		}
		delete(heard, file)
	}
	if len(heard) > 0 || len(files) == 0 {
		t.Errorf("there is no file for %v", heard)
	}
}
