// Package quiz reads lecturers' question files, and writes and sums up students'
// results. docs/quizzes.md describes the formats.
package quiz

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"upright/gamestate/game"
	"upright/internal/textfile"
)

// The limits of a file.
const (
	MaxBytes     = 10 << 20
	MaxQuestions = 20_000
)

var (
	errTooLarge = fmt.Errorf("it is larger than %d MB: export fewer questions, or none with pictures", MaxBytes>>20)
	errTooMany  = errors.New("it has more than 20,000 questions: split it into several files")
)

// Contents is what a file holds.
type Contents struct {
	Format    string
	Questions []game.Question
	Skipped   []Skip
}

// Skip is a question that cannot be played.
type Skip struct {
	Line   int    `json:"line"`
	Reason string `json:"reason"`
}

func (s Skip) String() string { return fmt.Sprintf("line %d: %s", s.Line, s.Reason) }

// format reads one kind of file. It hands each question to found, and stops when that returns false.
type format struct {
	name string
	read func(text string, found func(draft) bool) error
}

var (
	moodleXML   = format{"Moodle XML", readXML}
	gamifyJSON  = format{"Gamify-IT JSON", readJSON}
	gift        = format{"GIFT", readGIFT}
	aiken       = format{"Aiken", readAiken}
	spreadsheet = format{"spreadsheet", readSheet}
)

// Parse reads a question file of any format, which it tells by the content.
func Parse(file []byte) (*Contents, error) {
	if len(file) > MaxBytes {
		return nil, errTooLarge
	}
	text, err := decode(file)
	if err != nil {
		return nil, err
	}
	f := detect(text)
	// The questions are counted before any is converted, so that a file with too many is refused quickly.
	var drafts []draft
	err = f.read(text, func(d draft) bool {
		drafts = append(drafts, d)
		return len(drafts) <= MaxQuestions
	})
	if err != nil {
		return nil, fmt.Errorf("read as %s: %w", f.name, err)
	}
	if len(drafts) > MaxQuestions {
		return nil, errTooMany
	}
	contents := &Contents{Format: f.name}
	for _, d := range drafts {
		if question, reason := d.finish(); reason != "" {
			contents.Skipped = append(contents.Skipped, Skip{d.line, reason})
		} else {
			contents.Questions = append(contents.Questions, question)
		}
	}
	return contents, nil
}

const (
	sheetAdvice  = `open it, and choose File, Save As, "CSV UTF-8"`
	wordAdvice   = "write the questions as Aiken or GIFT, and choose File, Save As, Plain Text"
	backupAdvice = `restore it in Moodle, and choose Question bank, Export, "Moodle XML format"`
)

// decode gives the text, or advice on a file that is not text.
func decode(file []byte) (string, error) {
	starts := func(magic string) bool { return bytes.HasPrefix(file, []byte(magic)) }
	zipHolds := func(name string) bool { return starts("PK\x03\x04") && bytes.Contains(file, []byte(name)) }
	switch {
	case starts("\x1f\x8b"), zipHolds("moodle_backup.xml"):
		return "", errors.New("it is a Moodle backup, or another archive: " + backupAdvice)
	case zipHolds("word/"), zipHolds("opendocument.text"), starts(`{\rtf`), starts("%PDF"):
		return "", errors.New("it is a document, which must be exported: " + wordAdvice)
	case zipHolds("xl/"), zipHolds("opendocument.spreadsheet"):
		return "", errors.New("it is a workbook, which must be exported: " + sheetAdvice)
	case starts("PK\x03\x04"), starts("\xd0\xcf\x11\xe0"):
		return "", errors.New("it is an archive or an Office file: unpack it, or export it as CSV, plain text or Moodle XML")
	}
	text := string(textfile.Decode(file))
	switch {
	case strings.ContainsRune(strings.TrimRight(text, "\x00"), 0):
		return "", errors.New("it is not text, or is UTF-16 with no byte-order mark: save it as UTF-8")
	case strings.TrimSpace(text) == "":
		return "", errors.New("it is empty")
	}
	return stripCodeFence(strings.TrimRight(strings.ReplaceAll(text, "\ufeff", ""), "\x00\x1a")), checkDeclaredEncoding(file)
}

// stripCodeFence blanks the ``` lines round a file that was copied from a web page.
func stripCodeFence(text string) string {
	inner, closed := strings.CutSuffix(strings.TrimSpace(text), "```")
	if start := strings.IndexByte(inner, '\n'); closed && strings.HasPrefix(text, "```") && start >= 0 {
		return inner[start:]
	}
	return text
}

var (
	xmlStart     = regexp.MustCompile(`^<(\?xml|quiz\b|!--|!DOCTYPE|html\b)`)
	jsonStart    = regexp.MustCompile(`^(//.*\n\s*)*(\{\s*("|//|/\*|\}\s*$)|\[\s*(\{|\]\s*$))`)
	aikenChoices = regexp.MustCompile(`(?mi)^\s*A[.)].*\n\s*B[.)]`)
	aikenEnding  = regexp.MustCompile(`(?mi)^\s*ANSWER\s*:\s*\pL\s*$`)
	giftAnswers  = regexp.MustCompile(`(?i)\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}]|\})`)
	giftLine     = regexp.MustCompile(`^(::|//|\$CATEGORY:|[=~}])|\{$`)
)

// detect guesses the format from the first 64 KB of a file.
func detect(text string) format {
	start := strings.TrimSpace(text)
	start = start[:min(len(start), 64<<10)]
	switch {
	case xmlStart.MatchString(start):
		return moodleXML
	case jsonStart.MatchString(start):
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
		if giftLine.MatchString(line) || giftAnswers.MatchString(line) {
			giftLines++
		} else if max(strings.Count(line, ","), strings.Count(line, ";"), strings.Count(line, "\t")) >= 2 {
			rows++
		}
	}
	switch {
	case hasHeader(start):
		return spreadsheet
	case aikenEnding.MatchString(start):
		return aiken
	case giftLines > rows && (giftAnswers.MatchString(start) || strings.Contains(start, "$CATEGORY:")):
		return gift
	case aikenChoices.MatchString(start):
		return aiken
	case giftLines > 0 && rows == 0:
		return gift
	default:
		return spreadsheet
	}
}

// lineAt counts the lines up to a place in a text.
func lineAt(text string, offset int) int {
	return 1 + strings.Count(text[:min(offset, len(text))], "\n")
}
