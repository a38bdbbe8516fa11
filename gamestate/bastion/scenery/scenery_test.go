package scenery

import (
	"image"
	"slices"
	"testing"

	"upright/assets"
	"upright/gamestate/bastion/chart"
	"upright/render"
)

var (
	charts    = chart.Read(assets.Rule("bastion/2/maps.txt"))
	pageSizes = []image.Point{{320, 240}, {240, 320}}
)

func frame(l *Land, tick int) *render.Canvas {
	c := render.NewCanvas(width, height)
	l.Draw(c, tick)
	l.DrawCover(c, tick)
	return c
}

func opaque(c *render.Canvas) bool {
	return !slices.ContainsFunc(c.Pix, func(pixel render.Color) bool { return pixel.Alpha() != 255 })
}

func TestLandsAreWholeAliveAndRepeatable(t *testing.T) {
	for _, c := range charts {
		land := New(c)
		first := frame(land, 0)
		if !opaque(first) {
			t.Errorf("%s has a hole", c.Name)
		}
		if slices.Equal(first.Pix, frame(land, 45).Pix) {
			t.Errorf("nothing moves in %s", c.Name)
		}
		if !slices.Equal(first.Pix, frame(land, 0).Pix) || !slices.Equal(first.Pix, frame(New(c), 0).Pix) {
			t.Errorf("%s differs the second time", c.Name)
		}
		tick := 0
		allocations := testing.AllocsPerRun(50, func() {
			tick += 37
			land.Draw(first, tick)
			land.DrawCover(first, tick)
		})
		if allocations != 0 {
			t.Errorf("%s allocates %v times a frame", c.Name, allocations)
		}
	}
}

func TestEachMapHasItsOwnLook(t *testing.T) {
	for i, c := range charts {
		if lookOf(c.Name) != campaign[i] {
			t.Errorf("%s does not look like stop %d of the overview", c.Name, i+1)
		}
	}
}

func TestEnemiesShowThroughTheCover(t *testing.T) {
	for _, c := range charts {
		picture := render.NewCanvas(width, height)
		picture.Clear(render.RGB(0xff00ff))
		New(c).DrawCover(picture, 0)
		for _, road := range c.Roads {
			for _, point := range road.Points {
				at := pixel(point)
				seen, dimmed := 0, 0
				for i := range 144 {
					r, g, _, _ := picture.At(at.X-6+i%12, at.Y-8+i/12).Channels()
					if int(r)-int(g) > 100 {
						seen++
					}
					if r < 255 {
						dimmed++
					}
				}
				// Only a gate, at the edge, may hide one for a moment.
				if at.In(whole.Inset(8)) && at.Y > 48 && seen < 36 {
					t.Errorf("%s hides an enemy at %v", c.Name, at)
				}
				if c.At(chart.CellAt(point)) == chart.Cover && dimmed < 36 {
					t.Errorf("%s has no roof at %v", c.Name, at)
				}
			}
		}
	}
}

func TestOverviewLeavesRoomForTheCabinet(t *testing.T) {
	for _, size := range pageSizes {
		c, later := render.NewCanvas(size.X, size.Y), render.NewCanvas(size.X, size.Y)
		Overview(c, 0)
		Overview(later, 45)
		if !opaque(c) || slices.Equal(c.Pix, later.Pix) {
			t.Errorf("the overview of %v has a hole, or is still", size)
		}
		if testing.AllocsPerRun(10, func() { Overview(c, 9) }) != 0 {
			t.Errorf("the overview of %v allocates", size)
		}
		stops := Stops(size.X, size.Y)
		if len(stops) != len(charts) {
			t.Errorf("%d stops for %d maps", len(stops), len(charts))
		}
		for _, stop := range stops {
			if !stop.In(image.Rect(0, 30, size.X, size.Y-70).Inset(20)) {
				t.Errorf("the stop %v is under the heading or the panel of %v", stop, size)
			}
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, c := range charts {
		b.Run(c.Name, func(b *testing.B) {
			land := New(c)
			picture := frame(land, 0)
			for tick := 0; b.Loop(); tick++ {
				land.Draw(picture, tick)
				land.DrawCover(picture, tick)
			}
		})
	}
}

func BenchmarkPainting(b *testing.B) {
	for _, c := range charts {
		b.Run(c.Name, func(b *testing.B) {
			for b.Loop() {
				build(c)
			}
		})
	}
}
