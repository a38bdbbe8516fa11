// Package quizzes is the screens of a game that asks questions: choosing them, and the results.
package quizzes

import (
	"fmt"
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/shelf"
	"upright/internal/ui"
	"upright/render"
)

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Shelf    *shelf.Shelf
	Sessions *session.Manager
	// Warnings says what of a text cannot be drawn.
	Warnings func(text string) []string
	// SaveColumns has that setting written beside a question file.
	SaveColumns   func(path, columns string)
	ResultsFolder string
	// HasResults reports whether that folder holds any.
	HasResults func() bool
	// Show hands a folder or a page to the desktop. It is nil where there is none.
	Show func(path string) error
}

// Summary is what loaded, in a few words.
func Summary(source *shelf.Source) string {
	switch {
	case source.Unsettled() != nil:
		return "Say how this file is to be read."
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

// Report says how a file was read, and which questions were skipped and why, or asks how to
// read it. If the file changes, it calls renew to have another put in its place.
func (s *Scenes) Report(title *game.Title, source *shelf.Source, renew func()) scene.Scene {
	if source.Unsettled() != nil {
		return s.askColumns(title, source, 0, renew)
	}
	document := widget.Document{Heading: "QUESTION FILE"}
	if source.Err != nil {
		document.Text = []widget.Paragraph{{Color: ui.Amber, Text: fmt.Sprintf("%v.", source.Err)}}
	}
	if file := source.File; file != nil {
		document.Tallies = []widget.Tally{
			{Color: rightGreen, Label: "Loaded", Count: len(file.Questions)},
			{Color: ui.Amber, Label: "Skipped", Count: len(file.Skipped)},
		}
		document.Text = append(document.Text, s.describeFile(file)...)
	}
	return s.watching(source, renew, widget.NewReader(s.Stage, title, document))
}

func (s *Scenes) watching(source *shelf.Source, renew func(), page scene.Scene) scene.Scene {
	return &report{Scene: page, changed: func() bool { return s.Shelf.Refresh(source) }, renew: renew}
}

func (s *Scenes) describeFile(file *quiz.File) []widget.Paragraph {
	text := []widget.Paragraph{{Color: ui.Ink, Text: file.Summary()}, {Color: ui.Cyan, Text: file.Reading()}}
	for _, warning := range slices.Concat(file.Warnings, s.Warnings(file.Text())) {
		text = append(text, widget.Paragraph{Color: ui.Amber, Text: warning})
	}
	if len(file.Questions) > 0 {
		text = append(text, widget.Paragraph{})
		text = append(text, describeQuestion("The first: ", file.Questions[0])...)
	}
	for i, skip := range file.Skipped {
		if i == 0 {
			text = append(text, widget.Paragraph{})
		}
		text = append(text, widget.Paragraph{Color: ui.Dim, Text: ui.Capitalized(skip.String()) + "."})
	}
	return text
}

func describeQuestion(start string, q game.Question) []widget.Paragraph {
	text := slices.Concat(labelled(ui.Ink, start, q.Text), labelled(rightGreen, "Right: ", q.Choices[q.Right]))
	if line := strings.Join(q.Wrong(), "  |  "); !strings.Contains(line, "\n") {
		return append(text, labelled(ui.Dim, "Wrong: ", line)...)
	}
	for _, wrong := range q.Wrong() {
		text = append(text, labelled(ui.Dim, "Wrong: ", wrong)...)
	}
	return text
}

// labelled sets a lecturer's text after a label. Code starts a line of its own, to keep its columns.
func labelled(color render.Color, label, text string) (paragraphs []widget.Paragraph) {
	for part, code := range results.Blocks(text) {
		if code && label != "" {
			paragraphs = append(paragraphs, widget.Paragraph{Color: color, Text: label})
			label = ""
		}
		paragraphs = append(paragraphs, widget.Paragraph{Color: color, Text: label + part, Code: code})
		label = ""
	}
	return paragraphs
}
