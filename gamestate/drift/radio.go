package drift

import "slices"

// radio shows hints over play, one after another. It is only seen and heard.
type radio struct {
	queue  [3]*page // the first is being shown
	queued int
	age    int // ticks that it has been
}

// hint puts what the player needs now ahead of all else. The endless mode has none.
func (w *world) hint(s story) {
	if s == nil || w.rules.campaign.endless != nil {
		return
	}
	w.radio = radio{}
	w.mention(s)
}

// mention lets a note wait its turn. With no room it is dropped, since it would be stale by then.
func (w *world) mention(s story) {
	r := &w.radio
	for i := 0; i < len(s) && r.queued < len(r.queue); i++ {
		r.queue[r.queued] = &s[i]
		r.queued++
	}
}

func (w *world) stepRadio() {
	r := &w.radio
	if r.queued == 0 {
		return
	}
	r.age++
	if r.age == 1 {
		w.Play(cueRadio)
	}
	if r.age >= w.rules.story.radioTicks {
		r.queued = len(slices.Delete(r.queue[:r.queued], 0, 1))
		r.age = 0
	}
}
