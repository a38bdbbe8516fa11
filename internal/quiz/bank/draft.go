package bank

import (
	"slices"
	"strings"

	"upright/gamestate/game"
	"upright/internal/quiz/markup"
)

// draft is a question as a format gives it, before the checks that all share.
type draft struct {
	Place
	skip     string // the reason, if the format has found one
	text     markup.Passage
	choices  []choice
	feedback markup.Passage
	// unordered is set if the file lists the right answer apart from the wrong ones.
	unordered bool
	// ordered is set if the file asks for the choices not to be shuffled.
	ordered bool
	// joined is set if its first sentence may be a note on the question before.
	joined bool
	// lostFeedback is set by finish.
	lostFeedback bool
}

type choice struct {
	markup.Passage
	right bool
	note  markup.Passage
}

// option is a choice in plain text.
type option struct {
	text, note string
	right      bool
}

func plain(text string) markup.Passage { return markup.Passage{Text: text} }

func skipped(line int, reason string) draft { return draft{Place: Place{Line: line}, skip: reason} }

// notSingleChoice is the reason to skip another kind of question.
func notSingleChoice(kind string) string { return "it is " + kind + ", not a single-choice question" }

// setAnswers takes the right answer, and then the wrong ones.
func (d *draft) setAnswers(answers ...markup.Passage) {
	d.unordered = true
	for i, answer := range answers {
		if i == 0 || strings.TrimSpace(answer.Text) != "" {
			d.choices = append(d.choices, choice{Passage: answer, right: i == 0})
		}
	}
	if len(d.choices) == 1 {
		d.makeTrueOrFalse()
	}
}

// makeTrueOrFalse gives the usual two choices to a question whose right answer is one of them.
func (d *draft) makeTrueOrFalse() {
	both := []choice{{Passage: plain("True")}, {Passage: plain("False")}}
	for _, c := range d.choices {
		i := slices.IndexFunc(both, func(b choice) bool { return strings.EqualFold(b.Text, strings.TrimSpace(c.Text)) })
		if i >= 0 {
			both[i].right, both[i].note = c.right, c.note
		}
	}
	if both[0].right != both[1].right {
		d.choices, d.ordered, d.unordered = both, true, false
	}
}

// finish returns the question, or the reason that it cannot be played.
func (d *draft) finish() (q game.Question, reason string) {
	if d.skip != "" {
		return q, d.skip
	}
	var passages []markup.Passage
	for _, c := range d.choices {
		passages = append(passages, c.Passage)
	}
	reader := markup.NewReader(d.text, passages)
	q.Text, reason = reader.Plain(d.text)
	if reason != "" {
		return q, reason
	}
	options, reason := d.options(reader)
	if reason != "" {
		return q, reason
	}
	unordered := !dropLabels(options) && d.unordered
	options, reason = withoutRepeats(options)
	if reason == "" {
		reason = check(q.Text, options)
	}
	if reason != "" {
		return q, reason
	}
	if unordered {
		slices.SortStableFunc(options, func(a, b option) int { return sortRank(a.text) - sortRank(b.text) })
	}
	hasNotes := slices.ContainsFunc(options, func(o option) bool { return o.note != "" })
	for _, o := range options {
		q.Choices = append(q.Choices, o.text)
		if hasNotes {
			q.Notes = append(q.Notes, o.note)
		}
	}
	q.Right = slices.IndexFunc(options, isRight)
	q.Kept = keptInPlace(q.Choices, d.ordered || !unordered && slices.ContainsFunc(q.Choices, mayNameOthers().MatchString))
	q.Feedback = d.plainFeedback(reader, d.feedback)
	return q, ""
}

func isRight(o option) bool { return o.right }

// options converts the choices, and drops the wrong ones that are empty.
func (d *draft) options(reader markup.Reader) (options []option, reason string) {
	for _, c := range d.choices {
		text, reason := reader.Choice(c.Passage)
		switch {
		case reason != "":
			return nil, reason
		case text != "":
			options = append(options, option{text, d.plainFeedback(reader, c.note), c.right})
		case c.right:
			return nil, "its right answer is empty"
		}
	}
	return options, ""
}

// plainFeedback leaves out what cannot be shown, since the question stands without it.
func (d *draft) plainFeedback(reader markup.Reader, p markup.Passage) string {
	if p.Text == "" {
		return ""
	}
	text, reason := reader.Plain(p)
	d.lostFeedback = d.lostFeedback || reason != ""
	return text
}

func withoutRepeats(options []option) (distinct []option, reason string) {
	wasRight := map[string]bool{}
	for _, o := range options {
		right, seen := wasRight[o.text]
		if seen && right != o.right {
			return nil, "the same answer is both right and wrong"
		}
		if !seen {
			distinct = append(distinct, o)
		}
		wasRight[o.text] = o.right
	}
	return distinct, ""
}

func check(text string, options []option) (reason string) {
	right := slices.IndexFunc(options, isRight)
	switch {
	case text == "":
		return "it has no question"
	case right < 0:
		return "no answer is marked as right"
	case slices.ContainsFunc(options[right+1:], isRight):
		return "it has several right answers"
	case len(options) == 1:
		return "it has no wrong answer to choose from"
	}
	return ""
}
