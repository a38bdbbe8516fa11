// Package scene is what a screen of the cabinet is, and what the machine offers it.
// The screens themselves are in the packages under internal/scenes.
package scene

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/ui"
	"upright/render"
)

// Second is the ticks in a second.
const Second = game.TicksPerSecond

// Scene is one screen. A menu and a game are the same kind of thing.
type Scene interface {
	// Enter is called whenever the scene comes to the top: when it is opened, and
	// when those above it have gone.
	Enter()
	// Update plays one tick of the top scene. Only Update may navigate.
	Update(*controls.Frame)
	// Draw paints the whole canvas. It may be called any number of times a tick.
	Draw(*render.Canvas)
	Traits() Traits
	// Leave is called once, when the scene is taken off the stack for any reason:
	// by its own choice, by a timeout, or because the program is ending.
	Leave()
}

// Base gives a scene an Enter and a Leave that do nothing.
type Base struct{}

func (Base) Enter() {}
func (Base) Leave() {}

// Idle says what becomes of a scene when nobody touches a control.
type Idle int

const (
	// YieldsToAttract lets attract mode start after half a minute.
	YieldsToAttract Idle = iota
	// DelaysAttract waits for ever at a desktop, and for minutes in a cabinet.
	DelaysAttract
	// BlocksAttract is for a scene that ends by itself.
	BlocksAttract
)

// Traits is what a scene asks of the machine, just now.
type Traits struct {
	// These say what is on the screen. Tests find their way by them.
	Name   string
	Prompt string      // what a scene with no menu asks for
	Menu   *ui.Menu    // nil while there is nothing to choose
	Match  *game.Match // nil if no game is shown

	Title *game.Title   // whose tube and tick rate to use; nil for the cabinet's
	Rules *game.RuleSet // with a title, for its instruction card
	// Decor is the title whose side art to show, for a scene that is not on its tube.
	Decor *game.Title
	// Framed enlarges the title's tube by a quarter each way, for room round the game.
	Framed bool
	// Wide asks for room beside a title whose tube is sideways, on a screen that has some.
	Wide  bool
	Slow  bool   // run at the assist's slower speed
	Turn  int    // degrees to rotate the picture by
	Music string // plays unless a game asks for its own
	// Overlay is set for a scene that draws the one before it, and needs no fade.
	Overlay bool

	Idle Idle
	// Engaged is set while the player would lose something by being taken elsewhere.
	Engaged bool
	// Playing is set while a game is running or just over, when buttons are held for long.
	Playing bool
	// Raw is set for a scene about the controls themselves, which then have no other meaning.
	Raw       bool
	Typing    bool // letter keys type instead of steering
	Shortcuts []game.Shortcut
}

// Tube is what the scene is drawn for, on a screen that is upright or not.
func (t Traits) Tube(portrait bool) render.Tube {
	switch {
	case t.Title != nil:
		return t.titleTube(portrait)
	case portrait:
		return render.Tube{W: 240, H: 320, Sideways: true}
	default:
		return render.Tube{W: 320, H: 240}
	}
}

func (t Traits) titleTube(portrait bool) render.Tube {
	tube := t.Title.Tube
	if t.Framed {
		tube.W, tube.H = tube.W*5/4, tube.H*5/4
	}
	if t.Wide && !portrait {
		tube = tube.Widened()
	}
	return tube
}

// Showing returns the traits of a scene that shows a game on its own tube.
func Showing(name string, match *game.Match) Traits {
	return Traits{Name: name, Match: match, Title: match.Title, Rules: match.Rules}
}

// Navigator moves between scenes, which lie in a stack. At its bottom is the home
// scene: the main menu, or the welcome screen of a machine with one game.
type Navigator interface {
	Push(Scene)
	Replace(Scene)
	Pop()
	// Home leaves every scene but the bottom one.
	Home()
	// Open leaves every scene but the bottom one, and pushes these.
	Open(...Scene)
	// StandBy leaves every scene, and makes a fresh home for the next player.
	StandBy()
	// Quit leaves every scene, which ends the program.
	Quit()
	// Forward has the scene that is now on top act on this tick's input too.
	Forward(*controls.Frame)
	// FadeIn is for a scene that changes its whole picture.
	FadeIn()
}

// Notifier shows things over whatever scene is on top.
type Notifier interface {
	Tell(notice string)
	// ShowCredits shows the credits for a moment, and asks for a coin if there are fewer than needed.
	ShowCredits(needed int)
}
