package bank

import (
	"cmp"
	"encoding/json"

	"upright/internal/quiz/markup"
)

type gamifyQuestion struct {
	Text    scalar   `json:"text"`
	Correct scalar   `json:"correctAnswer"`
	Right   scalar   `json:"rightAnswer"`
	Wrong   []scalar `json:"wrongAnswers"`
}

func readGamifyJSON(text string, found func(draft) bool) error {
	return readList(text, "questions", func(line int, item json.RawMessage) bool { return found(gamifyDraft(line, item)) })
}

func gamifyDraft(line int, item json.RawMessage) draft {
	var q gamifyQuestion
	if err := json.Unmarshal(item, &q); err != nil || q.Text == "" {
		return skipped(line, "it should have a text, a correctAnswer and a list of wrongAnswers")
	}
	if q.Correct != "" && q.Right != "" && q.Correct != q.Right {
		return skipped(line, "its correctAnswer and rightAnswer differ")
	}
	answers := []markup.Passage{plain(string(cmp.Or(q.Correct, q.Right)))}
	for _, answer := range q.Wrong {
		answers = append(answers, plain(string(answer)))
	}
	d := draft{Place: Place{Line: line}, text: plain(string(q.Text))}
	d.setAnswers(answers...)
	return d
}
