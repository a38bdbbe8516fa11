package bank

import (
	"slices"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

// giftBlock is the lines of one question.
type giftBlock struct {
	line     int
	lines    []string
	inFence  bool // of Markdown
	inPre    bool
	answered bool // its last line so far ends a set of answers
	whole    bool // its answers follow the end of a sentence, so they fill no gap
	braces   bool // it has one that opens
}

var (
	// giftStart matches a line that is more likely to start a question than to go on with a sentence.
	giftStart     = lazyregexp.New(`^(::|\[[a-z]+\]|[\p{Lu}\p{Lo}\pN¿])`)
	endOfSentence = lazyregexp.New(`(^|[?.:!])["')\s]*\{`)
	openedBrace   = lazyregexp.New(`(^|[^\\])\{`)
	closedBrace   = lazyregexp.New(`(^|[^\\])\}$`)
	closingBrace  = lazyregexp.New(`(^|[^\\])\}`)
)

func (b *giftBlock) add(number int, raw string) {
	if b.lines == nil {
		b.line = number
	}
	b.lines = append(b.lines, strings.TrimRight(raw, " \t\n"))
	wasCode := b.inCode()
	if strings.Count(raw, "```")%2 == 1 {
		b.inFence = !b.inFence
	}
	if opens, closes := strings.LastIndex(raw, "<pre"), strings.LastIndex(raw, "</pre"); opens >= 0 || closes >= 0 {
		b.inPre = opens > closes
	}
	line := strings.TrimSpace(raw)
	if !wasCode || !b.inCode() {
		b.whole = b.whole || strings.Contains(line, "{") && endOfSentence().MatchString(line)
		b.braces = b.braces || strings.Contains(line, "{") && openedBrace().MatchString(line)
		b.answered = b.braces && strings.HasSuffix(line, "}") && closedBrace().MatchString(line)
	}
}

func (b *giftBlock) inCode() bool { return (b.inFence || b.inPre) && !b.answered }

// isAmidCode reports whether a comment, which some lines follow, belongs to the code in a question.
func (b *giftBlock) isAmidCode(next []string) bool {
	if b.braces || len(b.lines) == 0 || len(b.lines) > maxCodeLines || len(next) == 0 || strings.HasSuffix(b.lines[0], "::") && len(b.lines) == 1 {
		return false
	}
	return markup.LooksLikeCode(b.lines[len(b.lines)-1]) || strings.HasSuffix(b.lines[len(b.lines)-1], ";") || markup.LooksLikeCode(next[0])
}

// unclosed reports whether a set of answers is still open.
func (b *giftBlock) unclosed() bool {
	return b.braces && !slices.ContainsFunc(b.lines, closingBrace().MatchString)
}

// maxCodeLines ends a block of code that was never closed, before it swallows the file.
const maxCodeLines = 60

// giftBlocks cuts a file into questions. Moodle wants a blank line between each two and
// none inside, but teachers' files often have neither.
func giftBlocks(text string, found func(line int, block string) bool) {
	lines := strings.Split(text+"\n", "\n")
	var b giftBlock
	for i, raw := range lines {
		line := strings.TrimSpace(raw)
		if line == "" && i > 1 && i < len(lines)-1 && lines[i-1] == "" && lines[i-2] == "" {
			continue // nothing needs more than two blank lines
		}
		if b.inCode() && len(b.lines) < maxCodeLines && !strings.HasPrefix(line, "::") && i < len(lines)-1 && closesCode(lines[i:]) {
			b.add(i+1, raw)
			continue
		}
		if strings.HasPrefix(line, "//") && !b.isAmidCode(lines[i+1:]) || strings.HasPrefix(line, "$CATEGORY:") {
			continue
		}
		titled := len(b.lines) > 0 && strings.HasPrefix(strings.TrimSpace(b.lines[0]), "::")
		ends := line == "" || b.answered && (b.whole || giftStart().MatchString(line)) && opensAnswers(lines[i:]) || b.braces && strings.HasPrefix(line, "::")
		if line == "" && len(b.lines) < maxCodeLines && (titled && !b.braces && goesOn(lines[i:]) || b.unclosed() && closesAnswers(lines[i:])) {
			continue
		}
		if ends && b.lines != nil {
			if !found(b.line, strings.Join(b.lines, "\n")) {
				return
			}
			b = giftBlock{}
		}
		if line != "" {
			b.add(i+1, raw)
		}
	}
}

// ahead is the lines that are worth a look.
func ahead[Line any](lines []Line) []Line { return lines[:min(len(lines), maxCodeLines)] }

// closesCode reports whether a block of code ends before any answers start.
func closesCode(lines []string) bool {
	for _, line := range ahead(lines) {
		if strings.Contains(line, "```") || strings.Contains(line, "</pre") {
			return true
		}
		line = strings.TrimSpace(line)
		if strings.Contains(line, "{=") || strings.Contains(line, "{~") || strings.HasPrefix(line, "=") {
			return false
		}
	}
	return false
}

// opensAnswers reports whether a brace comes before the next blank line.
func opensAnswers(lines []string) bool {
	for _, line := range ahead(lines) {
		if strings.TrimSpace(line) == "" {
			return false
		}
		if strings.Contains(line, "{") {
			return true
		}
	}
	return false
}

// closesAnswers reports whether a brace closes before another opens.
func closesAnswers(lines []string) bool {
	for _, line := range ahead(lines) {
		if strings.ContainsAny(line, "{}") && (openedBrace().MatchString(line) || closingBrace().MatchString(line)) {
			return !openedBrace().MatchString(line)
		}
	}
	return false
}

// goesOn reports whether the next text has no title or comment, and so belongs to the titled question before it.
func goesOn(lines []string) bool {
	for _, line := range ahead(lines) {
		line = strings.TrimSpace(line)
		if line != "" {
			return !strings.HasPrefix(line, "::") && !strings.HasPrefix(line, "//") && !strings.HasPrefix(line, "$CATEGORY:")
		}
	}
	return false
}
