package bastion

import (
	"slices"

	"upright/gamestate/game"
	"upright/render"
)

// exam is what has become of a game's questions.
type exam struct {
	given    []int // the answer to each, or game.Unanswered
	answered int
	right    int

	asking          bool
	studying        bool  // so nothing is built
	pending         tower // that a right answer builds
	card            card
	askedFor        int  // ticks
	answeredFor     int  // ticks left in which a press is taken for the second half of a double one
	correctionFor   int  // ticks left of showing the right answer
	correctionAtTop bool // which is only seen
}

// shuffleChoices returns a copy of a question, with the choices in a new order.
func shuffleChoices(q game.Question, random *game.Rand) game.Question {
	order := make([]int, len(q.Choices))
	for n := range order {
		order[n] = n
	}
	game.Shuffle(random, order[:len(order)-q.Kept])
	shuffled := game.Question{Text: q.Text, Right: slices.Index(order, q.Right), Kept: q.Kept, Feedback: q.Feedback}
	for _, n := range order {
		shuffled.Choices = append(shuffled.Choices, q.Choices[n])
		if len(q.Notes) > 0 {
			shuffled.Notes = append(shuffled.Notes, q.Notes[n])
		}
	}
	return shuffled
}

// question is the one that is being asked, or will be next.
func (w *world) question() *game.Question { return &w.questions[w.answered] }

func (w *world) questionsLeft() int { return len(w.questions) - w.answered }

func (w *world) canPay(price int) bool { return w.coins >= price && w.answered < w.questionsOpen() }

// ask takes the price at once. There is no backing out of a question that has been seen.
func (w *world) ask(wanted tower) {
	w.pending, w.studying = wanted, false
	w.pose(w.grade(&wanted).price)
}

// study asks a question for the meteor's sake alone.
func (w *world) study() {
	w.studying = true
	w.pose(w.rules.power.studyPrice)
}

func (w *world) pose(price int) {
	w.coins -= price
	w.asking = true
	w.askedAt = w.lastInput.Pointer
	w.askedFor, w.correctionFor = 0, 0
	w.page, w.scrolled = 0, 0
	w.mode = browsing
	w.focus = control{kind: questionText}
	w.card = w.cardFor(w.question())
}

// stake returns what the question is for, where its result is shown, and what has the focus after a right and a wrong answer.
func (w *world) stake() (info TowerInfo, at game.Vec, ifRight, ifWrong control) {
	if w.studying {
		button := control{kind: powerButton}
		corner := w.rules.layout.power.Min
		return TowerInfo{Kind: meteorName}, game.At(corner.X+2*cellSize, corner.Y-cellSize), button, button
	}
	return w.describe(&w.pending), w.pending.cell.middle(), control{builtTower, int(w.pending.cell)}, control{shopItem, int(w.pending.kind)}
}

func (w *world) answer(choice int) {
	info, at, ifRight, ifWrong := w.stake()
	event := QuestionAnswered{Index: w.answered, Right: choice == w.question().Right, Ticks: w.askedFor, Tower: info}
	w.given[w.answered] = choice
	w.answered++
	w.asking = false
	w.answeredFor = w.rules.input.afterAnswerTicks
	if !event.Right {
		game.Emit(&w.EventLog, event)
		w.correctionFor = w.rules.input.correctionTicks
		w.correctionAtTop = w.fightIsLow()
		w.focus = ifWrong
		w.effects.Label(at, "WRONG", 0, crimson.Mix(render.White, 130))
		w.Play(cueWrong)
		w.charge(false)
		return
	}
	event.Points = w.rules.points.rightAnswer
	game.Emit(&w.EventLog, event)
	w.right++
	w.Score += int64(event.Points)
	if !w.studying {
		w.build(w.pending)
	}
	w.focus = ifRight
	w.effects.Label(at, "RIGHT! ", event.Points, gold)
	w.Play(cueRight)
	w.charge(true)
}

// feedback is the teacher's, on the answer that has just been given.
func (w *world) feedback() (note, general string) {
	missed := &w.questions[w.answered-1]
	if len(missed.Notes) > 0 {
		note = missed.Notes[w.given[w.answered-1]]
	}
	return note, missed.Feedback
}

// correction is the right answer to the question that has just been missed.
func (w *world) correction() string {
	missed := &w.questions[w.answered-1]
	return missed.Choices[missed.Right]
}

// Answers implements game.Examiner. The list is a copy, which later play leaves alone.
func (w *world) Answers() []game.Answer {
	answers := make([]game.Answer, len(w.questions))
	for i, q := range w.questions {
		q.Choices, q.Notes = slices.Clone(q.Choices), slices.Clone(q.Notes)
		answers[i] = game.Answer{Question: q, Given: w.given[i]}
	}
	return answers
}
