package bastion

import (
	"fmt"
	"strconv"

	"upright/gamestate/game"
)

// finish ends a game whose base still stands, when the time or the questions have run out.
func (w *world) finish() {
	w.over = true
	if w.right < w.passMark() {
		w.fellShort = true
		game.Emit(&w.EventLog, FellShort{Right: w.right, Due: w.questionsDue()})
		w.Play(cueFellShort)
		return
	}
	w.won = true
	game.Emit(&w.EventLog, game.LevelCleared{Level: w.mapNumber})
	w.payBonus(w.rules.points.win, "win")
	w.payBonus(w.rules.points.life*w.Lives, "lives")
	w.Play(cueTriumph)
}

// questionsDue is those that have been answered, or if it is more, those that the waves so far have paid for.
func (w *world) questionsDue() int {
	cleared := w.wave
	if w.restFor == 0 {
		cleared--
	}
	paidFor := 1 + len(w.questions)*cleared/w.plan.waves
	return game.Clamp(paidFor, w.answered, len(w.questions))
}

// passMark is the right answers that a win would take if the game ended now.
func (w *world) passMark() int { return w.rules.marks.toPass(w.questionsDue()) }

// toPass rounds up.
func (m *markRules) toPass(questions int) int { return (questions*m.passPercent + 99) / 100 }

// stillToPass is the right answers that a win lacks. A time limit may end the game before all are due.
func (w *world) stillToPass() int {
	mark := w.rules.marks.toPass(len(w.questions))
	if w.timeLeft > 0 || w.over {
		mark = w.passMark()
	}
	return max(mark-w.right, 0)
}

// FellShort implements game.StrictExaminer.
func (w *world) FellShort() bool { return w.fellShort }

// Stars implements game.Starred.
func (w *world) Stars() [game.MaxStars]bool {
	marks := &w.rules.marks
	counts := w.won && w.questionsDue() >= marks.starQuestions
	return [...]bool{
		counts,
		counts && 100*w.Lives >= marks.starLifePercent*w.fullLife,
		counts && 100*w.right >= marks.starRightPercent*w.questionsDue(),
	}
}

// Report implements game.Game.
func (w *world) Report(int) []game.Figure {
	figures := []game.Figure{
		{Name: "Wave", Value: strconv.Itoa(w.wave)},
		{Name: "Kills", Value: strconv.Itoa(w.kills)},
		{Name: "Right answers", Value: fmt.Sprintf("%d of %d", w.right, w.answered)},
	}
	if w.fellShort {
		figures[1] = game.Figure{Name: "A win needed", Value: fmt.Sprintf("%d right", w.passMark())}
	}
	return figures
}
