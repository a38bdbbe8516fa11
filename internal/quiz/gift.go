package quiz

import (
	"regexp"
	"strconv"
	"strings"
)

// While a question is taken apart, each escaped character is replaced by a
// private-use one, so that it is not taken for GIFT syntax.
var (
	hideEscapes = strings.NewReplacer(`\\`, "\ue001", `\~`, "\ue002", `\=`, "\ue003", `\#`, "\ue004", `\{`, "\ue005", `\}`, "\ue006", `\:`, "\ue007", `\n`, "\ue008")
	showEscapes = strings.NewReplacer("\ue001", `\`, "\ue002", "~", "\ue003", "=", "\ue004", "#", "\ue005", "{", "\ue006", "}", "\ue007", ":", "\ue008", "\n", "\n", " ")

	giftMarkup = regexp.MustCompile(`^\s*\[(html|plain|markdown|moodle)\]`)
	giftWeight = regexp.MustCompile(`^\s*%(-?[0-9]+(?:\.[0-9]*)?)%`)
	giftChoice = regexp.MustCompile(`[=~][^=~]*`)
)

func readGIFT(text string, found func(draft) bool) error {
	var block []string
	number, firstLine := 0, 0
	for line := range strings.Lines(text + "\n\n") {
		number++
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, "//"), strings.HasPrefix(line, "$CATEGORY:"):
		case line != "":
			if len(block) == 0 {
				firstLine = number
			}
			block = append(block, line)
		case len(block) > 0:
			if !found(giftQuestion(firstLine, hideEscapes.Replace(strings.Join(block, "\n")))) {
				return nil
			}
			block = block[:0]
		}
	}
	return nil
}

func giftQuestion(line int, block string) draft {
	title := ""
	if rest, titled := strings.CutPrefix(block, "::"); titled && strings.Contains(rest, "::") {
		title, block, _ = strings.Cut(rest, "::")
	}
	before, rest, opened := strings.Cut(block, "{")
	answers, after, closed := strings.Cut(rest, "}")
	switch {
	case !opened && !strings.Contains(block, "}"):
		return skipped(line, notSingleChoice("a description"))
	case !closed || strings.Contains(before, "}"):
		return skipped(line, "a brace has no partner: a question may not have a blank line inside it")
	case strings.Contains(answers+after, "{"):
		return skipped(line, `it has two sets of answers: put a blank line between questions, and write a brace in the text as \{`)
	}
	if strings.TrimSpace(after) != "" {
		before += "_____" + after
	}
	if strings.TrimSpace(before) == "" {
		before = title
	}
	d := draft{line: line, text: giftPassage(before, mixed)}
	if end := strings.LastIndex(answers, "####"); end >= 0 {
		answers = answers[:end]
	}
	answers = strings.TrimSpace(answers)
	truth, _, _ := strings.Cut(answers, "#")
	truth = strings.ToUpper(strings.TrimSpace(truth))
	switch {
	case answers == "":
		d.skip = notSingleChoice("an essay")
	case answers[0] == '#':
		d.skip = notSingleChoice("numerical")
	case strings.Contains(answers, "~") && !strings.ContainsAny(answers[:1], "=~"):
		d.skip = "its first answer starts with neither = nor ~"
	case strings.Contains(answers, "~"):
		d.choices = giftChoices(answers, d.text.markup)
		d.skip = checkGIFTAnswers(answers, d.choices)
	case strings.Contains(answers, "=") && strings.Contains(answers, "->"):
		d.skip = notSingleChoice("a matching question")
	case truth == "T" || truth == "TRUE" || truth == "F" || truth == "FALSE":
		d.choices = trueOrFalse(truth[0] == 'T')
		d.ordered = true
	default:
		d.skip = notSingleChoice("a short answer")
	}
	return d
}

func giftPassage(text string, defaultMarkup markup) passage {
	if declared := giftMarkup.FindStringSubmatch(text); declared != nil {
		return passage{showEscapes.Replace(text[len(declared[0]):]), markups[declared[1]]}
	}
	return passage{showEscapes.Replace(text), defaultMarkup}
}

func giftChoices(answers string, defaultMarkup markup) (choices []choice) {
	for _, answer := range giftChoice.FindAllString(answers, -1) {
		right := answer[0] == '='
		answer, _, _ = strings.Cut(answer[1:], "#")
		if weight := giftWeight.FindStringSubmatch(answer); weight != nil {
			percent, _ := strconv.ParseFloat(weight[1], 64) // the pattern admits only numbers
			right = percent >= 100
			answer = answer[len(weight[0]):]
		}
		choices = append(choices, choice{giftPassage(answer, defaultMarkup), right})
	}
	return choices
}

// unescapedSign matches an answer whose line has a second = or ~.
var unescapedSign = regexp.MustCompile(`(?m)^[=~][^\n]*[=~]`)

// unescapedSharp matches an answer such as C# or F# minor, whose # would start its feedback.
var unescapedSharp = regexp.MustCompile(`[=~]\s*[A-G]#(\s*($|[=~])| m[aij])`)

// checkGIFTAnswers returns the reason to skip a question whose answers would be
// misread, or have no single right one.
func checkGIFTAnswers(answers string, choices []choice) (reason string) {
	// Where most answers have a line of their own, a sign within a line is probably text.
	answerLines := 1 + strings.Count(answers, "\n=") + strings.Count(answers, "\n~")
	if answerLines > len(choices)/2 && unescapedSign.MatchString(answers) {
		return `an answer or its feedback has = or ~ in it: write them as \= and \~`
	}
	if unescapedSharp.MatchString(answers) {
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
