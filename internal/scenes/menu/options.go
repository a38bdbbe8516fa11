package menu

import (
	"slices"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/quizzes"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

// optionsPage has a rule set's choices, and can start the game too.
type optionsPage struct {
	*widget.Page
	owner *welcome
}

func (w *welcome) openOptions() scene.Scene {
	w.optionsPage = &optionsPage{Page: widget.NewPage(w.Stage, "OPTIONS"), owner: w}
	w.optionsPage.Decor = w.offering.Title
	w.optionsPage.build()
	return w.optionsPage
}

// build keeps the focus on the same row. It goes by the label only if rows have come or gone.
func (p *optionsPage) build() {
	before, w := p.Menu, p.owner
	start := ui.Button(startLabel, w.start).Explained(w.startHelp())
	p.Menu.Items = append(w.optionItems(), start, ui.Button("Back", w.Pop))
	if len(before.Items) > 1 && len(before.Items) != len(p.Menu.Items) {
		p.Menu.Focus = max(p.Menu.Find(before.Focused().Label), 0)
	}
	for p.Menu.Focused().Inert {
		p.Menu.Focus++
	}
}

func (p *optionsPage) Update(frame *controls.Frame) {
	p.owner.prepare(&p.Menu, frame)
	p.Page.Update(frame)
}

// optionsHelp names what there is to choose.
func (w *welcome) optionsHelp() string {
	if w.picker != nil {
		return "The questions, the map and the difficulty."
	}
	var names []string
	for _, item := range w.optionItems() {
		names = append(names, strings.ToLower(strings.TrimSuffix(item.Label, " at")))
	}
	return ui.Capitalized(strings.Join(names, ", ")) + "."
}

// optionItems returns a row for each choice that the rule set offers.
func (w *welcome) optionItems() (items []ui.Item) {
	rules := w.offering.Rules
	if rules.MaxPlayers > 1 {
		items = append(items, w.playersItem())
	}
	if w.picker != nil {
		items = append(items, w.picker.Items()...)
	}
	if rules.LevelNames != nil {
		items = append(items, w.namedLevelItem())
	}
	if rules.HasDifficulty {
		items = append(items, w.difficultyItem())
	}
	if chapters := w.reachedChapters(); len(chapters) > 1 {
		name := func(level int) string { return strconv.Itoa(1 + slices.Index(chapters, level)) }
		items = append(items, listOf("Chapter", &w.options.Level, chapters, name).Explained("A later start is ranked apart."))
	}
	for _, s := range rules.Switches {
		if !s.Practice && !w.HasOperator {
			items = append(items, w.switchItem(s))
		}
	}
	return items
}

func listOf[T comparable](label string, field *T, choices []T, name func(T) string) ui.Item {
	return ui.List(label, choices, name, func() T { return *field }, func(value T) { *field = value })
}

// playerMode is how many play, and whether at once.
type playerMode struct {
	players  int
	together bool
}

func (w *welcome) playersItem() ui.Item {
	modes := []playerMode{{players: 1}, {players: 2}}
	names := []string{"1", "2"}
	if w.offering.Rules.Together {
		modes = append(modes, playerMode{players: 2, together: true})
		names = []string{"1", "2 by turns", "2 at once"}
	}
	name := func(mode playerMode) string { return names[slices.Index(modes, mode)] }
	get := func() playerMode { return playerMode{w.options.Players, w.options.Together} }
	set := func(mode playerMode) { w.options.Players, w.options.Together = mode.players, mode.together }
	return ui.List("Players", modes, name, get, set)
}

func (w *welcome) difficultyItem() ui.Item {
	if locked := w.locks().Difficulty; locked != "" {
		return quizzes.Locked("Difficulty", ui.Capitalized(locked))
	}
	return listOf("Difficulty", &w.options.Difficulty, game.Difficulties, ui.Capitalized)
}

func (w *welcome) lockedLevelItem() ui.Item {
	rules := w.offering.Rules
	return quizzes.Locked(w.offering.Title.LevelLabel(rules), rules.LevelName(w.chosen().Level))
}

func (w *welcome) namedLevelItem() ui.Item {
	if w.locks().Map != "" {
		return w.lockedLevelItem()
	}
	if w.onCampaign() {
		return w.openLevelItem()
	}
	rules := w.offering.Rules
	var levels []int
	for i := range rules.LevelNames {
		levels = append(levels, i+1)
	}
	return listOf(w.offering.Title.LevelLabel(rules), &w.options.Level, levels, rules.LevelName)
}

func (w *welcome) reachedChapters() []int {
	return slices.DeleteFunc(slices.Clone(w.offering.Rules.Chapters), func(level int) bool { return level > w.reached })
}

func (w *welcome) switchItem(s game.Switch) ui.Item {
	get := func() int { return s.Position(w.options) }
	set := func(value int) { w.options = w.options.With(s, value) }
	return ui.List(s.Name, s.Values, s.Caption, get, set)
}
