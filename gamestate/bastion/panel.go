package bastion

import (
	"image"
	"slices"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/game"
)

type mode int

const (
	browsing mode = iota
	placing       // a tower from the shop
	inTowerMenu
	aiming // the meteor
)

// panel is the state of the player's controls. They are part of the rules, so
// that a pointer and a stick are both only Input.
type panel struct {
	mode     mode
	holding  towerKind // the last to be taken from the shop
	selected cell      // of the tower whose menu was last opened
	focus    control
	shopOpen bool
	fast     bool
	paused   bool
	page     int // of the answers
	scrolled int // pages of the question that the player has turned or, on a fitted card, lines

	lastInput game.Input
	heldFor   int          // ticks that the stick has been held
	pointing  bool         // the pointer was used after the stick
	askedAt   game.Pointer // where the pointer was when the question came up
}

var directions = [...]struct {
	button game.Buttons
	step   image.Point
}{{game.Left, image.Pt(-1, 0)}, {game.Right, image.Pt(1, 0)}, {game.Up, image.Pt(0, -1)}, {game.Down, image.Pt(0, 1)}}

func samePlace(a, b game.Pointer) bool { return a.X == b.X && a.Y == b.Y }

func (w *world) handleInput(in game.Input) {
	before := w.lastInput
	held := in.Turn(0)
	pressed := held &^ before.Turn(0)
	clicked := in.Pointer.Down && !before.Pointer.Down
	w.lastInput = in
	if w.paused {
		w.paused = !clicked && !pressed.Has(game.Fire) && !held.Has(game.Alt)
		return
	}
	if w.mode == inTowerMenu && w.towerOn(w.selected) == nil {
		w.cancel()
	}
	switch {
	case w.rules.input.commands && in.Command() != game.NoCommand:
		w.obey(in.Command())
	case pressed.Has(game.Alt) && w.rules.input.commands: // a right click, during which the mouse may move
		w.cancel()
	case clicked || !samePlace(in.Pointer, before.Pointer):
		w.usePointer(in.Pointer, clicked)
	case pressed.Has(game.Alt):
		w.cancel()
	case w.mode == aiming:
		w.aimWithStick(held, pressed)
	case pressed.Has(game.Fire):
		w.pointing = false
		w.pressFocus()
	default:
		w.moveFocus(held, pressed)
	}
}

func (w *world) usePointer(pointer game.Pointer, clicked bool) {
	all, at := w.controls(), image.Pt(int(pointer.X), int(pointer.Y))
	i := slices.IndexFunc(all, func(c control) bool { return w.touches(c, at) })
	w.pointing = true
	if i >= 0 {
		w.focus = all[i]
	}
	if w.mode == aiming {
		w.sight = game.At(at.X, at.Y)
	}
	switch {
	case !clicked:
	case w.justAsked() && samePlace(pointer, w.askedAt): // the second half of a double click
	case i >= 0:
		w.activate()
	case w.mode == aiming:
		w.callMeteor()
	case w.mode == inTowerMenu && !at.In(w.menuRect()):
		w.cancel()
		w.usePointer(pointer, true)
	case w.mode == placing:
		w.Play(cueRefused)
	case w.rules.input.plotsOffer && w.mode == browsing && !w.asking:
		w.offerFor(chart.CellAt(game.At(at.X, at.Y)))
	}
}

// offerFor takes the plainest tower that could stand on an empty site. A second click then builds it.
func (w *world) offerFor(place image.Point) {
	c := cell(place.Y*columns + place.X)
	for _, k := range [...]towerKind{basic, defense} {
		if w.At(place) == ' ' || !slices.Contains(w.sites(k), c) {
			continue
		}
		w.shopOpen, w.focus = true, control{shopItem, int(k)}
		w.activate()
		if w.mode == placing {
			w.focus = control{site, int(c)}
		}
	}
}

// justAsked is true while a press may be left over from what brought the question up.
func (w *world) justAsked() bool { return w.asking && w.askedFor < w.rules.input.doubleClickTicks }

func (w *world) aimWithStick(held, pressed game.Buttons) {
	if pressed.Has(game.Fire) {
		w.callMeteor()
		return
	}
	for _, d := range directions {
		if held.Has(d.button) {
			step := d.step.Mul(w.rules.power.aimSpeed)
			w.moveSight(game.At(step.X, step.Y))
			w.pointing = false
		}
	}
}

// obey acts on the wheel or a number key.
func (w *world) obey(command game.Command) {
	switch {
	case command == game.ScrollUp:
		w.scrollText(-1)
	case command == game.ScrollDown:
		w.scrollText(1)
	case command <= game.MaxNumber && !w.justAsked():
		if w.mode == inTowerMenu {
			w.cancel()
		}
		if c := w.numbered(int(command) - 1); slices.Contains(w.controls(), c) {
			w.focus, w.pointing = c, false
			w.activate()
		}
	}
}

// numbered is the control that a number key stands for, counted from 0. It may not be on the screen.
func (w *world) numbered(n int) control {
	switch {
	case w.asking:
		from, _ := w.shownChoices()
		return control{answerSlot, from + n}
	case n == towerKindCount:
		return control{kind: powerButton}
	default:
		return control{shopItem, n}
	}
}

// pressFocus uses the control in focus. If that has left the screen, the focus moves to the shop's icon instead.
func (w *world) pressFocus() {
	if slices.Contains(w.controls(), w.focus) {
		w.activate()
	} else {
		w.focus = control{kind: shopIcon}
	}
}

// moveFocus follows the stick, and repeats while it is held.
func (w *world) moveFocus(held, pressed game.Buttons) {
	rules := &w.rules.input
	w.heldFor++
	if pressed != 0 {
		w.heldFor = 0
	} else if w.heldFor >= rules.repeatDelay && (w.heldFor-rules.repeatDelay)%rules.repeatInterval == 0 {
		pressed = held
	}
	for _, d := range directions {
		if !pressed.Has(d.button) {
			continue
		}
		if next := w.neighbour(w.controls(), w.focus, d.step); next != w.focus {
			w.focus = next
			w.Play(cueMove)
		}
		w.pointing = false
	}
}

// cancel steps back. With nothing to step back from, it goes to the shop.
func (w *world) cancel() {
	switch {
	case w.asking:
		return
	case w.mode == inTowerMenu:
		w.focus = control{builtTower, int(w.selected)}
	case w.mode == aiming:
		w.focus = control{kind: powerButton}
	default:
		w.shopOpen = true
		w.focus = control{shopItem, int(w.holding)}
	}
	w.mode = browsing
	w.Play(cueMove)
}

// Paused implements game.Pauser.
func (p *panel) Paused() bool { return p.paused }

// Resume implements game.Resumer.
func (*panel) Resume() game.Buttons { return game.Alt }
