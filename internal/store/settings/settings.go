// Package settings keeps the player's choices in a TOML file.
package settings

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"upright/internal/controls"
	"upright/internal/host"
	"upright/render"
)

const format = 1

// Settings is every choice. The tags are the file's keys and comments.
type Settings struct {
	Format   int      `toml:"format" comment:"Upright rewrites this file when a setting changes."`
	Sound    Sound    `toml:"sound"`
	Picture  Picture  `toml:"picture"`
	Screen   Screen   `toml:"screen"`
	Controls Controls `toml:"controls"`
	Assists  Assists  `toml:"assists"`
	Player   Player   `toml:"player"`
	League   League   `toml:"league"`
	Cabinet  Cabinet  `toml:"cabinet" comment:"These and the two tables after them are for --cabinet."`

	Withdrawn map[string]bool   `toml:"withdrawn" comment:"Games that are not offered, as in \"invaders/rapid\" = true"`
	Switches  map[string]int    `toml:"switches" comment:"As in \"invaders/1978/lives\" = 5"`
	Bindings  map[string]string `toml:"bindings" comment:"By device. An empty one has the usual controls."`
	Ignored   map[string]bool   `toml:"ignored" comment:"Joysticks that are switched off."`
	Reached   map[string]int    `toml:"reached" comment:"The furthest level, by game."`
	Told      map[string]bool   `toml:"told" comment:"Games whose opening has been seen, and is now skipped."`
	Won       map[string]bool   `toml:"won" comment:"Games that have been won, and so have opened another."`
	Lessons   map[string]bool   `toml:"lessons" comment:"Those that have been passed."`
}

// Sound holds the volumes and the output.
type Sound struct {
	Master  int    `toml:"master" comment:"Volumes, from 0 to 100."`
	Music   int    `toml:"music"`
	Effects int    `toml:"effects"`
	Mono    bool   `toml:"mono" comment:"For one speaker: the whole mix goes to both channels."`
	Output  string `toml:"output" comment:"Empty for the system's choice. \"upright doctor\" lists the others."`
	Buffer  int    `toml:"buffer" comment:"In samples: 256, 512, 1024, 2048 or 4096."`
}

// Picture holds the choices about the screen.
type Picture struct {
	Fullscreen bool        `toml:"fullscreen"`
	CRT        render.Tier `toml:"crt" comment:"off, lite, tube, full, or auto: the best that the machine keeps up with"`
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

// Buffers lists the values of Sound.Buffer.
var Buffers = []int{256, 512, 1024, 2048, 4096}

// Screen holds how the screen is built in.
type Screen struct {
	Rotation int    `toml:"rotation" comment:"Of the picture, clockwise: 0, 90, 180 or 270."`
	MarginX  int    `toml:"margin_x" comment:"The percentage that overscan hides at each side, from 0 to 15."`
	MarginY  int    `toml:"margin_y"`
	Aspect   string `toml:"aspect" comment:"The screen's true shape, if its pixels are not square: auto, 4:3 or 16:9."`
	Mode     string `toml:"mode" comment:"With no desktop: auto (60 Hz, up to 1080 lines), system, or as in 1280x720@60."`
}

// The values of Screen's fields.
var (
	Rotations = []int{0, 90, 180, 270}
	Aspects   = []string{"auto", "4:3", "16:9"}
)

// MaxMargin is the most overscan that can be made up for.
const MaxMargin = 15

// Mount is the choices as a viewport takes them.
func (s *Screen) Mount() render.Mount {
	aspect := [...]float64{0, 4.0 / 3, 16.0 / 9}[slices.Index(Aspects, s.Aspect)]
	return render.Mount{Rotation: s.Rotation, Margin: image.Pt(s.MarginX, s.MarginY), Aspect: aspect}
}

// Cabinet holds the operator's choices.
type Cabinet struct {
	SetUp          bool `toml:"set_up" comment:"Make this false to be asked the first boot's questions again."`
	CoinsPerCredit int  `toml:"coins_per_credit" comment:"0 for free play, or up to 20."`
	HidePrices     bool `toml:"hide_prices"`
	AllowPractice  bool `toml:"allow_practice" comment:"Rewinding, practice and taking over a replay, when play is not free."`
	AttractSound   bool `toml:"attract_sound"`
	Cocktail       bool `toml:"cocktail" comment:"Turn the picture round for player 2."`
	AllowQuit      bool `toml:"allow_quit" comment:"By Select and Start."`
	Locked         bool `toml:"service_button_only" comment:"No held buttons open the operator's menu or set up the controls."`
}

// Controls holds the choices about input.
type Controls struct {
	Keyboard controls.Preset `toml:"keyboard" comment:"desktop, mame or picade"`
	DeadZone int             `toml:"dead_zone" comment:"How far a stick must move to count, from 10 to 90."`
	Rumble   bool            `toml:"rumble"`
	Swap     bool            `toml:"swap_players"`
}

// Assists make games easier. Such games are ranked apart.
type Assists struct {
	Autofire bool `toml:"autofire" comment:"Games with an assist are ranked apart."`
	Slow     bool `toml:"slower_speed"`
	Coach    bool `toml:"coach"`
}

// Player holds what the cabinet remembers of whoever played last.
type Player struct {
	Initials string `toml:"initials"`
}

// League holds where scores are shared.
type League struct {
	Address string `toml:"address" comment:"As in \"http://192.168.1.5:8078\". While it is empty, nothing is contacted."`
}

// Defaults returns the settings of a new cabinet.
func Defaults() Settings {
	return Settings{
		Format:   format,
		Sound:    Sound{Master: 100, Music: 70, Effects: 100, Buffer: host.UsualBuffer},
		Picture:  Picture{CRT: AutoTier, Scanlines: 50, Glow: 50, Curvature: 50, Fade: 50, SideArt: true},
		Controls: Controls{Keyboard: controls.Desktop, DeadZone: 40, Rumble: true},
		Screen:   Screen{Aspect: "auto", Mode: host.AutoMode},

		Withdrawn: map[string]bool{}, Switches: map[string]int{}, Bindings: map[string]string{},
		Ignored: map[string]bool{}, Reached: map[string]int{}, Lessons: map[string]bool{},
		Told: map[string]bool{}, Won: map[string]bool{},
	}
}

// check finds a value that is out of its range.
func (s *Settings) check() error {
	for _, binding := range s.Bindings {
		if _, err := controls.ParseBinding(binding); err != nil {
			return err
		}
	}
	return errors.Join(
		host.CheckMode(s.Screen.Mode),
		among(s.Sound.Buffer, Buffers), within(s.Cabinet.CoinsPerCredit, 0, 20),
		among(s.Screen.Rotation, Rotations), within(s.Screen.MarginX, 0, MaxMargin), within(s.Screen.MarginY, 0, MaxMargin), among(s.Screen.Aspect, Aspects),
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
