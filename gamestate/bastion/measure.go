package bastion

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"upright/gamestate/game"
)

// The size of a card is a rule, so it cannot ask a font. These are what the cabinet's fonts take, or a little more.
const (
	proseLeading = 15
	codeLeading  = 11
	codeWidth    = 6
	// barRoom is kept at the right of any text, for its scroll bar.
	barRoom = 8
)

// asciiWidths has the characters of each width. Any other of ASCII takes usualWidth.
var asciiWidths = [...]string{
	3: "i'", 4: " !(),./:;[\\]`lt|", 5: "\"fjr{}", 6: "I", 7: "$*0123456789J^aceksvxyz",
	9: "&ABCDEHKNPSUVXY", 10: "GORw", 11: "MQm", 12: "%", 13: "@W",
}

const usualWidth = 8

func letterWidth(r rune) int {
	switch {
	case r <= unicode.MaxASCII:
		if width := slices.IndexFunc(asciiWidths[:], func(letters string) bool { return strings.ContainsRune(letters, r) }); width >= 0 {
			return width
		}
		return usualWidth
	case unicode.Is(unicode.Mn, r):
		return 0
	case r >= 0x1100 && unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek):
		return 14
	case unicode.IsLower(r) || unicode.In(r, unicode.Arabic, unicode.Hebrew):
		return usualWidth + 1
	default:
		return usualWidth + 3
	}
}

// codeLines returns the offsets between which a text is code: from its first such line to the end of its last.
func codeLines(text string) (from, to int) {
	several := strings.Contains(text, "\n")
	offset := 0
	for line := range strings.Lines(text) {
		if strings.Contains(line, "  ") || several && isCode(strings.TrimSuffix(line, "\n")) {
			if to == 0 {
				from = offset
			}
			to = offset + len(line)
		}
		offset += len(line)
	}
	return from, to
}

var codeStarts = strings.Fields("def for while if else elif return import class print try int let var const end # //")

func isCode(line string) bool {
	if line == "" || strings.HasSuffix(line, "?") {
		return false
	}
	word, _, _ := strings.Cut(strings.TrimSuffix(line, ":"), " ")
	for _, start := range codeStarts {
		if word == start && !strings.HasSuffix(line, ".") {
			return true
		}
	}
	call := strings.IndexByte(line, '(')
	isSentence := strings.HasSuffix(line, ".") || unicode.IsUpper(rune(line[0])) && strings.Count(line, " ") > 3 && !strings.HasSuffix(line, ";")
	return line[0] == ' ' || !isSentence && (strings.ContainsAny(line, "=;{}[]<>") || call > 0 && line[call-1] != ' ')
}

// isCodeChoice reports whether a choice is set like code, which all of a question's are if any of it is code.
func isCodeChoice(q *game.Question) bool {
	_, to := codeLines(q.Text)
	for _, choice := range q.Choices {
		_, end := codeLines(choice)
		to += end
	}
	return to > 0
}

// measure is the size of a question's text, when it is wrapped to a width.
func measure(text string, width int) image.Point {
	from, to := codeLines(text)
	var size image.Point
	for _, part := range [...]image.Point{measureProse(text[:from], width), measureCode(text[from:to], width), measureProse(text[to:], width)} {
		size.X = max(size.X, part.X)
		size.Y += part.Y
	}
	return size
}

func measureChoice(q *game.Question, choice string, width int) image.Point {
	if isCodeChoice(q) {
		return measureCode(choice, width)
	}
	return measureProse(choice, width)
}

func measureCode(code string, width int) (size image.Point) {
	perLine := max((width-barRoom)/codeWidth, 1)
	for line := range strings.Lines(code) {
		letters := len([]rune(strings.TrimSuffix(line, "\n")))
		size.X = max(size.X, min(letters, perLine)*codeWidth+barRoom)
		size.Y += max((letters+perLine-1)/perLine, 1) * codeLeading
	}
	return size
}

func measureProse(text string, width int) (size image.Point) {
	width -= barRoom
	for line := range strings.Lines(text) {
		used, word := 0, 0 // pixels of the line, and of its last word
		size.Y += proseLeading
		for _, r := range strings.TrimSuffix(line, "\n") {
			used += letterWidth(r)
			word += letterWidth(r)
			if r == ' ' || word > width {
				word = 0
			}
			size.X = max(size.X, min(used, width)+barRoom)
			if used > width {
				used = word
				size.Y += proseLeading
			}
		}
	}
	return size
}
