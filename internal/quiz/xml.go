package quiz

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

type xmlQuestion struct {
	Text    xmlPassage   `xml:"questiontext"`
	Answers []xmlPassage `xml:"answer"`
	Shuffle string       `xml:"shuffleanswers"`
	Single  string       `xml:"single"`
	Image   string       `xml:"image"`
}

type xmlPassage struct {
	Format   string `xml:"format,attr"`
	Fraction string `xml:"fraction,attr"`
	Text     struct {
		Characters string `xml:",chardata"`
		// Files that were written by hand have HTML here with no escaping.
		Source   string     `xml:",innerxml"`
		Elements []xml.Name `xml:",any"`
	} `xml:"text"`
}

func (p xmlPassage) passage(defaultMarkup markup) passage {
	if len(p.Text.Elements) > 0 {
		return passage{p.Text.Source, hypertext}
	}
	return passage{p.Text.Characters, cmp.Or(markups[p.Format], defaultMarkup)}
}

var declaredEncoding = regexp.MustCompile(`^<\?xml[^>]*encoding=["']([^"']{1,40})`)

// checkDeclaredEncoding refuses XML whose bytes would be taken for the wrong letters.
func checkDeclaredEncoding(file []byte) error {
	declared := declaredEncoding.FindSubmatch(file)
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

func (q *xmlQuestion) draft(line int, kind string) draft {
	if kind != "multichoice" && kind != "truefalse" {
		return skipped(line, notSingleChoice(fmt.Sprintf("of type %.30q", kind)))
	}
	if strings.TrimSpace(q.Image) != "" {
		return skipped(line, needsPicture)
	}
	shuffle := strings.TrimSpace(q.Shuffle)
	d := draft{line: line, text: q.Text.passage(mixed), ordered: shuffle == "0" || shuffle == "false"}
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
		d.choices = append(d.choices, choice{answer.passage(d.text.markup), percent >= 100})
	}
	if fullCredit == 0 && partCredit > 1 || partCredit > 0 && strings.TrimSpace(q.Single) == "false" {
		return skipped(line, "it has several answers that are partly right")
	}
	for _, c := range d.choices {
		if word := strings.ToLower(strings.TrimSpace(c.text)); kind == "truefalse" && fullCredit == 1 && c.right && (word == "true" || word == "false") {
			d.choices = trueOrFalse(word == "true")
			d.ordered = true
		}
	}
	return d
}
