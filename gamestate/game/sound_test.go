package game

import (
	"slices"
	"testing"
)

func TestACueIsPlayedOnceFromTheMeanOfItsPlaces(t *testing.T) {
	pop, fanfare := Cue{Name: "pop"}, Cue{Name: "fanfare"}
	var v Voice
	v.Play(fanfare)
	v.PlayAt(pop, Px(10))
	v.PlayAt(pop, Px(50))
	if !slices.Equal(v.Cues(), []Cue{fanfare, pop}) {
		t.Errorf("the cues are %v", v.Cues())
	}
	if x, placed := v.CuePlace(pop); !placed || x != Px(30) {
		t.Errorf("the pop is at %d, placed: %v", x.Int(), placed)
	}
	if _, placed := v.CuePlace(fanfare); placed {
		t.Error("the fanfare has a place")
	}
	v.Hush()
	v.Play(fanfare)
	v.Play(pop)
	if _, placed := v.CuePlace(pop); placed {
		t.Error("a place has outlasted its tick")
	}
}
