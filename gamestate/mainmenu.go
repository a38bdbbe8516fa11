package gamestate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// mainMenu lists the games, with the one in focus playing beside the list.
type mainMenu struct {
	*Machine
	menu    ui.Menu
	games   []game.Options // by item; the items after these are not games
	offered *resume.Log    // what Continue continues
	preview *demo
}

func newMainMenu(m *Machine) *mainMenu {
	s := &mainMenu{Machine: m}
	s.build()
	return s
}

func (*mainMenu) traits() traits { return traits{music: assets.MenuMusic} }

func (s *mainMenu) build() {
	s.menu, s.games = ui.Menu{}, nil
	s.offered = s.latestUnfinished(nil)
	if s.offered != nil {
		s.menu.Items, s.games = []ui.Item{s.continueButton(s.offered)}, []game.Options{s.offered.Options}
	}
	for _, o := range s.offerings() {
		title, rules, open := o.title, o.rules, func() { s.push(newWelcome(s.Machine, o)) }
		if s.offered == nil && s.preview != nil && s.preview.Rules == rules {
			s.menu.Focus = len(s.games)
		}
		s.menu.Items = append(s.menu.Items, ui.Button(title.Caption(rules), open).Explained(rules.Blurb))
		s.games = append(s.games, s.usualOptions(o))
	}
	s.menu.Items = append(s.menu.Items,
		ui.Button("High Scores", s.openScores).Explained("The best games, and their replays."),
		ui.Button("Watch Intro", func() { s.push(newIntro(s.Machine)) }).Explained("The opening film, once more."),
	)
	if !s.Cabinet {
		s.menu.Back = func() { s.menu.Focus = len(s.menu.Items) - 1 }
		s.menu.Items = append(s.menu.Items,
			ui.Button("Settings", s.openSettings).Explained("Sound, picture, controls and assists."),
			ui.Button("Quit", s.Close).Explained("An unfinished game is kept for next time."),
		)
	}
	s.followFocus()
}

// openScores starts at the game that was played last.
func (s *mainMenu) openScores() {
	board := cmp.Or(s.lastBoard, scores.BoardOf(s.withAssists(s.games[0])))
	s.push(newLeaderboard(s.Machine, board, nil))
}

func (s *mainMenu) followFocus() {
	if s.menu.Focus >= len(s.games) {
		return
	}
	options := s.games[s.menu.Focus]
	if title, rules, err := catalog.Find(options.Game, options.Rules); err == nil && (s.preview == nil || s.preview.Rules != rules) {
		s.preview = s.newDemo(offering{title, rules})
	}
}

// refresh notices a game that was left unfinished, or finished, by a scene above.
func (s *mainMenu) refresh() {
	if latest := s.latestUnfinished(nil); latest != s.offered {
		s.build()
	} else if latest != nil {
		s.menu.Items[0] = s.continueButton(latest)
	}
}

func (s *mainMenu) update(frame *controls.Frame) {
	s.refresh()
	s.sound(s.menu.Update(frame))
	s.followFocus()
	s.preview.advance()
}

func (s *mainMenu) draw(c *render.Canvas) {
	s.refresh()
	s.theme.Backdrop(c)
	c.Blit(s.Logo, (c.W-s.Logo.W)/2, 8)
	list, picture, caption := render.Rect(ui.Margin, 48, 116, 168), render.Rect(140, 48, 168, 132), render.Rect(140, 186, 168, 0)
	if s.Portrait {
		spare := max(9-len(s.menu.Items), 0) * ui.RowHeight
		list, picture = render.Rect(50, 154+spare, 140, 144-spare), render.Rect(ui.Margin, 46, 216, 80+spare)
		caption = render.Rect(ui.Margin, 131+spare, 216, 0)
	}
	list.Min.Y += max(list.Dy()-s.menu.Height(), 0) / 3
	shown := s.drawThumbnail(c, s.preview, picture)
	if s.menu.Focus >= len(s.games) {
		c.Fill(shown, ui.Night.WithAlpha(130))
	}
	s.theme.Paragraph(c, caption, ui.Dim, s.menu.Focused().Help)
	s.menu.Draw(c, s.theme, list)
	s.drawHints(c, &s.menu, "")
}

// drawHints says how to work a menu with the device in use. back is what the
// back button does there, if anything.
func (m *Machine) drawHints(c *render.Canvas, menu *ui.Menu, back string) {
	hints := []ui.Hint{{Control: m.labels.Along, Verb: "Move"}, {Control: m.labels.Confirm, Verb: "Choose"}, {Control: m.labels.Back, Verb: back}}
	if item := menu.Focused(); item.Do == nil {
		hints[1] = ui.Hint{Control: m.labels.Adjust, Verb: "Change"}
	} else if menu.Columns > 1 {
		hints[0].Control = m.labels.Across
	}
	if menu.Back == nil {
		hints = hints[:2]
	}
	if m.coinsPerCredit() > 0 {
		hints[0] = ui.Hint{Control: "Credit", Verb: strconv.Itoa(m.Books.Credits)}
	}
	m.theme.Hints(c, slices.DeleteFunc(hints, func(h ui.Hint) bool { return h.Verb == "" })...)
}

// playTime writes ticks as minutes and seconds.
func playTime(ticks int) string { return fmt.Sprintf("%d:%02d", ticks/second/60, ticks/second%60) }
