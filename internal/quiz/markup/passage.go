// Package markup turns a question's text, which may be HTML or Markdown, into plain text
// that says the same, or gives the reason that there is none.
package markup

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"upright/internal/lazyregexp"
)

// Kind is how a passage is written.
type Kind int

// The kinds.
const (
	Undeclared Kind = iota // plain text or Markdown, unless it is plainly HTML
	Literal
	Mixed // Moodle's own: text in which HTML may appear
	HTML
	Rich // HTML whose line breaks and spaces count, as in a cell of a workbook
)

// Kinds has Moodle's names for them.
var Kinds = map[string]Kind{"plain": Literal, "plain_text": Literal, "moodle": Mixed, "moodle_auto_format": Mixed, "markdown": Undeclared, "html": HTML}

// Passage is a question's text, an answer, or some feedback.
type Passage struct {
	Text string
	Kind Kind
}

// maxPassage, in bytes, is several minutes of reading.
const maxPassage = 4000

// NeedsMedia is the reason to skip a question that has more than text.
const NeedsMedia = "it needs a picture, a sound or a film"

const blockPattern = `(?is)^\s*<(p|div)[ >].*</(p|div)>\s*$`

var (
	obviousHTML    = lazyregexp.New(`(?is)<su[bp]>.*</su[bp]>|<(img|audio|video)\s[^>]*src=|` + blockPattern)
	wrappedInBlock = lazyregexp.New(blockPattern)
	embeddedMedia  = lazyregexp.New(`@@PLUGINFILE@@|!\[[^\]]*\]\([^)]+\)|\[sound:[^\]]+\]|\[img\].+\[/img\]`)

	mentionsBold    = lazyregexp.New(`(?i)\b(bold|fett|en gras|negrit[ao]|grassetto)|жирн`)
	mentionsItalics = lazyregexp.New(`(?i)\b(it[aá]li[cq]|[ck]ursiv|corsivo)|курсив`)
	mentionsColour  = lazyregexp.New(`(?i)\b(highlighted|colou?red (word|text|part)|in (red|blue|green|yellow|orange|colou?r)\b[?.:])`)
	mentionsTeX     = lazyregexp.New(`TeX\b`)
)

// Reader converts the passages of one question. What matters in each depends on what is asked.
type Reader struct {
	code                                  bool // so spaces are kept
	wrapped                               bool // the question's own text is a block of HTML
	aboutBold, aboutItalics, aboutColours bool
	aboutTeX                              bool
}

// NewReader looks at a question and its choices.
func NewReader(question Passage, choices []Passage) Reader {
	text := question.Text[:min(len(question.Text), 4*maxPassage)]
	isCode := func(p Passage) bool { return LooksLikeCode(p.Text) }
	r := Reader{
		code:     isCode(question) || slices.ContainsFunc(choices, isCode) || differBySpaces(choices),
		wrapped:  wrappedInBlock().MatchString(text),
		aboutTeX: mentionsTeX().MatchString(text),
	}
	if hasTags(question) || slices.ContainsFunc(choices, hasTags) {
		words := anyTag().ReplaceAllString(text, "") // a style attribute may say "bold"
		r.aboutBold = mentionsBold().MatchString(words)
		r.aboutItalics = mentionsItalics().MatchString(words)
		r.aboutColours = mentionsColour().MatchString(words)
	}
	return r
}

func hasTags(p Passage) bool { return strings.Contains(p.Text, "<") }

// Choice is Plain for an answer.
func (r Reader) Choice(p Passage) (text, reason string) {
	if p.Kind == Undeclared && !r.wrapped && wrappedInBlock().MatchString(p.Text) {
		p.Kind = Literal // the question is about HTML, so its tags must show
	}
	return r.Plain(p)
}

// Plain returns a passage as plain text, or the reason that it has no such form.
func (r Reader) Plain(p Passage) (text, reason string) {
	text, reason = r.flatten(p)
	if reason != "" {
		return "", reason
	}
	prose := Tidy(withoutCode(text))
	text = Tidy(unfence(text))
	switch {
	case len(text) > maxPassage:
		return "", fmt.Sprintf("it has a text of more than %d bytes", maxPassage)
	case strings.ContainsAny(prose, "@[") && embeddedMedia().MatchString(prose):
		return "", NeedsMedia
	case !r.aboutTeX && needsTeX(prose):
		return "", "it needs TeX"
	case strings.ContainsRune(text, unicode.ReplacementChar):
		return "", "it has a damaged character: save the file as UTF-8"
	}
	return text, ""
}

// flatten removes any HTML, and protects the spaces that must outlast Tidy.
func (r Reader) flatten(p Passage) (text, reason string) {
	switch {
	case p.Kind == HTML || p.Kind == Rich:
		return r.flattenHTML(p.Text, p.Kind == HTML)
	case p.Kind == Mixed && !namesATag(withoutCode(p.Text)):
		return r.flattenHTML(replaceCode(p.Text, html.EscapeString), false)
	case p.Kind == Undeclared && strings.Contains(p.Text, "<") && obviousHTML().MatchString(withoutCode(p.Text)):
		return r.flattenHTML(replaceCode(p.Text, html.EscapeString), false)
	case r.code:
		return keepSpaces(p.Text), ""
	case p.Kind == Mixed:
		return p.Text, ""
	default:
		return keepIndents(p.Text), ""
	}
}
