package quiz

import (
	"regexp"
	"strconv"
	"strings"
)

// While a question is taken apart, its escaped characters are private ones that mean nothing to GIFT.
var (
	hideEscapes = strings.NewReplacer(`\\`, "\ue001", `\~`, "\ue002", `\=`, "\ue003", `\#`, "\ue004", `\{`, "\ue005", `\}`, "\ue006", `\:`, "\ue007", `\n`, "\ue008")
	showEscapes = strings.NewReplacer("\ue001", `\`, "\ue002", "~", "\ue003", "=", "\ue004", "#", "\ue005", "{", "\ue006", "}", "\ue007", ":", "\ue008", "\n", "\n", " ")

	giftMarkup = regexp.MustCompile(`^\s*\[(html|plain|markdown|moodle)\]`)
	giftWeight = regexp.MustCompile(`^\s*%(-?[0-9]+(?:\.[0-9]*)?)%`)
	giftChoice = regexp.MustCompile(`[=~][^=~]*`)
)

func readGIFT(text string, found func(draft) bool) error {
	var block []string
	number, first := 0, 0
	for line := range strings.Lines(text + "\n\n") {
		number++
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, "//"), strings.HasPrefix(line, "$CATEGORY:"):
		case line != "":
			block = append(block, line)
			if len(block) == 1 {
				first = number
			}
		case len(block) > 0:
			if !found(giftQuestion(first, hideEscapes.Replace(strings.Join(block, "\n")))) {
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
	verdict, _, _ := strings.Cut(answers, "#")
	verdict = strings.ToUpper(strings.TrimSpace(verdict))
	switch {
	case answers == "":
		d.skip = notSingleChoice("an essay")
	case answers[0] == '#':
		d.skip = notSingleChoice("numerical")
	case strings.Contains(answers, "~") && !strings.ContainsAny(answers[:1], "=~"):
		d.skip = "its first answer starts with neither = nor ~"
	case strings.Contains(answers, "~"):
		d.choices = giftChoices(answers, d.text.markup)
		d.skip = checkAnswers(answers, d.choices)
	case strings.Contains(answers, "=") && strings.Contains(answers, "->"):
		d.skip = notSingleChoice("a matching question")
	case verdict == "T" || verdict == "TRUE" || verdict == "F" || verdict == "FALSE":
		d.choices, d.ordered = trueOrFalse(verdict[0] == 'T'), true
	default:
		d.skip = notSingleChoice("a short answer")
	}
	return d
}

func giftPassage(text string, usual markup) passage {
	if declared := giftMarkup.FindStringSubmatch(text); declared != nil {
		text, usual = text[len(declared[0]):], markups[declared[1]]
	}
	return passage{showEscapes.Replace(text), usual}
}

func giftChoices(answers string, usual markup) (choices []choice) {
	for _, answer := range giftChoice.FindAllString(answers, -1) {
		right := answer[0] == '='
		answer, _, _ = strings.Cut(answer[1:], "#")
		if weight := giftWeight.FindStringSubmatch(answer); weight != nil {
			percent, _ := strconv.ParseFloat(weight[1], 64) // the pattern admits only numbers
			answer, right = answer[len(weight[0]):], percent >= 100
		}
		choices = append(choices, choice{giftPassage(answer, usual), right})
	}
	return choices
}

// A sign in the middle of a line, where every other answer has a line of its own.
var straySign = regexp.MustCompile(`(?m)^[=~][^\n]*[=~]`)

var straySharp = regexp.MustCompile(`[=~]\s*[A-G]#(\s*($|[=~])| m[aij])`)

// checkAnswers explains the ways in which the right answer goes astray.
func checkAnswers(answers string, choices []choice) (reason string) {
	if 1+strings.Count(answers, "\n=")+strings.Count(answers, "\n~") > len(choices)/2 && straySign.MatchString(answers) {
		return `an answer or its feedback has = or ~ in it: write them as \= and \~`
	}
	if straySharp.MatchString(answers) {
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
