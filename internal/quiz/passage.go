package quiz

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// markup is how a passage is written.
type markup int

const (
	// undeclared is plain text, unless it is plainly HTML.
	undeclared markup = iota
	literal
	mixed // Moodle's own: text in which HTML may appear
	hypertext
)

var markups = map[string]markup{"plain": literal, "plain_text": literal, "moodle": mixed, "moodle_auto_format": mixed, "markdown": undeclared, "html": hypertext}

// passage is a question's text, or an answer's.
type passage struct {
	text   string
	markup markup
}

// maxPassage, in bytes, is several minutes of reading.
const maxPassage = 4000

const needsPicture = "it needs a picture, a sound or a film"

var (
	obviousHTML    = regexp.MustCompile(`(?is)<su[bp]>.*</su[bp]>|<img\s[^>]*src=|` + wrappedInBlock.String())
	wrappedInBlock = regexp.MustCompile(`(?is)^\s*<(p|div)[ >].*</(p|div)>\s*$`)
	indented       = regexp.MustCompile(`\n[ \t]+`)
	tex            = regexp.MustCompile(`(?s)\$\$.*[^$\s].*\$\$|\\\(.+\\\)|\\\[.+\\\]|\[tex\]|\\begin\{|\$[^$]*\\[a-zA-Z]{2,}[^$]*\$`)
	picture        = regexp.MustCompile(`@@PLUGINFILE@@|!\[[^\]]*\]\([^)]+\)`)
)

func (p passage) isHTML() bool {
	if p.markup == undeclared {
		return strings.Contains(p.text, "<") && obviousHTML.MatchString(p.text)
	}
	return p.markup >= mixed
}

// plain returns the passage as plain text, or the reason that it has no such form.
func (p passage) plain() (text, reason string) {
	text = p.text
	if p.isHTML() {
		text, reason = flatten(text, p.markup == hypertext)
		if reason != "" {
			return "", reason
		}
	} else if strings.Contains(text, "\n") {
		text = indented.ReplaceAllStringFunc(text, keepSpaces.Replace) // it may be source code, whose indents matter
	}
	text = tidy(text)
	switch {
	case len(text) > maxPassage:
		return "", fmt.Sprintf("it has a text of more than %d bytes", maxPassage)
	case strings.ContainsAny(text, "@!") && picture.MatchString(text):
		return "", needsPicture
	case strings.ContainsAny(text, `$\[`) && tex.MatchString(text):
		return "", "it needs TeX"
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return "", "it has a damaged character: save the file as UTF-8"
	}
	return text, ""
}

// indent stands for a space that tidy must keep.
const indent = "\ue000"

var keepSpaces = strings.NewReplacer(" ", indent, "\t", indent+indent)

// tidy composes accents, and drops spare spaces and what cannot be seen.
func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(norm.NFC.String(text)) {
		line = strings.Map(func(r rune) rune {
			if !unicode.IsSpace(r) && (unicode.IsControl(r) || unicode.Is(unicode.Cf, r)) {
				return -1
			}
			return r
		}, line)
		line = strings.Join(strings.Fields(line), " ")
		if line != "" {
			lines = append(lines, strings.ReplaceAll(line, indent, " "))
		}
	}
	return strings.Trim(strings.Join(lines, "\n"), " \n")
}
