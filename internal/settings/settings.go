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
	CRT        render.Tier `toml:"crt" comment:"off, lite, tube, full, or auto: tube until frames are missed"`
	Scanlines  int         `toml:"scanlines" comment:"These four are from 0 to 100."`
	Glow       int         `toml:"glow"`
	Curvature  int         `toml:"curvature"`
	Fade       int         `toml:"fade"`
	Horizontal bool        `toml:"horizontal_scanlines"`
	SideArt    bool        `toml:"side_art"`
	ExactRate  bool        `toml:"exact_rate" comment:"Keep the game's own rate on a display that is within 1% of it."`
	Calm       bool        `toml:"reduce_flashing" comment:"No flashes and no shaking."`
}

// AutoTier leaves the choice of tier to the program.
const AutoTier render.Tier = "auto"

// Tiers lists the values of Picture.CRT.
var Tiers = append([]render.Tier{AutoTier}, render.Tiers...)

// Look is the choices as the renderer takes them, once AutoTier has been decided.
func (p *Picture) Look() render.Look {
	return render.Look{
		Tier: p.CRT, Horizontal: p.Horizontal,
		Scanlines: float64(p.Scanlines) / 100, Glow: float64(p.Glow) / 100, Curvature: float64(p.Curvature) / 100, Fade: float64(p.Fade) / 100,
	}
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
		Picture:  Picture{CRT: AutoTier, Scanlines: 50, Glow: 50, Curvature: 50, Fade: 50, SideArt: true},
		Controls: Controls{Keyboard: controls.Desktop, DeadZone: 40},
	}
}

// check finds a value that is out of its range.
func (s *Settings) check() error {
	return errors.Join(
		within(s.Sound.Master, 0, 100), within(s.Sound.Music, 0, 100), within(s.Sound.Effects, 0, 100),
		among(s.Picture.CRT, Tiers), within(s.Picture.Scanlines, 0, 100), within(s.Picture.Glow, 0, 100),
		within(s.Picture.Curvature, 0, 100), within(s.Picture.Fade, 0, 100),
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
