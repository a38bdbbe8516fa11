package bank

import (
	"encoding/base64"
	"encoding/json"
	"html"
	"net/url"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

type triviaQuestion struct {
	Type  string   `json:"type"`
	Text  string   `json:"question"`
	Right scalar   `json:"correct_answer"`
	Wrong []scalar `json:"incorrect_answers"`
}

func readTriviaJSON(text string, found func(draft) bool) error {
	return readList(text, "results", func(line int, item json.RawMessage) bool { return found(triviaDraft(line, item)) })
}

func triviaDraft(line int, item json.RawMessage) draft {
	var q triviaQuestion
	if err := json.Unmarshal(item, &q); err != nil {
		return skipped(line, "it should have a question, a correct_answer and a list of incorrect_answers")
	}
	decode := q.decoder()
	var passages []markup.Passage
	for _, encoded := range append([]scalar{scalar(q.Text), q.Right}, q.Wrong...) {
		text, err := decode(string(encoded))
		if err != nil {
			return skipped(line, "its text is not encoded as it seems to be: download it again")
		}
		passages = append(passages, markup.Passage{Text: text, Kind: markup.Literal})
	}
	d := draft{Place: Place{Line: line}, text: passages[0]}
	d.setAnswers(passages[1:]...)
	if kind, _ := decode(q.Type); kind == "boolean" {
		d.makeTrueOrFalse()
	}
	return d
}

var (
	percentEncoded = lazyregexp.New(`^\S*%20\S*$`)
	plusEncoded    = lazyregexp.New(`^\S*\w\+\w\S*\+\S*$`)
)

// decoder undoes the site's "encode" option, which the file does not name.
func (q triviaQuestion) decoder() func(string) (string, error) {
	switch kind, _ := fromBase64(q.Type); {
	case kind == "multiple" || kind == "boolean":
		return fromBase64
	case percentEncoded().MatchString(q.Text):
		return url.PathUnescape
	case plusEncoded().MatchString(q.Text):
		return url.QueryUnescape
	default:
		return func(text string) (string, error) { return html.UnescapeString(text), nil }
	}
}

func fromBase64(text string) (string, error) {
	decoded, err := base64.StdEncoding.DecodeString(text)
	return string(decoded), err
}
