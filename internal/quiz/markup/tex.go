package markup

import (
	"strings"

	"upright/internal/lazyregexp"
)

var (
	// delimitedTeX matches \(…\), \[…\], an environment, and $…$ round a command or a power.
	delimitedTeX = lazyregexp.New(`(?s)\\\(.+\\\)|\\\[.+\\\]|\[tex\]|\\begin\{|\$[^$]*\\[a-zA-Z]{2,}[^$]*\$|\$[\w(][^$\n]*(\^|_\{)[^$\n]*[\w)}]\$($|\W)`)
	// bareTeX matches the usual commands, which some sites draw with no delimiters.
	bareTeX = lazyregexp.New(`\\([dt]?frac|sqrt|times|cdot|div|pm|[lg]eq?|neq|approx|infty|sum|prod|int|lim|log|ln|sin|cos|tan|left|right|rightarrow|` +
		`overline|vec|hat|circ|math[a-z]+|text[a-z]*|includegraphics|alpha|beta|[Gg]amma|[Dd]elta|[Tt]heta|[Ll]ambda|mu|[Pp]i|[Ss]igma|[Oo]mega)($|[^a-zA-Z\\.])`)
	windowsPath = lazyregexp.New(`\b[A-Za-z]:\\|\\\\\w+\\|%\w+%\\`)

	doubleDollars = lazyregexp.New(`(?s)\$\$(.*?)\$\$`)
	// formulaSign matches a command, a power or an index, or text that fits tightly between its dollars.
	formulaSign = lazyregexp.New(`(?s)\\[a-zA-Z]{2,}|\^|_\{|^[\w(](.*[\w)}])?$`)
	shellSign   = lazyregexp.New("\\pL{3,}|[;\"'`$]|^[\\s,]*(or)?\\s*$")
)

func needsTeX(text string) bool {
	if !strings.ContainsAny(text, `$\[`) {
		return false
	}
	// A shell has $$ for its process, so what lies between two must look like a formula.
	for _, match := range doubleDollars().FindAllStringSubmatch(text, -1) {
		if formulaSign().MatchString(match[1]) || !shellSign().MatchString(match[1]) {
			return true
		}
	}
	return delimitedTeX().MatchString(text) || bareTeX().MatchString(text) && !windowsPath().MatchString(text)
}
