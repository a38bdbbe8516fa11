package bastion

import (
	"slices"

	"upright/gamestate/game"
)

// exam is what has become of a game's questions.
type exam struct {
	given    []int // the answer to each, or game.Unanswered
	answered int
	right    int

	asking        bool
	pending       tower // that a right answer builds
	askedFor      int   // ticks
	correctionFor int   // ticks left of showing the right answer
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

func (w *world) canBuy(g *grade) bool { return w.coins >= g.price && w.questionsLeft() > 0 }

// ask takes the price at once. There is no backing out of a question that has been seen.
func (w *world) ask(wanted tower) {
	w.coins -= w.grade(&wanted).price
	w.asking = true
	w.pending = wanted
	w.askedAt = w.lastInput.Pointer
	w.askedFor, w.correctionFor = 0, 0
	w.page, w.scrolled = 0, 0
	w.mode = browsing
	w.focus = control{kind: questionText}
}

func (w *world) answer(choice int) {
	event := QuestionAnswered{Index: w.answered, Right: choice == w.question().Right, Ticks: w.askedFor, Tower: w.describe(&w.pending)}
	w.given[w.answered] = choice
	w.answered++
	w.asking = false
	if !event.Right {
		game.Emit(&w.EventLog, event)
		w.correctionFor = w.rules.input.correctionTicks
		w.focus = control{shopItem, int(w.pending.kind)}
		w.effects.Label(w.pending.cell.middle(), "WRONG", 0, crimson)
		w.Play(cueWrong)
		return
	}
	event.Points = w.rules.points.rightAnswer
	game.Emit(&w.EventLog, event)
	w.right++
	w.Score += int64(event.Points)
	w.build(w.pending)
	w.focus = control{builtTower, int(w.pending.cell)}
	w.effects.Label(w.pending.cell.middle(), "RIGHT! ", event.Points, gold)
	w.Play(cueRight)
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
