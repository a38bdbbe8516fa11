package bastion

import (
	"slices"

	"upright/gamestate/game"
)

// enabled is false for a control that is shown, but would do nothing.
func (w *world) enabled(c control) bool {
	t := w.towerOn(w.selected)
	switch c.kind {
	case shopItem:
		return w.canPay(w.rules.towers[c.of].grades[0].price)
	case upgradeButton:
		return t != nil && c.of < len(w.offers(t)) && w.canPay(w.offers(t)[c.of].price)
	case powerButton:
		return w.charges > 0 && !w.meteorFalling() || w.charges == 0 && w.mayStudy() && w.canPay(w.rules.power.studyPrice)
	case aimButton:
		return t != nil && t.shoots()
	default:
		return true
	}
}

// activate does the job of the control in focus.
func (w *world) activate() {
	if w.answeredFor > 0 {
		return
	}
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
		w.shopOpen = !w.shopOpen
		w.mode = browsing
	case speedSwitch:
		w.fast = !w.fast
	case pauseButton:
		w.paused = true
	case waveButton:
		w.callWaveEarly()
	case site:
		w.ask(tower{kind: w.holding, cell: cell(c.of)})
	case builtTower:
		w.mode = inTowerMenu
		w.selected = cell(c.of)
		w.focus = control{kind: upgradeButton}
	case upgradeButton:
		w.ask(t.upgraded(c.of))
	case powerButton:
		w.usePower()
	case aimButton:
		t.priority = (t.priority + 1) % priority(len(priorityNames))
	case sellButton:
		w.sell(t)
		w.mode = browsing
		w.focus = control{kind: shopIcon}
	case closeButton:
		w.cancel()
	case questionText:
		w.turnText()
	case answerSlot:
		w.answer(c.of)
	case moreButton:
		w.page = (w.page + 1) % w.pages()
	}
}

// pickUp takes a tower from the shop, or puts it back. A stick's focus jumps to a free site.
func (w *world) pickUp(k towerKind) {
	if w.mode == placing && w.holding == k {
		w.mode = browsing
		return
	}
	w.mode = placing
	w.holding = k
	if w.pointing {
		return
	}
	least := game.Px(width)
	for _, c := range w.controls() {
		if c.kind != site {
			continue
		}
		if gap := cell(c.of).middle().Sub(w.rules.layout.firstSite); gap.Within(least) {
			w.focus = c
			least = gap.Length()
		}
	}
}

// Idle implements skill.Idler. Calling a wave early does not count as something to do.
func (w *world) Idle() bool {
	if w.asking || w.charges > 0 && len(w.enemies) > 0 {
		return false
	}
	isFree := func(c cell) bool { return w.towerOn(c) == nil }
	for k := range towerKind(towerKindCount) {
		if w.enabled(control{shopItem, int(k)}) && slices.ContainsFunc(w.sites(k), isFree) {
			return false
		}
	}
	for i := range w.towers {
		if slices.ContainsFunc(w.offers(&w.towers[i]), func(g grade) bool { return w.canPay(g.price) }) {
			return false
		}
	}
	return true
}
