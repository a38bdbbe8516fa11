package markup

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"upright/internal/lazyregexp"
)

// flattener turns HTML into text that says the same.
type flattener struct {
	code      bool // the question has code
	joinLines bool // a line break in the source is only a space

	out          []byte
	depths       map[*emphasis]int // open tags
	codeDepth    int               // open <code> tags
	scriptStarts []int             // where each open <sup> or <sub> began
	lists        []list            // that are open
	spans        []atom.Atom       // the tag that each open <span> stands for
	cells        int               // in this row of a table
	preDepth     int               // open <pre> tags
	hiddenDepth  int               // open <script> and <style> tags
}

func (r Reader) flattenHTML(source string, joinLines bool) (text, reason string) {
	f := flattener{code: r.code, joinLines: joinLines, depths: map[*emphasis]int{}}
	tokens := html.NewTokenizer(strings.NewReader(source))
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		token := tokens.Token()
		switch {
		case kind == html.ErrorToken:
			f.put(raw) // what is left was no tag, as in "a<b"
			for e, depth := range f.depths {
				f.emphasize(e, -depth)
			}
			return r.markEmphasis(string(f.out))
		case kind == html.TextToken:
			f.write(token.Data)
		case kind == html.CommentToken || kind == html.DoctypeToken || officeTag().MatchString(token.Data): // Word leaves <o:p>
		case !isTag(token):
			f.write(raw) // as in List<String>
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

// effectiveTag returns the token's tag, or for a <span> the tag that its style stands for.
func (f *flattener) effectiveTag(token html.Token, closing bool) atom.Atom {
	last := len(f.spans) - 1
	switch {
	case token.DataAtom != atom.Span || closing && last < 0:
		return token.DataAtom
	case closing:
		tag := f.spans[last]
		f.spans = f.spans[:last]
		return tag
	default:
		f.spans = append(f.spans, tagOfSpan(token))
		return f.spans[last+1]
	}
}

func (f *flattener) write(text string) {
	switch {
	case f.hiddenDepth > 0:
	case f.preDepth > 0:
		f.put(keepLayout(text))
	case f.codeDepth > 0 || f.code && !f.joinLines:
		f.put(keepSpaces(text))
	case f.code: // an editor writes the spaces that count as &nbsp;
		f.put(hardSpaces().ReplaceAllStringFunc(strings.ReplaceAll(text, "\n", " "), protectSpaces.Replace))
	case f.joinLines:
		f.put(strings.ReplaceAll(text, "\n", " "))
	default:
		f.put(text)
	}
}

var hardSpaces = lazyregexp.New("( ?\u00a0)+ ?")

// emphases has what each tag gives its text.
var emphases = map[atom.Atom]*emphasis{atom.B: bold, atom.Strong: bold, atom.I: italics, atom.Em: italics, atom.Mark: colour, atom.Font: colour}

// emphasize follows a tag that opens (1) or closes (-1). Only the outermost of a kind shows.
func (f *flattener) emphasize(e *emphasis, change int) {
	before := f.depths[e]
	f.depths[e] = max(before+change, 0)
	switch {
	case before == 0 && f.depths[e] > 0:
		f.put(e.open)
	case before > 0 && f.depths[e] == 0:
		f.put(e.close)
	}
}

func (f *flattener) put(text string) { f.out = append(f.out, text...) }

func (f *flattener) open(token html.Token) (reason string) {
	switch token.DataAtom {
	case atom.Img, atom.Svg, atom.Video, atom.Audio, atom.Object, atom.Embed, atom.Iframe, atom.Canvas:
		return NeedsMedia
	case atom.A:
		if linksToMedia(token) {
			return NeedsMedia
		}
	case atom.Code:
		f.codeDepth++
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
		if e := emphases[token.DataAtom]; e != nil {
			f.emphasize(e, 1)
		}
	}
	f.breakAt(token.DataAtom)
	if f.code && (token.DataAtom == atom.P || token.DataAtom == atom.Div) {
		f.put(strings.Repeat(keptSpace, indentOf(token)))
	}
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
	case atom.Code:
		f.codeDepth = max(f.codeDepth-1, 0)
	default:
		if e := emphases[tag]; e != nil {
			f.emphasize(e, -1)
		}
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
