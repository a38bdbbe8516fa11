package menu

import (
	"cmp"
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/quiz"
	"upright/internal/scene"
	"upright/internal/scenes/quizzes"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/store/resume"
	"upright/internal/ui"
)

const (
	startLabel = "Start Game"
	rulesLabel = "Rules"
)

// welcome is a game's title screen. It starts one of its rule sets, and leads to all that goes with that.
type welcome struct {
	scene.Base
	*Scenes
	choices []lineup.Offering // the title's rule sets
	menu    ui.Menu
	ticks   int

	// These are of the rule set that is chosen.
	offering   lineup.Offering
	options    game.Options
	picker     *quizzes.Picker // nil for a game with no questions
	hasStory   bool
	unfinished *resume.Log
	student    string // who is playing a hand-out
	reached    int    // the furthest level
	// starters is how many of the first items are ways to play.
	starters int
	// optionsPage is nil unless it is open.
	optionsPage *optionsPage
}

// Welcome returns a game's title screen, with one of its rule sets chosen.
func (s *Scenes) Welcome(o lineup.Offering) scene.Scene {
	w := &welcome{Scenes: s}
	s.Campaigns.Arrive()
	w.choose(o)
	return w
}

func (w *welcome) choose(o lineup.Offering) {
	w.Lineup.Prefer(o)
	w.offering, w.options = o, w.Lineup.Options(o)
	w.hasStory = w.Games.Prologue(o) != nil
	w.picker = nil
	if o.Rules.Packs != nil {
		var last *game.Quiz
		if w.Lineup.Remembers(o) {
			last = &w.options.Quiz
		}
		w.picker = w.Quizzes.NewPicker(o, last, w.quizChanged)
	}
}

func (w *welcome) quizChanged() {
	if w.Lineup.IsHandOut() {
		w.unfinished = w.findUnfinished()
	}
	if w.optionsPage != nil {
		w.optionsPage.build()
	}
}

func (w *welcome) Traits() scene.Traits {
	traits := scene.About("welcome", w.offering.Title)
	traits.Menu = &w.menu
	return traits
}

// Enter keeps the focus on the same item, if that is still there.
func (w *welcome) Enter() {
	w.optionsPage = nil
	w.choices = w.Lineup.OfferingsOf(w.offering.Title) // a win may have added one
	studentBefore := w.student
	if w.Lineup.IsHandOut() {
		w.student = w.Sessions.LastStudent()
	}
	w.unfinished = w.findUnfinished()
	w.reached = w.Sessions.Reached(w.offering.ID())
	before := w.menu
	starters := w.startItems()
	w.starters = len(starters)
	w.menu.Items = slices.Concat(starters, w.rulesItems(), w.asideItems())
	if w.student != studentBefore {
		w.menu.Focus = 0
	} else if before.Items != nil {
		w.menu.Focus = max(w.menu.Find(before.Focused().Label), 0)
	}
	if !w.Lineup.Dedicated() {
		w.menu.Back = w.Pop
	}
	w.place(scene.Traits{}.Tube(false))
}

// findUnfinished keeps a hand-out from offering last week's game, or another student's.
func (w *welcome) findUnfinished() *resume.Log {
	if w.Lineup.IsHandOut() {
		return w.Sessions.UnfinishedExam(w.student, w.picker.Quiz().Name)
	}
	return w.Sessions.Unfinished(w.offering.ID())
}

// startHelp says what becomes of the unfinished game.
func (w *welcome) startHelp() string {
	if w.unfinished == nil {
		return ""
	}
	switch owner := w.Sessions.StudentOf(w.unfinished); {
	case w.asksName() && owner != "":
		return "Gives up the unfinished game, if you are " + owner + "."
	case w.givesUpUnfinished():
		return "Gives up the unfinished game."
	default:
		return ""
	}
}

func (w *welcome) asksName() bool { return w.student == "" && session.IsExam(w.chosen()) }

func (w *welcome) givesUpUnfinished() bool {
	return w.unfinished != nil && !w.asksName() && w.Sessions.BelongsTo(w.unfinished, w.student)
}

func (w *welcome) startItems() []ui.Item {
	items := []ui.Item{ui.Button(startLabel, w.start).Explained(w.startHelp())}
	if w.unfinished != nil {
		items = slices.Insert(items, 0, w.continueButton(w.unfinished, w.Enter))
	}
	items = slices.Concat(items, w.atlasItems(), w.campaignItems())
	if w.Lineup.IsHandOut() {
		items = append(items, widget.Link(w.Stage, "Change name", "If somebody else is to play.", w.Quizzes.AskWhoIsPlaying))
		items = append(items, w.Quizzes.FolderButtons(w.offering.Title, "Results")...)
	}
	for i := range items {
		items[i].Paint = w.boldLabel(items[i].Label)
	}
	return items
}

func (w *welcome) rulesItems() []ui.Item {
	if len(w.choices) < 2 {
		return nil
	}
	name := func(o lineup.Offering) string { return cmp.Or(o.Rules.Name, ui.Capitalized(o.Rules.ID)) }
	get := func() lineup.Offering { return w.offering }
	return []ui.Item{ui.List(rulesLabel, w.choices, name, get, func(o lineup.Offering) {
		w.choose(o)
		w.Enter()
	})}
}

// asideItems are the ways to all that a player may want, and need not pass through.
func (w *welcome) asideItems() (items []ui.Item) {
	if len(w.optionItems()) > 0 {
		items = append(items, widget.Link(w.Stage, "Options", w.optionsHelp(), w.openOptions))
	}
	items = append(items, widget.HowToPlay(w.Stage, w.offering.Title, w.offering.Rules))
	items = slices.Concat(items, w.lessonItems(), w.practiceItems())
	if w.hasStory {
		items = append(items, widget.Link(w.Stage, "Story", "Watch the opening.", func() scene.Scene { return w.Games.Prologue(w.offering) }))
	}
	if w.Lineup.IsHandOut() {
		return append(items, w.desktopItems()...)
	}
	if !w.Lineup.Dedicated() {
		return append(items, ui.Button("Back", w.Pop).Explained("To the other games."))
	}
	// With no main menu, what that leads to is here.
	items = append(items, widget.Link(w.Stage, "Scores", "The best games, and their replays.", func() scene.Scene {
		return w.Leaderboard(w.Lineup.Board(w.offering.Title, w.chosen()), nil)
	}))
	return slices.Concat(items, w.trophyItems(func() *game.Title { return w.offering.Title }), w.dailyItems())
}

// locks returns the settings that a lecturer has fixed.
func (w *welcome) locks() quiz.Locks {
	if w.picker == nil {
		return quiz.Locks{}
	}
	return w.picker.Locks()
}

// chosen returns the options, with the quiz that has been picked and the level that goes with it.
func (w *welcome) chosen() game.Options {
	options := w.options
	if w.picker != nil {
		options = w.picker.Apply(options)
	}
	if w.onCampaign() {
		options.Level = w.Campaigns.Current(w.offering)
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

// start asks first if that would give up a game of some length.
func (w *welcome) start() {
	if !w.hasQuestions() {
		return
	}
	if !w.givesUpUnfinished() || w.unfinished.Ticks() < widget.WorthAsking {
		w.startAfresh()
		return
	}
	question := widget.Confirm(w.Stage, "NEW GAME?", "Yes, give up the unfinished one", w.startAfresh)
	question.Decor = w.offering.Title
	question.Warning = func() string { return w.Sessions.Describe(w.unfinished) + "." }
	w.Push(question)
}

// startAfresh gives up the unfinished game, since the player has chosen not to continue it.
func (w *welcome) startAfresh() {
	// A file's locks are not the player's choices, and must not outlast it.
	own := w.options
	own.Quiz = w.chosen().Quiz
	w.Lineup.Remember(own)
	w.Games.StartInstead(w.chosen(), w.student, w.unfinished)
}

func (w *welcome) Update(frame *controls.Frame) {
	w.prepare(&w.menu, frame)
	w.UpdateMenu(&w.menu, frame)
}

// prepare comes before a menu that has Start Game acts on the input. It notices an edited question
// file, and turns a start button into a choice of that item.
func (w *welcome) prepare(menu *ui.Menu, frame *controls.Frame) {
	w.ticks++
	if w.picker != nil && w.ticks%scene.Second == 0 {
		w.picker.Refresh()
	}
	if players := w.PlayersAskedFor(frame, w.offering.Rules); players > 0 {
		w.options = w.options.For(players)
		menu.Focus = menu.Find(startLabel)
	}
}
