package bastion

import (
	"slices"

	"upright/gamestate/game"
)

const correctionTicks = 8 * second

// exam is the questions of a game, and what has become of them.
type exam struct {
	answers  []game.Answer
	answered int
	right    int

	asking        bool
	prize         tower // that a right answer builds
	askedFor      int   // ticks
	correctionFor int   // ticks left of showing the right answer
}

func newExam(questions []game.Question, random *game.Rand) exam {
	e := exam{answers: make([]game.Answer, len(questions))}
	for i, q := range questions {
		order := make([]int, len(q.Choices))
		for n := range order {
			order[n] = n
		}
		game.Shuffle(random, order[:len(order)-q.Kept])
		shuffled := game.Question{Text: q.Text, Right: slices.Index(order, q.Right), Kept: q.Kept}
		for _, n := range order {
			shuffled.Choices = append(shuffled.Choices, q.Choices[n])
		}
		e.answers[i] = game.Answer{Question: shuffled, Given: game.Unanswered}
	}
	return e
}

func (e *exam) question() *game.Answer { return &e.answers[e.answered] }

func (w *world) canBuy(g *grade) bool { return w.coins >= g.price && w.answered < len(w.answers) }

// ask takes the price at once. There is no backing out of a question that has been seen.
func (w *world) ask(prize tower) {
	w.coins -= prize.grade().price
	w.asking, w.prize, w.askedFor, w.correctionFor = true, prize, 0, 0
	w.mode, w.page, w.scrolled, w.focus, w.askedAt = browsing, 0, 0, control{kind: questionText}, w.last.Pointer
}

func (w *world) answer(choice int) {
	q := w.question()
	q.Given, w.answered, w.asking = choice, w.answered+1, false
	if choice != q.Right {
		w.correctionFor, w.focus = correctionTicks, control{shopItem, int(w.prize.kind)}
		w.effects.Label(w.prize.cell.middle(), "WRONG", 0, crimson)
		w.Play(cueWrong)
		return
	}
	w.right++
	w.Score += answerPoints
	w.build(w.prize)
	w.focus = control{builtTower, int(w.prize.cell)}
	w.effects.Label(w.prize.cell.middle(), "RIGHT! ", answerPoints, gold)
	w.Play(cueRight)
}

// Answers implements game.Examiner.
func (e *exam) Answers() []game.Answer { return e.answers }
