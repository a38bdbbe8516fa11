package quiz

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// scalar is a string, or a number or boolean as it was written.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if strings.ContainsAny(string(data[:1]), `"[{n`) {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

type jsonQuestion struct {
	Text    scalar   `json:"text"`
	Correct scalar   `json:"correctAnswer"`
	Right   scalar   `json:"rightAnswer"`
	Wrong   []scalar `json:"wrongAnswers"`
}

func readJSON(text string, found func(draft) bool) error {
	// The whole is checked first, so that nothing below can fail on syntax.
	if syntax, bad := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); bad {
		return fmt.Errorf("line %d: %w", lineAt(text, int(syntax.Offset)), syntax)
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	if !enterQuestions(decoder) {
		return errors.New(`line 1: it has no list called "questions"`)
	}
	line := 1
	counted := 0 // the offset up to which lines have been counted
	for decoder.More() {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		start := int(decoder.InputOffset()) - len(raw)
		line += strings.Count(text[counted:start], "\n")
		counted = start
		if !found(jsonDraft(line, raw)) {
			break
		}
	}
	return nil
}

// enterQuestions reads up to the first question, of a configuration or of a bare list.
func enterQuestions(decoder *json.Decoder) bool {
	if token, _ := decoder.Token(); token == json.Delim('[') {
		return true
	}
	for decoder.More() {
		key, _ := decoder.Token()
		if name, _ := key.(string); strings.EqualFold(name, "questions") {
			token, _ := decoder.Token()
			return token == json.Delim('[')
		}
		if decoder.Decode(new(json.RawMessage)) != nil {
			break
		}
	}
	return false
}

func jsonDraft(line int, raw json.RawMessage) draft {
	var q jsonQuestion
	if err := json.Unmarshal(raw, &q); err != nil {
		return skipped(line, "it should have a text, a correctAnswer and a list of wrongAnswers")
	}
	if q.Correct != "" && q.Right != "" && q.Correct != q.Right {
		return skipped(line, "its correctAnswer and rightAnswer differ")
	}
	wrong := make([]string, len(q.Wrong))
	for i, answer := range q.Wrong {
		wrong[i] = string(answer)
	}
	return draftFromAnswers(line, string(q.Text), string(cmp.Or(q.Correct, q.Right)), wrong)
}
