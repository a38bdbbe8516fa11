// Package gamestate is the cabinet: the scene machine, and the scenes that
// every game shares.
package gamestate

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/render"
)

// scene is one screen of the cabinet. A menu and a game are the same kind of thing.
type scene interface {
	update(*controls.Frame)
	draw(*render.Canvas)
}

// Machine runs one scene at a time.
type Machine struct {
	speaker host.Speaker
	view    game.View
	options game.Options
	title   *game.Title
	rules   *game.RuleSet
	scene   scene
	loops   host.Loops // what the scene wants to hear; it must ask on every tick
	done    bool
}

// New returns a machine that shows a game's attract pages until someone plays.
func New(match *game.Match, fonts game.Fonts, speaker host.Speaker) *Machine {
	m := &Machine{speaker: speaker, view: game.View{Fonts: fonts}, options: match.Options, title: match.Title, rules: match.Rules}
	m.scene = newAttract(m)
	return m
}

// Play goes straight into a game.
func (m *Machine) Play(match *game.Match) { m.scene = newPlay(m, match) }

// Update plays one tick.
func (m *Machine) Update(frame *controls.Frame) {
	m.loops = host.Loops{}
	m.scene.update(frame)
	m.speaker.Sustain(m.loops)
}

// Draw paints the scene, resizing the canvas to its tube.
func (m *Machine) Draw(c *render.Canvas) {
	c.Resize(m.title.Tube.W, m.title.Tube.H)
	m.scene.draw(c)
}

// Tube is what the scene is drawn for.
func (m *Machine) Tube() render.Tube { return m.title.Tube }

// TickRate is how many times a second Update should be called.
func (m *Machine) TickRate() float64 { return m.title.TickRate }

// Done reports whether the player has asked to quit.
func (m *Machine) Done() bool { return m.done }
