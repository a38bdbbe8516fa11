package bank

import (
	"fmt"
	"slices"
	"strings"

	"upright/internal/lazyregexp"
	"upright/internal/quiz/markup"
)

var (
	aikenChoice = lazyregexp.New(`^\s*(?:\(([A-Za-z])\)|([A-Za-z])[.)])\s*(.*)$`)
	aikenAnswer = lazyregexp.New(`(?i)^[\s*]*(?:(?:correct |right )?answer|ans|correct|respuesta|resposta|réponse|antwort|ответ)[\s*]*:[\s*]*(.*?)[\s*]*$`)
	// aikenKey has the letter of an ANSWER line, and any text of the choice after it.
	aikenKey = lazyregexp.New(`^\(?(\pL)(?:[.)]\s*(.*))?$`)
)

// aikenLine is a line that is not blank.
type aikenLine struct {
	number   int
	text     string
	afterGap bool
	label    byte // in capitals, if it starts like a choice
}

// maxAikenLines ends a stretch that has no ANSWER line, so that a file of anything else is soon done with.
const maxAikenLines = 500

// readAiken takes the lines from one ANSWER to the next at a time, since only the whole of
// that shows which are a note on the last question, the next one's text, or its choices.
func readAiken(text string, found func(draft) bool) error {
	notesFollow := endsWithNote(text)
	var stretch []aikenLine
	var last *draft // which waits for its note
	flush := func(answer *aikenLine) (more bool) {
		if last != nil {
			note, rest := cutNote(stretch, notesFollow)
			last.feedback.Text = strings.TrimSpace(last.feedback.Text + "\n" + note)
			stretch = rest
			if !found(*last) {
				return false
			}
		}
		drafts := aikenDrafts(stretch, answer)
		stretch, last = nil, nil
		if answer != nil {
			last, drafts = &drafts[len(drafts)-1], drafts[:len(drafts)-1]
		}
		return !slices.ContainsFunc(drafts, func(d draft) bool { return !found(d) })
	}
	line := aikenLine{}
	for raw := range strings.Lines(text) {
		line.number++
		if strings.TrimSpace(raw) == "" {
			line.afterGap = true
			continue
		}
		line.text, line.label = strings.TrimRight(raw, "\n"), 0
		if match := aikenChoice().FindStringSubmatch(line.text); match != nil {
			line.label = strings.ToUpper(match[1] + match[2])[0]
		}
		more := true
		if aikenAnswer().MatchString(line.text) {
			more = flush(&line)
		} else {
			if len(stretch) >= 2*maxAikenLines || len(stretch) >= maxAikenLines && line.afterGap && line.label == 0 {
				more = flush(nil)
			}
			stretch = append(stretch, line)
		}
		if !more {
			return nil
		}
		line.afterGap = false
	}
	flush(nil)
	return nil
}

// aikenDrafts returns the questions of a stretch. Only the last can have an answer.
func aikenDrafts(lines []aikenLine, answer *aikenLine) (drafts []draft) {
	for {
		start, end := findChoices(lines)
		if start < 0 {
			break
		}
		titles, question := cutTitles(lines[:start])
		drafts = append(drafts, titles...)
		next, _ := findChoices(lines[end:])
		if next < 0 && answer != nil && !slices.ContainsFunc(lines[end:], startsAnother) {
			return append(drafts, aikenDraft(question, lines[start:], answer))
		}
		drafts = append(drafts, skipped(slices.Concat(question, lines[start:start+1])[0].number, "it has no ANSWER line"))
		lines = lines[end:]
		for len(lines) > 1 && next != 0 && !lines[0].afterGap && slices.ContainsFunc(lines[1:max(next, 1)], hasGap) {
			lines, next = lines[1:], next-1 // the end of its last choice, or its answer in other words
		}
	}
	titles, rest := cutTitles(lines)
	drafts = append(drafts, titles...)
	switch {
	case len(rest) > 0:
		return append(drafts, skipped(rest[0].number, "it has no choices, each on a line that starts with A., B. and so on"))
	case answer != nil:
		return append(drafts, skipped(answer.number, "this ANSWER line has no question"))
	}
	return drafts
}

func hasGap(line aikenLine) bool { return line.afterGap }

// startsAnother is true for a line after the choices that is not the end of the last, nor a note.
func startsAnother(line aikenLine) bool {
	return questionStart().MatchString(line.text) || line.afterGap && !noteStart().MatchString(line.text) && strings.HasSuffix(line.text, "?")
}

// findChoices returns the first lines from an A to the last of the labels that rise from it,
// or -1. Code may have lines that start like choices, such as a.sort() and b.pop().
func findChoices(lines []aikenLine) (start, end int) {
	start = -1
	var label byte
	for i, line := range lines {
		switch {
		case line.label == 0 || methodCall().MatchString(line.text):
			if label > 'A' && (line.afterGap || questionStart().MatchString(line.text)) && !risesNext(lines[i:], label) {
				return start, end
			}
		case line.label == 'A' && label > 'A':
			return start, end
		case line.label == 'A' && i > 0:
			start, end, label = i, i+1, 'A'
		case start >= 0:
			end, label = i+1, max(line.label, 'B')
		}
	}
	if label <= 'A' {
		return -1, 0
	}
	return start, end
}

var methodCall = lazyregexp.New(`^\s*[a-z]\.\w+ ?[(=]`)

// risesNext reports whether the next label within a few lines follows on from one.
func risesNext(lines []aikenLine, label byte) bool {
	next := slices.IndexFunc(ahead(lines), func(line aikenLine) bool { return line.label != 0 })
	return next >= 0 && lines[next].label == label+1
}

func aikenDraft(question, choices []aikenLine, answer *aikenLine) draft {
	d := draft{Place: Place{Line: question[0].number}, text: plain(joinLines(question))}
	for i, line := range question[1:] {
		d.joined = d.joined || endsWithAny(question[i].text, ".!。") && (line.afterGap || !question[0].afterGap && question[0].number > 1)
	}
	labels := ""
	for i, line := range choices {
		if noteStart().MatchString(line.text) {
			d.feedback = plain(noteText(choices[i:]))
			break
		}
		if line.label != 0 && !methodCall().MatchString(line.text) {
			labels += string(line.label)
			d.choices = append(d.choices, choice{Passage: plain(aikenChoice().FindStringSubmatch(line.text)[3])})
			continue
		}
		wrapped := &d.choices[len(d.choices)-1]
		if markup.LooksLikeCode(wrapped.Text+"\n"+line.text) || markup.LooksLikeCode(d.text.Text) {
			wrapped.Text += "\n" + line.text
		} else {
			wrapped.Text += " " + line.text
		}
	}
	d.skip = d.markRight(labels, strings.TrimSpace(aikenAnswer().FindStringSubmatch(answer.text)[1]))
	return d
}

func joinLines(lines []aikenLine) string {
	var text strings.Builder
	for _, line := range lines {
		if line.afterGap {
			text.WriteByte('\n')
		}
		text.WriteString(line.text + "\n")
	}
	return strings.TrimSpace(text.String())
}

// markRight picks the choice that an ANSWER line names, or says why it cannot.
func (d *draft) markRight(labels, answer string) (reason string) {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	if len(labels) < 2 || !strings.HasPrefix(alphabet, labels) {
		return "its choices are not lettered A, B, C in order"
	}
	if key := aikenKey().FindStringSubmatch(answer); key != nil {
		right := strings.Index(labels, strings.ToUpper(key[1]))
		if right >= 0 && (key[2] == "" || strings.EqualFold(markup.Tidy(key[2]), markup.Tidy(d.choices[right].Text))) {
			d.choices[right].right = true
			return ""
		}
	}
	return fmt.Sprintf("its ANSWER, %.20q, is not the letter of one choice", answer)
}
