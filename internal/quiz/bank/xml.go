package bank

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

type xmlQuestion struct {
	Text    xmlPassage  `xml:"questiontext"`
	Answers []xmlAnswer `xml:"answer"`
	General xmlPassage  `xml:"generalfeedback"`
	IfWrong xmlPassage  `xml:"incorrectfeedback"`
	Nested  []xml.Name  `xml:"question"`
	Shuffle string      `xml:"shuffleanswers"`
	Single  string      `xml:"single"`
	Image   string      `xml:"image"`
}

type xmlAnswer struct {
	xmlPassage
	Fraction string     `xml:"fraction,attr"`
	Feedback xmlPassage `xml:"feedback"`
}

type xmlPassage struct {
	Format string `xml:"format,attr"`
	Text   struct {
		Characters string `xml:",chardata"`
		// Files that were written by hand have HTML here with no escaping.
		Source   string     `xml:",innerxml"`
		Elements []xml.Name `xml:",any"`
	} `xml:"text"`
}

func (p xmlPassage) passage(usual markup.Kind) markup.Passage {
	if len(p.Text.Elements) > 0 {
		return markup.Passage{Text: p.Text.Source, Kind: markup.HTML}
	}
	return markup.Passage{Text: p.Text.Characters, Kind: cmp.Or(markup.Kinds[p.Format], usual)}
}

var declaredEncoding = lazyregexp.New(`^<\?xml[^>]*encoding=["']([^"']{1,40})`)

// checkDeclaredEncoding refuses XML whose bytes would be taken for the wrong letters.
func checkDeclaredEncoding(file []byte) error {
	declared := declaredEncoding().FindSubmatch(file)
	if declared == nil || utf8.Valid(file) {
		return nil
	}
	switch strings.ToLower(string(declared[1])) {
	case "utf-8", "windows-1252", "iso-8859-1", "latin1", "cp1252":
		return nil
	}
	return fmt.Errorf("line 1: its encoding is %q: save it as UTF-8", declared[1])
}

func readXML(text string, found func(draft) bool) error {
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	inQuiz := false
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		switch element, _ := token.(xml.StartElement); {
		case element.Name.Local == "":
		case !inQuiz && element.Name.Local != "quiz":
			return fmt.Errorf("line %d: it starts with <%.40s>, not <quiz>: in Moodle, choose Question bank, Export", line, element.Name.Local)
		case element.Name.Local == "question":
			var q xmlQuestion
			if err := decoder.DecodeElement(&q, &element); err != nil {
				return err
			}
			if kind := attribute(element, "type"); kind != "category" && !found(q.draft(line, kind)) {
				return nil
			}
			if len(q.Nested) > 0 {
				return fmt.Errorf("line %d: this <question> has others inside it: its </question> is in the wrong place", line)
			}
		default:
			inQuiz = true
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// moodlesOwnFeedback is on every question whose teacher wrote none.
const moodlesOwnFeedback = "Your answer is incorrect."

func (q *xmlQuestion) draft(line int, kind string) draft {
	if kind != "multichoice" && kind != "truefalse" {
		return skipped(line, notSingleChoice(fmt.Sprintf("of type %.30q", kind)))
	}
	if strings.TrimSpace(q.Image) != "" {
		return skipped(line, markup.NeedsMedia)
	}
	shuffle := strings.TrimSpace(q.Shuffle)
	d := draft{Place: Place{Line: line}, text: q.Text.passage(markup.Mixed), ordered: shuffle == "0" || shuffle == "false"}
	d.feedback = q.General.passage(d.text.Kind)
	if strings.TrimSpace(d.feedback.Text) == "" && !strings.Contains(q.IfWrong.Text.Source, moodlesOwnFeedback) {
		d.feedback = q.IfWrong.passage(d.text.Kind)
	}
	fullCredit, partCredit := 0, 0
	for _, answer := range q.Answers {
		percent, err := strconv.ParseFloat(cmp.Or(strings.TrimSpace(answer.Fraction), "0"), 64)
		switch {
		case err != nil:
			return skipped(line, fmt.Sprintf("an answer's fraction, %.20q, is not a number", answer.Fraction))
		case percent >= 100:
			fullCredit++
		case percent > 0:
			partCredit++
		}
		d.choices = append(d.choices, choice{answer.passage(d.text.Kind), percent >= 100, answer.Feedback.passage(d.text.Kind)})
	}
	if fullCredit == 0 && partCredit > 1 || partCredit > 0 && strings.TrimSpace(q.Single) == "false" {
		return skipped(line, "it has several answers that are partly right")
	}
	if kind == "truefalse" && fullCredit == 1 {
		d.makeTrueOrFalse()
	}
	return d
}
