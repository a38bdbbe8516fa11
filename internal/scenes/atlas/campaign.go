package atlas

import (
	"image"

	"upright/internal/controls"
	"upright/internal/lineup"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// campaignMap shows all of a campaign's levels. The stick goes along them in order, whichever way the road bends.
type campaignMap struct {
	scene.Base
	*Scenes
	offering lineup.Offering
	// menu has the stops in order, and then Back.
	menu    ui.Menu
	chosen  int // the level that the panel describes
	refused bool
	glide   image.Point // of the cursor, from where it belongs
}

// Campaign returns the map of a rule set that has one. It calls play once a level has been made the current one.
func (s *Scenes) Campaign(o lineup.Offering, play func()) scene.Scene {
	m := &campaignMap{Scenes: s, offering: o, chosen: s.Campaigns.Current(o)}
	for i, name := range o.Rules.LevelNames {
		m.menu.Items = append(m.menu.Items, ui.Button(name, func() { m.open(i+1, play) }))
	}
	m.menu.Items = append(m.menu.Items, ui.Button("Back", s.Pop))
	m.menu.Focus, m.menu.Back = m.chosen-1, s.Pop
	m.place(scene.Traits{}.Tube(false))
	return m
}

func (m *campaignMap) place(tube render.Tube) {
	for i, at := range m.offering.Rules.Campaign.Stops(tube.W, tube.H) {
		m.menu.Items[i].Area = stopArea(at)
	}
	m.menu.Items[m.back()].Area = backArea(tube, m.panel(tube).Min.Y+2)
}

// back is the place of Back in the menu.
func (m *campaignMap) back() int { return len(m.menu.Items) - 1 }

func (m *campaignMap) isOpen(level int) bool { return m.Campaigns.IsOpen(m.offering, level) }

func (m *campaignMap) open(level int, play func()) {
	m.refused = !m.isOpen(level)
	if !m.refused {
		m.Campaigns.Choose(m.offering, level)
		play()
	}
}

func (m *campaignMap) Traits() scene.Traits {
	traits := scene.About("campaign", m.offering.Title)
	traits.Menu = &m.menu
	traits.Idle = scene.DelaysAttract
	return traits
}

func (m *campaignMap) Update(frame *controls.Frame) {
	m.glide = m.glide.Mul(2).Div(3)
	m.refused = false

	m.Audio.Play(m.followStick(frame.Repeated))
	frame.Repeated &^= controls.Directions
	sound := m.menu.Update(frame)
	if m.refused {
		sound = ui.WentBack
	}
	m.Audio.Play(sound)
	if m.menu.Focus < m.back() {
		before := m.cursor()
		m.chosen = m.menu.Focus + 1
		m.glide = m.glide.Add(before.Sub(m.cursor()))
	}
}

func (m *campaignMap) followStick(pushed controls.Actions) ui.Sound {
	stops := len(m.menu.Items)
	switch {
	case pushed.Has(controls.Right), pushed.Has(m.onward()):
		m.menu.Focus = (m.menu.Focus + 1) % stops
	case pushed.Has(controls.Directions):
		m.menu.Focus = (m.menu.Focus + stops - 1) % stops
	default:
		return ui.Silent
	}
	return ui.Moved
}

// onward is up if the road ends higher than it starts, and else down.
func (m *campaignMap) onward() controls.Actions {
	if m.menu.Cell(m.back()-1).Min.Y < m.menu.Cell(0).Min.Y {
		return controls.Up
	}
	return controls.Down
}

// cursor is the middle of the chosen level's stop.
func (m *campaignMap) cursor() image.Point { return middleOf(m.menu.Cell(m.chosen - 1)) }
