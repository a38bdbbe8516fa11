// Package calendar is the way to the daily challenge: today's, the past ones, and the streak.
package calendar

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/daily"
	"upright/internal/lineup"
	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/store/days"
	"upright/internal/store/resume"
	"upright/internal/ui"
	"upright/render"
)

// Games starts play.
type Games interface {
	Start(game.Options)
	Continue(*resume.Log) (continued bool)
}

// Scenes makes the calendar.
type Scenes struct {
	*scene.Stage
	Lineup   *lineup.Lineup
	Sessions *session.Manager
	Days     *days.Store
	Games    Games
	// HasLeague reports whether one has been joined.
	HasLeague func() bool

	// The scenes that these lead to.
	Viewer      func(game *replay.Player, name string, player int) scene.Scene
	LeagueTable func(daily.Challenge) scene.Scene
}

// calendar shows a month, and the challenge of one of its days. Its items are the month, the
// days that can be chosen, and the buttons, which act on the chosen day.
type calendar struct {
	scene.Base
	*Scenes
	today     daily.Date
	month     daily.Date // its first day
	chosen    daily.Challenge
	dates     []daily.Date // of the items after the first
	menu      ui.Menu
	screening widget.Screening

	streak, longestStreak int
	// latest is today, or a later day that has been played under a wrong clock.
	latest daily.Date
	// warning is "" unless the clock has gone back since the last try.
	warning string
}

// Calendar opens on today.
func (s *Scenes) Calendar() scene.Scene {
	c := &calendar{Scenes: s}
	c.goToToday()
	return c
}

// Today returns today's challenge, and whether this machine offers its game.
func (s *Scenes) Today() (challenge daily.Challenge, offered bool) {
	challenge = daily.On(s.Sessions.Day())
	return challenge, s.offers(challenge)
}

func (s *Scenes) offers(challenge daily.Challenge) bool {
	return s.Lineup.Offers(lineup.IDOf(challenge.Options()))
}

func (c *calendar) goToToday() {
	c.Days.Refresh()
	c.today = c.Sessions.Day()
	c.streak, c.longestStreak = c.Days.Streak(c.today), c.Days.LongestStreak()
	c.latest = slices.Max(append(c.Days.Dates(), c.today))
	c.warning = ""
	if last, found := c.Days.Latest(); found && last > c.today {
		c.warning = fmt.Sprintf("Last try: %s. Clock wrong?", last)
	}
	c.choose(c.today)
}

// choose puts the focus on the first button.
func (c *calendar) choose(date daily.Date) {
	c.chosen, c.month = daily.On(date), firstOfMonth(date, 0)
	c.build()
	c.menu.Focus = 1 + len(c.dates)
}

// firstOfMonth is the first day of the month that is so many after a date's.
func firstOfMonth(date daily.Date, months int) daily.Date {
	t := date.Time()
	return daily.DateOf(t.AddDate(0, months, 1-t.Day()))
}

func (c *calendar) turnMonth(by int) {
	if month := firstOfMonth(c.month, by); month <= c.latest {
		c.month = month
		c.build()
	}
}

func (c *calendar) build() {
	items := []ui.Item{{Value: func() string { return c.month.Time().Format("January 2006") }, Step: c.turnMonth}}
	c.dates = nil
	for date := c.month; date < firstOfMonth(c.month, 1); date++ {
		if _, played := c.Days.Find(date); played || date <= c.today {
			item := ui.Button(strconv.Itoa(date.Time().Day()), func() { c.choose(date) })
			item.Paint = func(*render.Canvas, image.Rectangle, bool) {} // it is drawn with the month
			items = append(items, item)
			c.dates = append(c.dates, date)
		}
	}
	c.menu.Items = slices.Concat(items, c.buttons())
	c.menu.Back = c.Pop
	c.place(scene.Traits{}.Tube(false))
}

func (c *calendar) buttons() (items []ui.Item) {
	date := c.chosen.Date
	start := func() { c.Games.Start(c.chosen.Options()) }
	switch unfinished := c.Sessions.UnfinishedDaily(date); {
	case !c.offers(c.chosen):
	case unfinished != nil:
		items = append(items, ui.Button("Continue", func() { c.carryOn(unfinished) }))
	case c.Sessions.IsFirstTry(date):
		items = append(items, ui.Button("Play", start))
	default:
		items = append(items, ui.Button("Practise", start))
	}
	if _, played := c.Days.Find(date); played {
		items = append(items, ui.Button("Watch", c.watch))
	}
	if c.HasLeague() {
		items = append(items, widget.Link(c.Stage, "League", "", func() scene.Scene { return c.LeagueTable(c.chosen) }))
	}
	return append(items, ui.Button("Back", c.Pop))
}

func (c *calendar) carryOn(unfinished *resume.Log) {
	if !c.Games.Continue(unfinished) {
		c.choose(c.chosen.Date)
	}
}

func (c *calendar) watch() {
	c.screening.Start(c.Days.Loader(c.chosen.Date), 0, func(player *replay.Player) scene.Scene { return c.Viewer(player, "FIRST", 0) })
}

// shown is the challenge of the day that has the focus, or else of the chosen one.
func (c *calendar) shown() daily.Challenge {
	if i := c.menu.Focus - 1; i >= 0 && i < len(c.dates) {
		return daily.On(c.dates[i])
	}
	return c.chosen
}

// standing says what a try at a challenge would be, or what became of the first.
func (c *calendar) standing(challenge daily.Challenge) (headline, detail string) {
	try, played := c.Days.Find(challenge.Date)
	switch {
	case played && try.Finished:
		return fmt.Sprint("You scored ", try.Score), "Practise against its ghost."
	case played && c.Sessions.UnfinishedDaily(challenge.Date) != nil:
		return fmt.Sprint(try.Score, " so far"), "Your first try is unfinished."
	case played:
		return fmt.Sprint("You gave up at ", try.Score), "Practise against its ghost."
	case !c.offers(challenge):
		return "Not on offer", "This machine leaves that game out."
	case challenge.Date == c.today:
		return "Three minutes", "Only your first try is ranked."
	default:
		return "Not played", "A past day is practice."
	}
}

func (c *calendar) Traits() scene.Traits {
	traits := scene.About("calendar", c.chosen.Title)
	traits.Menu = &c.menu
	return traits
}

func (c *calendar) Update(frame *controls.Frame) {
	if c.Sessions.Day() != c.today {
		c.goToToday()
	}
	if !c.screening.Update(c.Stage) {
		c.UpdateMenu(&c.menu, frame)
	}
}
