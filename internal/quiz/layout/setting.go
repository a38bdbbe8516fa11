package layout

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"upright/internal/quiz/table"
)

// Setting is a layout as a teacher states it: "header: question, choice, choice, letter".
// The zero value leaves it to be worked out.
type Setting struct {
	roles  []Role
	header *bool // nil if it is not said
}

// roleNames has the setting's word for each role.
var roleNames = []string{
	Unused: "ignore", Question: "question", Right: "right", Wrong: "wrong", WrongList: "wrong-list", Choice: "choice", ChoiceList: "choice-list",
	LetterKey: "letter", NumberKey: "number", IndexKey: "index", TextKey: "text", Front: "front", Back: "back",
	Feedback: "feedback", Media: "picture", Type: "type",
}

const (
	withHeader    = "header"
	withoutHeader = "no header"
)

// ParseSetting reads the columns setting. It may be empty.
func ParseSetting(text string) (Setting, error) {
	var s Setting
	text = strings.ToLower(strings.TrimSpace(text))
	if text == "" {
		return s, nil
	}
	if start, rest, found := strings.Cut(text, ":"); found {
		start = strings.TrimSpace(start)
		if start != withHeader && start != withoutHeader {
			return s, fmt.Errorf("before the colon, write %q or %q", withHeader, withoutHeader)
		}
		s.header, text = new(start == withHeader), rest
	}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t\n", r) }) {
		role := slices.Index(roleNames, word)
		if role < 0 {
			return Setting{}, fmt.Errorf("%.30q is no kind of column: for each column in turn, give one of %s", word, strings.Join(roleNames, ", "))
		}
		s.roles = append(s.roles, Role(role))
	}
	if !s.complete() {
		return Setting{}, errors.New(`give columns such as "question, right, wrong", "question, choice, choice, letter" or "front, back"`)
	}
	return s, nil
}

// complete reports whether the roles make one kind of question, and no more.
func (s Setting) complete() bool {
	n := func(roles ...Role) int { return len(columnsOf(s.roles, roles...)) }
	cards, apart, keyed := n(Front, Back), n(Right, Wrong, WrongList), n(Choice, ChoiceList)+n(keyRoles...)
	switch {
	case len(s.roles) > maxColumns || n(WrongList, ChoiceList) > 1:
		return false
	case cards > 0:
		return n(Front) == 1 && n(Back) == 1 && apart+keyed == 0
	case apart > 0:
		return n(Question) > 0 && n(Right) == 1 && keyed == 0
	default:
		return n(Question) > 0 && n(Choice, ChoiceList) > 0 && n(keyRoles...) <= 1
	}
}

// Flashcards reports whether the setting is for two-sided cards.
func (s Setting) Flashcards() bool { return slices.Contains(s.roles, Back) }

// Given reports whether there is a setting.
func (s Setting) Given() bool { return s.roles != nil }

func (s Setting) apply(rows []table.Row, header int, likely bool) Layout {
	if s.header != nil {
		likely = *s.header
	}
	if !likely {
		l := s.layoutOf(newSheet(rows, -1))
		if s.header != nil || !l.rejectsAsHeader(rows[header]) {
			return l
		}
	}
	return s.layoutOf(newSheet(rows, header))
}

// layoutOf ignores the columns that the setting stops short of, unless it ends with answers.
func (s Setting) layoutOf(sheet *sheet) Layout {
	roles := slices.Clone(s.roles)
	filler := Unused
	if last := roles[len(roles)-1]; last == Wrong || last == Choice {
		filler = last
	}
	for len(roles) < sheet.width {
		roles = append(roles, filler)
	}
	return newLayout(sheet, roles)
}

// Setting is the text that would choose this layout.
func (l Layout) Setting() string {
	var words []string
	for _, role := range l.roles {
		words = append(words, roleNames[role])
	}
	start := withoutHeader
	if l.HasHeader() {
		start = withHeader
	}
	return start + ": " + strings.Join(words, ", ")
}
