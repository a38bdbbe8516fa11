package bank

import (
	"strconv"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

// While a question is taken apart, each escaped character is replaced by a
// private-use one, so that it is not taken for GIFT syntax.
var (
	hideEscapes = strings.NewReplacer(`\\`, "\ue001", `\~`, "\ue002", `\=`, "\ue003", `\#`, "\ue004", `\{`, "\ue005", `\}`, "\ue006", `\:`, "\ue007", `\n`, "\ue008")
	showEscapes = strings.NewReplacer("\ue001", `\`, "\ue002", "~", "\ue003", "=", "\ue004", "#", "\ue005", "{", "\ue006", "}", "\ue007", ":", "\ue008", "\n")
	hideSyntax  = strings.NewReplacer("~", "\ue002", "=", "\ue003", "#", "\ue004", "{", "\ue005", "}", "\ue006", ":", "\ue007")

	giftCode   = lazyregexp.New("(?s)```.*?```|<pre.*?</pre>")
	giftIndent = lazyregexp.New(`\n[ \t]+`)
	giftMarkup = lazyregexp.New(`^\s*\[(html|plain|markdown|moodle)\]`)
	giftWeight = lazyregexp.New(`^\s*%(-?[0-9]+(?:\.[0-9]*)?)%`)
	giftChoice = lazyregexp.New(`[=~][^=~]*`)
)

func readGIFT(text string, found func(draft) bool) error {
	giftBlocks(text, func(line int, block string) bool {
		block = hideEscapes.Replace(strings.TrimSpace(block))
		if strings.Contains(block, "```") || strings.Contains(block, "<pre") {
			block = giftCode().ReplaceAllStringFunc(block, hideCode)
		}
		return found(giftQuestion(line, block))
	})
	return nil
}

// hideCode lets a block of code have braces and signs that nobody has escaped.
func hideCode(code string) string {
	if giftAnswers().MatchString(code) && strings.Contains(code, "~") {
		return code // the block is not closed until after the answers
	}
	return hideSyntax.Replace(code)
}

// trimLines drops the indents of text that is not code.
func trimLines(text string) string { return giftIndent().ReplaceAllString(text, "\n") }

func giftQuestion(line int, block string) draft {
	title := ""
	if rest, titled := strings.CutPrefix(block, "::"); titled && strings.Contains(rest, "::") {
		title, block, _ = strings.Cut(rest, "::")
	}
	before, rest, opened := strings.Cut(block, "{")
	answers, after, closed := strings.Cut(rest, "}")
	switch {
	case !opened && strings.Contains(block, "\n~"):
		return skipped(line, "its answers must be between { and }")
	case !opened && !strings.Contains(block, "}"):
		return skipped(line, notSingleChoice("a description"))
	case !closed || strings.Contains(before, "}"):
		return skipped(line, "a brace has no partner")
	case strings.Contains(answers+after, "{"):
		return skipped(line, `it has two sets of answers: put a blank line between questions, and write a brace in the text as \{`)
	}
	if strings.TrimSpace(after) != "" {
		before += "_____" + after
	}
	if strings.TrimSpace(before) == "" {
		before = title
	}
	d := draft{Place: Place{Line: line}, text: giftPassage(before, markup.Mixed)}
	if end := strings.LastIndex(answers, "####"); end >= 0 {
		d.feedback = giftPassage(answers[end+len("####"):], d.text.Kind)
		answers = answers[:end]
	}
	answers = strings.TrimSpace(trimLines(answers))
	// Some guides mark every choice with ~, and the right one with = as well.
	answers = hideEqualsInText(strings.ReplaceAll(answers, "~=", "="))
	truth, notes, _ := strings.Cut(answers, "#")
	truth = strings.ToUpper(strings.TrimSpace(truth))
	switch {
	case answers == "":
		d.skip = notSingleChoice("an essay")
	case answers[0] == '#':
		d.skip = notSingleChoice("numerical")
	case strings.Contains(answers, "~") && !strings.ContainsAny(answers[:1], "=~"):
		d.skip = "its first answer starts with neither = nor ~"
	case strings.Contains(answers, "~"):
		d.choices = giftChoices(answers, d.text.Kind)
		d.skip = checkGIFTAnswers(answers, d.choices)
	case strings.Contains(answers, "=") && strings.Contains(answers, "->"):
		d.skip = notSingleChoice("a matching question")
	case truth == "T" || truth == "TRUE" || truth == "F" || truth == "FALSE":
		ifWrong, ifRight, _ := strings.Cut(notes, "#")
		d.choices = []choice{
			{plain(strconv.FormatBool(truth[0] == 'T')), true, giftPassage(ifRight, d.text.Kind)},
			{plain(strconv.FormatBool(truth[0] != 'T')), false, giftPassage(ifWrong, d.text.Kind)},
		}
		d.makeTrueOrFalse()
	default:
		d.skip = notSingleChoice("a short answer")
	}
	return d
}

// hideEqualsInText lets an answer have "x = 1" in it, where each has a line and one line starts with =.
func hideEqualsInText(answers string) string {
	lines := "\n" + answers
	if strings.Count(lines, "\n=") != 1 || !strings.Contains(lines, "\n~") || secondAnswer().MatchString(answers) {
		return answers
	}
	return strings.ReplaceAll(strings.ReplaceAll(lines, "=", "\ue003"), "\n\ue003", "\n=")[1:]
}

var secondAnswer = lazyregexp.New(`[^\n]~| =[^\s=]`)

// giftPassage keeps the lines of code. In prose, a line ends only at \n.
func giftPassage(text string, kind markup.Kind) markup.Passage {
	if declared := giftMarkup().FindStringSubmatch(text); declared != nil {
		text, kind = text[len(declared[0]):], markup.Kinds[declared[1]]
	}
	if strings.Contains(strings.TrimSpace(text), "\n") && !markup.LooksLikeCode(showEscapes.Replace(text)) {
		text = strings.ReplaceAll(trimLines(text), "\n", " ")
	}
	return markup.Passage{Text: showEscapes.Replace(text), Kind: kind}
}

func giftChoices(answers string, kind markup.Kind) (choices []choice) {
	for _, answer := range giftChoice().FindAllString(answers, -1) {
		right := answer[0] == '='
		answer, note, _ := strings.Cut(answer[1:], "#")
		if weight := giftWeight().FindStringSubmatch(answer); weight != nil {
			percent, _ := strconv.ParseFloat(weight[1], 64) // the pattern admits only numbers
			right = percent >= 100
			answer = answer[len(weight[0]):]
		}
		choices = append(choices, choice{giftPassage(answer, kind), right, giftPassage(note, kind)})
	}
	return choices
}

// unescapedSign matches an answer whose line has a second = or ~.
var unescapedSign = lazyregexp.New(`(?m)^[=~][^\n]*[=~]`)

// unescapedSharp matches an answer such as C#, F# minor, #define or step #2, whose # would start its feedback.
var unescapedSharp = lazyregexp.New(`[=~]\s*[A-G]#(\s*($|[=~])| m[aij])|[=~]\s*#\S| #\d+\s*($|[=~])`)

// checkGIFTAnswers returns the reason to skip a question whose answers would be
// misread, or have no single right one.
func checkGIFTAnswers(answers string, choices []choice) (reason string) {
	// Where most answers have a line of their own, a sign within a line is probably text.
	answerLines := 1 + strings.Count(answers, "\n=") + strings.Count(answers, "\n~")
	if answerLines > len(choices)/2 && unescapedSign().MatchString(answers) {
		return `an answer or its feedback has = or ~ in it: write them as \= and \~`
	}
	if unescapedSharp().MatchString(answers) {
		return `an answer such as C# would lose its #: write it as \#`
	}
	for _, c := range choices {
		if c.right {
			return ""
		}
	}
	if strings.Contains(answers, "%") {
		return "it has several answers that are partly right"
	}
	return ""
}
