package intro

import (
	"image"
	"image/gif"
	"reflect"
	"strings"
	"testing"

	"upright/assets"
)

func TestTheFilmIsTheSameAFrameAtATime(t *testing.T) {
	whole, err := gif.DecodeAll(strings.NewReader(assets.Intro))
	if err != nil {
		t.Fatal(err)
	}
	f := cut([]byte(assets.Intro))
	if len(f.frames) != len(whole.Image) || f.size != image.Pt(whole.Config.Width, whole.Config.Height) {
		t.Fatalf("%d frames of %v", len(f.frames), f.size)
	}
	for n, want := range whole.Image {
		if f.frames[n].delay != whole.Delay[n] || !reflect.DeepEqual(f.decode(n), want) {
			t.Errorf("frame %d differs", n)
		}
	}
}
