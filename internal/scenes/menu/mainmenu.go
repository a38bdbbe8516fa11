package menu

import (
	"cmp"
	"slices"

	"upright/assets"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// mainMenu lists the games, with the one in focus shown beside the list.
type mainMenu struct {
	scene.Base
	*Scenes
	menu       ui.Menu
	offerings  []lineup.Offering
	unfinished *resume.Log   // what Continue continues; its row comes before the offerings
	saved      *savedPreview // of that game

	preview     preview
	previewedID string // of the last offering to be shown, either way
}

func (s *mainMenu) Traits() scene.Traits {
	return scene.Traits{Name: "main menu", Menu: &s.menu, Music: assets.MenuMusic}
}

// Enter notices a game that a scene above has left unfinished, or has finished.
func (s *mainMenu) Enter() {
	latest := s.Sessions.Unfinished("")
	changed := latest != s.unfinished
	s.unfinished = latest
	s.offerings = s.Lineup.Offerings()
	s.build()

	if latest != nil && (changed || s.saved.ticks != latest.Ticks()) {
		s.saved = s.newSavedPreview(latest)
	}
	switch {
	case changed && latest != nil:
		s.menu.Focus = 0
	case changed:
		s.menu.Focus = max(slices.IndexFunc(s.offerings, func(o lineup.Offering) bool { return o.ID() == s.previewedID }), 0)
	}
	s.followFocus()
}

func (s *mainMenu) build() {
	var items []ui.Item
	if s.unfinished != nil {
		items = append(items, s.continueButton(s.unfinished, s.Enter))
	}
	for _, o := range s.offerings {
		items = append(items, widget.Link(s.Stage, o.Caption(), o.Rules.Blurb, func() scene.Scene { return s.Welcome(o) }))
	}
	items = append(items,
		widget.Link(s.Stage, "High Scores", "The best games, and their replays.", s.highScores),
		widget.Link(s.Stage, "Watch Intro", "The opening film, once more.", s.Intro),
	)
	if !s.HasOperator {
		items = append(items,
			widget.Link(s.Stage, "Settings", "Sound, picture, controls and assists.", s.Settings),
			ui.Button("Quit", s.Quit).Explained("An unfinished game is kept for next time."),
		)
		s.menu.Back = func() { s.menu.Focus = len(s.menu.Items) - 1 }
	}
	s.menu.Items = items
}

// firstOffering is the row of the first game.
func (s *mainMenu) firstOffering() int {
	if s.unfinished != nil {
		return 1
	}
	return 0
}

// gameRows is how many of the first rows lead to a game.
func (s *mainMenu) gameRows() int { return s.firstOffering() + len(s.offerings) }

// highScores starts at the game that was played last.
func (s *mainMenu) highScores() scene.Scene {
	first := s.offerings[0]
	board := s.Lineup.Board(first.Title, s.Lineup.Options(first))
	if s.unfinished != nil {
		board = scores.BoardOf(s.unfinished.Options)
	}
	return s.Leaderboard(cmp.Or(s.Sessions.LastBoard(), board), nil)
}

// followFocus leaves the last preview up while the focus is on a row that is no game.
func (s *mainMenu) followFocus() {
	i := s.menu.Focus - s.firstOffering()
	_, showsDemo := s.preview.(*demoPreview)
	if i < 0 {
		s.preview = s.saved
		s.previewedID = lineup.IDOf(s.unfinished.Options)
	} else if i < len(s.offerings) && (!showsDemo || s.offerings[i].ID() != s.previewedID) {
		s.preview = &demoPreview{stage: s.Stage, demo: s.Demo(s.offerings[i])}
		s.previewedID = s.offerings[i].ID()
	}
}

func (s *mainMenu) Update(frame *controls.Frame) {
	s.UpdateMenu(&s.menu, frame)
	s.followFocus()
	s.preview.step()
}

func (s *mainMenu) Draw(c *render.Canvas) {
	s.Theme.Backdrop(c)
	c.Blit(s.Logo, (c.W-s.Logo.W)/2, 8)
	list, picture, caption := render.Rect(ui.Margin, 48, 116, 168), render.Rect(140, 48, 168, 132), render.Rect(140, 186, 168, 0)
	if c.H > c.W {
		spare := max(9-len(s.menu.Items), 0) * ui.RowHeight
		list, picture = render.Rect(50, 154+spare, 140, 144-spare), render.Rect(ui.Margin, 46, 216, 80+spare)
		caption = render.Rect(ui.Margin, 131+spare, 216, 0)
	}
	list.Min.Y += max(list.Dy()-s.menu.Height(), 0) / 3
	shown := s.preview.draw(c, picture)
	if s.menu.Focus >= s.gameRows() {
		c.Fill(shown, ui.Night.WithAlpha(130))
	}
	s.Theme.Paragraph(c, caption, ui.Dim, s.menu.Focused().Help)
	s.menu.Draw(c, s.Theme, list)
	s.DrawHints(c, &s.menu, "")
}
