package scenery

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"sync"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	allMountains = []Mountain{Hearth, Mill, Crag, Tooth}
	pageSizes    = []image.Point{{320, 240}, {240, 320}}
)

// sample is a screen that is half ground, with some of everything.
var sample = append([]string{
	"###v................",
	"....................",
	".....====...###.....",
	"..T.........#v#.....",
	"..T.............T...",
	"..T...T.........T...",
	"..T...T...^^....T...",
	"#############iii####",
}, slices.Repeat([]string{strings.Repeat("#", 20)}, 7)...)

func newScreen() *render.Canvas { return render.NewCanvas(screenWidth, screenHeight) }

func backdrop(m Mountain, v View) *render.Canvas {
	c := newScreen()
	m.Backdrop(c, v)
	return c
}

func terrain(m Mountain, wind int, tiles ...string) *render.Canvas {
	c := render.NewCanvas(tile*len(tiles[0]), tile*len(tiles))
	m.Terrain(c, tiles, 0, 0, wind, 0)
	return c
}

func opaque(c *render.Canvas) bool {
	return !slices.ContainsFunc(c.Pix, func(color render.Color) bool { return color.Alpha() != 255 })
}

func painted(c *render.Canvas) (bounds image.Rectangle) {
	for i, color := range c.Pix {
		if color != 0 {
			bounds = bounds.Union(render.Rect(i%c.W, i/c.W, 1, 1))
		}
	}
	return bounds
}

func changed(a, b *render.Canvas) (pixels int) {
	for i := range a.Pix {
		pixels += paint.Bit(a.Pix[i] != b.Pix[i])
	}
	return pixels
}

func brightness(color render.Color) int {
	r, g, b, _ := color.Channels()
	return (2*int(r) + 5*int(g) + int(b)) / 8
}

func meanBrightness(c *render.Canvas, r image.Rectangle) (sum int) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, color := range c.Row(y)[r.Min.X:r.Max.X] {
			sum += brightness(color)
		}
	}
	return sum / (r.Dx() * r.Dy())
}

// This comes first, so that the goroutines race for the first paint.
func TestSeveralGoroutinesPaintTheSamePictures(t *testing.T) {
	screens := []*render.Canvas{newScreen(), newScreen(), newScreen()}
	var group sync.WaitGroup
	for _, c := range screens {
		group.Go(func() {
			Ending(c, 0, 0)
			Mill.Overview(c, 0)
			Mill.Backdrop(c, View{Wind: 1})
			Mill.Terrain(c, sample, 0, 0, 1, 0)
		})
	}
	group.Wait()
	if changed(screens[0], screens[1])+changed(screens[0], screens[2]) != 0 {
		t.Error("the pictures differ")
	}
}

func TestBackdropCoversTheCanvasFromEverywhere(t *testing.T) {
	for _, m := range append(allMountains, -1, 9) {
		for stage := -1; stage <= stages; stage++ {
			for _, v := range []View{{stage, 0, 0, 1, 0}, {stage, 777, 300, 1, 5}, {stage, 4000, 2000, -1, 1_000_000}, {stage, -9, -9, 0, -9}} {
				if !opaque(backdrop(m, v)) {
					t.Errorf("mountain %d has a gap at %+v", m, v)
				}
			}
		}
	}
}

func TestBackdropChangesWithStageAndCamera(t *testing.T) {
	for _, m := range allMountains {
		for _, v := range []View{{Stage: 1}, {X: 100}, {Altitude: 100}} {
			if n := changed(backdrop(m, View{}), backdrop(m, v)); n < 10_000 {
				t.Errorf("mountain %d: %+v changes only %d pixels", m, v, n)
			}
		}
	}
}

func TestTurningTheWindMovesOnlySmallThings(t *testing.T) {
	for _, m := range allMountains {
		n := changed(backdrop(m, View{Wind: 1, Tick: 5000}), backdrop(m, View{Wind: -1, Tick: 5000}))
		if n == 0 || n > 1500 {
			t.Errorf("mountain %d: %d pixels change", m, n)
		}
	}
}

func TestBackdropIsDimmerThanSnow(t *testing.T) {
	for _, m := range allMountains {
		for stage := range stages {
			bright := 0
			for _, color := range backdrop(m, View{Stage: stage, Wind: 1}).Pix {
				bright += paint.Bit(brightness(color) > 220)
			}
			if bright > 2500 { // room for the sun
				t.Errorf("mountain %d, stage %d: %d bright pixels", m, stage, bright)
			}
		}
	}
}

func TestTilesAreAsLargeAsTheyPlay(t *testing.T) {
	want := map[string]image.Rectangle{
		"#": image.Rect(16, 16, 32, 32),
		"i": image.Rect(16, 16, 32, 32),
		"=": image.Rect(16, 16, 32, 23),
		"^": image.Rect(16, 20, 32, 32),
		"v": image.Rect(16, 16, 32, 28),
		"*": {},
	}
	for _, m := range allMountains {
		for letter, bounds := range want {
			if got := painted(terrain(m, 1, "***", "*"+letter+"*", "***")); got != bounds {
				t.Errorf("mountain %d: %q covers %v, want %v", m, letter, got, bounds)
			}
		}
	}
}

func TestGroundIsSnowyAboveAndDarkWithin(t *testing.T) {
	for _, m := range allMountains {
		c := terrain(m, 1, "******", "######", "######", "######", "######")
		snow := meanBrightness(c, render.Rect(0, 16, c.W, 3))
		near := meanBrightness(c, render.Rect(0, 24, c.W, 8))
		deep := meanBrightness(c, render.Rect(0, 64, c.W, 16))
		if snow < 220 || deep >= near {
			t.Errorf("mountain %d: snow %d, near %d, deep %d", m, snow, near, deep)
		}
	}
}

func TestTrinketsAreLowAndOnlyInPlainAir(t *testing.T) {
	ground := strings.Repeat("#", 60)
	for _, m := range allMountains {
		if top := painted(terrain(m, 1, strings.Repeat(".", 60), ground)).Min.Y; top < tile-7 || top >= tile {
			t.Errorf("mountain %d: trinkets reach row %d", m, top)
		}
		if top := painted(terrain(m, 1, strings.Repeat("*", 60), ground)).Min.Y; top != tile {
			t.Errorf("mountain %d: something stands in a tile that is in use", m)
		}
	}
}

func TestPineIsAsTallAsItsRunAndLeans(t *testing.T) {
	for tall := 1; tall <= tallestPine+2; tall++ {
		tiles := slices.Concat([]string{"..."}, slices.Repeat([]string{".T."}, tall), []string{"..."})
		tips := map[int]int{}
		for _, wind := range []int{-1, 1} {
			c := terrain(Hearth, wind, tiles...)
			bounds := painted(c)
			if bounds.Min.Y != tile || bounds.Max.Y != (tall+1)*tile {
				t.Errorf("a pine of %d covers %v", tall, bounds)
			}
			tips[wind] = slices.IndexFunc(c.Row(tile), func(color render.Color) bool { return color != 0 })
		}
		if tips[-1] >= tips[1] {
			t.Errorf("a pine of %d has its tip at %v", tall, tips)
		}
	}
}

func TestTerrainScrollsWithoutChanging(t *testing.T) {
	const margin = 40
	whole := render.NewCanvas(screenWidth+2*margin, screenHeight+2*margin)
	Crag.Terrain(whole, sample, -margin, -margin, 1, 7)
	for y := -margin; y < 200; y += 13 {
		x := y * 5 / 4 * paint.Bit(y > 0)
		part := render.NewCanvas(75, 53)
		Crag.Terrain(part, sample, x-7, y, 1, 7)
		for line := range part.H {
			if !slices.Equal(part.Row(line), whole.Row(y + margin + line)[x-7+margin:][:part.W]) {
				t.Fatalf("the view from %d, %d differs in row %d", x-7, y, line)
			}
		}
	}
}

func TestGroundGoesOnBeyondTheGrid(t *testing.T) {
	c := newScreen()
	Tooth.Terrain(c, nil, 0, 0, 1, 0)
	Tooth.Terrain(c, []string{"", "#T", "="}, -50, -50, 1, 0)
	Tooth.Terrain(c, []string{"#"}, -1000, 1000, 1, 0)
	if !opaque(c) {
		t.Error("there is a gap")
	}
}

func TestStopsClimbAndKeepClear(t *testing.T) {
	for _, m := range allMountains {
		for _, size := range pageSizes {
			stops := m.Stops(size.X, size.Y)
			if len(stops) != stages {
				t.Fatalf("%d stops", len(stops))
			}
			for i, stop := range stops {
				if !stop.In(image.Rect(30, 40, size.X-30, size.Y-78)) {
					t.Errorf("mountain %d at %v: stop %d is at %v", m, size, i, stop)
				}
				for _, lower := range stops[:i] {
					if d := stop.Sub(lower); d.Y >= 0 || d.X*d.X+d.Y*d.Y < 26*26 {
						t.Errorf("mountain %d at %v: %v follows %v", m, size, stop, lower)
					}
				}
			}
		}
	}
}

// scenes is every picture that covers the screen.
func scenes() map[string]func(c *render.Canvas, tick int) {
	all := map[string]func(c *render.Canvas, tick int){}
	for _, m := range allMountains {
		all[fmt.Sprint("overview", m)] = m.Overview
		all[fmt.Sprint("backdrop", m)] = func(c *render.Canvas, tick int) { m.Backdrop(c, View{3, tick, 0, 1, tick}) }
	}
	for page := range EndingPages {
		all[fmt.Sprint("ending", page)] = func(c *render.Canvas, tick int) { Ending(c, page, tick) }
	}
	return all
}

func TestScenesCoverBothShapesOfScreenAndMove(t *testing.T) {
	for name, draw := range scenes() {
		for _, size := range pageSizes {
			first, later := render.NewCanvas(size.X, size.Y), render.NewCanvas(size.X, size.Y)
			draw(first, 0)
			draw(later, 1_000_000)
			if !opaque(first) || !opaque(later) || changed(first, later) == 0 {
				t.Errorf("%s at %v has a gap or stands still", name, size)
			}
		}
	}
}

func TestNothingFlashes(t *testing.T) {
	c := newScreen()
	for name, draw := range scenes() {
		draw(c, 0)
		before := meanBrightness(c, c.Bounds())
		for tick := 7; tick < pageTicks; tick += 7 {
			draw(c, tick)
			now := meanBrightness(c, c.Bounds())
			if game.Abs(now-before) > 2 {
				t.Errorf("%s goes from %d to %d at tick %d", name, before, now, tick)
			}
			before = now
		}
	}
}

func TestDrawingAllocatesNothingOnceWarm(t *testing.T) {
	c, all := newScreen(), scenes()
	all["terrain"] = func(c *render.Canvas, tick int) { Hearth.Terrain(c, sample, 3, 5, 1, tick) }
	for name, draw := range all {
		if n := testing.AllocsPerRun(3, func() { draw(c, 100) }); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func BenchmarkBackdrop(b *testing.B) {
	for _, m := range allMountains {
		b.Run(fmt.Sprint(m), func(b *testing.B) {
			c := backdrop(m, View{})
			for tick := 0; b.Loop(); tick++ {
				m.Backdrop(c, View{3, tick % 4000, 0, 1, tick})
			}
		})
	}
}

func BenchmarkTerrain(b *testing.B) {
	c := terrain(Hearth, 1, sample...)
	for tick := 0; b.Loop(); tick++ {
		Hearth.Terrain(c, sample, tick%16, 0, 1, tick)
	}
}
