package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"upright/assets"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/session"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

const (
	initialsLength  = 3
	initialsLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"
)

// initials asks for a name, from a grid or from the keyboard.
type initials struct {
	scene.Base
	*Scenes
	result  *session.Result
	player  int
	caption string
	next    func() scene.Scene

	name []rune
	// suggested is set while the name is still the last player's, which the first
	// letter replaces.
	suggested bool
	signed    bool
	menu      ui.Menu
}

// askInitials returns a scene that asks each player in turn, and then leads to the table.
func (g *gameOver) askInitials(entries []scores.Entry, suggestion string) scene.Scene {
	if len(entries) == 0 {
		return g.table()
	}
	s := &initials{
		Scenes: g.Scenes, result: g.result, player: entries[0].Player, caption: g.describe(entries[0]),
		next: func() scene.Scene { return g.askInitials(entries[1:], "") },
	}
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

func (g *gameOver) describe(entry scores.Entry) string {
	caption := fmt.Sprintf("%d points", entry.Score)
	if rank, ranked := g.result.Ranks[entry.Player]; ranked {
		caption = fmt.Sprintf("%d points, rank %d", entry.Score, rank)
	} else if g.result.WaitsForLeague() {
		caption += ", for the league"
	}
	if g.match.Options.Players > 1 {
		caption = fmt.Sprintf("Player %d: %s", entry.Player+1, caption)
	}
	return caption
}

func (s *initials) Traits() scene.Traits {
	return scene.Traits{
		Name: "initials", Menu: &s.menu, Turn: s.Policy.Facing(s.player), Music: assets.MenuMusic,
		Idle: scene.DelaysAttract, Engaged: true, Typing: true,
	}
}

func (s *initials) focusOK() { s.menu.Focus = len(s.menu.Items) - 1 }

func (s *initials) add(letter rune) (taken bool) {
	letter = unicode.ToUpper(letter)
	if unicode.IsMark(letter) {
		return s.addAccent(letter)
	}
	if !isInitial(letter) {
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

// addAccent puts a combining mark on the letter that was just typed.
func (s *initials) addAccent(mark rune) (taken bool) {
	name := []rune(norm.NFC.String(string(s.name) + string(mark)))
	if s.suggested || len(name) != len(s.name) || !isAccentedCapital(name[len(name)-1]) {
		return false
	}
	s.name = name
	return true
}

func isInitial(letter rune) bool {
	return strings.ContainsRune(initialsLetters, letter) || isAccentedCapital(letter)
}

// initialsOf takes the first letter of each word, or the start of the only one. It is ""
// for a name in a script that the tables cannot show.
func initialsOf(name string) string {
	words := strings.FieldsFunc(strings.ToUpper(norm.NFC.String(name)), func(r rune) bool { return unicode.IsSpace(r) || r == '.' || r == '-' })
	var letters []rune
	for _, word := range words {
		shown := slices.DeleteFunc([]rune(word), func(r rune) bool { return !isInitial(r) })
		if len(words) > 1 {
			shown = shown[:min(len(shown), 1)]
		}
		letters = append(letters, shown...)
	}
	return string(letters[:min(len(letters), initialsLength)])
}

// isAccentedCapital reports whether the bold face has a letter beyond ASCII.
func isAccentedCapital(letter rune) bool {
	return unicode.IsUpper(letter) && (letter >= 'À' && letter <= 'Ž' || letter == 'Ș' || letter == 'Ț')
}

func (s *initials) erase() {
	s.name = s.name[:max(len(s.name)-1, 0)]
	s.suggested = false
}

func (s *initials) accept() {
	if len(s.name) > 0 {
		s.Sessions.RememberInitials(string(s.name))
	}
	s.result.Sign(s.player, cmp.Or(string(s.name), "---"))
	s.signed = true
	s.Replace(s.next())
}

// Leave keeps what has been typed. A suggestion that nobody accepted may be someone else's name.
func (s *initials) Leave() {
	if !s.signed && !s.suggested && len(s.name) > 0 {
		s.result.Sign(s.player, string(s.name))
	}
}

func (s *initials) Update(frame *controls.Frame) {
	switch {
	case s.add(frame.Typed):
		s.focusOK()
		s.Audio.Play(ui.Adjusted)
	case frame.Pressed.Has(controls.Erase):
		s.erase()
		s.Audio.Play(ui.WentBack)
	default:
		s.UpdateMenu(&s.menu, frame)
	}
}

func (s *initials) Draw(c *render.Canvas) {
	s.Theme.Backdrop(c)
	s.Theme.Heading(c, "YOUR INITIALS")
	top := c.H/2 - 80
	s.Theme.Text.Center(c, c.W/2, top, s.caption)
	for i := range initialsLength {
		slot := render.Rect(c.W/2-65+44*i, top+18, 42, 44)
		s.Theme.Panel(c, slot)
		if i < len(s.name) {
			s.Theme.Bold.In(render.White).Times(4).Center(c, slot.Min.X+21, slot.Min.Y+8, string(s.name[i]))
		} else if i == len(s.name) && s.Theme.Blink() {
			c.Fill(render.Rect(slot.Min.X+7, slot.Max.Y-10, 28, 3), ui.Amber)
		}
	}
	grid := render.Rect(c.W/2-100, top+80, 200, 60)
	s.Theme.Panel(c, grid.Inset(-4))
	s.menu.Draw(c, s.Theme, grid)

	s.DrawTypingHints(c, "Erase")
}
