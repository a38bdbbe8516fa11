package menu

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/quizzes"
	"upright/internal/scenes/widget"
	"upright/internal/store/resume"
	"upright/internal/ui"
	"upright/render"
)

const startLabel = "Start Game"

// welcome introduces a rule set, and starts it.
type welcome struct {
	scene.Base
	*Scenes
	offering   lineup.Offering
	options    game.Options
	picker     *quizzes.Picker // nil for a game with no questions
	hasStory   bool
	unfinished *resume.Log
	reached    int // the furthest level
	menu       ui.Menu
	ticks      int
}

// Welcome returns a rule set's welcome screen.
func (s *Scenes) Welcome(o lineup.Offering) scene.Scene {
	w := &welcome{Scenes: s, offering: o, options: s.Lineup.Options(o), hasStory: s.Games.Prologue(o) != nil}
	if o.Rules.Packs != nil {
		var last *game.Quiz
		if s.Lineup.Remembers(o) {
			last = &w.options.Quiz
		}
		w.picker = s.Quizzes.NewPicker(o, last, w.build)
	}
	return w
}

func (w *welcome) Traits() scene.Traits {
	return scene.Traits{Name: "welcome", Menu: &w.menu, Music: assets.MenuMusic}
}

func (w *welcome) Enter() {
	w.unfinished = w.Sessions.Unfinished(w.offering.ID())
	w.reached = w.Sessions.Reached(w.offering.ID())
	w.build()
}

// build keeps the focus on the same row, if that is still there. It goes by the label only if rows have come or gone.
func (w *welcome) build() {
	before := w.menu
	w.menu.Items = slices.Concat(w.startItems(), w.lessonItems(), w.optionItems(), w.lastItems())
	if before.Items != nil && len(before.Items) != len(w.menu.Items) {
		w.menu.Focus = max(w.menu.Find(before.Focused().Label), 0)
	}
	if !w.Lineup.Dedicated() {
		w.menu.Back = w.Pop
	}
}

func (w *welcome) startItems() []ui.Item {
	start := ui.Button(startLabel, w.start)
	if w.unfinished == nil {
		return []ui.Item{start}
	}
	return []ui.Item{w.continueButton(w.unfinished, w.Enter), start.Explained("Gives up the unfinished game.")}
}

func (w *welcome) lastItems() (items []ui.Item) {
	items = w.practiceItems()
	if w.hasStory {
		items = append(items, widget.Link(w.Stage, "Watch Opening", "", func() scene.Scene { return w.Games.Prologue(w.offering) }))
	}
	if !w.Lineup.Dedicated() {
		return append(items, ui.Button("Back", w.Pop))
	}
	return append(items, widget.Link(w.Stage, "High Scores", "", func() scene.Scene {
		return w.Leaderboard(w.Lineup.Board(w.offering.Title, w.chosen()), nil)
	}))
}

// chosen returns the options, with the quiz that has been picked.
func (w *welcome) chosen() game.Options {
	options := w.options
	if w.picker != nil {
		options.Quiz = w.picker.Quiz()
	}
	return options
}

// hasQuestions is false if the chosen file cannot be played, and then shows why.
func (w *welcome) hasQuestions() bool {
	if w.picker == nil {
		return true
	}
	problem := w.picker.Check()
	if problem != nil {
		w.Push(problem)
	}
	return problem == nil
}

// start gives up the unfinished game, since the player has chosen not to continue it.
func (w *welcome) start() {
	if !w.hasQuestions() {
		return
	}
	w.Lineup.Remember(w.chosen())
	if w.Games.Start(w.chosen()) && w.unfinished != nil {
		w.Sessions.GiveUp(w.unfinished)
	}
}

func (w *welcome) Update(frame *controls.Frame) {
	w.ticks++
	if w.picker != nil && w.ticks%scene.Second == 0 {
		w.picker.Refresh()
	}
	// The menu then takes the same press as a choice of that row.
	if players := w.PlayersAskedFor(frame, w.offering.Rules); players > 0 {
		w.options = w.options.For(players)
		w.menu.Focus = w.menu.Find(startLabel)
	}
	w.UpdateMenu(&w.menu, frame)
}

func (w *welcome) Draw(c *render.Canvas) {
	title, rules := w.offering.Title, w.offering.Rules
	w.Theme.Backdrop(c)
	w.Theme.Heading(c, strings.ToUpper(w.offering.Caption()))
	y := w.Theme.Paragraph(c, render.Rect(ui.Margin, ui.HeaderHeight+2, c.W-2*ui.Margin, 0), ui.Ink, rules.About) + 5
	bottom := c.H - ui.FooterHeight - 4
	card, list := image.Rect(ui.Margin, y, 146, bottom), image.Rect(152, y, c.W-ui.Margin, bottom)
	points, keys := card, card
	points.Max.Y = y + widget.PrizesHeight(rules)
	keys.Min.Y = points.Max.Y + 4
	if c.H > c.W {
		points = render.Rect(ui.Margin, y, 104, max(widget.PrizesHeight(rules), widget.ControlsHeight(title)))
		keys = render.Rect(120, y, 108, points.Dy())
		list = image.Rect(36, points.Max.Y+6, c.W-36, bottom)
	} else {
		keys.Max.Y = keys.Min.Y + widget.ControlsHeight(title)
	}
	widget.DrawPrizes(c, w.Theme, points, rules)
	widget.DrawControls(c, w.Theme, keys, title, w.Labels)

	below := w.menu.Draw(c, w.Theme, list) + 6
	note := fmt.Sprintf("Best %d", w.Lineup.Best(title, w.chosen()))
	if w.suggestsLessons() {
		note = "New to this? Try the Lessons."
	}
	if help := w.menu.Focused().Help; help != "" {
		note = help
	}
	if below+ui.LineHeight <= bottom {
		w.Theme.Paragraph(c, image.Rect(list.Min.X, below, list.Max.X, bottom), ui.Amber, note)
	}
	w.DrawHints(c, &w.menu, "Back")
}
