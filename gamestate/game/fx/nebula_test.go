package fx

import (
	"testing"

	"upright/render"
)

func TestNebulaIsTheSameSkyThroughAnyWindow(t *testing.T) {
	sky := Nebula{render.RGB(0x4080ff), render.RGB(0xff8040)}
	wide, pixel := render.NewCanvas(2*cloudSize+7, 2), render.NewCanvas(1, 1)
	for _, left := range []int{-700, -1, 0, 301, cloudSize - 2} {
		sky.Draw(wide, left, -1)
		for y := range wide.H {
			for x := range wide.W {
				sky.Draw(pixel, left+x, y-1)
				if wide.At(x, y) != pixel.At(0, 0) {
					t.Fatalf("from %d, pixel %d, %d differs", left, x, y)
				}
			}
		}
	}
}
