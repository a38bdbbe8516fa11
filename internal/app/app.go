// Package app is the main loop. It joins the window, the clock, the controls
// and the disk to the cabinet.
package app

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"time"

	"upright/assets"
	"upright/gamestate"
	"upright/gamestate/game"
	"upright/internal/clock"
	"upright/internal/daily"
	"upright/internal/host"
	"upright/internal/replay"
	"upright/internal/store/settings"
	"upright/internal/system"
	"upright/internal/typeface"
)

// Config is everything that a run of the cabinet needs.
type Config struct {
	Platform host.Platform
	Time     clock.Source
	Window   host.WindowOptions
	Mute     bool
	// Flat is for measuring the picture, and Steady keeps its tier however slow it is.
	Flat, Steady  bool
	Folders       Folders
	FactoryScores []byte
	// Override changes settings for this run only.
	Override func(*settings.Settings)
	// Start puts the first scene on.
	Start func(*gamestate.Machine)
	// Record, if set, saves a copy of the game. It is called off the frame loop.
	Record func(*replay.Replay) error
	Warn   func(message string)
	// Executable is the Upright that is run to film a clip. If empty, it is this program.
	Executable string
}

// Run shows the cabinet until the player quits or the context ends. However it
// is left, a panic included, the window is closed and the files are written.
func Run(ctx context.Context, config Config) (err error) {
	collectEarly()
	var recordErr error
	defer func() { err = errors.Join(err, recordErr) }()
	data, err := openStores(config.Folders, config.FactoryScores, config.Window.Cabinet)
	if err != nil {
		return err
	}
	clips := &clipper{config: config, picture: &data.settings.Picture, notices: data.notices}
	defer clips.close() // it may wait, so the window and the files are closed first
	defer data.close(config.Warn)
	config.Override(&data.settings.Settings)

	if config.Window.Cabinet && system.Supervised() && os.Getenv("SDL_VIDEODRIVER") == "kmsdrm" {
		system.WaitForScreen(ctx, os.DirFS("/"), config.Warn)
		if ctx.Err() != nil {
			return nil
		}
	}
	config.Window.Warn = config.Warn
	config.Window.Mode = data.settings.Screen.Mode
	config.Window.PadMappings = config.Folders.PadMappings(config.Warn)
	config.Window.Fullscreen = data.settings.Picture.Fullscreen
	config.Window.Icon, _ = config.Platform.LoadPicture(assets.Icon) // a window can do without
	window, err := config.Platform.OpenWindow(config.Window)
	if err != nil {
		return err
	}
	defer window.Close()
	l := newLoop(config, window, data)
	defer l.sound.Close()
	l.clips = clips

	parts := gamestate.Config{
		Speaker: l.sound, ScreenSize: window.Size, Settings: data.settings, Scores: data.scores, Unfinished: data.unfinished, Books: data.ledger,
		Cabinet: config.Window.Cabinet, Describe: l.mapper.Describe, Rumble: l.rumble, Joysticks: l.mapper.Joysticks,
		SoundOutputs: l.sound.outputs, SoundTrouble: l.sound.trouble, Modes: window.Display().Modes,
		PowerOff: func() { l.askSystem("Shutting down.", system.PowerOff) },
		League:   data.league, Trials: data.trials, Stars: data.stars, Recall: data.recall, Roll: data.roll,
		Medals: data.medals, Days: data.days, Day: func() daily.Date { return daily.DateOf(time.Now()) },
		Quizzes: quizzesIn(config.Folders.Data, data.writer, config.Platform),
		Today:   func() string { return time.Now().Format(time.DateOnly) }, Random: rand.Uint64,
		SaveClip: func(recording *replay.Replay, from, to int) { clips.save(ctx, recording, from, to) },
	}
	if window.Display().Console && system.Supervised() {
		parts.LoginPrompt = func() { l.askSystem("Leaving for the login prompt.", system.OpenLoginPrompt) }
	}
	if err := loadArt(config.Platform, &parts); err != nil {
		return err
	}
	if config.Record != nil {
		parts.Record = func(recording *replay.Replay) {
			data.writer.Do("record", func() error {
				recordErr = config.Record(recording)
				return recordErr
			})
		}
	}
	l.machine = gamestate.New(parts)
	config.Start(l.machine)
	l.warnOfHiddenFaults()
	for ctx.Err() == nil && !l.machine.Done() {
		l.frame()
	}
	// Not deferred: after a panic the game may be halfway through a tick.
	l.machine.Close()
	return nil
}

func loadArt(platform host.Platform, parts *gamestate.Config) (err error) {
	parts.Fonts, err = LoadFonts(platform)
	if err != nil {
		return err
	}
	parts.Marquee, err = platform.LoadPicture(assets.Marquee)
	if err == nil {
		parts.Logo, err = platform.LoadPicture(assets.Logo)
	}
	if err != nil {
		return fmt.Errorf("cannot load the pictures: %w", err)
	}
	return nil
}

// LoadFonts opens the cabinet's faces.
func LoadFonts(platform host.Platform) (fonts game.Fonts, err error) {
	fonts.Text, err = platform.LoadFace(assets.TextFont, 9)
	if err == nil {
		fonts.Bold, err = platform.LoadFace(assets.BoldFont, 7)
	}
	if err != nil {
		return fonts, fmt.Errorf("cannot load the fonts: %w", err)
	}
	fonts.Prose = typeface.NewFace(SystemFonts(), platform.LoadFace)
	fonts.Code = assets.CodeFace(fonts.Prose)
	return fonts, nil
}
