package game

import "upright/render"

// Fonts are the cabinet's faces.
type Fonts struct {
	Text  render.Face // small, with lower case
	Bold  render.Face // capitals and figures, for headings
	Prose render.Face // larger, and with every letter that the machine has
	Code  render.Face // of a fixed width. It may be nil in a View that a program has made itself.
}

// View is what the cabinet lends a game for drawing. None of it may enter the
// game's state.
type View struct {
	Fonts
	HighScore int64
	// Clock is filled in by the Match. While it runs, a game shows it in place of the lives.
	Clock Clock
	// FireName and AltName are what the device in use calls the two buttons.
	FireName, AltName string
	Keyboard          bool // the player is at a desktop keyboard, where Title.Shortcuts work
	OneButton         bool // the device has no second button, and AltName may be the stick
	Paused            bool
	// Calm asks for no flashing and no shaking.
	Calm bool
	// CoinsPerCredit is 0 on free play.
	CoinsPerCredit int
	Credits        int
	// HidePrices leaves the prices off the coin page.
	HidePrices bool
}
