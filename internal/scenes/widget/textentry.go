package widget

import (
	"strings"
	"unicode"

	"upright/assets"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

const textLetters = "abcdefghijklmnopqrstuvwxyz0123456789.-'/:_"

// Prompt is what a TextEntry asks.
type Prompt struct {
	Heading, Caption string
	Text             string // to start from
	Limit            int    // characters
	// Suggested has the first letter replace the Text, which may be somebody else's.
	Suggested bool
	// Unasked is for a prompt that the player did not open. Until it is typed in, leaving it loses nothing.
	Unasked bool
	// Objection, if set, says why a text will not do, or returns "".
	Objection func(text string) string
	// Accept is given the text when OK is chosen. It leaves the scene, if the text will do.
	Accept func(text string)
	// Keep, if set, is given what has been typed when the scene is left without OK.
	// Such a prompt cannot be cancelled.
	Keep func(text string)
}

// TextEntry asks for a line of text, from a grid or from the keyboard.
type TextEntry struct {
	scene.Base
	*scene.Stage
	prompt    Prompt
	text      []rune
	unsaved   bool   // the player has changed the text since it was last accepted
	objection string // to the last OK
	menu      ui.Menu
}

// NewTextEntry starts with OK in focus.
func NewTextEntry(stage *scene.Stage, prompt Prompt) *TextEntry {
	s := &TextEntry{Stage: stage, prompt: prompt, text: []rune(prompt.Text)}
	s.menu = ui.Menu{Columns: 8, Back: s.back}
	for _, letter := range textLetters {
		s.menu.Items = append(s.menu.Items, ui.Button(string(letter), func() { s.add(letter) }))
	}
	s.menu.Items = append(s.menu.Items, ui.Button("Gap", func() { s.add(' ') }), ui.Button("←", s.erase), ui.Button("Wipe", s.clear))
	if s.canCancel() {
		s.menu.Items = append(s.menu.Items, ui.Button("Back", s.Pop))
	}
	s.menu.Items = append(s.menu.Items, ui.Button("OK", s.accept))
	s.menu.Focus = len(s.menu.Items) - 1
	return s
}

func (s *TextEntry) value() string { return strings.TrimSpace(string(s.text)) }

func (s *TextEntry) canCancel() bool { return s.prompt.Keep == nil }

func (s *TextEntry) change(text []rune) {
	s.text, s.unsaved = text, true
	s.prompt.Suggested = false
	s.objection = ""
}

func (s *TextEntry) add(letter rune) {
	if s.prompt.Suggested {
		s.clear()
	}
	if len(s.text) < s.prompt.Limit {
		s.change(append(s.text, letter))
	}
}

func (s *TextEntry) erase() { s.change(s.text[:max(len(s.text)-1, 0)]) }

func (s *TextEntry) clear() { s.change(nil) }

// backCancels is true while there is nothing of the player's own to erase.
func (s *TextEntry) backCancels() bool {
	return s.canCancel() && (len(s.text) == 0 || s.prompt.Suggested)
}

func (s *TextEntry) back() {
	if s.backCancels() {
		s.Pop()
	} else {
		s.erase()
	}
}

func (s *TextEntry) accept() {
	if s.prompt.Objection != nil {
		s.objection = s.prompt.Objection(s.value())
	}
	if s.objection == "" {
		s.unsaved = false
		s.prompt.Accept(s.value())
	}
}

func (s *TextEntry) Leave() {
	if s.unsaved && s.prompt.Keep != nil {
		s.prompt.Keep(s.value())
	}
}

func (s *TextEntry) Traits() scene.Traits {
	engaged := s.unsaved || !s.prompt.Unasked
	return scene.Traits{Name: "text entry", Menu: &s.menu, Idle: scene.DelaysAttract, Engaged: engaged, Typing: true, Music: assets.MenuMusic}
}

func (s *TextEntry) Update(frame *controls.Frame) {
	if s.CanType() {
		frame.Pressed &^= controls.Fire // the space bar types a space
	}
	switch {
	case unicode.IsPrint(frame.Typed):
		s.add(frame.Typed)
		s.menu.Focus = len(s.menu.Items) - 1
		s.Audio.Play(ui.Adjusted)
	case frame.Pressed.Has(controls.Escape) && s.canCancel():
		s.Pop()
		s.Audio.Play(ui.WentBack)
	case frame.Pressed.Has(controls.Erase):
		s.erase()
		s.Audio.Play(ui.WentBack)
	default:
		s.UpdateMenu(&s.menu, frame)
	}
}

func (s *TextEntry) Draw(c *render.Canvas) {
	s.Theme.Backdrop(c)
	s.Theme.Heading(c, s.prompt.Heading)
	top := c.H/2 - 84
	s.Theme.Paragraph(c, render.Rect(ui.Margin, top, c.W-2*ui.Margin, 0), ui.Ink, s.prompt.Caption)
	field := render.Rect(c.W/2-108, top+28, 216, 24)
	pen := render.Pen{Face: s.View.Prose, Color: render.White}
	shown := s.text
	for pen.Width(string(shown)) > field.Dx()-16 {
		shown = shown[1:]
	}
	s.Theme.Panel(c, field)
	if s.prompt.Suggested && len(shown) > 0 {
		c.Fill(render.Rect(field.Min.X+4, field.Min.Y+3, pen.Width(string(shown))+3, field.Dy()-6), s.Theme.Palette().Highlight)
	}
	s.Theme.Text.In(ui.Amber).Center(c, c.W/2, field.Max.Y+4, s.objection)
	end := pen.Left(c, field.Min.X+6, field.Min.Y+3, string(shown))
	if s.Theme.Blink() {
		c.Fill(render.Rect(end+1, field.Min.Y+5, 2, 14), ui.Amber)
	}
	grid := render.Rect(c.W/2-104, top+72, 208, s.menu.Height())
	s.Theme.Panel(c, grid.Inset(-4))
	s.menu.Draw(c, s.Theme, grid)
	back := "Erase"
	if s.backCancels() || s.canCancel() && (s.CanType() || s.Labels.Points) {
		back = "Cancel"
	}
	s.DrawTypingHints(c, back)
}
