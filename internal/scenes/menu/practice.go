package menu

import (
	"cmp"
	"fmt"
	"slices"

	"upright/internal/replay"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/scores"
	"upright/internal/ui"
)

const raceLabel = "Race your best"

func (w *welcome) hasLessons() bool { return w.offering.Rules.Lessons != nil && w.AllowsPractice() }

func (w *welcome) lessonItems() []ui.Item {
	if !w.hasLessons() {
		return nil
	}
	help := fmt.Sprintf("%d of %d passed.", w.Lessons.Passed(w.offering), len(w.offering.Rules.Lessons()))
	return []ui.Item{widget.Link(w.Stage, "Lessons", help, func() scene.Scene { return w.Lessons.List(w.offering) })}
}

// suggestsLessons is for someone who has yet to clear a level, and has lessons left. On a
// machine that many share, that may be anyone.
func (w *welcome) suggestsLessons() bool {
	if !w.hasLessons() || w.Lessons.Passed(w.offering) == len(w.offering.Rules.Lessons()) {
		return false
	}
	return w.HasOperator || w.reached == 1
}

func (w *welcome) practiceItems() []ui.Item {
	if w.AllowsPractice() {
		help := cmp.Or(w.practiceWarning(), "Any level that you have reached, or a race.")
		return []ui.Item{widget.Link(w.Stage, "Practice", help, w.practicePage)}
	}
	if _, found := w.best(); found && !w.Lineup.IsHandOut() {
		return []ui.Item{ui.Button("Race", w.race).Explained("Play against the ghost of the best game.")}
	}
	return nil
}

func (w *welcome) practiceWarning() string {
	if w.picker == nil || w.picker.IsBuiltIn() {
		return ""
	}
	return "Practice saves no result to hand in."
}

func (w *welcome) practicePage() scene.Scene {
	title, rules := w.offering.Title, w.offering.Rules
	level, unlimited, slow := w.chosen().Level, true, false
	start := func() {
		if w.hasQuestions() {
			options := w.chosen()
			options.Practice, options.Level, options.UnlimitedLives, options.SlowPractice = true, level, unlimited, slow
			w.Games.Start(options)
		}
	}
	toggle := func(label string, field *bool) ui.Item {
		return ui.Toggle(label, func() bool { return *field }, func(on bool) { *field = on })
	}
	items := []ui.Item{ui.Button("Start practice", start).Explained("Rewind as you like. The score goes on no table.")}
	if w.locks().Map != "" {
		items = append(items, w.lockedLevelItem())
	} else if levels := w.reachedLevels(); len(levels) > 1 {
		items = append(items, listOf(title.LevelLabel(rules), &level, levels, rules.LevelName).Explained("Any that has been reached."))
	}
	items = append(items,
		toggle("Unlimited lives", &unlimited).Explained("Each one that you lose comes back."),
		toggle("Slower speed", &slow).Explained("Three quarters of the usual."),
	)
	race := ui.Button(raceLabel, w.race).Explained("Set a score with these options first.")
	if best, found := w.best(); found {
		race.Help = fmt.Sprintf("A ranked game, with your %d points as its ghost.", best.Score)
	}
	page := widget.NewPage(w.Stage, "PRACTICE", append(items, race)...)
	page.Decor = title
	page.Warning = w.practiceWarning
	return page
}

// reachedLevels has them all where they are places to choose from.
func (w *welcome) reachedLevels() (levels []int) {
	rules := w.offering.Rules
	reached := max(w.reached, len(rules.LevelNames))
	for level := 1; level <= min(reached, rules.MaxLevel); level++ {
		levels = append(levels, level)
	}
	return levels
}

// best is the top score that was made here with the chosen options.
func (w *welcome) best() (entry scores.Entry, found bool) {
	rows := w.Scores.Board(w.Lineup.Board(w.offering.Title, w.chosen()))
	if i := slices.IndexFunc(rows, func(e scores.Entry) bool { return e.Replay != "" }); i >= 0 {
		return rows[i], true
	}
	return entry, false
}

func (w *welcome) race() {
	best, found := w.best()
	if !found {
		w.Tell("There is no score of yours to race yet. Any row of High Scores can be raced too.")
		return
	}
	recording, err := w.Scores.Replay(best)
	if err == nil {
		_, err = replay.NewPlayer(recording)
	}
	if err != nil {
		w.Tell(fmt.Sprintf("That game cannot be raced: %v.", err))
		return
	}
	w.Games.Race(widget.Rival{Name: "BEST", Replay: recording, Player: best.Player})
}
