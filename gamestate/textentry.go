package gamestate

import (
	"strings"
	"unicode"

	"upright/assets"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

const textLetters = "abcdefghijklmnopqrstuvwxyz0123456789.-'/:_"

// textEntry asks for a line of text, from a grid or from the keyboard.
type textEntry struct {
	*Machine
	heading, caption string
	text             []rune
	limit            int
	menu             ui.Menu
	abandoned        func(text string) // is called when the player walks away; with none, Esc leaves
}

func newTextEntry(m *Machine, heading, caption, text string, limit int, done func(text string)) *textEntry {
	s := &textEntry{Machine: m, heading: heading, caption: caption, text: []rune(text), limit: limit}
	s.menu = ui.Menu{Columns: 9, Back: s.erase}
	for _, letter := range textLetters {
		s.menu.Items = append(s.menu.Items, ui.Button(string(letter), func() { s.add(letter) }))
	}
	s.menu.Items = append(s.menu.Items,
		ui.Button("Gap", func() { s.add(' ') }), ui.Button("←", s.erase), ui.Button("OK", func() { done(s.value()) }))
	s.menu.Focus = len(s.menu.Items) - 1
	return s
}

func (s *textEntry) value() string { return strings.TrimSpace(string(s.text)) }

func (s *textEntry) add(letter rune) {
	if len(s.text) < s.limit {
		s.text = append(s.text, letter)
	}
}

func (s *textEntry) erase() { s.text = s.text[:max(len(s.text)-1, 0)] }

func (s *textEntry) walkAway() {
	if s.abandoned != nil {
		s.abandoned(s.value())
	}
}

func (*textEntry) traits() traits {
	return traits{patient: true, typing: true, music: assets.MenuMusic}
}

func (s *textEntry) update(frame *controls.Frame) {
	if s.types() {
		frame.Pressed &^= controls.Fire // the space bar types a space
	}
	switch {
	case unicode.IsPrint(frame.Typed):
		s.add(frame.Typed)
		s.menu.Focus = len(s.menu.Items) - 1
		s.sound(ui.Adjusted)
	case frame.Pressed.Has(controls.Escape) && s.abandoned == nil:
		s.pop()
		s.sound(ui.WentBack)
	case frame.Pressed.Has(controls.Erase):
		s.erase()
		s.sound(ui.WentBack)
	default:
		s.sound(s.menu.Update(frame))
	}
}

func (s *textEntry) draw(c *render.Canvas) {
	s.theme.Backdrop(c)
	s.theme.Heading(c, s.heading)
	top := c.H/2 - 80
	s.theme.Paragraph(c, render.Rect(ui.Margin, top, c.W-2*ui.Margin, 0), ui.Ink, s.caption)
	field, pen, shown := render.Rect(c.W/2-108, top+28, 216, 24), render.Pen{Face: s.Fonts.Prose, Color: render.White}, s.text
	for pen.Width(string(shown)) > field.Dx()-16 {
		shown = shown[1:]
	}
	s.theme.Panel(c, field)
	end := pen.Left(c, field.Min.X+6, field.Min.Y+3, string(shown))
	if s.theme.Blink() {
		c.Fill(render.Rect(end+1, field.Min.Y+5, 2, 14), ui.Amber)
	}
	grid := render.Rect(c.W/2-104, top+66, 208, 75)
	s.theme.Panel(c, grid.Inset(-4))
	s.menu.Draw(c, s.theme, grid)
	back := "Erase"
	if s.abandoned == nil && (s.types() || s.labels.Points) {
		back = "Cancel"
	}
	s.drawTypingHints(c, back)
}

// types reports whether the player has letter keys. A cabinet's are buttons.
func (m *Machine) types() bool { return m.labels.Types && !m.Cabinet }

func (m *Machine) drawTypingHints(c *render.Canvas, back string) {
	first := ui.Hint{Control: m.labels.Across, Verb: "Move"}
	if m.types() {
		first = ui.Hint{Control: "A-Z", Verb: "Type"}
	}
	m.theme.Hints(c, first, ui.Hint{Control: m.labels.Confirm, Verb: "Choose"}, ui.Hint{Control: m.labels.Back, Verb: back})
}
