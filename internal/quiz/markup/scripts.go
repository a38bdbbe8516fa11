package markup

import (
	"strings"

	"upright/internal/lazyregexp"
)

var (
	toSuperscript = strings.NewReplacer(strings.Split("0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ + ⁺ - ⁻ − ⁻", " ")...)
	toSubscript   = strings.NewReplacer(strings.Split("0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉ + ₊ - ₋ − ₋", " ")...)
	// cosmeticScript matches text that means the same when not raised, as in 2nd.
	cosmeticScript = lazyregexp.New(`^(|st|nd|rd|th|®|™|°)$`)
)

// scriptText writes a superscript or subscript: figures in their small forms, and anything else as x^(n+1).
func scriptText(text string, raised bool) string {
	text = strings.Map(dropEmphasis, text)
	small, mark := toSubscript, "_"
	if raised {
		small, mark = toSuperscript, "^"
	}
	switch inner := strings.TrimSpace(text); {
	case cosmeticScript().MatchString(inner):
		return text
	case strings.Trim(inner, "0123456789+-−") == "":
		return small.Replace(text)
	default:
		return strings.Replace(text, inner, mark+"("+inner+")", 1)
	}
}
