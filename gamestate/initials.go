package gamestate

import (
	"cmp"
	"strings"
	"unicode"

	"upright/assets"
	"upright/internal/controls"
	"upright/internal/store/scores"
	"upright/internal/store/settings"
	"upright/internal/ui"
	"upright/render"
)

const (
	initialsLength  = 3
	initialsLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
)

// initials asks for a name, from a grid or from the keyboard.
type initials struct {
	*Machine
	caption string
	name    []rune
	// suggested is set while the name is still the last player's, which the first
	// letter replaces.
	suggested bool
	menu      ui.Menu
	player    int
	result    *scores.Game
	done      func()
}

func newInitials(m *Machine, caption, suggestion string, player int, result *scores.Game, done func()) *initials {
	s := &initials{Machine: m, caption: caption, player: player, result: result, done: done}
	s.menu = ui.Menu{Columns: 10, Back: s.erase}
	for _, letter := range initialsLetters {
		s.menu.Items = append(s.menu.Items, ui.Button(string(letter), func() { s.add(letter) }))
	}
	s.menu.Items = append(s.menu.Items, ui.Button("←", s.erase), ui.Button("OK", s.accept))
	for _, letter := range suggestion {
		s.add(letter)
	}
	s.suggested = len(s.name) > 0
	if s.suggested {
		s.focusOK()
	}
	return s
}

func (s *initials) traits() traits {
	return traits{patient: true, typing: true, turn: s.facing(s.player), music: assets.MenuMusic}
}

func (s *initials) focusOK() { s.menu.Focus = len(s.menu.Items) - 1 }

func (s *initials) add(letter rune) (taken bool) {
	letter = unicode.ToUpper(letter)
	if !strings.ContainsRune(initialsLetters, letter) {
		return false
	}
	if s.suggested {
		s.name, s.suggested = nil, false
	}
	s.name = append(s.name[:min(len(s.name), initialsLength-1)], letter)
	if len(s.name) == initialsLength {
		s.focusOK()
	}
	return true
}

func (s *initials) erase() { s.name, s.suggested = s.name[:max(len(s.name)-1, 0)], false }

func (s *initials) accept() {
	name := cmp.Or(string(s.name), "---")
	// The next player of a cabinet is somebody else.
	if len(s.name) > 0 && !s.Cabinet {
		s.Settings.Change(func(saved *settings.Settings) { saved.Player.Initials = name })
	}
	s.sign(name)
	s.done()
}

func (s *initials) sign(name string) {
	s.result.Sign(s.player, name)
	s.submit(name)
}

func (s *initials) walkAway() { s.sign(cmp.Or(string(s.name), scores.NoName)) }

func (s *initials) update(frame *controls.Frame) {
	switch {
	case s.add(frame.Typed):
		s.focusOK()
		s.sound(ui.Adjusted)
	case frame.Pressed.Has(controls.Erase):
		s.erase()
		s.sound(ui.WentBack)
	default:
		s.sound(s.menu.Update(frame))
	}
}

func (s *initials) draw(c *render.Canvas) {
	s.theme.Backdrop(c)
	s.theme.Heading(c, "YOUR INITIALS")
	top := c.H/2 - 80
	s.theme.Text.Center(c, c.W/2, top, s.caption)
	for i := range initialsLength {
		slot := render.Rect(c.W/2-65+44*i, top+18, 42, 44)
		s.theme.Panel(c, slot)
		if i < len(s.name) {
			s.theme.Bold.In(render.White).Times(4).Center(c, slot.Min.X+21, slot.Min.Y+8, string(s.name[i]))
		} else if i == len(s.name) && s.theme.Blink() {
			c.Fill(render.Rect(slot.Min.X+7, slot.Max.Y-10, 28, 3), ui.Amber)
		}
	}
	grid := render.Rect(c.W/2-100, top+80, 200, 60)
	s.theme.Panel(c, grid.Inset(-4))
	s.menu.Draw(c, s.theme, grid)

	s.drawTypingHints(c, "Erase")
}
