package quizzes

import (
	"fmt"
	"path/filepath"
	"strings"

	"upright/gamestate/game"
	"upright/internal/background"
	"upright/internal/class"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

const (
	classHeading = "CLASS REPORT"
	// mostNotices is enough to show what is amiss, and a wrong folder may have thousands.
	mostNotices = 50
)

// summing is shown while a folder is read in the background.
type summing struct {
	scene.Scene
	scenes *Scenes
	title  *game.Title
	folder string
	task   *background.Task[class.Summary]
}

// SumUp has the report on a folder of results written, and then opens it and says what was counted.
func (s *Scenes) SumUp(title *game.Title, folder string) scene.Scene {
	waiting := widget.Document{Heading: classHeading, Text: []widget.Paragraph{{Color: ui.Ink, Text: "Reading " + folder}}}
	return &summing{
		Scene: widget.NewReader(s.Stage, title, waiting), scenes: s, title: title, folder: folder,
		task: background.Start(func() class.Summary { return class.SumUp(folder) }),
	}
}

func (s *summing) Traits() scene.Traits {
	traits := s.Scene.Traits()
	traits.Name = "summing up"
	traits.Engaged = true
	return traits
}

func (s *summing) Update(frame *controls.Frame) {
	summary, ready := s.task.Poll()
	if !ready {
		s.Scene.Update(frame)
		return
	}
	document := widget.Document{Heading: classHeading, Text: append(s.outcome(summary), s.notices(summary)...)}
	if summary.Games > 0 {
		document.Tallies = []widget.Tally{
			{Color: rightGreen, Label: "Students", Count: summary.Students},
			{Color: ui.Cyan, Label: "Games", Count: summary.Games},
			{Color: ui.Amber, Label: "Notices", Count: len(summary.Notices)},
		}
	}
	s.scenes.Replace(widget.NewReader(s.scenes.Stage, s.title, document))
}

// outcome opens the report if there is one, and says how that went.
func (s *summing) outcome(summary class.Summary) []widget.Paragraph {
	switch {
	case summary.Err != nil:
		return []widget.Paragraph{{Color: ui.Amber, Text: fmt.Sprintf("No report was written: %v.", summary.Err)}}
	case summary.Games == 0:
		return []widget.Paragraph{
			{Color: ui.Amber, Text: "There are no results in " + s.folder},
			{Color: ui.Ink, Text: "Put the .csv files that your students have handed in into one folder, and drop that here."},
		}
	}
	text := []widget.Paragraph{{Color: ui.Cyan, Text: "Saved as " + summary.Page}}
	if s.scenes.Show == nil {
		return text
	}
	if err := s.scenes.Show(summary.Page); err != nil {
		return append(text, widget.Paragraph{Color: ui.Amber, Text: fmt.Sprintf("Open it in a browser. That cannot be done from here: %v.", err)})
	}
	return append(text, widget.Paragraph{Color: ui.Ink, Text: "It is opening in your browser."})
}

func (s *summing) notices(summary class.Summary) (text []widget.Paragraph) {
	for i, notice := range summary.Notices {
		if i == 0 {
			text = append(text, widget.Paragraph{})
		}
		if i == mostNotices {
			return append(text, widget.Paragraph{Color: ui.Dim, Text: fmt.Sprintf("And %d more.", len(summary.Notices)-i)})
		}
		notice = strings.TrimPrefix(notice, filepath.Clean(s.folder)+string(filepath.Separator))
		text = append(text, widget.Paragraph{Color: ui.Dim, Text: notice + "."})
	}
	return text
}
