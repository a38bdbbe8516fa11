package quizzes

import (
	"fmt"
	"slices"

	"upright/gamestate/game"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/ui"
	"upright/render"
)

var (
	rightGreen = render.RGB(0x98e860)
	wrongRed   = render.RGB(0xff8080)
)

// Results lists each question with its answer. retry starts a game on those that were missed.
func (s *Scenes) Results(title *game.Title, exam *session.Exam, retry func(game.Quiz)) scene.Scene {
	var missed []game.Question
	right := 0
	for _, answer := range exam.Answers {
		if answer.Missed() {
			missed = append(missed, answer.Question)
		} else if answer.Given == answer.Right {
			right++
		}
	}

	document := widget.Document{Heading: "RESULTS", Tallies: []widget.Tally{
		{Color: rightGreen, Label: "Right", Count: right},
		{Color: wrongRed, Label: "Wrong", Count: len(missed)},
		{Color: ui.Dim, Label: "Not answered", Count: len(exam.Answers) - right - len(missed)},
	}}
	document.Text = []widget.Paragraph{{Color: ui.Amber, Text: exam.Verdict()}}
	var buttons []ui.Item
	if exam.Path != "" {
		document.Text = append(document.Text, widget.Paragraph{Color: ui.Cyan, Text: "Saved as " + exam.Path})
		buttons = s.FolderButtons(title, "Open folder")
	}
	for i, answer := range exam.Answers {
		if answer.Given == game.Unanswered && exam.Path == "" {
			continue // its answer would spoil a later game
		}
		document.Text = append(document.Text, widget.Paragraph{})
		document.Text = append(document.Text, describeAnswer(i+1, answer)...)
	}
	if missed != nil {
		again := game.Quiz{Pack: "missed", Name: "Missed questions", Questions: missed, Retry: true}
		buttons = append(buttons, ui.Button("Play missed", func() { retry(again) }))
	}
	return widget.NewReader(s.Stage, title, document, buttons...)
}

func describeAnswer(number int, a game.Answer) []widget.Paragraph {
	text := labelled(ui.Ink, fmt.Sprintf("%d. ", number), a.Text)
	right := a.Choices[a.Right]
	switch {
	case a.Missed():
		text = slices.Concat(text, labelled(wrongRed, "Wrong: ", a.Choices[a.Given]), labelled(rightGreen, "The answer is: ", right))
		if feedback := a.FeedbackOn(a.Given); feedback != "" {
			text = append(text, labelled(ui.Cyan, "", feedback)...)
		}
		return text
	case a.Given == a.Right:
		return append(text, labelled(rightGreen, "Right: ", right)...)
	default:
		return append(text, labelled(ui.Dim, "Not answered. The answer is: ", right)...)
	}
}
