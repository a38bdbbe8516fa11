package reel

import (
	"bytes"
	"image/gif"
	"slices"
	"testing"

	"upright/render"
)

func TestEncoderWritesWhatEncodeAllDoes(t *testing.T) {
	for name, places := range map[string][]int{
		"one frame":           {0},
		"a still":             {3, 3, 3},
		"motion, with pauses": {0, 0, 5, 9, 9, 9, 20, 20},
	} {
		var whole Reel
		var encoder Encoder
		for _, x := range places {
			c := render.NewCanvas(32, 24)
			c.Clear(render.Black)
			c.Fill(render.Rect(x, 4, 6, 6), render.RGBA(255, uint8(10*x), 0, 255))
			whole.Add(c, 5)
			if err := encoder.Add(c, 5); err != nil {
				t.Fatal(err)
			}
		}
		var want bytes.Buffer
		if err := gif.EncodeAll(&want, &whole.GIF); err != nil {
			t.Fatal(err)
		}
		if got, err := encoder.Finish(); err != nil || !bytes.Equal(got, want.Bytes()) {
			t.Errorf("%s: got %x (%v), want %x", name, got, err, want.Bytes())
		}
	}
}

func TestToleranceSkipsSmallChangesButNotAReturnToBlack(t *testing.T) {
	r := Reel{Tolerance: 8}
	for _, red := range []uint8{0, 4, 8, 12, 5, 3, 0} {
		c := render.NewCanvas(4, 4)
		c.Clear(render.RGBA(red, 0, 0, 255))
		r.Add(c, 5)
	}
	if want := []int{15, 10, 5, 5}; !slices.Equal(r.Delay, want) {
		t.Errorf("the frames last %v, want %v", r.Delay, want)
	}
}
