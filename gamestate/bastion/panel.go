package bastion

import (
	"image"
	"slices"

	"upright/gamestate/game"
)

const (
	repeatDelay    = 16
	repeatInterval = 5
	doubleClick    = 24 // ticks
)

type mode int

const (
	browsing mode = iota
	placing       // a tower from the shop
	tending       // a tower's menu is open
)

// panel is the state of the player's controls. They are part of the rules, so
// that a pointer and a stick are both only Input.
type panel struct {
	mode     mode
	holding  towerKind
	selected cell
	focus    control
	shopOpen bool
	fast     bool
	paused   bool
	page     int // of the answers
	scrolled int // times that the question has been moved on

	last     game.Input
	pushed   int          // ticks that the stick has been held
	pointing bool         // the pointer was used after the stick
	askedAt  game.Pointer // where it was when the question came up
	scratch  []control
}

var directions = [...]struct {
	button game.Buttons
	step   image.Point
}{{game.Left, image.Pt(-1, 0)}, {game.Right, image.Pt(1, 0)}, {game.Up, image.Pt(0, -1)}, {game.Down, image.Pt(0, 1)}}

func samePlace(a, b game.Pointer) bool { return a.X == b.X && a.Y == b.Y }

func (w *world) operate(in game.Input) {
	before := w.last
	held := in.Turn(0)
	pressed, clicked := held&^before.Turn(0), in.Pointer.Down && !before.Pointer.Down
	w.last = in
	if w.paused {
		w.paused = !clicked && !pressed.Has(game.Fire) && !held.Has(game.Alt)
		return
	}
	if w.mode == tending && w.towerOn(w.selected) == nil {
		w.cancel()
	}
	switch {
	case clicked || !samePlace(in.Pointer, before.Pointer):
		w.point(in.Pointer, clicked)
	case pressed.Has(game.Alt):
		w.cancel()
	case pressed.Has(game.Fire):
		w.pointing = false
		w.press()
	default:
		w.push(held, pressed)
	}
}

func (w *world) point(pointer game.Pointer, clicked bool) {
	all, at := w.controls(), image.Pt(int(pointer.X), int(pointer.Y))
	i := slices.IndexFunc(all, func(c control) bool { return at.In(w.rectOf(c)) })
	w.pointing = true
	if i >= 0 {
		w.focus = all[i]
	}
	switch {
	case !clicked:
	case w.asking && w.askedFor < doubleClick && samePlace(pointer, w.askedAt): // the second half of a double click
	case i >= 0:
		w.activate()
	case w.mode == tending && !at.In(w.menuRect()):
		w.cancel()
		w.point(pointer, true)
	case w.mode == placing:
		w.Play(cueRefused)
	}
}

// press also brings back a focus whose control has gone.
func (w *world) press() {
	if slices.Contains(w.controls(), w.focus) {
		w.activate()
	} else {
		w.focus = control{kind: shopIcon}
	}
}

func (w *world) push(held, pressed game.Buttons) {
	w.pushed++
	if pressed != 0 {
		w.pushed = 0
	} else if w.pushed >= repeatDelay && (w.pushed-repeatDelay)%repeatInterval == 0 {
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
	case w.mode == tending:
		w.focus = control{builtTower, int(w.selected)}
	default:
		w.shopOpen, w.focus = true, control{shopItem, int(w.holding)}
	}
	w.mode = browsing
	w.Play(cueMove)
}

// enabled is false for a control that is shown, but would do nothing.
func (w *world) enabled(c control) bool {
	t := w.towerOn(w.selected)
	switch c.kind {
	case shopItem:
		return w.canBuy(&towerKinds[c.of].grades[0])
	case upgradeButton:
		return t != nil && t.level < topLevel && w.canBuy(&towerKinds[t.kind].grades[t.level+1])
	case aimButton:
		return t != nil && t.shoots()
	default:
		return true
	}
}

func (w *world) activate() {
	if !w.enabled(w.focus) {
		w.Play(cueRefused)
		return
	}
	w.Play(cueClick)
	c, t := w.focus, w.towerOn(w.selected)
	switch c.kind {
	case shopItem:
		w.pickUp(towerKind(c.of))
	case shopIcon:
		w.shopOpen, w.mode = !w.shopOpen, browsing
	case speedSwitch:
		w.fast = !w.fast
	case pauseButton:
		w.paused = true
	case waveButton:
		w.coins += w.earlyBonus()
		w.startWave()
	case site:
		w.ask(tower{kind: w.holding, cell: cell(c.of)})
	case builtTower:
		w.mode, w.selected, w.focus = tending, cell(c.of), control{kind: upgradeButton}
	case upgradeButton:
		w.ask(tower{kind: t.kind, cell: t.cell, priority: t.priority, level: t.level + 1})
	case aimButton:
		t.priority = (t.priority + 1) % priority(len(priorityNames))
	case sellButton:
		w.coins += t.resale()
		w.effects.Label(t.cell.middle(), "+", t.resale(), gold)
		w.raze(t.cell)
		w.mode, w.focus = browsing, control{kind: shopIcon}
	case closeButton:
		w.cancel()
	case questionText:
		w.scrolled++
	case answerSlot:
		w.answer(c.of)
	case moreButton:
		w.page = (w.page + 1) % w.pages()
	}
}

func (w *world) pages() int { return (len(w.question().Choices) + answersAPage - 1) / answersAPage }

// pickUp takes a tower from the shop, or puts it back. A stick's focus jumps to the middle of the map.
func (w *world) pickUp(k towerKind) {
	if w.mode == placing && w.holding == k {
		w.mode = browsing
		return
	}
	w.mode, w.holding = placing, k
	if w.pointing {
		return
	}
	least := game.Px(width)
	for _, c := range w.controls() {
		if c.kind != site {
			continue
		}
		if gap := cell(c.of).middle().Sub(game.At(width/2, height/2)); gap.Within(least) {
			w.focus, least = c, gap.Length()
		}
	}
}

// Paused implements game.Pauser.
func (p *panel) Paused() bool { return p.paused }
