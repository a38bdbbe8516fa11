package markup

import (
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"upright/internal/lazyregexp"
)

var officeTag = lazyregexp.New(`^[owv]:`)

var knownTag = lazyregexp.New(`^(a|abbr|audio|b|big|blockquote|br|canvas|caption|center|cite|code|col|colgroup|dd|del|div|dl|dt|em|embed|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|mark|math|object|ol|p|pre|q|s|samp|script|small|span|strike|strong|style|sub|sup|svg|table|tbody|td|tfoot|th|thead|tr|tt|u|ul|var|video)$`)

// isTag tells a tag from a comparison, such as "a<b and c>d".
func isTag(token html.Token) bool {
	for _, attribute := range token.Attr {
		if attribute.Val == "" && len(token.Data) == 1 && atom.Lookup([]byte(attribute.Key)) < atom.A {
			return false
		}
	}
	return knownTag().MatchString(token.Data)
}

func style(token html.Token) string {
	for _, attribute := range token.Attr {
		if attribute.Key == "style" {
			return strings.ToLower(strings.ReplaceAll(attribute.Val, " ", ""))
		}
	}
	return ""
}

// spanStyles has the tag that each style stands for: editors write <sup> as a span with vertical-align:super.
var spanStyles = []struct {
	css lazyregexp.Regexp
	tag atom.Atom
}{
	{lazyregexp.New(`vertical-align:super`), atom.Sup},
	{lazyregexp.New(`vertical-align:sub`), atom.Sub},
	{lazyregexp.New(`line-through`), atom.S},
	{lazyregexp.New(`underline`), atom.U},
	{lazyregexp.New(`font-weight:(bold|[6-9]00)`), atom.B},
	{lazyregexp.New(`font-style:italic`), atom.I},
	{lazyregexp.New(`color:`), atom.Mark},
}

// tagOfSpan returns the tag that a <span> stands for, or else its own.
func tagOfSpan(token html.Token) atom.Atom {
	css := style(token)
	for _, s := range spanStyles {
		if s.css().MatchString(css) {
			return s.tag
		}
	}
	return atom.Span
}

// MediaFile matches the name or the address of a picture, a sound or a film.
var MediaFile = lazyregexp.New(`(?i)@@PLUGINFILE@@|^data:(image|audio)/|youtube\.com/|youtu\.be/|vimeo\.com/|\.(png|jpe?g|gif|svg|webp|bmp|mp3|wav|ogg|m4a|mp4|webm)(\?\S*)?$`)

// linksToMedia reports whether an <a> is one that Moodle would show as a player or a file.
func linksToMedia(token html.Token) bool {
	for _, attribute := range token.Attr {
		if attribute.Key == "href" && MediaFile().MatchString(attribute.Val) {
			return true
		}
	}
	return false
}

var (
	anyTag = lazyregexp.New(`</?[a-zA-Z][^<>]*>`)
	// pairedTag matches the start of an element that real HTML would close.
	pairedTag = lazyregexp.New(`(?i)<(a|b|i|u|s|q|em|strong|span|div|code|pre|font|h[1-6]|table|ol|ul|script|style|su[bp])>`)
	loneTag   = lazyregexp.New(`(?i)^\s*</?[a-z0-9]+ ?/?>\s*$|<(br|hr|img|p|li|t[dhr]) ?/?> (tag|element)|(tag|element) <(br|hr|img|p|li|t[dhr]) ?/?>`)
)

// namesATag reports whether a text speaks of a tag, as in "What does <b> do?", rather than uses it.
func namesATag(text string) bool {
	if !strings.Contains(text, "<") {
		return false
	}
	closed := map[string]bool{}
	lower := strings.ToLower(text)
	for _, match := range pairedTag().FindAllStringSubmatch(lower, -1) {
		if !closed[match[1]] && !strings.Contains(lower, "</"+match[1]+">") {
			return true
		}
		closed[match[1]] = true
	}
	return loneTag().MatchString(text)
}

var leftMargin = lazyregexp.New(`(?:margin|padding)-left:([0-9]{1,3})`)

// indentOf turns a paragraph's margin into spaces. An editor's Indent button adds 30 or 40 pixels.
func indentOf(token html.Token) int {
	match := leftMargin().FindStringSubmatch(style(token))
	if match == nil {
		return 0
	}
	pixels, _ := strconv.Atoi(match[1]) // the pattern admits only numbers
	return pixels / 10
}
