// Package attract shows the games to passers-by.
package attract

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/store/scores"
	"upright/render"
)

// Scenes makes attract mode.
type Scenes struct {
	*scene.Stage
	Lineup  *lineup.Lineup
	Scores  *scores.Store
	Demo    func(lineup.Offering) *widget.Demo
	Poster  func(scores.Board) game.Show
	Policy  *policy.Policy
	Credits *session.Credits
	// Dimmed reports whether the machine has been left for so long that it should be quiet.
	Dimmed func() bool
}

// attract goes round the games until someone touches a control.
type attract struct {
	scene.Base
	*Scenes
	pages []page // those that are left of one rule set's
	about lineup.Offering
	shown int // rule sets so far
}

// Loop returns attract mode.
func (s *Scenes) Loop() scene.Scene {
	a := &attract{Scenes: s}
	a.planNext()
	return a
}

func (a *attract) Traits() scene.Traits {
	return scene.Traits{Name: "attract", Title: a.pages[0].title, Rules: a.about.Rules, Decor: a.about.Title, Idle: scene.BlocksAttract}
}

// planNext lines up the pages of the next rule set.
func (a *attract) planNext() {
	all := lineup.Untimed(a.Lineup.Offerings())
	o, loop := all[a.shown%len(all)], a.shown/len(all)
	a.shown++
	a.about = o
	board := a.Lineup.Board(o.Title, a.Lineup.Options(o))

	a.pages = []page{a.titlePage(o)}
	if o.Rules.Attract != nil {
		a.pages = append(a.pages, a.ownPage(o.Title, o.Rules.Attract(loop), a.Scores.Best(board)))
	} else {
		a.pages = append(a.pages, a.instructionsPage(o))
	}
	a.pages = append(a.pages, a.tablePage(board), a.demoPage(a.Demo(o)))
	rows := a.Scores.Board(board)
	if i := slices.IndexFunc(rows, func(e scores.Entry) bool { return e.Replay != "" }); i >= 0 {
		a.pages = append(a.pages, a.championPage(o.Title, rows[i]))
	}
}

func (a *attract) Update(frame *controls.Frame) {
	if frame.Active() {
		a.wake(frame)
		return
	}
	current := &a.pages[0]
	current.ticks--
	if current.ticks > 0 && (current.step == nil || current.step()) {
		return
	}
	a.FadeIn()
	a.pages = a.pages[1:]
	if len(a.pages) == 0 {
		a.planNext()
	}
}

func (a *attract) wake(frame *controls.Frame) {
	// The sound of a coin must not be cut off.
	if frame.Coins == 0 {
		a.Audio.Hush()
	}
	a.Pop()
	// On a machine with one game, a start button starts it from here too.
	if a.Lineup.Dedicated() && frame.Pressed.Has(controls.Start) {
		a.Forward(frame)
	}
}

func (a *attract) Draw(c *render.Canvas) { a.pages[0].draw(c) }
