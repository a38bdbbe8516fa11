package drift

import (
	"slices"

	"upright/gamestate/game"
)

const (
	// typingTicks is how long any page takes to appear. It is not counted in
	// letters, so that the words can be changed without changing a replay.
	typingTicks = 30
	// deafTicks keeps a thumb that is still on the trigger from turning the first page.
	deafTicks = 30
)

// story is a cut scene, or a dialog over the field if its pages have no picture.
type story []page

type page struct {
	picture painter
	speaker *character
	text    string
	// A dialog shows what it is about.
	enemy kind
	gift  gift
}

// teller plays stories, one after another.
type teller struct {
	queue   []story
	told    []*page // the first pages of the dialogs that have been shown
	page    int
	age     int // of the page
	deafFor int
}

func (t *teller) busy() bool { return len(t.queue) > 0 }

func (t *teller) current() *page { return &t.queue[0][t.page] }

func (t *teller) tell(s story) {
	if !t.busy() {
		t.deafFor = deafTicks
	}
	t.queue = append(t.queue, s)
}

// introduce tells a story if there is one, and it is new to this game.
func (t *teller) introduce(s story) {
	if s != nil && !slices.Contains(t.told, &s[0]) {
		t.told = append(t.told, &s[0])
		t.tell(s)
	}
}

// step takes fire to advance, and the second button to skip.
func (t *teller) step(pressed game.Buttons) (cue game.Cue, sounds bool) {
	t.age++
	switch {
	case t.deafFor > 0:
		// A thumb that keeps tapping must pause, unless the page has had time to be read.
		t.deafFor--
		if pressed.Has(game.Fire) && t.age < 3*deafTicks {
			t.deafFor = max(t.deafFor, deafTicks/2)
		}
	case pressed.Has(game.Alt), pressed.Has(game.Fire) && t.page == len(t.queue[0])-1:
		t.queue, t.page, t.age = slices.Delete(t.queue, 0, 1), 0, 0
		return cuePage, true
	case pressed.Has(game.Fire):
		t.page, t.age = t.page+1, 0
		return cuePage, true
	}
	return cueVoice, t.age < typingTicks && t.age%5 == 1
}
