package viewer

import (
	"fmt"

	"upright/internal/controls"
	"upright/internal/reel"
	"upright/internal/scene"
	"upright/internal/ui"
	"upright/render"
)

// clipMenu saves a stretch of the replay as a GIF.
type clipMenu struct {
	scene.Base
	*Scenes
	viewer *viewer
	menu   ui.Menu
}

func newClipMenu(v *viewer) *clipMenu {
	v.Audio.Hush()
	m := &clipMenu{Scenes: v.Scenes, viewer: v}
	now := v.target
	var items []ui.Item
	if from := v.clipFrom; from >= 0 {
		label := fmt.Sprintf("Save %s to %s", ui.Clock(min(from, now)), ui.Clock(max(from, now)))
		items = append(items, ui.Button(label, func() { m.save(min(from, now), max(from, now)) }))
	}
	m.menu = ui.Menu{Back: m.Pop, Items: append(items,
		ui.Button("Save the last ten seconds", func() { m.save(max(now-reel.UsualClipTicks, 0), now) }),
		ui.Button("Start a clip here", m.mark),
		ui.Button("Back", m.Pop),
	)}
	return m
}

func (m *clipMenu) mark() {
	m.viewer.clipFrom = m.viewer.target
	m.Tell("Go to where the clip should end, and choose Save a clip again.")
	m.Pop()
}

func (m *clipMenu) save(from, to int) {
	switch {
	case to == from:
		m.Tell("That clip would be empty.")
	case to-from > reel.MaxClipTicks:
		m.Tell(fmt.Sprintf("A clip may last %s at the most.", ui.Clock(reel.MaxClipTicks)))
	default:
		m.SaveClip(m.viewer.player.Replay, from, to)
		m.viewer.clipFrom = -1
	}
	m.Pop()
}

func (m *clipMenu) Traits() scene.Traits {
	traits := m.viewer.Traits()
	traits.Name = "clip"
	traits.Menu = &m.menu
	traits.Overlay = true
	traits.Idle = scene.DelaysAttract
	return traits
}

func (m *clipMenu) Update(frame *controls.Frame) { m.UpdateMenu(&m.menu, frame) }

func (m *clipMenu) Draw(c *render.Canvas) {
	m.viewer.Draw(c)
	m.Theme.Veil(c)
	panel := render.Rect(c.W/2-88, c.H/2-60, 176, 44+m.menu.Height())
	m.Theme.Panel(c, panel)
	m.Theme.Title(c, panel.Min.Y+10, 2, "CLIP")
	m.menu.Draw(c, m.Theme, render.Rect(c.W/2-78, panel.Min.Y+34, 156, m.menu.Height()))
	m.DrawHints(c, &m.menu, "Back")
}
