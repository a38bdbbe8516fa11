package gamestate

import (
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
)

const (
	slowSpeed      = 0.75
	autofirePeriod = 10 // ticks
	pauseHold      = 2 * second
)

// hands turns what the players do into a game's input. The assists and the mouse
// work here, outside the game, so a replay holds only plain buttons.
type hands struct {
	armed    controls.Actions     // pressed since play began, and not left over from a menu
	pointer  game.Pointer         // where the mouse was last used
	steering bool                 // the mouse is in charge
	firing   [game.MaxPlayers]int // ticks that fire has been held
	crouched int                  // ticks that down has been held
}

// askToPause also takes a long pull on the stick, for a panel with no pause button.
func (h *hands) askToPause(frame *controls.Frame) bool {
	h.crouched++
	if frame.Held&^controls.Down != 0 || !frame.Held.Has(controls.Down) {
		h.crouched = 0
	}
	return frame.Pressed.Has(controls.Pause) || h.crouched >= pauseHold
}

func (h *hands) input(frame *controls.Frame, match *game.Match, autofire bool) game.Input {
	const buttons = controls.Fire | controls.Alt | controls.Click | controls.Enter
	h.armed |= frame.Pressed | ^frame.Held
	held := withTitleKeys(frame.Held&^(buttons&^h.armed), match.Title.Keys)
	if pauser, ok := match.Game.(game.Pauser); ok && pauser.Paused() {
		held = controls.Alt1 // the player has come back from the cabinet's own pause
	}
	if teller, ok := match.Game.(game.Storyteller); ok && teller.Telling() {
		autofire = false
	}
	in := game.Press(held.Buttons())
	if match.Title.Pointer && (frame.PointerMoved || held.Has(controls.Click)) {
		h.pointer = game.Pointer{X: int16(game.Clamp(frame.Pointer.X, -1, 9999)), Y: int16(game.Clamp(frame.Pointer.Y, -1, 9999))}
	}
	in.Pointer = game.Pointer{X: h.pointer.X, Y: h.pointer.Y, Down: match.Title.Pointer && held.Has(controls.Click)}
	if match.Options.Together {
		in.Players = [...]game.Buttons{held.Of(0), held.Of(1)}
	}

	h.steering = (h.steering || frame.Held.Has(controls.Click)) && !in.Players[0].Has(game.Left|game.Right|game.Up|game.Down)
	if steerable, ok := match.Game.(game.Steerable); ok && h.steering {
		in.Players[0] |= steerable.Steer(frame.Pointer.X, frame.Pointer.Y)
		if held.Has(controls.Click) {
			in.Players[0] |= game.Fire
		}
	}
	for player, pressed := range in.Players {
		h.firing[player]++
		if !pressed.Has(game.Fire) {
			h.firing[player] = 0
		} else if autofire && (h.firing[player]-1)%autofirePeriod >= autofirePeriod/2 {
			in.Players[player] &^= game.Fire
		}
	}
	return in
}

// withTitleKeys adds the buttons that a title's own keys stand for.
func withTitleKeys(held controls.Actions, keys game.Keys) controls.Actions {
	if keys&game.EnterIsAlt != 0 && held.Has(controls.Enter) || keys&game.RIsAlt != 0 && held.Has(controls.KeyR) {
		held |= controls.Alt1
	}
	if keys&game.EnterIsFire != 0 && held.Has(controls.Enter) {
		held |= controls.Fire1
	}
	return held
}

// withAssists returns the options as a game would have them under the settings.
func (m *Machine) withAssists(options game.Options) game.Options {
	title, _, err := catalog.Find(options.Game, options.Rules)
	options.Autofire = options.Autofire || err == nil && title.Shooter && m.Settings.Assists.Autofire
	options.Slow = options.Slow || m.Settings.Assists.Slow
	return options
}
