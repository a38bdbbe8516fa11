package play

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/render"
)

// prologue shows the scene that opens a game, and none of the game.
type prologue struct {
	scene.Base
	*scene.Stage
	match     *game.Match
	teller    game.Storyteller
	shortcuts []game.Shortcut
	input     widget.PlayerInput
}

// Prologue returns the scene that a game opens with, or nil if it has none.
func (s *Scenes) Prologue(o lineup.Offering) scene.Scene {
	match, _ := game.NewMatch(o.Title, o.Rules, game.Defaults(o.Title, o.Rules)) // the defaults are valid
	teller, ok := match.Game.(game.Storyteller)
	if !ok || !teller.InPrologue() {
		return nil
	}
	return &prologue{Stage: s.Stage, match: match, teller: teller, shortcuts: o.Title.AllShortcuts()}
}

func (p *prologue) Traits() scene.Traits {
	traits := scene.Showing("prologue", p.match)
	traits.Idle = scene.DelaysAttract
	traits.Shortcuts = p.shortcuts
	return traits
}

func (p *prologue) Update(frame *controls.Frame) {
	p.match.Step(p.input.Read(frame, p.match, false))
	p.Audio.PlayGame(p.match)
	if frame.Pressed.Has(controls.Pause) || !p.teller.InPrologue() {
		p.Pop()
	}
}

func (p *prologue) Draw(c *render.Canvas) { p.match.Draw(c, p.GameView(0)) }
