package platform

import (
	"slices"
	"testing"

	"upright/render"
)

func TestThePlainScreenTurnsClockwise(t *testing.T) {
	var screen plainScreen
	picture := &render.Canvas{W: 3, H: 2, Pix: []render.Color{1, 2, 3, 4, 5, 6}}
	for rotation, want := range map[int]*render.Canvas{
		0:   picture,
		90:  {W: 2, H: 3, Pix: []render.Color{4, 1, 5, 2, 6, 3}},
		180: {W: 3, H: 2, Pix: []render.Color{6, 5, 4, 3, 2, 1}},
		270: {W: 2, H: 3, Pix: []render.Color{3, 6, 2, 5, 1, 4}},
	} {
		got := screen.turn(picture, render.Mount{Rotation: rotation})
		if got.Bounds() != want.Bounds() || !slices.Equal(got.Pix, want.Pix) {
			t.Errorf("turned by %d it is %v", rotation, got)
		}
	}
}
