package gamestate

import (
	"fmt"

	"upright/gamestate/game"
	"upright/internal/quiz"
	"upright/internal/ui"
	"upright/render"
)

const maxStudentName = 40

var (
	rightGreen = render.RGB(0x98e860)
	wrongRed   = render.RGB(0xff8080)
)

// marks is what became of a game's questions.
type marks struct {
	quiz.Result
	path string // of the saved file; "" if the game was not on a lecturer's pack
}

// mark saves a student's result before the name is asked for, so that walking away loses nothing.
func (p *play) mark() {
	examiner, ok := p.match.Game.(game.Examiner)
	if !ok {
		return
	}
	options, status := p.match.Options, p.match.Status()
	p.marks = &marks{Result: quiz.Result{
		Quiz: options.Quiz.Name, Date: p.Today(), Game: p.log.ID, Score: status.Current().Score, Won: status.Won, Answers: examiner.Answers(),
	}}
	if options.Quiz.Questions != nil && !options.Quiz.Retry && !options.Autopilot {
		p.marks.path = p.Quizzes.SaveResult(&p.marks.Result, "")
	}
}

// askStudent asks for a name, and then shows the results.
func (p *play) askStudent() scene {
	sign := func(name string) {
		p.marks.Student = name
		if !p.Cabinet {
			p.student = name
		}
		p.marks.path = p.Quizzes.SaveResult(&p.marks.Result, p.marks.path)
	}
	entry := newTextEntry(p.Machine, "YOUR NAME", "It goes on the results, for your lecturer.", p.student, maxStudentName, func(name string) {
		sign(name)
		p.replace(p.results())
	})
	entry.abandoned = sign
	return entry
}

func (p *play) results() scene {
	var notes []note
	var missed []game.Question
	right := 0
	for i, a := range p.marks.Answers {
		notes = append(notes, note{}, note{ui.Ink, fmt.Sprintf("%d. %s", i+1, a.Text)})
		switch {
		case a.Missed():
			missed = append(missed, a.Question)
			notes = append(notes, note{wrongRed, "Wrong: " + a.Choices[a.Given]}, note{rightGreen, "The answer is: " + a.Choices[a.Right]})
		case a.Given == a.Right:
			right++
			notes = append(notes, note{rightGreen, "Right: " + a.Choices[a.Right]})
		default:
			notes = append(notes, note{ui.Dim, "Not answered. The answer is: " + a.Choices[a.Right]})
		}
	}
	head := []note{{ui.Amber, fmt.Sprintf("%d right, %d wrong, %d not answered.", right, len(missed), len(p.marks.Answers)-right-len(missed))}}
	if p.marks.path != "" {
		head = append(head, note{ui.Cyan, "Saved as " + p.marks.path})
	}
	var buttons []ui.Item
	if missed != nil {
		buttons = append(buttons, ui.Button("Play the missed", func() {
			options := p.match.Options
			options.Quiz = game.Quiz{Pack: "missed", Name: "Missed questions", Questions: missed, Retry: true}
			p.startGame(options)
		}))
	}
	return newReader(p.Machine, p.match.Title, "RESULTS", append(head, notes...), buttons...)
}
