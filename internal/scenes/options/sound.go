package options

import (
	"cmp"
	"strconv"

	"upright/internal/controls"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/store/settings"
	"upright/internal/ui"
)

// soundPage keeps its list of outputs up to date, since this is where one is plugged in.
type soundPage struct {
	*widget.Page
	scenes *Scenes
	ticks  int
}

// Sound returns the page of volumes and outputs.
func (s *Scenes) Sound(extra ...ui.Item) scene.Scene {
	sound := &s.Settings.Sound
	items := []ui.Item{
		widget.Slider(s.Settings, "Master", &sound.Master, 0, 100, "Everything."),
		widget.Slider(s.Settings, "Music", &sound.Music, 0, 100, "In the menus, and in games that have any."),
		widget.Slider(s.Settings, "Effects", &sound.Effects, 0, 100, "Shots, bursts and buttons."),
		widget.Toggle(s.Settings, "Mono", &sound.Mono, "For one speaker: all the sound goes to both sides."),
		s.outputList(),
		widget.List(s.Settings, "Buffer", &sound.Buffer, settings.Buffers, strconv.Itoa, "Make it larger if the sound crackles, as it may over HDMI."),
		ui.Button("Test tone", func() { s.Audio.Play("tone") }).Explained("A steady second of 440 Hz."),
	}
	page := widget.NewPage(s.Stage, "SOUND", append(items, extra...)...)
	page.Warning = s.SoundTrouble
	return &soundPage{Page: page, scenes: s}
}

func (s *Scenes) outputList() ui.Item {
	ids, names := []string{""}, map[string]string{"": "Automatic"}
	for _, output := range s.SoundOutputs() {
		ids = append(ids, output.ID)
		names[output.ID] = output.Name
	}
	return widget.List(s.Settings, "Output", &s.Settings.Sound.Output, ids, func(id string) string { return cmp.Or(names[id], id) }, "Where the sound goes.")
}

func (p *soundPage) Update(frame *controls.Frame) {
	p.ticks++
	if p.ticks%scene.Second == 0 {
		list := p.scenes.outputList()
		p.Menu.Items[p.Menu.Find(list.Label)] = list
	}
	p.Page.Update(frame)
}
