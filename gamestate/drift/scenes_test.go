package drift

import (
	"slices"
	"sync"
	"testing"

	"upright/gamestate/game"
	"upright/render"
)

var scenePainters = map[string]painter{
	"lighthouse": paintLighthouse, "theft": paintTheft, "launch": paintLaunch,
	"ice-ahead": paintIceAhead, "feather": paintFeather, "garden": paintGarden,
	"nest": paintNest, "mercy": paintMercy, "homecoming": paintHomecoming,
}

func sceneAt(scene painter, tick int) *render.Canvas {
	c := render.NewCanvas(width, height)
	scene(c, tick)
	return c
}

func TestScenesCoverTheCanvasAndMoveFromAnyGoroutine(t *testing.T) {
	var group sync.WaitGroup
	for name, scene := range scenePainters {
		for _, tick := range [...]int{0, 1_000_000} {
			group.Go(func() {
				picture := sceneAt(scene, tick).Pix
				if slices.ContainsFunc(picture, func(pixel render.Color) bool { return pixel.Alpha() != 255 }) {
					t.Errorf("%s is not opaque at tick %d", name, tick)
				}
				if !slices.Equal(picture, sceneAt(scene, tick).Pix) {
					t.Errorf("%s came out differently at tick %d", name, tick)
				}
				if slices.Equal(picture, sceneAt(scene, tick+50).Pix) {
					t.Errorf("%s is still after tick %d", name, tick)
				}
			})
		}
	}
	group.Wait()
}

func TestNoSceneFlashes(t *testing.T) {
	const side, most = 80, 6 // pixels of a patch, and levels of its mean green
	c := render.NewCanvas(width, height)
	for name, scene := range scenePainters {
		var before [width / side * height / side]int
		for tick := range 400 {
			scene(c, tick)
			var now [len(before)]int
			for i, pixel := range c.Pix {
				_, green, _, _ := pixel.Channels()
				now[i/width/side*(width/side)+i%width/side] += int(green)
			}
			for patch := range now {
				if jump := game.Abs(now[patch]-before[patch]) / (side * side); tick > 0 && jump > most {
					t.Fatalf("a patch of %s changes by %d at tick %d", name, jump, tick)
				}
			}
			before = now
		}
	}
}

func TestScenesAllocateNothingOnceWarm(t *testing.T) {
	c := render.NewCanvas(width, height)
	for name, scene := range scenePainters {
		allocations := testing.AllocsPerRun(1, func() {
			for tick := 0; tick < 720; tick += 17 {
				scene(c, tick)
			}
		})
		if allocations != 0 {
			t.Errorf("%s allocates %v times", name, allocations)
		}
	}
}

func BenchmarkScenes(b *testing.B) {
	for name, scene := range scenePainters {
		b.Run(name, func(b *testing.B) {
			c := sceneAt(scene, 0)
			for tick := 0; b.Loop(); tick++ {
				scene(c, tick)
			}
		})
	}
}
