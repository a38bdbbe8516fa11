package app

import (
	"fmt"
	"slices"
	"time"

	"upright/gamestate"
	"upright/internal/background"
	"upright/internal/clock"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/settings"
	"upright/render"
)

// loop is what lasts from one frame to the next.
type loop struct {
	*stores
	config     Config
	window     host.Window
	machine    *gamestate.Machine
	clock      *clock.Clock
	mapper     *controls.Mapper
	scenery    scenery
	speaker    switchedSpeaker
	speakerFor settings.Sound // its output and buffer

	poweringOff *background.Task[error]

	events []host.Event
	input  controls.Frame
	canvas render.Canvas

	meter     clock.Meter
	began     time.Duration // the last frame
	showStats bool
	autoTier  render.Tier // the best that the machine has kept up with

	// What the window was last told.
	fullscreen, pointer bool
}

func newLoop(config Config, window host.Window, data *stores) *loop {
	l := &loop{
		stores: data, config: config, window: window,
		clock: clock.New(config.Time), mapper: controls.NewMapper(controls.Config{}, window.KeyName),
		scenery: scenery{platform: config.Platform, files: data.writer, notices: data.notices, folder: config.Folders.Config},
		began:   config.Time.Now(), autoTier: render.TierTube, fullscreen: config.Window.Fullscreen, pointer: true,
	}
	if !window.Display().Shaders {
		l.autoTier = render.TierLite
	}
	l.openSpeaker()
	return l
}

func (l *loop) frame() {
	// Waiting comes first so that the input is fresh when it is used.
	rate := l.machine.TickRate()
	l.clock.Exact = l.settings.Picture.ExactRate
	ticks := l.clock.Wait(rate)
	now := l.config.Time.Now()
	pressed := l.play(ticks)
	if l.machine.Done() {
		return
	}
	l.writer.CheckAlive()
	l.checkPowerOff()
	for _, text := range l.notices.Take() {
		l.tell(text)
	}
	l.adjustWindow()
	l.adjustSpeaker()

	picture := l.paint(now - l.began)
	l.began = now
	l.meter.Work = l.config.Time.Now() - now
	period := l.period(rate)
	if l.meter.Add(picture.Elapsed, period) {
		l.stepDown()
	}
	l.showStats = l.showStats != pressed.Has(controls.Stats)
	if l.showStats {
		drawStats(&l.canvas, l.machine.Fonts.Text, &l.meter, period, picture.Look.Tier)
	}
	if pressed.Has(controls.Screenshot) {
		saveScreenshot(l.writer, l.notices, l.config.Folders.Data, l.window.Capture(picture))
	}
	l.window.Present(picture)
}

// play reads the devices and plays the ticks. It returns all that was pressed.
func (l *loop) play(ticks int) (pressed controls.Actions) {
	l.mapper.Configure(l.machine.Controls())
	l.events = l.window.Poll(l.events[:0])
	for _, event := range l.events {
		l.mapper.Feed(event)
		switch event.Kind {
		case host.Quit:
			l.machine.Close()
		case host.FileDropped:
			l.machine.Drop(event.Path)
		default:
		}
	}
	for ; ticks > 0 && !l.machine.Done(); ticks-- {
		l.input = l.mapper.Next(l.viewport())
		pressed |= l.input.Pressed
		l.input.Pressed &^= controls.Stats | controls.Screenshot
		l.machine.Update(&l.input)
	}
	return pressed
}

func (l *loop) paint(elapsed time.Duration) render.Picture {
	p := render.Picture{Canvas: &l.canvas, Viewport: l.viewport(), Look: l.look(), Elapsed: elapsed}
	l.machine.Draw(&l.canvas)
	if p.Look.Tier == render.TierFull && !l.machine.Dimmed() {
		p.Backdrop = l.scenery.backdropFor(l.machine.Title())
	}
	if l.settings.Picture.SideArt && !p.Look.Flat && !l.machine.Dimmed() {
		p.SideArt = l.scenery.sideArtOf(l.machine, l.input.Labels, p.Viewport)
	}
	return p
}

func (l *loop) look() render.Look {
	look := l.settings.Picture.Look()
	look.Flat = l.config.Flat
	if look.Tier == settings.AutoTier {
		look.Tier = l.autoTier
	}
	if look.Glass() && !l.window.Display().Shaders {
		look.Tier = render.TierLite
	}
	return look
}

func (l *loop) viewport() render.Viewport {
	v := render.Fit(l.machine.Tube(), l.window.Size(), l.machine.Mount())
	v.Bend = l.look().Bend()
	return v
}

// period is how often a frame can be expected: a slow display is not a miss.
func (l *loop) period(rate float64) time.Duration {
	if hz := l.window.Display().RefreshRate; hz > 0 {
		rate = min(rate, float64(hz))
	}
	return time.Duration(float64(time.Second) / rate)
}

func (l *loop) stepDown() {
	if l.settings.Picture.CRT != settings.AutoTier || l.autoTier == render.TierOff || l.config.Steady {
		return
	}
	l.autoTier = render.Tiers[slices.Index(render.Tiers, l.autoTier)-1]
	l.tell(fmt.Sprintf("Frames were being missed, so the picture has stepped down to %q.", l.autoTier))
}

func (l *loop) tell(text string) {
	l.config.Warn(text)
	l.machine.Tell(text)
}
