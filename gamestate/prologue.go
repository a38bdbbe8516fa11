package gamestate

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/render"
)

// prologue shows the scene that opens a game, and none of the game.
type prologue struct {
	*Machine
	match *game.Match
	hands hands
}

// newPrologue returns nil if the rule set has no opening scene.
func newPrologue(m *Machine, o offering) *prologue {
	match, _ := game.NewMatch(o.title, o.rules, game.Defaults(o.title, o.rules)) // the defaults are valid
	if _, ok := match.Game.(game.Storyteller); !ok {
		return nil
	}
	return &prologue{Machine: m, match: match}
}

func (p *prologue) traits() traits {
	return traits{title: p.match.Title, rules: p.match.Rules, patient: true}
}

func (p *prologue) update(frame *controls.Frame) {
	p.match.Step(p.hands.input(frame, p.match, false))
	p.hear(p.match)
	if frame.Pressed.Has(controls.Pause) || !p.match.Game.(game.Storyteller).InPrologue() {
		p.pop()
	}
}

func (p *prologue) draw(c *render.Canvas) { p.match.Draw(c, p.view(0)) }
