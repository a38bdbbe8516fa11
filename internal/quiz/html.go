package quiz

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// flattener turns HTML into text that says the same.
type flattener struct {
	out          []byte
	scriptStarts []int       // where each open <sup> or <sub> began
	lists        []list      // that are open
	spans        []atom.Atom // the tag that each open <span> stands for
	cells        int         // in this row of a table
	preDepth     int         // open <pre> tags
	hiddenDepth  int         // open <script> and <style> tags
}

type list struct {
	style string // of its numbers; "" for bullets
	count int
}

func flatten(source string, joinLines bool) (text, reason string) {
	var f flattener
	tokens := html.NewTokenizer(strings.NewReader(source))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		token := tokens.Token()
		switch {
		case kind == html.ErrorToken:
			return string(f.out) + raw, "" // what is left was no tag, as in "a<b"
		case kind == html.TextToken:
			f.write(token.Data, joinLines)
		case kind == html.CommentToken || kind == html.DoctypeToken || officeTag.MatchString(token.Data): // Word leaves <o:p>
		case !isTag(token):
			f.write(raw, joinLines) // as in List<String>
		case kind == html.EndTagToken:
			f.close(f.effectiveTag(token, true))
		default:
			token.DataAtom = f.effectiveTag(token, false)
			if reason := f.open(token); reason != "" {
				return "", reason
			}
		}
	}
}

var officeTag = regexp.MustCompile(`^[owv]:`)

var knownTag = regexp.MustCompile(`^(a|abbr|audio|b|big|blockquote|br|canvas|caption|center|cite|code|col|colgroup|dd|del|div|dl|dt|em|embed|figure|font|h[1-6]|hr|i|iframe|img|ins|kbd|li|mark|math|object|ol|p|pre|q|s|samp|script|small|span|strike|strong|style|sub|sup|svg|table|tbody|td|tfoot|th|thead|tr|tt|u|ul|var|video)$`)

// isTag tells a tag from a comparison, such as "a<b and c>d".
func isTag(token html.Token) bool {
	for _, attribute := range token.Attr {
		if attribute.Val == "" && len(token.Data) == 1 && atom.Lookup([]byte(attribute.Key)) < atom.A {
			return false
		}
	}
	return knownTag.MatchString(token.Data)
}

func style(token html.Token) string {
	for _, attribute := range token.Attr {
		if attribute.Key == "style" {
			return strings.ToLower(strings.ReplaceAll(attribute.Val, " ", ""))
		}
	}
	return ""
}

// effectiveTag returns the token's tag, or for a <span> the tag that its style
// stands for: editors write <sup> as a span with vertical-align:super.
func (f *flattener) effectiveTag(token html.Token, closing bool) atom.Atom {
	tag := token.DataAtom
	last := len(f.spans) - 1
	switch css := style(token); {
	case tag != atom.Span || closing && last < 0:
		return tag
	case closing:
		tag = f.spans[last]
		f.spans = f.spans[:last]
		return tag
	case strings.Contains(css, "vertical-align:super"):
		tag = atom.Sup
	case strings.Contains(css, "vertical-align:sub"):
		tag = atom.Sub
	case strings.Contains(css, "line-through"):
		tag = atom.S
	case strings.Contains(css, "underline"):
		tag = atom.U
	}
	f.spans = append(f.spans, tag)
	return tag
}

func (f *flattener) write(text string, joinLines bool) {
	switch {
	case f.hiddenDepth > 0:
		return
	case f.preDepth > 0:
		text = keepSpaces.Replace(text)
	case joinLines:
		text = strings.ReplaceAll(text, "\n", " ")
	}
	f.put(text)
}

func (f *flattener) put(text string) { f.out = append(f.out, text...) }

func (f *flattener) open(token html.Token) (reason string) {
	switch token.DataAtom {
	case atom.Img, atom.Svg, atom.Video, atom.Audio, atom.Object, atom.Embed, atom.Iframe, atom.Canvas:
		return needsPicture
	case atom.Math:
		return "it needs MathML"
	case atom.Script, atom.Style:
		f.hiddenDepth++
	case atom.Sup, atom.Sub:
		f.scriptStarts = append(f.scriptStarts, len(f.out))
		if len(f.scriptStarts) > 8 {
			return "its superscripts are not closed"
		}
	case atom.S, atom.Strike, atom.Del:
		f.put("[struck out: ")
	case atom.U:
		f.put("_")
	case atom.Q:
		f.put(`"`)
	case atom.Ul:
		f.lists = append(f.lists, list{})
	case atom.Ol:
		f.lists = append(f.lists, orderedList(token))
	case atom.Li:
		f.put("\n" + f.nextMarker() + " ")
	case atom.Pre:
		f.preDepth++
	case atom.Td, atom.Th:
		f.cells++
		if f.cells > 1 {
			f.put(" | ")
		}
	case atom.Tr:
		f.cells = 0
	default:
	}
	f.breakAt(token.DataAtom)
	return ""
}

func (f *flattener) close(tag atom.Atom) {
	switch tag {
	case atom.Script, atom.Style:
		f.hiddenDepth = max(f.hiddenDepth-1, 0)
	case atom.Sup, atom.Sub:
		if last := len(f.scriptStarts) - 1; last >= 0 {
			start := f.scriptStarts[last]
			f.scriptStarts = f.scriptStarts[:last]
			f.out = append(f.out[:start], scriptText(string(f.out[start:]), tag == atom.Sup)...)
		}
	case atom.S, atom.Strike, atom.Del:
		f.put("]")
	case atom.U:
		f.put("_")
	case atom.Q:
		f.put(`"`)
	case atom.Ul, atom.Ol:
		f.lists = f.lists[:max(len(f.lists)-1, 0)]
	case atom.Pre:
		f.preDepth = max(f.preDepth-1, 0)
	default:
	}
	f.breakAt(tag)
}

func (f *flattener) breakAt(tag atom.Atom) {
	switch tag {
	case atom.P, atom.Div, atom.Br, atom.Tr, atom.Table, atom.Pre, atom.Ul, atom.Ol, atom.Hr, atom.Blockquote, atom.Dt, atom.Dd,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		f.put("\n")
	default:
	}
}

func orderedList(token html.Token) list {
	l := list{style: "1"}
	for name, mark := range map[string]string{"lower-roman": "i", "upper-roman": "I", "lower-alpha": "a", "upper-alpha": "A", "lower-latin": "a", "upper-latin": "A"} {
		if strings.Contains(style(token), name) {
			l.style = mark
		}
	}
	for _, attribute := range token.Attr {
		if start, err := strconv.Atoi(attribute.Val); attribute.Key == "start" && err == nil {
			l.count = start - 1
		} else if attribute.Key == "type" {
			l.style = attribute.Val
		}
	}
	return l
}

func (f *flattener) nextMarker() string {
	if len(f.lists) == 0 || f.lists[len(f.lists)-1].style == "" {
		return "•"
	}
	l := &f.lists[len(f.lists)-1]
	l.count++
	marks := strings.Fields(map[string]string{"a": "a b c d e f g h i j k l", "i": "i ii iii iv v vi vii viii ix x xi xii"}[strings.ToLower(l.style)])
	switch {
	case l.count < 1 || l.count > len(marks):
		return strconv.Itoa(l.count) + "."
	case l.style == strings.ToUpper(l.style):
		return strings.ToUpper(marks[l.count-1]) + "."
	default:
		return marks[l.count-1] + "."
	}
}

var (
	toSuperscript = strings.NewReplacer(strings.Split("0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ + ⁺ - ⁻ − ⁻", " ")...)
	toSubscript   = strings.NewReplacer(strings.Split("0 ₀ 1 ₁ 2 ₂ 3 ₃ 4 ₄ 5 ₅ 6 ₆ 7 ₇ 8 ₈ 9 ₉ + ₊ - ₋ − ₋", " ")...)
	// cosmeticScript matches text that means the same when not raised, as in 2nd.
	cosmeticScript = regexp.MustCompile(`^(|st|nd|rd|th|®|™|°)$`)
)

// scriptText writes a superscript or subscript: figures in their small forms, and anything else as x^(n+1).
func scriptText(text string, raised bool) string {
	small, mark := toSubscript, "_"
	if raised {
		small, mark = toSuperscript, "^"
	}
	switch inner := strings.TrimSpace(text); {
	case cosmeticScript.MatchString(inner):
		return text
	case strings.Trim(inner, "0123456789+-−") == "":
		return small.Replace(text)
	default:
		return strings.Replace(text, inner, mark+"("+inner+")", 1)
	}
}
