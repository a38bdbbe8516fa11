package app

import (
	"upright/gamestate"
	"upright/internal/clock"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/render"
)

// loop is what lasts from one frame to the next.
type loop struct {
	*stores
	window  host.Window
	machine *gamestate.Machine
	clock   *clock.Clock
	mapper  *controls.Mapper
	warn    func(string)

	events []host.Event
	input  controls.Frame
	canvas render.Canvas
	// What the window was last told.
	fullscreen, pointer bool
}

func newLoop(config Config, window host.Window, machine *gamestate.Machine, data *stores) *loop {
	return &loop{
		stores: data, window: window, machine: machine, warn: config.Warn,
		clock: clock.New(config.Time), mapper: controls.NewMapper(machine.Controls()),
		fullscreen: config.Window.Fullscreen, pointer: true,
	}
}

func (l *loop) frame() {
	// Waiting comes first so that the input is fresh when it is used.
	ticks := l.clock.Wait(l.machine.TickRate())
	l.mapper.Config = l.machine.Controls()
	l.events = l.window.Poll(l.events[:0])
	for _, event := range l.events {
		if event.Kind == host.Quit {
			l.machine.Close()
			return
		}
		l.mapper.Feed(event)
	}
	for range ticks {
		l.input = l.mapper.Next(l.viewport())
		if l.machine.Update(&l.input); l.machine.Done() {
			return
		}
	}
	for _, notice := range l.writer.Notices() {
		l.warn(notice)
		l.machine.Tell(notice)
	}
	l.adjustWindow()

	viewport := l.viewport()
	l.machine.Draw(&l.canvas)
	l.window.Present(render.Picture{Canvas: &l.canvas, Viewport: viewport, Look: render.Look{Tier: l.settings.Picture.CRT}})
}

func (l *loop) viewport() render.Viewport {
	size := l.window.Size()
	l.machine.Portrait = size.Y > size.X
	return render.Fit(l.machine.Tube(), size, render.Mount{})
}

func (l *loop) adjustWindow() {
	if wanted := l.settings.Picture.Fullscreen; wanted != l.fullscreen {
		l.fullscreen = wanted
		l.window.SetFullscreen(wanted)
	}
	if wanted := l.input.Device == controls.Mouse; wanted != l.pointer {
		l.pointer = wanted
		l.window.ShowPointer(wanted)
	}
}
