package gamestate

import (
	"fmt"
	"slices"

	"upright/internal/lineup"
	"upright/internal/quiz"
	"upright/internal/scenes/quizzes"
)

// Offer puts a question file that has been read at the head of the list.
func (m *Machine) Offer(path string, file *quiz.File) { m.shelf.Offer(path, file) }

// Drop takes a file that has been dropped on the window, and says what is in it. It
// never takes the player away from a game, or from something half typed.
func (m *Machine) Drop(path string) {
	offerings := m.lineup.Offerings()
	i := slices.IndexFunc(offerings, func(o lineup.Offering) bool { return o.Rules.Packs != nil })
	if i < 0 || m.Done() {
		return
	}
	o, source := offerings[i], m.shelf.Add(path)
	if source.Err == nil {
		m.lineup.Forget(o)
	}
	switch {
	case !m.stack.engaged():
		m.stack.Open(m.scenes.menu.Welcome(o), m.scenes.quizzes.Report(o.Title, source, func() { m.Drop(path) }))
	case source.Err != nil:
		m.Tell(fmt.Sprintf("That file cannot be played: %v.", source.Err))
	default:
		m.Tell(fmt.Sprintf("%s: %s. Choose %s in the menu to play it.", source.Name(), quizzes.Summary(source), o.Caption()))
	}
}
