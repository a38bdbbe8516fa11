package app

import (
	"fmt"
	"time"

	"upright/gamestate"
	"upright/internal/clock"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/settings"
	"upright/internal/system"
	"upright/render"
)

// loop is what lasts from one frame to the next.
type loop struct {
	*stores
	config  Config
	window  host.Window
	machine *gamestate.Machine
	clock   *clock.Clock
	mapper  *controls.Mapper
	scenery scenery
	sound   *sound
	clips   *clipper
	service service
	told    windowState

	events []host.Event
	input  controls.Frame
	canvas render.Canvas

	meter     clock.Meter
	began     time.Duration // the last frame
	showStats bool
	autoTier  autoTier
}

func newLoop(config Config, window host.Window, data *stores) *loop {
	l := &loop{
		stores: data, config: config, window: window,
		clock: clock.New(config.Time), mapper: controls.NewMapper(controls.Config{}, window.KeyName),
		scenery: scenery{platform: config.Platform, files: data.writer, notices: data.notices, folder: config.Folders.Config},
		sound:   newSound(config, data.notices), service: service{supervised: system.Supervised()},
		began: config.Time.Now(), autoTier: newAutoTier(window.Display().Shaders), told: windowState{fullscreen: config.Window.Fullscreen, pointer: true},
	}
	l.sound.update(l.began, l.settings.Sound)
	return l
}

func (l *loop) frame() {
	// Waiting comes first so that the input is fresh when it is used.
	rate := l.machine.TickRate()
	l.clock.Exact = l.settings.Picture.ExactRate
	l.clock.Refresh = l.window.Display().RefreshRate
	ticks := l.clock.Wait(rate)
	now := l.config.Time.Now()
	pressed := l.play(ticks)
	if l.machine.Done() {
		return
	}
	l.writer.CheckAlive()
	l.clips.poll()
	for _, text := range l.notices.Take() {
		l.tell(text)
	}
	l.adjustWindow()
	l.sound.hushed = l.unseen()
	l.sound.update(now, l.settings.Sound)

	picture := l.paint(now - l.began)
	l.began = now
	period := l.period(rate)
	l.showStats = l.showStats != pressed.Has(controls.Stats)
	if l.showStats {
		drawStats(&l.canvas, l.machine.Fonts.Text, &l.meter, period, picture.Look.Tier)
	}
	if pressed.Has(controls.Screenshot) {
		saveScreenshot(l.writer, l.notices, l.config.Folders.Data, l.window.Capture(picture))
	}
	painted := l.config.Time.Now()
	if l.choosesTier() && l.autoTier.trial.running {
		l.drawTrial(picture)
	}
	swap := l.window.Present(picture)
	presented := l.config.Time.Now()
	l.adjustTier(clock.Frame{Interval: picture.Elapsed, Work: painted - now, Drawing: presented - painted - swap, Swap: swap}, period)
	l.serve(presented)
	tidyMemory()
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
		case host.SoundAdded:
			l.sound.added()
		case host.SoundLost:
			l.sound.lost()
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
	p.Backdrop = l.backdrop(p)
	if l.settings.Picture.SideArt && !p.Look.Flat && !l.machine.Dimmed() {
		p.SideArt, p.Bezel = l.scenery.surround(l.machine, l.input.Labels, p.Viewport)
	}
	return p
}

func (l *loop) backdrop(p render.Picture) *render.Canvas {
	// A backdrop lines up with its game only on the game's own tube.
	if title := l.machine.Title(); l.machine.ShowsBackdrop() && title.Tube == p.Viewport.Tube && p.Look.Tier == render.TierFull {
		return l.scenery.backdropFor(title)
	}
	return nil
}

// drawTrial draws a picture in the full tier, to be drawn over before it is seen.
func (l *loop) drawTrial(p render.Picture) {
	p.Look.Tier = render.TierFull
	p.Backdrop = l.backdrop(p)
	p.Elapsed = 0 // or the phosphor would fade twice
	l.window.Render(p)
}

func (l *loop) look() render.Look {
	look := l.settings.Picture.Look()
	look.Flat = l.config.Flat
	if look.Tier == settings.AutoTier {
		look = l.autoTier.apply(look)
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

// choosesTier is false for a minimised window too, which draws nothing and so says nothing of the machine.
func (l *loop) choosesTier() bool {
	return l.settings.Picture.CRT == settings.AutoTier && !l.config.Steady && !l.window.Minimized()
}

func (l *loop) adjustTier(frame clock.Frame, period time.Duration) {
	slow := l.meter.Add(frame, period)
	if !l.choosesTier() {
		l.meter.Idle = 0
		return
	}
	if l.autoTier.update(&l.meter, slow, l.machine.AtBreak()) {
		l.notices.Once(string(l.autoTier.now), fmt.Sprintf("Frames were being missed, so the picture has stepped down to %q.", l.autoTier.now))
	}
}

func (l *loop) tell(text string) {
	l.config.Warn(text)
	l.machine.Tell(text)
}
