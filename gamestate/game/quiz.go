package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The limits of one game's quiz.
const (
	UsualQuestions = 20
	MaxQuestions   = 200
	MaxTimeLimit   = 3 * 60 * 60 // seconds
)

// Question is a single-choice question.
type Question struct {
	Text    string   `json:"text"`
	Choices []string `json:"choices"`
	Right   int      `json:"right"` // an index of Choices
	// Kept is how many of the last choices are not shuffled, because they refer to the order.
	Kept int `json:"kept,omitempty"`

	// The teacher's words, which change no rule. They need format 2 of replays and journals.
	Feedback string   `json:"feedback,omitempty"`
	Notes    []string `json:"notes,omitempty"` // on each of Choices, if any has one
}

// HasFeedback reports whether the teacher wrote any.
func (q Question) HasFeedback() bool { return q.Feedback != "" || q.Notes != nil }

// FeedbackOn is what to tell a player who gave an answer: the note on it, and then
// what is said of the whole question.
func (q Question) FeedbackOn(given int) string {
	note := ""
	if len(q.Notes) > 0 && given != Unanswered {
		note = q.Notes[given]
	}
	return strings.TrimSpace(note + "\n" + q.Feedback)
}

// Wrong returns the other choices.
func (q Question) Wrong() []string { return slices.Concat(q.Choices[:q.Right], q.Choices[q.Right+1:]) }

// Pack is a set of questions to draw from.
type Pack struct {
	ID        string // names its score tables
	Name      string
	Questions []Question
}

// Draw picks up to count questions, in an order that the seed decides.
func Draw(questions []Question, count int, seed uint64) []Question {
	random, drawn := Rand(^seed), slices.Clone(questions)
	Shuffle(&random, drawn)
	return slices.Clip(drawn[:min(count, len(drawn))])
}

// Quiz is the part of Options that a game with questions has. The zero value is
// the usual game on the rule set's first pack.
type Quiz struct {
	Pack    string `json:"pack,omitempty"`    // an ID
	Count   int    `json:"count,omitempty"`   // 0 means UsualQuestions
	Seconds int    `json:"seconds,omitempty"` // the time limit; 0 means none
	// A pack that is not built in brings its name, and the questions that were
	// drawn for this game, so that a replay needs no other file.
	Name      string     `json:"name,omitempty"`
	Questions []Question `json:"questions,omitempty"`
	// Picked, if set, is the indices of the built-in pack's questions that are asked, in
	// order. It needs format 2 of replays and journals.
	Picked []int `json:"picked,omitempty"`
	// Retry marks a game of just the questions that were missed.
	Retry bool `json:"retry,omitempty"`
}

// BuiltIn finds the rule set's own pack that a quiz names.
func (r *RuleSet) BuiltIn(q Quiz) (*Pack, bool) {
	for i, pack := range r.Packs {
		if q.Pack == pack.ID && i > 0 || q.Pack == "" {
			return pack, true
		}
	}
	return nil, false
}

func (r *RuleSet) checkQuiz(q Quiz) error {
	_, builtIn := r.BuiltIn(q)
	switch {
	case r.Packs == nil && (q.Pack != "" || q.Count != 0 || q.Seconds != 0 || q.Questions != nil):
		return errors.New("this game has no questions and no time limit")
	case r.Packs != nil && !builtIn && len(q.Questions) == 0:
		return fmt.Errorf("the quiz %q %w", q.Pack, ErrTooNew)
	case q.Count < 0 || max(q.Count, len(q.Questions)) > MaxQuestions:
		return fmt.Errorf("a game has from 1 to %d questions", MaxQuestions)
	case q.Seconds < 0 || q.Seconds > MaxTimeLimit:
		return fmt.Errorf("the time limit is at most %d hours", MaxTimeLimit/3600)
	}
	for i, question := range q.Questions {
		if n := len(question.Choices); question.Right < 0 || question.Right >= n || question.Kept < 0 || question.Kept > n {
			return fmt.Errorf("question %d has no right answer", i+1)
		}
		if len(question.Notes) > 0 && len(question.Notes) != len(question.Choices) {
			return fmt.Errorf("question %d does not have a note for each choice", i+1)
		}
	}
	return r.checkPicks(q)
}

func (r *RuleSet) checkPicks(q Quiz) error {
	if q.Picked == nil {
		return nil
	}
	pack, builtIn := r.BuiltIn(q)
	if !r.TakesPicks || !builtIn || q.Questions != nil {
		return errors.New("this game's questions cannot be picked")
	}
	if count := min(cmp.Or(q.Count, UsualQuestions), len(pack.Questions)); len(q.Picked) != count {
		return fmt.Errorf("%d questions are picked, for a game of %d", len(q.Picked), count)
	}
	for i, pick := range q.Picked {
		if pick < 0 || pick >= len(pack.Questions) {
			return fmt.Errorf("the picked question %d is not in the pack", pick)
		}
		if slices.Contains(q.Picked[:i], pick) {
			return fmt.Errorf("question %d is picked twice", pick)
		}
	}
	return nil
}

// Answer is what became of a question.
type Answer struct {
	Question
	Given int // an index of Choices, or Unanswered
}

// Unanswered is the answer to a question that the game never got to.
const Unanswered = -1

// Missed reports whether a wrong answer was given.
func (a Answer) Missed() bool { return a.Given != Unanswered && a.Given != a.Right }

// Examiner is a Game that asks questions.
type Examiner interface {
	// Answers lists all that were drawn, in the order of asking.
	Answers() []Answer
}

// StrictExaminer is an Examiner that also wants enough right answers.
type StrictExaminer interface {
	Examiner
	// FellShort reports whether the game ran to its end, and was lost only for too few of those.
	FellShort() bool
}
