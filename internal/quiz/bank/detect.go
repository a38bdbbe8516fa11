package bank

import (
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/layout"
	"upright/internal/quiz/table"
)

// format is a kind of text file. Its reader hands each question to found, and stops when that returns false.
type format struct {
	name string
	read func(text string, found func(draft) bool) error
}

var (
	moodleXML   = format{"Moodle XML", readXML}
	gamifyJSON  = format{"Gamify-IT JSON", readGamifyJSON}
	triviaJSON  = format{"Open Trivia DB JSON", readTriviaJSON}
	gift        = format{"GIFT", readGIFT}
	aiken       = format{"Aiken", readAiken}
	spreadsheet = format{name: "spreadsheet"} // which goes by way of a table
)

var (
	xmlStart     = lazyregexp.New(`^<(\?xml|quiz\b|!--|!DOCTYPE|html\b)`)
	jsonStart    = lazyregexp.New(`^(//.*\n\s*)*(\{\s*("|//|/\*|\}\s*$)|\[\s*(\{|\]\s*$))`)
	aikenChoices = lazyregexp.New(`(?mi)^\s*\(?A[.)].*\n\s*\(?B[.)]`)
	aikenEnding  = lazyregexp.New(`(?mi)^[ \t*]*ANSWER[ *]*:[\s*]*\pL([.)].*)?[\s*]*$`)
	giftAnswers  = lazyregexp.New(`(?i)\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}]|\})`)
	giftLine     = lazyregexp.New(`^(::|//|\$CATEGORY:|[=~}])|\{$`)
)

// detect guesses the format from the first 64 KB of a file.
func detect(text string) format {
	start := strings.TrimSpace(text)
	start = start[:min(len(start), 64<<10)]
	switch {
	case xmlStart().MatchString(start):
		return moodleXML
	case jsonStart().MatchString(start):
		if strings.Contains(start, `"incorrect_answers"`) || strings.Contains(start, `"response_code"`) {
			return triviaJSON
		}
		return gamifyJSON
	}
	// A sheet of questions about programming may have the odd brace, so most lines must agree.
	var lines, giftLines, rows int
	for line := range strings.Lines(start) {
		line = strings.TrimSpace(line)
		if line == "" {
			continue
		}
		lines++
		if giftLine().MatchString(line) || giftAnswers().MatchString(line) {
			giftLines++
		} else if max(strings.Count(line, ","), strings.Count(line, ";"), strings.Count(line, "\t")) >= 2 {
			rows++
		}
	}
	switch {
	case ankiDirective().MatchString(start), table.HasHeader(start, layout.IsHeader):
		return spreadsheet
	case aikenEnding().MatchString(start):
		return aiken
	case giftLines > rows && (giftAnswers().MatchString(start) || strings.Contains(start, "$CATEGORY:")):
		return gift
	case aikenChoices().MatchString(start):
		return aiken
	case giftLines > 0 && rows == 0:
		return gift
	default:
		return spreadsheet
	}
}
