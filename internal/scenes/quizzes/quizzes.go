// Package quizzes is the screens of a game that asks questions: choosing them, and the results.
package quizzes

import (
	"fmt"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/quiz"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/shelf"
	"upright/internal/ui"
	"upright/render"
)

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Shelf *shelf.Shelf
	// Warnings says what of a text cannot be drawn.
	Warnings func(text string) []string
}

// Summary is what loaded, in a few words.
func Summary(source *shelf.Source) string {
	switch {
	case source.Err != nil:
		return "This file cannot be played."
	case source.File != nil:
		return fmt.Sprintf("%s, %d skipped", quiz.Plural(source.Size(), "question"), len(source.File.Skipped))
	default:
		return quiz.Plural(source.Size(), "question") + ". Drop a file here to play your own."
	}
}

// report watches its file, since this is the page that a lecturer reads while correcting it.
type report struct {
	scene.Scene
	changed func() bool
	renew   func()
	ticks   int
}

func (r *report) Update(frame *controls.Frame) {
	r.ticks++
	if r.ticks%scene.Second == 0 && r.changed() {
		r.renew()
		return
	}
	r.Scene.Update(frame)
}

// Report says how many of a file's questions loaded, and which were skipped and why. If
// the file changes, it calls renew to have another put in its place.
func (s *Scenes) Report(title *game.Title, source *shelf.Source, renew func()) scene.Scene {
	document := widget.Document{Heading: "QUESTION FILE"}
	add := func(color render.Color, words string) {
		document.Text = append(document.Text, widget.Paragraph{Color: color, Text: words})
	}
	if file := source.File; file != nil {
		document.Tallies = []widget.Tally{
			{Color: rightGreen, Label: "Loaded", Count: len(file.Questions)},
			{Color: ui.Amber, Label: "Skipped", Count: len(file.Skipped)},
		}
		add(ui.Ink, file.Summary())
		for _, warning := range s.Warnings(file.Text()) {
			add(ui.Amber, warning)
		}
		for _, skip := range file.Skipped {
			add(ui.Dim, ui.Capitalized(skip.String())+".")
		}
	} else {
		add(ui.Amber, fmt.Sprintf("%v.", source.Err))
	}
	changed := func() bool { return s.Shelf.Refresh(source) }
	return &report{Scene: widget.NewReader(s.Stage, title, document), changed: changed, renew: renew}
}
