package markup

import (
	"strings"

	"upright/internal/lazyregexp"
)

var (
	// codeSign matches a fence or a tag for code, a call, an operator, a line that opens or ends
	// a block, a line of HTML that is indented, and a run of spaces within quotes.
	codeSign = lazyregexp.New("`|<pre\\b|<code\\b|" + `\w\((["'\d)]|[^s)\s])|==|:=|\+\+|(?m:\\?\{$|\);$|=.*;$|:\n(\t|  +)\w+.*[=(])|` +
		`(<br ?/?>|</p>\s*<p[^>]*>)\s*(&nbsp;|\x{a0}) ?(&nbsp;|\x{a0})|:</p>\s*<p[^>]*-left: ?[1-9]|` +
		`(^|[^\pL\pN.?!])("[^"\n]*  [^"\n]*"|'[^'\n]*  [^'\n]*')($|\PL)`)
	// codeSpan matches Markdown's fenced blocks and its `inline code`.
	codeSpan = lazyregexp.New("(?s:```.*?```)|`[^`\n]+`")
	// fenced has the lines between two fences. The first may name a language.
	fenced = lazyregexp.New("(?s)```[\\w+#-]*[ \t" + keptSpace + "]*\n(.*?)\\s*```")
	indent = lazyregexp.New(`\n[ \t]+`)
	spaces = lazyregexp.New("[ \t\u00a0]{2,}|\t|\n[ \u00a0]")
)

// LooksLikeCode reports whether a text may hold source code, whose spaces matter.
func LooksLikeCode(text string) bool {
	return strings.ContainsAny(text, "`<(=+{;:\"'") && codeSign().MatchString(text[:min(len(text), 4*maxPassage)])
}

// differBySpaces reports whether two answers are the same but for their spaces, as what a program prints may be.
func differBySpaces(choices []Passage) bool {
	seen := map[string]string{}
	for _, choice := range choices {
		text := strings.TrimSpace(choice.Text)
		bare := strings.Join(strings.Fields(text), "")
		if other, found := seen[bare]; found && other != text {
			return true
		}
		seen[bare] = text
	}
	return false
}

// Private-use characters stand for a space and an empty line that Tidy must keep.
const (
	keptSpace = "\ue000"
	keptLine  = "\ue009"
)

var protectSpaces = strings.NewReplacer(" ", keptSpace, "\u00a0", keptSpace, "\t", keptSpace+keptSpace)

// keepSpaces protects indents, and runs of spaces.
func keepSpaces(text string) string {
	return spaces().ReplaceAllStringFunc(keepIndents(text), protectSpaces.Replace)
}

func keepIndents(text string) string {
	return indent().ReplaceAllStringFunc(text, protectSpaces.Replace)
}

// keepLayout protects every space and every empty line of a block of code.
func keepLayout(code string) string {
	lines := strings.Split(protectSpaces.Replace(code), "\n")
	for i := 1; i < len(lines)-1; i++ {
		lines[i] += keptLine
	}
	return strings.Join(lines, "\n")
}

// unfence takes the ``` lines from round each block of code.
func unfence(text string) string {
	if !strings.Contains(text, "```") {
		return text
	}
	return fenced().ReplaceAllStringFunc(text, func(block string) string {
		return "\n" + keepLayout(fenced().FindStringSubmatch(block)[1]) + "\n"
	})
}

func replaceCode(text string, replace func(string) string) string {
	if !strings.Contains(text, "`") {
		return text
	}
	return codeSpan().ReplaceAllStringFunc(text, replace)
}

// withoutCode is the part of a text in which a tag or a backslash may be markup.
func withoutCode(text string) string {
	return replaceCode(text, func(string) string { return "code" })
}
