package scenery

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"upright/gamestate/game"
	"upright/render"
)

// picture is one of the things that the package draws.
type picture struct {
	name string
	draw func(c *render.Canvas, tick int)
}

func (p picture) at(tick int) *render.Canvas {
	c := render.NewCanvas(width, height)
	p.draw(c, tick)
	return c
}

func backdrops() (all []picture) {
	for place, name := range [...]string{"harbour", "ice", "garden", "yard", "nest"} {
		for level := range views[place] {
			all = append(all, picture{fmt.Sprint(name, "-", level), func(c *render.Canvas, tick int) { Place(place).Draw(c, level, tick) }})
		}
	}
	return all
}

func pictures() []picture {
	return append(backdrops(),
		picture{"scene-garden-ship", GardenShip}, picture{"scene-ice-ahead", IceAhead},
		picture{"scene-frozen-feather", FrozenFeather}, picture{"scene-nest-ahead", NestAhead},
		picture{"scene-nest-floor", NestFloor}, picture{"scene-harbour-at-dawn", HarbourAtDawn},
	)
}

var someTicks = [...]int{0, 1, 333, 4000, 1_000_000}

func brightness(color render.Color) int {
	r, g, b, _ := color.Channels()
	return (77*int(r) + 150*int(g) + 29*int(b)) >> 8
}

// changed counts the pixels whose brightness differs by at least so much.
func changed(a, b *render.Canvas, least int) (count int) {
	for i := range a.Pix {
		if game.Abs(brightness(a.Pix[i])-brightness(b.Pix[i])) >= least {
			count++
		}
	}
	return count
}

// biggestJump is the most that the mean brightness of any patch differs between two pictures.
func biggestJump(a, b *render.Canvas) int {
	const side = 40
	var sums [height / side * width / side]int
	for i := range a.Pix {
		if a.Pix[i] != b.Pix[i] {
			sums[i/width/side*(width/side)+i%width/side] += brightness(a.Pix[i]) - brightness(b.Pix[i])
		}
	}
	return max(slices.Max(sums[:]), -slices.Min(sums[:])) / (side * side)
}

func TestEveryPictureCoversTheCanvas(t *testing.T) {
	for _, p := range pictures() {
		for _, tick := range someTicks {
			c := p.at(tick)
			if slices.ContainsFunc(c.Pix, func(pixel render.Color) bool { return pixel.Alpha() != 255 }) {
				t.Errorf("%s is not opaque at tick %d", p.name, tick)
			}
		}
		save(t, p.name, p.at(400))
	}
}

// save writes a picture to the folder $SCENES, if that is set.
func save(t *testing.T, name string, c *render.Canvas) {
	t.Helper()
	folder := os.Getenv("SCENES")
	if folder == "" {
		return
	}
	var file bytes.Buffer
	err := errors.Join(png.Encode(&file, c.Image()), os.WriteFile(filepath.Join(folder, "drift-"+name+".png"), file.Bytes(), 0o644))
	if err != nil {
		t.Error(err)
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	c, all := render.NewCanvas(width, height), pictures()
	tick := 0
	allocations := testing.AllocsPerRun(20, func() {
		tick += 37
		for _, p := range all {
			p.draw(c, tick)
		}
	})
	if allocations != 0 {
		t.Errorf("drawing every picture allocates %v times", allocations)
	}
}

func TestEachLevelIsAnotherPicture(t *testing.T) {
	all := backdrops()
	for i, p := range all {
		for _, other := range all[:i] {
			if count := changed(p.at(0), other.at(0), 4); count < width*height/3 {
				t.Errorf("%s and %s differ in only %d pixels", p.name, other.name, count)
			}
		}
	}
}

func TestALevelOutOfRangeGetsTheNearestView(t *testing.T) {
	for _, test := range []struct {
		place       Place
		level, same int
	}{{Harbour, -1, 0}, {Ice, 4, 3}, {Yard, 3, 2}, {Nest, 3, 0}} {
		got, want := render.NewCanvas(width, height), render.NewCanvas(width, height)
		test.place.Draw(got, test.level, 9)
		test.place.Draw(want, test.same, 9)
		if !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("level %d of place %d is not level %d", test.level, test.place, test.same)
		}
	}
}

func TestEveryPictureMovesAndNoneFlashes(t *testing.T) {
	for _, p := range pictures() {
		for _, tick := range someTicks {
			if count := changed(p.at(tick), p.at(tick+90), 2); count < 100 {
				t.Errorf("only %d pixels of %s move after tick %d", count, p.name, tick)
			}
		}
		before, after := p.at(0), p.at(0)
		for tick := range 300 {
			p.draw(after, tick)
			if jump := biggestJump(before, after); jump > 8 {
				t.Fatalf("a patch of %s changes in brightness by %d at tick %d", p.name, jump, tick)
			}
			before, after = after, before
		}
	}
}

func TestBackdropsAreDark(t *testing.T) {
	const third, tinyLights, brightestLight, textRows = 88, 250, 150, 20
	for _, p := range backdrops() {
		for _, tick := range someTicks {
			var total, lights, brightest, underText int
			for i, pixel := range p.at(tick).Pix {
				level := brightness(pixel)
				total += level
				brightest = max(brightest, level)
				if level > third {
					lights++
				}
				if y := i / width; level > third && (y < textRows || y >= height-textRows) {
					underText++
				}
			}
			if mean := total / (width * height); mean > 40 || lights > tinyLights || brightest > brightestLight || underText > 12 {
				t.Errorf("%s at tick %d: mean %d, brightest %d, %d bright pixels, %d of them under text", p.name, tick, mean, brightest, lights, underText)
			}
		}
	}
}

func TestGoroutinesDrawDifferentPicturesAtOnce(t *testing.T) {
	var group sync.WaitGroup
	for _, p := range pictures() {
		group.Go(func() {
			want := p.at(50)
			for range 5 {
				if !slices.Equal(p.at(50).Pix, want.Pix) {
					t.Errorf("%s came out differently", p.name)
				}
			}
		})
	}
	group.Wait()
}

func TestACanvasOfAnotherSizeIsClipped(t *testing.T) {
	for _, p := range pictures() {
		for _, c := range []*render.Canvas{render.NewCanvas(240, 320), render.NewCanvas(400, 100), render.NewCanvas(400, 300)} {
			p.draw(c, 7)
			if c.At(0, 0).Alpha() != 255 {
				t.Errorf("%s is missing from a canvas of %dx%d", p.name, c.W, c.H)
			}
		}
	}
}

func heapInUse() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestThePlacesFitTheirMemory(t *testing.T) {
	before := heapInUse()
	var kept []*view
	for _, levels := range compositions {
		for _, compose := range levels {
			kept = append(kept, newView(compose))
		}
	}
	size := heapInUse() - before + 4*len(easel.pix)
	runtime.KeepAlive(kept)
	t.Logf("the places keep %d bytes", size)
	if size > 3_500_000 {
		t.Error("that is too much")
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, p := range pictures() {
		b.Run(p.name, func(b *testing.B) {
			c := p.at(0)
			for tick := 0; b.Loop(); tick++ {
				p.draw(c, tick)
			}
		})
	}
}

func BenchmarkFirstPainting(b *testing.B) {
	names := pictures()
	scenes := []func(s *stage){composeGardenShip, composeIceAhead, composeFrozenFeather, composeNestAhead, composeNestFloor, composeHarbourAtDawn}
	for i, compose := range append(slices.Concat(compositions[:]...), scenes...) {
		b.Run(names[i].name, func(b *testing.B) {
			for b.Loop() {
				newView(compose)
			}
		})
	}
}
