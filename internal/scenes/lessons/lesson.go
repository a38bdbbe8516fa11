package lessons

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/ui"
)

// mode is what a lesson is doing.
type mode int

const (
	briefing mode = iota // the position stands still under the lesson's words
	trying
	demonstrating
)

const (
	// readyTicks is the moment before a try starts, in which to find the cannon.
	readyTicks = scene.Second / 2
	// lingerTicks is how long the game goes on once a try is decided, so that its end is seen.
	lingerTicks = scene.Second
	// restTicks is how long fire must then be left alone, so that tapping on does not choose for the player.
	restTicks = scene.Second / 2

	soundPassed ui.Sound = "high-score"
)

// lesson is one drill: its words, any number of tries, and its demonstration.
type lesson struct {
	scene.Base
	*Scenes
	list  *list
	index int
	drill *game.Drill

	mode       mode
	ready      int // ticks left
	decidedFor int // ticks
	restedFor  int // ticks
	menu       ui.Menu
	input      widget.PlayerInput
	field      widget.Field
}

func newLesson(from *list, index int, drill *game.Drill) *lesson {
	l := &lesson{Scenes: from.Scenes, list: from, index: index, drill: drill}
	l.brief()
	return l
}

func (l *lesson) begin(m mode) {
	l.Audio.Hush()
	l.drill.Retry()
	l.input.Release()
	l.mode = m
	l.ready = readyTicks
	l.decidedFor, l.restedFor = 0, 0
}

func (l *lesson) try()         { l.begin(trying) }
func (l *lesson) demonstrate() { l.begin(demonstrating) }

func (l *lesson) brief() {
	l.begin(briefing)
	l.offer(ui.Button("Start", l.try), ui.Button("Show me", l.demonstrate))
}

func (l *lesson) offer(items ...ui.Item) {
	items = append(items, ui.Button("Lessons", l.Pop))
	l.menu = ui.Menu{Items: items, Columns: len(items), Back: l.Pop}
}

func (l *lesson) showsMenu() bool { return l.mode == briefing || l.restedFor > restTicks }

func (l *lesson) hasCoach() bool { return l.drill.Match.Rules.Coach != nil && !l.drill.Lesson.Basic }

func (l *lesson) Traits() scene.Traits {
	traits := scene.Showing("lesson", l.drill.Match)
	traits.Wide = l.hasCoach()
	traits.Idle = scene.DelaysAttract
	traits.Playing = l.mode == trying
	traits.Slow = l.mode == trying && l.Settings.Assists.Slow
	if l.showsMenu() {
		traits.Menu = &l.menu
	}
	return traits
}

func (l *lesson) Leave() { l.Audio.Hush() }

func (l *lesson) Update(frame *controls.Frame) {
	decided := l.drill.Progress().Decided()
	switch {
	case l.mode == briefing:
		l.UpdateMenu(&l.menu, frame)
	case l.mode == demonstrating:
		l.updateDemonstration(frame)
	case frame.Pressed.Has(controls.Alt | controls.Rewind):
		l.try()
	case decided:
		l.linger()
		l.updateVerdict(frame)
	case frame.Interrupted || l.input.AsksToPause(frame):
		l.brief()
	default:
		l.updateTry(frame)
	}
}

func (l *lesson) updateTry(frame *controls.Frame) {
	match := l.drill.Match
	frame.Pointer = frame.Pointer.Sub(l.field.Area.Min)
	// This is read while getting ready too, so that the click on Start gives the mouse the cannon.
	l.step(l.input.Read(frame, match, l.Lineup.Assists(match.Title, match.Rules).Autofire))
	switch progress := l.drill.Progress(); {
	case progress.Passed:
		l.list.pass(l.index)
		l.Audio.Play(soundPassed)
		l.offerAfterPass()
	case progress.Decided():
		l.Audio.Play(ui.WentBack)
		l.offer(ui.Button("Try again", l.try), ui.Button("Show me", l.demonstrate))
	}
}

func (l *lesson) updateVerdict(frame *controls.Frame) {
	switch {
	case l.showsMenu():
		l.UpdateMenu(&l.menu, frame)
	case frame.Pressed.Has(controls.Confirm | controls.Click):
		l.restedFor = 0
	default:
		l.restedFor++
	}
}

func (l *lesson) offerAfterPass() {
	again := ui.Button("Again", l.try)
	if next := l.index + 1; next < len(l.list.lessons) {
		l.offer(ui.Button("Next", func() { l.list.open(next, l.Replace) }), again)
		return
	}
	l.offer(again)
	l.menu.Focus = len(l.menu.Items) - 1
}

func (l *lesson) updateDemonstration(frame *controls.Frame) {
	switch {
	case frame.Interrupted || frame.Pressed.Has(controls.Confirm|controls.Back|controls.Pause|controls.Click), l.decidedFor > 2*lingerTicks:
		l.brief()
	case l.drill.Progress().Decided():
		l.linger()
	default:
		l.step(l.drill.Demonstration())
	}
}

func (l *lesson) linger() {
	l.decidedFor++
	if l.decidedFor <= lingerTicks && !l.drill.Match.Over() {
		l.step(game.Input{})
	}
}

func (l *lesson) step(in game.Input) {
	if l.ready > 0 {
		l.ready--
		return
	}
	l.drill.Step(in)
	l.Audio.PlayGame(l.drill.Match)
}
