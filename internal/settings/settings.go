// Package settings keeps the player's choices in a TOML file.
package settings

import (
	"errors"
	"fmt"
	"slices"

	"upright/internal/controls"
	"upright/render"
)

const format = 1

// Settings is every choice. The tags are the file's keys and comments.
type Settings struct {
	Format   int      `toml:"format" comment:"Upright rewrites this file when a setting changes."`
	Sound    Sound    `toml:"sound"`
	Picture  Picture  `toml:"picture"`
	Controls Controls `toml:"controls"`
	Assists  Assists  `toml:"assists"`
	Player   Player   `toml:"player"`
}

// Sound holds the volumes.
type Sound struct {
	Master  int `toml:"master" comment:"Volumes, from 0 to 100."`
	Music   int `toml:"music"`
	Effects int `toml:"effects"`
}

// Picture holds the choices about the screen.
type Picture struct {
	Fullscreen bool        `toml:"fullscreen"`
	CRT        render.Tier `toml:"crt" comment:"off or lite"`
	Calm       bool        `toml:"reduce_flashing" comment:"No flashes and no shaking."`
}

// Controls holds the choices about input.
type Controls struct {
	Keyboard controls.Preset `toml:"keyboard" comment:"desktop, mame or picade"`
	DeadZone int             `toml:"dead_zone" comment:"How far a stick must move to count, from 10 to 90."`
}

// Assists make games easier. Such games are ranked apart.
type Assists struct {
	Autofire bool `toml:"autofire" comment:"Games with an assist are ranked apart."`
	Slow     bool `toml:"slower_speed"`
}

// Player holds what the cabinet remembers of whoever played last.
type Player struct {
	Initials string `toml:"initials"`
}

// Defaults returns the settings of a new cabinet.
func Defaults() Settings {
	return Settings{
		Format:   format,
		Sound:    Sound{Master: 100, Music: 70, Effects: 100},
		Picture:  Picture{CRT: render.TierLite},
		Controls: Controls{Keyboard: controls.Desktop, DeadZone: 40},
	}
}

// check finds a value that is out of its range.
func (s *Settings) check() error {
	return errors.Join(
		within(s.Sound.Master, 0, 100), within(s.Sound.Music, 0, 100), within(s.Sound.Effects, 0, 100),
		among(s.Picture.CRT, render.Tiers),
		among(s.Controls.Keyboard, controls.Presets), within(s.Controls.DeadZone, 10, 90),
	)
}

func within(value, low, high int) error {
	if value < low || value > high {
		return fmt.Errorf("%d is not from %d to %d", value, low, high)
	}
	return nil
}

func among[T comparable](value T, choices []T) error {
	if !slices.Contains(choices, value) {
		return fmt.Errorf("%v is not one of %v", value, choices)
	}
	return nil
}
