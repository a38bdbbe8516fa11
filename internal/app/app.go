// Package app is the main loop. It joins the window, the clock and the controls
// to the cabinet.
package app

import (
	"context"
	"fmt"

	"upright/assets"
	"upright/gamestate"
	"upright/gamestate/game"
	"upright/internal/clock"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/render"
)

// Config is everything that a run of the cabinet needs.
type Config struct {
	Platform host.Platform
	Time     clock.Source
	Window   host.WindowOptions
	Look     render.Look
	Mute     bool
	Match    *game.Match
	// Attract starts with the game's attract pages instead of play.
	Attract bool
	Warn    func(message string)
}

// Run shows the cabinet until the player quits or the context ends. However it
// is left, a panic included, the window is closed first.
func Run(ctx context.Context, config Config) error {
	config.Window.Warn = config.Warn
	window, err := config.Platform.OpenWindow(config.Window)
	if err != nil {
		return err
	}
	defer window.Close()
	speaker := openSpeaker(config)
	defer speaker.Close()
	fonts, err := LoadFonts(config.Platform)
	if err != nil {
		return err
	}

	machine := gamestate.New(config.Match, fonts, speaker)
	if !config.Attract {
		machine.Play(config.Match)
	}
	pace, mapper, canvas := clock.New(config.Time), controls.NewMapper(), &render.Canvas{}
	var events []host.Event
	var frame controls.Frame
	for ctx.Err() == nil && !machine.Done() {
		// Waiting comes first so that the input is fresh when it is used.
		ticks := pace.Wait(machine.TickRate())
		events = window.Poll(events[:0])
		for _, event := range events {
			if event.Kind == host.Quit {
				return nil
			}
			mapper.Feed(event)
		}
		viewport := render.Fit(machine.Tube(), window.Size(), render.Mount{})
		for range ticks {
			frame = mapper.Next(viewport)
			if frame.Pressed.Has(controls.Fullscreen) {
				config.Window.Fullscreen = !config.Window.Fullscreen
				window.SetFullscreen(config.Window.Fullscreen)
			}
			machine.Update(&frame)
		}
		machine.Draw(canvas)
		window.Present(render.Picture{Canvas: canvas, Viewport: viewport, Look: config.Look})
	}
	return nil
}

func openSpeaker(config Config) host.Speaker {
	if config.Mute {
		return host.Silence{}
	}
	speaker, err := config.Platform.OpenSpeaker(host.SpeakerOptions{Files: assets.Sounds, Warn: config.Warn})
	if err != nil {
		config.Warn(fmt.Sprintf("no sound (%v); playing on in silence", err))
		return host.Silence{}
	}
	return speaker
}

// LoadFonts opens the cabinet's faces.
func LoadFonts(platform host.Platform) (fonts game.Fonts, err error) {
	if fonts.Text, err = platform.LoadFace(assets.TextFont, 9); err == nil {
		fonts.Bold, err = platform.LoadFace(assets.BoldFont, 7)
	}
	if err != nil {
		return fonts, fmt.Errorf("cannot load the fonts: %w", err)
	}
	return fonts, nil
}
