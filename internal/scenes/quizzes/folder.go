package quizzes

import (
	"fmt"

	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

// FolderButtons has the one that opens the results folder, if there is a desktop and a result.
func (s *Scenes) FolderButtons(title *game.Title, label string) []ui.Item {
	if s.Show == nil || !s.Sessions.HasSavedResult() && !s.HasResults() {
		return nil
	}
	return []ui.Item{ui.Button(label, func() { s.openFolder(title) }).Explained("Opens the folder with the file to hand in.")}
}

// openFolder names it either way, since a desktop may take the request and then show nothing.
func (s *Scenes) openFolder(title *game.Title) {
	err := s.Show(s.ResultsFolder)
	if err == nil {
		s.Tell("Opening " + s.ResultsFolder)
		return
	}
	s.Push(widget.NewReader(s.Stage, title, widget.Document{Heading: "RESULTS FOLDER", Text: []widget.Paragraph{
		{Color: ui.Amber, Text: fmt.Sprintf("It cannot be opened from here: %v.", err)},
		{},
		{Color: ui.Ink, Text: "Your results are in:"},
		{Color: ui.Cyan, Text: s.ResultsFolder},
	}}))
}
