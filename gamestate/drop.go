package gamestate

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upright/internal/lineup"
	"upright/internal/quiz"
	"upright/internal/replay"
	"upright/internal/scenes/quizzes"
)

// Offer puts a question file that has been read at the head of the list.
func (m *Machine) Offer(path string, file *quiz.File) { m.shelf.Offer(path, file) }

// Drop takes a file that has been dropped on the window: a replay, questions, or a folder of
// results. It never takes the player away from a game, or from something half typed.
func (m *Machine) Drop(path string) {
	switch {
	case m.Done():
	case isFolder(path):
		m.dropResults(path)
	case strings.EqualFold(filepath.Ext(path), replay.Extension):
		m.dropReplay(path)
	default:
		m.dropQuestions(path)
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// examining returns the game that asks questions, if it is on offer.
func (m *Machine) examining() (o lineup.Offering, offered bool) {
	offerings := m.lineup.Offerings()
	i := slices.IndexFunc(offerings, func(o lineup.Offering) bool { return o.Rules.Packs != nil })
	if i < 0 {
		return o, false
	}
	return offerings[i], true
}

func (m *Machine) dropResults(folder string) {
	o, offered := m.examining()
	switch {
	case !offered:
	case m.stack.engaged():
		m.Tell(fmt.Sprintf("To sum up %s, drop it again once you have finished here.", filepath.Base(folder)))
	default:
		m.stack.Open(m.scenes.quizzes.SumUp(o.Title, folder))
	}
}

func (m *Machine) dropReplay(path string) {
	name := filepath.Base(path)
	var player *replay.Player
	recording, err := replay.Load(path)
	if err == nil {
		player, err = replay.NewPlayer(recording)
	}
	switch {
	case err != nil:
		m.Tell(fmt.Sprintf("%s cannot be watched: %v.", name, err))
	case m.stack.engaged():
		m.Tell(fmt.Sprintf("To watch %s, drop it again once you have finished here.", name))
	default:
		m.stack.Open(m.scenes.viewer.Watch(player, "Replay", 0))
	}
}

func (m *Machine) dropQuestions(path string) {
	o, offered := m.examining()
	if !offered {
		return
	}
	if m.lineup.IsHandOut() {
		m.Tell("A hand-out plays only the questions that came with it.")
		return
	}
	source := m.shelf.Add(path)
	if source.Err == nil || source.Unsettled() != nil {
		m.lineup.Forget(o)
	}
	switch {
	case !m.stack.engaged():
		m.openTitleScreen(o)
		m.stack.Push(m.scenes.quizzes.Report(o.Title, source, func() { m.Drop(path) }))
	case source.Unsettled() != nil:
		m.Tell(fmt.Sprintf("%s needs a word on its columns. Choose %s in the menu to give it.", source.Name(), o.Caption()))
	case source.Err != nil:
		m.Tell(fmt.Sprintf("That file cannot be played: %v.", source.Err))
	default:
		m.Tell(fmt.Sprintf("%s: %s. Choose %s in the menu to play it.", source.Name(), quizzes.Summary(source), o.Caption()))
	}
}

// openTitleScreen makes it afresh, so that it starts on the first of the shelf.
func (m *Machine) openTitleScreen(o lineup.Offering) {
	if m.lineup.Dedicated() {
		m.stack.StandBy()
	} else {
		m.stack.Open(m.scenes.menu.Welcome(o))
	}
}
