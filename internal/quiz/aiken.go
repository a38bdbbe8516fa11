package quiz

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	aikenChoice = regexp.MustCompile(`^([A-Za-z])[.)]\s*(.*)$`)
	aikenAnswer = regexp.MustCompile(`(?i)^ANSWER\s*:\s*(.*)$`)
)

func readAiken(text string, found func(draft) bool) error {
	var d draft
	labels := "" // the letters of d's choices so far
	number := 0
	afterGap := false
	for raw := range strings.Lines(text) {
		number++
		line := strings.Join(strings.Fields(raw), " ")
		if line == "" {
			afterGap = true
			continue
		}
		option := aikenChoice.FindStringSubmatch(line)
		answer := aikenAnswer.FindStringSubmatch(line)
		more := true
		switch {
		case answer != nil && d.line == 0:
			more = found(skipped(number, "this ANSWER line has no question"))
		case answer != nil:
			d.skip = d.markRight(labels, strings.ToUpper(strings.TrimRight(answer[1], ".) ")))
			more = found(d)
			d, labels = draft{}, ""
		// A question may itself start like a choice, as "E. coli is..." does.
		case option != nil && d.line != 0 && (labels != "" || strings.EqualFold(option[1], "A")):
			d.choices = append(d.choices, choice{passage: passage{text: option[2]}})
			labels += strings.ToUpper(option[1])
		case d.line != 0 && labels == "" && (!afterGap || continuesAfterGap(d.text.text) || raw[0] == ' ' || raw[0] == '\t'):
			d.text.text += "\n" + strings.TrimRight(raw, "\n") // Moodle would drop the first line, and change the question
		default:
			if d.line != 0 {
				more = found(d.unfinished())
			}
			d, labels = draft{line: number, text: passage{text: line}}, ""
		}
		if !more {
			return nil
		}
		afterGap = false
	}
	if d.line != 0 {
		found(d.unfinished())
	}
	return nil
}

// continuesAfterGap reports whether text is a question that goes on after a blank
// line. Anything else before a blank line is a title or an unfinished question.
func continuesAfterGap(text string) bool {
	return strings.HasSuffix(text, ":") || strings.Contains(text, "\n")
}

// unfinished skips a question that ended before its ANSWER line.
func (d *draft) unfinished() draft {
	if d.choices == nil {
		return skipped(d.line, "it has no choices")
	}
	return skipped(d.line, "it has no ANSWER line, or one of its choices takes two lines")
}

// markRight picks the choice that an ANSWER line names, or says why it cannot.
func (d *draft) markRight(labels, letter string) (reason string) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	switch {
	case len(labels) < 2:
		return "it has fewer than two choices"
	case !strings.HasPrefix(alphabet, labels):
		return "its choices are not lettered A, B, C in order"
	case len(letter) != 1 || !strings.Contains(labels, letter):
		return fmt.Sprintf("its ANSWER, %.20q, is not the letter of one choice", letter)
	}
	d.choices[strings.Index(labels, letter)].right = true
	return ""
}
