package bastion

import "upright/gamestate/game"

// enabled is false for a control that is shown, but would do nothing.
func (w *world) enabled(c control) bool {
	t := w.towerOn(w.selected)
	switch c.kind {
	case shopItem:
		return w.canBuy(&w.rules.towers[c.of].grades[0])
	case upgradeButton:
		return t != nil && w.nextGrade(t) != nil && w.canBuy(w.nextGrade(t))
	case aimButton:
		return t != nil && t.shoots()
	default:
		return true
	}
}

// activate does the job of the control in focus.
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
		w.ask(tower{kind: t.kind, cell: t.cell, priority: t.priority, level: t.level + 1})
	case aimButton:
		t.priority = (t.priority + 1) % priority(len(priorityNames))
	case sellButton:
		w.sell(t)
		w.mode = browsing
		w.focus = control{kind: shopIcon}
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
