package quizzes

import (
	"fmt"
	"path/filepath"

	"upright/gamestate/game"
	"upright/internal/quiz"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/shelf"
	"upright/internal/ui"
)

// askColumns shows one of the ways that a spreadsheet could be read, with a question as that would have it.
func (s *Scenes) askColumns(title *game.Title, source *shelf.Source, shown int, renew func()) scene.Scene {
	unsettled := source.Unsettled()
	readings := unsettled.Readings
	reading := readings[shown]
	text := []widget.Paragraph{{Color: ui.Amber, Text: fmt.Sprintf("%s: %s.", source.Name(), unsettled.Why)}, {}}
	if reading.Example.Text != "" {
		text = append(text, describeQuestion("", reading.Example)...)
	}
	text = append(text,
		widget.Paragraph{Color: ui.Cyan, Text: fmt.Sprintf("Reading %d of %d: %s.", shown+1, len(readings), reading.About)},
		widget.Paragraph{},
		widget.Paragraph{Color: ui.Dim, Text: fmt.Sprintf("Your answer is kept in %s, beside it.", filepath.Base(quiz.SettingsPath(source.Path)))},
	)

	// The first button has the focus, so one hasty press settles nothing.
	buttons := []ui.Item{
		ui.Button("No", func() { s.Replace(s.nextReading(title, source, shown+1, renew)) }),
		ui.Button("Yes", func() {
			s.Shelf.Settle(source, reading.Columns)
			s.SaveColumns(source.Path, reading.Columns)
			renew()
		}),
	}
	return s.watching(source, renew, widget.NewReader(s.Stage, title, widget.Document{Heading: "IS THIS RIGHT?", Text: text}, buttons...))
}

// nextReading says what to do instead, once there is none left.
func (s *Scenes) nextReading(title *game.Title, source *shelf.Source, next int, renew func()) scene.Scene {
	if next < len(source.Unsettled().Readings) {
		return s.askColumns(title, source, next, renew)
	}
	document := widget.Document{Heading: "QUESTION FILE", Text: []widget.Paragraph{
		{Color: ui.Ink, Text: "Then give the sheet a header that says what each column holds, and save it. Either of these will do:"},
		{Color: ui.Cyan, Text: "Question, Right, Wrong, Wrong"},
		{Color: ui.Cyan, Text: "Question, A, B, C, Answer (with its letter)"},
	}}
	again := ui.Button("Ask again", func() { s.Replace(s.askColumns(title, source, 0, renew)) })
	return s.watching(source, renew, widget.NewReader(s.Stage, title, document, again))
}
