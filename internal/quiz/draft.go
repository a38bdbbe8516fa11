package quiz

import (
	"regexp"
	"slices"
	"strings"

	"upright/gamestate/game"
)

// draft is a question as a format gives it, before the checks that all share.
type draft struct {
	line    int
	skip    string // the reason, if the format has found one
	text    passage
	choices []choice
	// unordered is set if the file lists the right answer apart from the wrong ones.
	unordered bool
	// ordered is set if the file asks for the choices not to be shuffled.
	ordered bool
}

type choice struct {
	passage
	right bool
}

func skipped(line int, reason string) draft { return draft{line: line, skip: reason} }

// notSingleChoice is the reason to skip another kind of question.
func notSingleChoice(kind string) string { return "it is " + kind + ", not a single-choice question" }

func trueOrFalse(truth bool) []choice {
	return []choice{{passage{text: "True"}, truth}, {passage{text: "False"}, !truth}}
}

// draftFromAnswers makes a draft from a right answer and some wrong ones.
func draftFromAnswers(line int, text, right string, wrong []string) draft {
	d := draft{line: line, text: passage{text: text}, unordered: true, choices: []choice{{passage{text: right}, true}}}
	for _, answer := range wrong {
		if strings.TrimSpace(answer) != "" {
			d.choices = append(d.choices, choice{passage: passage{text: answer}})
		}
	}
	if word := strings.ToLower(strings.TrimSpace(right)); len(d.choices) == 1 && (word == "true" || word == "false") {
		d.choices = trueOrFalse(word == "true")
		d.ordered, d.unordered = true, false
	}
	return d
}

// finish returns the question, or the reason that it cannot be played.
func (d draft) finish() (q game.Question, reason string) {
	if d.skip != "" {
		return q, d.skip
	}
	q.Text, reason = d.text.plain()
	if reason != "" {
		return q, reason
	}
	var right []string
	isRight := map[string]bool{}
	for _, c := range d.choices {
		if c.markup == undeclared && !wrappedInBlock.MatchString(d.text.text) && wrappedInBlock.MatchString(c.text) {
			c.markup = literal // the question is about HTML, so its tags must show
		}
		text, reason := c.plain()
		if reason != "" {
			return q, reason
		}
		switch wasRight, seen := isRight[text]; {
		case text == "" && c.right:
			return q, "its right answer is empty"
		case seen && wasRight != c.right:
			return q, "the same answer is both right and wrong"
		case seen || text == "":
			continue
		case c.right:
			right = append(right, text)
		}
		q.Choices = append(q.Choices, text)
		isRight[text] = c.right
	}
	switch {
	case q.Text == "":
		return q, "it has no question"
	case len(right) == 0:
		return q, "no answer is marked as right"
	case len(right) > 1:
		return q, "it has several right answers"
	case len(q.Choices) == 1:
		return q, "it has no wrong answer to choose from"
	}
	if d.unordered {
		slices.SortStableFunc(q.Choices, func(a, b string) int { return sortRank(a) - sortRank(b) })
	}
	q.Right = slices.Index(q.Choices, right[0])
	keepOrder := d.ordered || !d.unordered && slices.ContainsFunc(q.Choices, mayNameOthers.MatchString)
	q.Kept = keptInPlace(q.Choices, keepOrder)
	return q, ""
}

var (
	// allOrNone matches "all of the above" and its kin, in a few languages.
	allOrNone = regexp.MustCompile(`(?i)^(all|none|both|neither|any|either)\b.*\b(above|these|previous|preceding|them|the (other|answer|option)s)\b|^(both|neither|all|none)\.?$|` +
		`^(alle|keine)\b.*\b(oben|obigen|genannten|davon)|ci-dessus|^(todas|todos|ninguna|ninguno|nenhuma)\b.*\banteriores|выше ?перечисленн`)
	// namesOthers matches "A and C" or "both 1 and 2", and "all of the below".
	namesOthers = regexp.MustCompile(`(?i)^((both|only|either|neither|answers?|options?) )*\(?[a-f]\)?(, ?\(?[a-f]\)?)*,? (and|or|nor|&|und|et|y) \(?[a-f]\)?( only| are \w+)?\.?$|` +
		`^(both|answers|options) [1-6] and [1-6]|^(all|none) of the (below|following)`)
	// mayNameOthers is a looser namesOthers. It is used only where the file gives an
	// order, since a false match then does no more than keep that order.
	mayNameOthers = regexp.MustCompile(`\b[A-F]\)?,? ?(and|or|nor|but not|&|\+|,|und|et|y) ?\(?[A-F]\b|\([A-Fa-f]\)|(?i:\b(answer|option|choice)s? [a-f1-6]\b)`)
)

// sortRank puts ordinary answers first, then those that refer to others, then "none of these".
func sortRank(answer string) int {
	switch lower := strings.ToLower(answer); {
	case !allOrNone.MatchString(answer) && !namesOthers.MatchString(answer):
		return 0
	case strings.HasPrefix(lower, "n") || strings.HasPrefix(lower, "keine"):
		return 2
	default:
		return 1
	}
}

// keptInPlace returns how many choices at the end of the list must not be shuffled.
func keptInPlace(choices []string, ordered bool) int {
	if ordered || slices.ContainsFunc(choices, namesOthers.MatchString) {
		return len(choices)
	}
	if first := slices.IndexFunc(choices, allOrNone.MatchString); first >= 0 {
		return len(choices) - first
	}
	return 0
}
