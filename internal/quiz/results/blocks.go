package results

import (
	"iter"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

// block is some lines of a question or an answer.
type block struct {
	Text string
	Code bool
}

// sentence matches a line of two words or more that ends as prose does, in any script.
var sentence = lazyregexp.New(`^\PZ+ .*[?.؟]$|^[^a-z\s].* .*:$|[？。：]$`)

// Blocks yields the parts of a question or an answer, and whether each is code.
func Blocks(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for _, b := range blocksOf(text) {
			if !yield(b.Text, b.Code) {
				return
			}
		}
	}
}

// blocksOf parts the code in a text from the sentences before and after it. A result file does not say which is which.
func blocksOf(text string) []block {
	lines := strings.Split(text, "\n")
	hasCode := markup.LooksLikeCode(text) || strings.Contains(text, "\n ") || strings.Contains(text, " = ")
	if len(lines) == 1 || !hasCode {
		return []block{{Text: text}}
	}
	isProse := func(line string) bool { return line == "" || sentence().MatchString(line) }
	start, end := 0, len(lines)
	for start < end && isProse(lines[start]) {
		start++
	}
	for end > start && isProse(lines[end-1]) {
		end--
	}
	var blocks []block
	for i, part := range [][]string{lines[:start], lines[start:end], lines[end:]} {
		if joined := strings.Trim(strings.Join(part, "\n"), "\n"); joined != "" {
			blocks = append(blocks, block{Text: joined, Code: i == 1})
		}
	}
	return blocks
}
