package menu

import (
	"cmp"
	"image"
	"slices"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
	"upright/render"
)

// mainMenu is a room with a cabinet for each game. Its first items are those, and a row of buttons follows.
type mainMenu struct {
	scene.Base
	*Scenes
	menu     ui.Menu
	cabinets []*cabinet
	room     room
	daily    dailyButton

	unfinished *resume.Log // what Continue continues
	saved      *savedGame  // that game, for its cabinet's screen
	// redrawn is the cabinet whose screen was last brought up to date, of those that are not in focus.
	redrawn int
}

func (s *mainMenu) Traits() scene.Traits {
	return scene.Traits{Name: "main menu", Menu: &s.menu, Music: assets.MenuMusic, Fine: true}
}

// Enter notices a game that a scene above has left unfinished, or has finished.
func (s *mainMenu) Enter() {
	before := s.unfinished
	s.unfinished = s.Sessions.Unfinished("")
	if s.unfinished != nil && (s.unfinished != before || s.saved.ticks != s.unfinished.Ticks()) {
		s.saved = s.loadSavedGame(s.unfinished)
		if o := s.offeringOf(s.unfinished); !o.Title.IsTwist(o.Rules) {
			s.Lineup.Prefer(o)
		}
	}
	s.standCabinets()
	s.build()
	switch {
	case s.unfinished == before:
	case s.unfinished != nil:
		s.menu.Focus = len(s.cabinets)
	case s.menu.Focus >= len(s.cabinets):
		s.menu.Focus = max(s.cabinetOf(before), 0)
	}
	s.menu.Focus = min(s.menu.Focus, len(s.menu.Items)-1)
}

// standCabinets keeps those that are running already.
func (s *mainMenu) standCabinets() {
	var cabinets []*cabinet
	for _, title := range s.Lineup.Titles() {
		stood := &cabinet{title: title}
		if i := slices.IndexFunc(s.cabinets, func(c *cabinet) bool { return c.title == title }); i >= 0 {
			stood = s.cabinets[i]
		}
		stood.offer(s.Lineup.Preferred(title))
		stood.best = s.bestOf(title)
		cabinets = append(cabinets, stood)
	}
	if !slices.Equal(cabinets, s.cabinets) {
		s.room.places = nil // so that it is painted again
	}
	s.cabinets = cabinets
}

func (s *mainMenu) cabinetOf(log *resume.Log) int {
	return slices.IndexFunc(s.cabinets, func(c *cabinet) bool { return c.title.ID == log.Options.Game })
}

// bestOf is the best that a person has scored here, in the preferred rule set if that has any score.
func (s *mainMenu) bestOf(title *game.Title) (best scores.Entry) {
	for _, o := range slices.Insert(s.Lineup.OfferingsOf(title), 0, s.Lineup.Preferred(title)) {
		for _, entry := range s.Scores.Played(o.ID()) {
			if entry.Score > best.Score {
				best = entry
			}
		}
		if best.Score > 0 {
			break
		}
	}
	return best
}

func (s *mainMenu) build() {
	var items []ui.Item
	for _, c := range s.cabinets {
		item := widget.Link(s.Stage, c.title.Name, c.offering.Rules.Blurb, func() scene.Scene { return s.Welcome(c.offering) })
		item.Paint = func(*render.Canvas, image.Rectangle, bool) {} // it is drawn with the room
		items = append(items, item)
	}
	if s.unfinished != nil {
		items = append(items, s.continueButton(s.unfinished, s.Enter))
	}
	s.daily = s.newDailyButton()
	for _, item := range s.dailyItems() {
		item.Paint = func(c *render.Canvas, r image.Rectangle, focused bool) { s.daily.draw(c, s.Theme, r, focused) }
		items = append(items, item)
	}
	items = append(items, widget.Link(s.Stage, "High Scores", "The best games, and their replays.", s.highScores))
	items = append(items, s.trophyItems(func() *game.Title { return s.cabinets[s.room.inView].title })...)
	items = append(items, widget.Link(s.Stage, "Watch Intro", "The opening film, once more.", s.Intro))
	if !s.HasOperator {
		items = append(items, s.desktopItems()...)
		s.menu.Back = func() { s.menu.Focus = len(s.menu.Items) - 1 }
	}
	s.menu.Items = items
	s.place(s.Traits().Tube(false))
}

// highScores starts at the game that was played last.
func (s *mainMenu) highScores() scene.Scene {
	first := s.cabinets[0].offering
	board := s.Lineup.Board(first.Title, s.Lineup.Options(first))
	if s.unfinished != nil && len(s.Scores.Board(scores.BoardOf(s.unfinished.Options))) > 0 {
		board = scores.BoardOf(s.unfinished.Options)
	}
	return s.Leaderboard(cmp.Or(s.Sessions.LastBoard(), board), nil)
}

// continues reports whether the focus is on Continue.
func (s *mainMenu) continues() bool { return s.unfinished != nil && s.menu.Focus == len(s.cabinets) }

// litCabinet is the one that the focus is on, or that Continue is about. It is -1 for none.
func (s *mainMenu) litCabinet() int {
	switch {
	case s.continues():
		return s.cabinetOf(s.unfinished)
	case s.menu.Focus < len(s.cabinets):
		return s.menu.Focus
	default:
		return -1
	}
}

func (s *mainMenu) Update(frame *controls.Frame) {
	if s.Sessions.Day() != s.daily.date {
		s.Enter()
	}
	if s.unfinished != nil {
		s.saved.poll()
	}
	// Starting a game loads its art, so the cabinets are switched on one to a tick.
	if i := slices.IndexFunc(s.cabinets, func(c *cabinet) bool { return c.demo == nil }); i >= 0 {
		s.cabinets[i].switchOn(s.Demo(s.cabinets[i].offering))
	}
	for i, c := range s.cabinets {
		c.step(i == s.litCabinet())
	}
	s.UpdateMenu(&s.menu, frame)
}
