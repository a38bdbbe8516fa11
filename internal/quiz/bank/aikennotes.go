package bank

import (
	"regexp"
	"slices"
	"strings"

	"upright/internal/quiz/markup"
)

var (
	// noteStart matches the label of an explanation.
	noteStart = regexp.MustCompile(`(?i)^\s*(\pL+[_ ])?(feedback|expl[ia]\pL+|rationale|reason|justification|solution|erklärung|пояснение)\s*:\s*`)
	// fieldStart matches what else a tool may add to a question.
	fieldStart = regexp.MustCompile(`^\s*((?i:points?|marks?|type|topic|category|difficulty|level|tags?|source|references?|hint)|[A-Z]+_[A-Z_]+|NOTE|COMMENT)\s*:`)
	// questionStart matches a question's number.
	questionStart = regexp.MustCompile(`(?i)^(q(uestion)? ?\d*\s*[.):]|\d+[.)]\s)`)
)

func endsWithAny(text, marks string) bool {
	return slices.ContainsFunc([]rune(marks), func(mark rune) bool { return strings.HasSuffix(strings.TrimSpace(text), string(mark)) })
}

func noteText(lines []aikenLine) string { return noteStart.ReplaceAllString(joinLines(lines), "") }

// cutNote takes what is said of a question from the lines that follow its ANSWER.
func cutNote(lines []aikenLine) (note string, rest []aikenLine) {
	var notes []string
	for first := true; len(lines) > 0; first = false {
		labelled := noteStart.MatchString(lines[0].text)
		if fieldStart.MatchString(lines[0].text) && !labelled {
			lines = lines[1:]
			continue
		}
		if !labelled && (!first || lines[0].afterGap) {
			break
		}
		n := noteLength(lines, labelled)
		if n == 0 {
			break
		}
		notes = append(notes, noteText(lines[:n]))
		lines = lines[n:]
	}
	return strings.Join(notes, "\n"), lines
}

// noteLength counts the lines of a note. One that has no label must be set off from the
// next question, or it is that question's start.
func noteLength(lines []aikenLine, labelled bool) int {
	choices, _ := findChoices(lines)
	if choices < 0 {
		choices = len(lines) + 1 // the file ends
	}
	startsMore := func(line aikenLine) bool {
		return line.afterGap || questionStart.MatchString(line.text) || noteStart.MatchString(line.text) || fieldStart.MatchString(line.text)
	}
	end := 1
	for end < len(lines) && end < choices && !startsMore(lines[end]) {
		end++
	}
	text := joinLines(lines[:end])
	setOff := end < choices && !endsWithAny(text, "?:")
	mayAsk := markup.LooksLikeCode(text) || strings.Contains(text, "?")
	if end < len(lines) && questionStart.MatchString(lines[end].text) {
		mayAsk = false // the next question has a number, and starts there
	}
	switch {
	case !labelled && (!setOff || mayAsk || questionStart.MatchString(text)):
		return 0
	case setOff:
		return end
	}
	// The next question follows at once, so the note ends with its first whole sentence.
	sentence := slices.IndexFunc(lines[:max(end-1, 1)], func(line aikenLine) bool { return endsWithAny(line.text, ".!。") })
	return max(sentence, 0) + 1
}

// cutTitles skips the paragraphs before a question that are no part of it: titles, and questions with no choices.
func cutTitles(lines []aikenLine) (titles []draft, question []aikenLine) {
	start := 0
	for i, line := range lines {
		heading := i == 1 && questionStart.MatchString(line.text) && isHeading(lines)
		if i > start && (heading || startsAfresh(lines[start:i], line)) {
			titles = append(titles, skipped(lines[start].number, "it has no choices"))
			start = i
		}
	}
	return titles, lines[start:]
}

// isHeading reports whether the line before a numbered one is a title, and not what leads into a numbered list.
func isHeading(lines []aikenLine) bool {
	numbered := func(line aikenLine) bool { return questionStart.MatchString(line.text) }
	return !endsWithAny(lines[0].text, ".:?") && !numbered(lines[0]) && !slices.ContainsFunc(lines[2:], numbered)
}

func startsAfresh(before []aikenLine, line aikenLine) bool {
	last := before[len(before)-1].text
	switch {
	case !line.afterGap || endsWithAny(last, ":") || strings.TrimLeft(line.text, " \t") != line.text:
		return false
	case questionStart.MatchString(line.text):
		return len(before) == 1 && !endsWithAny(last, "?") || questionStart.MatchString(before[0].text) && endsWithAny(line.text, "?")
	case len(before) > 1:
		return false
	default:
		return !markup.LooksLikeCode(line.text) && !strings.Contains(line.text, " = ") && !questionStart.MatchString(last)
	}
}
