package widget

import (
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/scene"
)

const (
	autofirePeriod = 10 // ticks
	pauseHold      = 2 * scene.Second
	// maxPointer keeps a pointer that is far outside the picture within an Input's range.
	maxPointer = 9999
)

// PlayerInput turns what the players do into a game's input. The assists and the mouse
// work here, outside the game, so a replay holds only plain buttons.
type PlayerInput struct {
	armed    controls.Actions     // pressed since play began, and not left over from a menu
	pointer  game.Pointer         // where the mouse was last used
	steering bool                 // the mouse is in charge
	fireHeld [game.MaxPlayers]int // ticks
	downHeld int                  // ticks
}

// Release forgets what is held, for when play stops.
func (p *PlayerInput) Release() { *p = PlayerInput{pointer: p.pointer} }

// HoldOn is for a start that the player has seen coming, and so is holding buttons for.
func (p *PlayerInput) HoldOn(frame *controls.Frame) {
	p.Release()
	p.armed = frame.Held
}

// AsksToPause also takes a long pull on the stick, for a panel with no pause button.
func (p *PlayerInput) AsksToPause(frame *controls.Frame) bool {
	p.downHeld++
	if frame.Held&^controls.Down != 0 || !frame.Held.Has(controls.Down) {
		p.downHeld = 0
	}
	return frame.Pressed.Has(controls.Pause) || p.downHeld >= pauseHold
}

// Read returns the input for one tick.
func (p *PlayerInput) Read(frame *controls.Frame, match *game.Match, autofire bool) game.Input {
	const buttons = controls.Fire | controls.Alt | controls.Click
	p.armed |= frame.Pressed | ^frame.Held
	held := frame.Held &^ (buttons &^ p.armed)
	// The player has come back from the pause menu, so the game's own pause must end too.
	if match.Paused() {
		held = controls.Actions(match.Resume())
	}

	in := game.Press(held.Buttons())
	if match.Options.Together {
		in.Players = [...]game.Buttons{held.Of(0), held.Of(1)}
	}
	if match.Title.Pointer {
		in.Pointer = p.point(frame, held.Has(controls.Click))
	}
	if steerable, ok := match.Game.(game.Steerable); ok {
		in.Players[0] |= p.steer(frame, steerable, in.Players[0], held.Has(controls.Click))
	}
	// Autofire would turn a story's pages.
	teller, hasStory := match.Game.(game.Storyteller)
	p.repeatFire(&in, autofire && (!hasStory || !teller.Telling()))
	if match.Rules.Commands {
		in = in.With(frame.Command)
	}
	return in
}

func (p *PlayerInput) point(frame *controls.Frame, clicking bool) game.Pointer {
	if frame.PointerMoved || clicking {
		p.pointer.X = int16(game.Clamp(frame.Pointer.X, -1, maxPointer))
		p.pointer.Y = int16(game.Clamp(frame.Pointer.Y, -1, maxPointer))
	}
	p.pointer.Down = clicking
	return p.pointer
}

// steer returns the buttons that the mouse stands for. A click puts it in charge, and
// the stick takes over again.
func (p *PlayerInput) steer(frame *controls.Frame, g game.Steerable, stick game.Buttons, clicking bool) game.Buttons {
	p.steering = (p.steering || frame.Held.Has(controls.Click)) && !stick.Has(game.Left|game.Right|game.Up|game.Down)
	if !p.steering {
		return 0
	}
	buttons := g.Steer(frame.Pointer.X, frame.Pointer.Y)
	if clicking {
		buttons |= game.Fire
	}
	return buttons
}

// repeatFire lets a held fire button go for half of each period, if autofire is on.
func (p *PlayerInput) repeatFire(in *game.Input, autofire bool) {
	for player, buttons := range in.Players {
		if !buttons.Has(game.Fire) {
			p.fireHeld[player] = 0
			continue
		}
		if autofire && p.fireHeld[player]%autofirePeriod >= autofirePeriod/2 {
			in.Players[player] &^= game.Fire
		}
		p.fireHeld[player]++
	}
}
