package props

import (
	"fmt"
	"image"
	"runtime"
	"slices"
	"sync"
	"testing"

	"upright/gamestate/game"
	"upright/render"
)

// painter paints one thing. n stands for whatever varies: the tick, and from that the pose.
type painter func(c *render.Canvas, x, y, way, n int)

// thing is a prop in one state. One that is sided belongs to a wind, or shows it.
type thing struct {
	name  string
	sided bool
	paint painter
}

func things() []thing {
	all := []thing{
		{"rail", false, func(c *render.Canvas, x, y, _, _ int) { Rail(c, x-80, x+80, y) }},
		{"flap", true, func(c *render.Canvas, x, y, way, n int) { Flap(c, x, y, way, n%120, n) }},
		{"mill", false, func(c *render.Canvas, x, y, _, n int) { Mill(c, x, y, game.Angle(n)*300) }},
		{"gate", true, func(c *render.Canvas, x, y, way, n int) { Gate(c, x, y, 4, way, n%70) }},
		{"mooring", false, func(c *render.Canvas, x, y, _, _ int) { Mooring(c, x, y) }},
		{"lee", false, func(c *render.Canvas, x, y, _, n int) { Lee(c, render.Rect(x, y, 80, tile), n) }},
		{"gusts", true, func(c *render.Canvas, _, _, way, n int) { Gusts(c, 100, way, n) }},
		{"burr", false, func(c *render.Canvas, x, y, _, n int) { Burr(c, x, y, game.Angle(n)*900) }},
		{"bell", false, func(c *render.Canvas, x, y, _, n int) { Bell(c, x, y, n) }},
		{"avalanche", false, func(c *render.Canvas, x, y, _, n int) { Avalanche(c, 2*x, y, n) }},
		{"whiteout", false, func(c *render.Canvas, x, y, _, n int) { Whiteout(c, y-120, x, n) }},
	}
	for _, on := range []bool{false, true} {
		add := func(name string, p painter) { all = append(all, thing{fmt.Sprint(name, " ", on), true, p}) }
		add("sail", func(c *render.Canvas, x, y, way, n int) { Sail(c, x, y, 32+n%3*tile, way, on, n) })
		add("drift", func(c *render.Canvas, x, y, way, n int) { Drift(c, x, y, 32+n%2*tile, n%81, 80, way, on, n) })
		add("balloon", func(c *render.Canvas, x, y, way, n int) { Balloon(c, x, y, way, on, n) })
		add("updraft", func(c *render.Canvas, x, y, way, n int) {
			Updraft(c, render.Rect(x, y-220, 32+n%3*tile, 320), way, on, n)
		})
		add("flag", func(c *render.Canvas, x, y, way, n int) { Flag(c, x, y, on, way, n) })
		add("hut", func(c *render.Canvas, x, y, way, n int) { Hut(c, x, y, on, way, n) })
		add("north wind", func(c *render.Canvas, x, y, way, n int) { NorthWind(c, x, y, way, n%101, on, n) })
	}
	return all
}

var ways = []int{1, -1}

func screen() *render.Canvas { return render.NewCanvas(320, 240) }

// extent is the rectangle that holds all that was painted within r.
func extent(c *render.Canvas, r image.Rectangle) (painted image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			if c.At(x, y) != 0 {
				painted = painted.Union(render.Rect(x, y, 1, 1))
			}
		}
	}
	return painted
}

func paintEveryFrame(c *render.Canvas) {
	for _, thing := range things() {
		for n := range 240 {
			thing.paint(c, 160, 120, ways[n/120], n)
		}
	}
}

// TestCachesAreSmallAndSafeToShare comes first, so that its goroutines find them empty.
func TestCachesAreSmallAndSafeToShare(t *testing.T) {
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() { paintEveryFrame(screen()) })
	}
	group.Wait()
	kept := heap() - before
	t.Logf("the caches hold %d KB", kept>>10)
	if kept > 1<<20 {
		t.Errorf("the caches hold %d bytes", kept)
	}
}

func TestNothingIsAllocatedOnceWarm(t *testing.T) {
	c := screen()
	for _, thing := range things() {
		// The count is of the whole process, so several runs round away what the runtime allocates.
		allocations := testing.AllocsPerRun(8, func() {
			for n := range 120 {
				thing.paint(c, 160, 120, ways[n%2], n)
			}
		})
		if allocations > 0 {
			t.Errorf("%s allocates %v times", thing.name, allocations)
		}
	}
}

func TestOffTheCanvasIsSafe(t *testing.T) {
	places := []int{-30000, -40, -7, 0, 5, 120, 238, 250, 318, 340, 30000}
	for _, c := range []*render.Canvas{screen(), render.NewCanvas(0, 0)} {
		for _, thing := range things() {
			for i, x := range places {
				for _, y := range places {
					thing.paint(c, x, y, ways[i%2], 1_000_000-i)
				}
			}
		}
	}
}

func TestNumbersOutOfRangeAreSafe(t *testing.T) {
	c := screen()
	for _, n := range []int{-500, -1, 0, 1, 500} {
		Sail(c, 99, 99, n, n, true, n)
		Flap(c, 99, 99, n, n, n)
		Gate(c, 99, 99, n, n, n)
		Drift(c, 99, 99, n, n, -n, n, true, n)
		Updraft(c, render.Rect(99, 99, n, n), n, true, n)
		Gusts(c, n, n, n)
		NorthWind(c, 99, 99, n, n, false, n)
	}
}

func TestTheWaysDifferWithoutColour(t *testing.T) {
	for _, thing := range things() {
		for n := 0; thing.sided && n < 120; n += 17 {
			right, left := screen(), screen()
			thing.paint(right, 160, 120, 1, n)
			thing.paint(left, 160, 120, -1, n)
			if slices.Equal(right.Recolored(toLeftColor).Pix, left.Pix) {
				t.Errorf("%s at %d differs only in colour", thing.name, n)
			}
		}
	}
}

func TestEachWayHasItsOwnColour(t *testing.T) {
	for _, thing := range things() {
		for _, way := range ways {
			c := screen()
			thing.paint(c, 160, 120, way, 50)
			if slices.Contains(c.Pix, rampOf(-way).Color(3)) {
				t.Errorf("%s for wind %d has the other wind's colour", thing.name, way)
			}
		}
	}
}

// checkTop wants a bright line at y from left to right, with nothing over its two ends.
func checkTop(t *testing.T, name string, c *render.Canvas, left, right, y int) {
	t.Helper()
	for x := left; x < right; x++ {
		if _, green, _, _ := c.At(x, y).Channels(); green < 0xe0 {
			t.Fatalf("%s has a gap at %d", name, x-left)
		}
	}
	if c.At(left-1, y)|c.At(right, y) != 0 {
		t.Errorf("%s is too wide", name)
	}
	if c.At(left, y-1)|c.At(right-1, y-1) != 0 {
		t.Errorf("%s is too high", name)
	}
}

func TestTopsAreWhereTheyAreSaidToBe(t *testing.T) {
	for _, way := range ways {
		for _, width := range []int{32, 48, 64} {
			c := screen()
			Sail(c, 160, 120, width, way, true, 0)
			checkTop(t, "a sail", c, 160-width/2, 160+width/2, 120)
		}
		for _, width := range []int{32, 48} {
			for _, height := range []int{1, 16, 47, 80} {
				c := screen()
				Drift(c, 160, 120, width, height, height, way, false, 0)
				checkTop(t, "a drift", c, 160, 160+width, 120-height)
				if bottom := extent(c, c.Bounds()).Max.Y; bottom != 120 {
					t.Errorf("a drift %d high ends at %d", height, bottom)
				}
			}
		}
		flap, gate, balloon := screen(), screen(), screen()
		Flap(flap, 160, 120, way, 100, 0)
		checkTop(t, "a flap", flap, 160, 176, 120)
		Gate(gate, 160, 120, 3, way, 5)
		checkTop(t, "a gate", gate, 160, 176, 120)
		Balloon(balloon, 160, 120, way, true, 0)
		checkTop(t, "a basket", balloon, 144, 176, 120)
	}
}

func TestAFlapLooksSolidOnlyWhenItIs(t *testing.T) {
	for out := range 101 {
		c := screen()
		Flap(c, 160, 120, 1, out, 0)
		gap := slices.IndexFunc(c.Row(120)[160:176], func(p render.Color) bool { return p != rightRamp.Color(5) })
		if (gap < 0) != (out == 100) {
			t.Errorf("at %d, the first gap in its top is at %d", out, gap)
		}
	}
}

func TestAGateRisesIntoItsWinch(t *testing.T) {
	for raised := range 65 {
		c := screen()
		Gate(c, 160, 120, 4, -1, raised)
		want := render.Rect(160, 120, tile, max(64-raised, sheet()["winch"][0].H))
		if got := extent(c, c.Bounds()); got != want {
			t.Errorf("raised by %d, it covers %v, want %v", raised, got, want)
		}
	}
}

func TestRowsOfLeeJoinWithoutSeams(t *testing.T) {
	for tick := 0; tick < 240; tick += 30 {
		whole, rows := screen(), screen()
		Lee(whole, render.Rect(32, 32, 64, 48), tick)
		for row := range 3 {
			Lee(rows, render.Rect(32, 32+tile*row, 64, tile), tick)
		}
		if !slices.Equal(whole.Pix, rows.Pix) {
			t.Errorf("there is a seam at tick %d", tick)
		}
	}
}

func TestNoGaleHasNoGusts(t *testing.T) {
	c := screen()
	Gusts(c, 0, 1, 100)
	if slices.Max(c.Pix) != 0 {
		t.Error("something was painted")
	}
}

func TestDeadlyEdgesAreWithinEightPixels(t *testing.T) {
	for tick := 0; tick < 1_000_000; tick += 19_997 {
		c := screen()
		Avalanche(c, 160, tick%700, tick)
		for y := range c.H {
			if row := c.Row(y); slices.Contains(row[:152], 0) || slices.Max(row[168:]) != 0 {
				t.Fatalf("the avalanche's edge strays in row %d at tick %d", y, tick)
			}
		}
		c = screen()
		Whiteout(c, 120, tick%3000, tick)
		if slices.Contains(c.Pix[128*c.W:], 0) || slices.Max(c.Pix[:112*c.W]) != 0 {
			t.Fatalf("the whiteout's edge strays at tick %d", tick)
		}
	}
}

func TestDangersCoverTheCanvasOnceTheyHavePassed(t *testing.T) {
	buried, clouded := screen(), screen()
	Avalanche(buried, 900, 0, 5)
	Whiteout(clouded, -900, 0, 5)
	if slices.Contains(buried.Pix, 0) || slices.Contains(clouded.Pix, 0) {
		t.Error("there is a hole")
	}
}

func TestTheNorthWindWarnsBeforeHeBlows(t *testing.T) {
	resting, puffed := screen(), screen()
	NorthWind(resting, 160, 120, 1, 0, false, 0)
	NorthWind(puffed, 160, 120, 1, 100, false, 0)
	face := render.Rect(124, 84, 74, 72)
	if extent(puffed, face).Max.X <= extent(resting, face).Max.X {
		t.Error("his cheek does not swell")
	}
}

func TestTheBellIconIsNineSquare(t *testing.T) {
	if icon := BellIcon(); icon.W != 9 || icon.H != 9 {
		t.Errorf("it is %d by %d", icon.W, icon.H)
	}
}

func BenchmarkProps(b *testing.B) {
	c := screen()
	paintEveryFrame(c)
	for _, thing := range things() {
		b.Run(thing.name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				thing.paint(c, 160, 120, 1, n)
			}
		})
	}
}
