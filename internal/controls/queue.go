package controls

import (
	"image"
	"slices"

	"upright/gamestate/game"
)

// state is the controls at one moment.
type state struct {
	held    Actions
	pointer image.Point
	typed   rune
	command game.Command
}

func (s state) types() bool { return s.typed != 0 }

// backlog is the most changes that may wait, unless text is among them. Only a stall or
// a broken switch makes more, and playing them all out would be felt as lag.
const backlog = 32

// queue stretches what happens between two ticks so that every press and every
// release lasts a tick at least, and keeps them in order.
type queue struct {
	current state
	waiting []state
}

func (q *queue) push(s state) {
	q.waiting = append(q.waiting, s)
	// Text is better late than lost, and so is whatever erases or ends it.
	if len(q.waiting) > backlog && !slices.ContainsFunc(q.waiting, state.types) {
		q.waiting = slices.Delete(q.waiting, 0, len(q.waiting)-backlog)
	}
}

// advance takes changes until one would undo another of the same tick. A typed
// character or a command ends the tick too.
func (q *queue) advance(pointer image.Point) state {
	var changed Actions
	taken := 0
	q.current.typed = 0
	q.current.command = game.NoCommand
	for _, next := range q.waiting {
		change := next.held ^ q.current.held
		if change.Has(changed) || q.current.typed != 0 || q.current.command != game.NoCommand {
			break
		}
		if next.types() && changed.Has(Erase|Enter) { // a scene takes one edit in a tick
			break
		}
		changed |= change
		q.current = next
		taken++
	}
	q.waiting = slices.Delete(q.waiting, 0, taken)
	// A click belongs where it was made, however far the mouse has gone since.
	if !changed.Has(Click) {
		q.current.pointer = pointer
	}
	return q.current
}
