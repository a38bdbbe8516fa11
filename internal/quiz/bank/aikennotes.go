package bank

import (
	"slices"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

var (
	// noteStart matches the label of an explanation.
	noteStart = lazyregexp.New(`(?i)^\s*(\pL+[_ ])?(feedback|expl[ia]\pL+|rationale|reason|justification|solution|erklärung|пояснение)\s*:\s*`)
	// sureNote matches those of them that no question would start with.
	sureNote = lazyregexp.New(`(?i)^\s*(\pL+[_ ])?(feedback|expl|rationale)\pL*\s*:`)
	// fieldStart matches what else a tool may add to a question.
	fieldStart = lazyregexp.New(`^\s*((?i:points?|marks?|type|topic|category|difficulty|level|tags?|source|references?|hint)|[A-Z]+_[A-Z_]+|NOTE|COMMENT)\s*:`)
	// questionStart matches a question's number.
	questionStart = lazyregexp.New(`(?i)^(q(uestion)? ?\d*\s*[.):]|\d+[.)]\s)`)
)

func endsWithAny(text, marks string) bool {
	return slices.ContainsFunc([]rune(marks), func(mark rune) bool { return strings.HasSuffix(strings.TrimSpace(text), string(mark)) })
}

func noteText(lines []aikenLine) string {
	return strings.TrimSpace(noteStart().ReplaceAllString(joinLines(lines), ""))
}

// cutNote takes what is said of a question from the lines that follow its ANSWER. If the file's
// last question has a note with no label, then a paragraph after any other is a note too.
func cutNote(lines []aikenLine, notesFollow bool) (note string, rest []aikenLine) {
	var notes []string
	for first := true; len(lines) > 0; first = false {
		start := lines[0]
		n, setOff := paragraph(lines)
		switch {
		case start.afterGap && !setOff && !sureNote().MatchString(start.text):
			return strings.Join(notes, "\n"), lines // as in "Source: ...", which the question is about
		case noteStart().MatchString(start.text):
			if !setOff {
				n = firstSentence(lines[:n])
			}
		case fieldStart().MatchString(start.text):
			lines = lines[1:]
			continue
		case !first || !setOff || start.afterGap && !notesFollow || mayAsk(lines, n):
			return strings.Join(notes, "\n"), lines
		}
		notes = append(notes, noteText(lines[:n]))
		lines = lines[n:]
	}
	return strings.Join(notes, "\n"), nil
}

// paragraph counts the lines up to a gap or a label, and reports whether the next question's text comes after them.
func paragraph(lines []aikenLine) (n int, setOff bool) {
	choices, _ := findChoices(lines)
	if choices < 0 {
		choices = len(lines) + 1 // the file ends
	}
	startsMore := func(line aikenLine) bool {
		return line.afterGap || questionStart().MatchString(line.text) || noteStart().MatchString(line.text) || fieldStart().MatchString(line.text)
	}
	n = 1
	if noteText(lines[:1]) == "" && len(lines) > 1 && choices > 2 {
		n = 2 // the label has a line to itself
	}
	for n < len(lines) && n < choices && !startsMore(lines[n]) {
		n++
	}
	return n, n < choices && !endsWithAny(lines[n-1].text, "?:")
}

// firstSentence counts the lines of a note that the next question follows at once.
func firstSentence(lines []aikenLine) int {
	return 1 + max(slices.IndexFunc(lines[:max(len(lines)-1, 1)], func(line aikenLine) bool { return endsWithAny(line.text, ".!。") }), 0)
}

// mayAsk reports whether the first n lines could be the start of a question.
func mayAsk(lines []aikenLine, n int) bool {
	text := joinLines(lines[:n])
	numberedNext := n < len(lines) && questionStart().MatchString(lines[n].text)
	return questionStart().MatchString(text) || !numberedNext && (markup.LooksLikeCode(text) || strings.Contains(text, "?"))
}

// endsWithNote reports whether a sentence follows the last ANSWER line of a file.
func endsWithNote(text string) bool {
	lines := strings.Split(strings.TrimSpace(text[max(len(text)-2000, 0):]), "\n")
	last := lines[len(lines)-1]
	return endsWithAny(last, ".!。") && !aikenAnswer().MatchString(last) && !aikenChoice().MatchString(last)
}

// cutTitles skips the paragraphs before a question that are no part of it: titles, and questions with no choices.
func cutTitles(lines []aikenLine) (titles []draft, question []aikenLine) {
	start := 0
	for i, line := range lines {
		heading := i == 1 && questionStart().MatchString(line.text) && isHeading(lines)
		if i > start && (heading || startsAfresh(lines[start:i], line)) {
			titles = append(titles, skipped(lines[start].number, "it has no choices"))
			start = i
		}
	}
	return titles, lines[start:]
}

// isHeading reports whether the line before a numbered one is a title, and not what leads into a numbered list.
func isHeading(lines []aikenLine) bool {
	numbered := func(line aikenLine) bool { return questionStart().MatchString(line.text) }
	return !endsWithAny(lines[0].text, ".:?") && !numbered(lines[0]) && !slices.ContainsFunc(lines[2:], numbered)
}

func startsAfresh(before []aikenLine, line aikenLine) bool {
	last := before[len(before)-1].text
	switch {
	case !line.afterGap || endsWithAny(last, ":") || strings.TrimLeft(line.text, " \t") != line.text:
		return false
	case questionStart().MatchString(line.text):
		return len(before) == 1 && !endsWithAny(last, "?") || questionStart().MatchString(before[0].text) && endsWithAny(line.text, "?")
	case len(before) > 1 || endsWithAny(last, ".。"):
		return false
	default:
		return !markup.LooksLikeCode(line.text) && !strings.Contains(line.text, " = ") && !questionStart().MatchString(last)
	}
}
