package bastion

import (
	"image"

	"upright/gamestate/game"
)

// controlKind is a sort of thing that can be clicked.
type controlKind int

const (
	shopItem controlKind = iota // of a towerKind
	shopIcon
	speedSwitch
	pauseButton
	waveButton
	site          // on a cell
	builtTower    // on a cell
	upgradeButton // of an offer
	aimButton
	sellButton
	closeButton
	questionText
	answerSlot // of a choice
	moreButton
	powerButton
)

// control is one thing that can be clicked, or have the focus.
type control struct {
	kind controlKind
	of   int
}

func (w *world) rectOf(c control) image.Rectangle {
	l := &w.rules.layout
	switch c.kind {
	case shopItem:
		return l.shopItems.rect(c.of)
	case shopIcon:
		return l.shopIcon
	case speedSwitch:
		return l.speed
	case pauseButton:
		return l.pause
	case waveButton:
		return l.wave
	case powerButton:
		return l.power
	case upgradeButton, aimButton, sellButton, closeButton:
		return l.menu.button(c, w.offerRows()).Add(w.menuRect().Min)
	case questionText:
		return w.card.text
	case answerSlot:
		return w.card.answers.rect(c.of % l.answersAPage)
	case moreButton:
		return w.card.more
	default: // a site or a tower
		return cell(c.of).rect()
	}
}

// touches reports whether the pointer is on a control. A tall tower can be clicked above its cell too.
func (w *world) touches(c control, at image.Point) bool {
	r := w.rectOf(c)
	if c.kind == builtTower && w.towerOn(cell(c.of)).kind != defense {
		r.Min.Y -= w.rules.layout.towerRise
	}
	return at.In(r)
}

// offerRows is how many rows of upgrades the menu has. At the top level, one says so.
func (w *world) offerRows() int {
	if t := w.towerOn(w.selected); t != nil {
		return max(len(w.offers(t)), 1)
	}
	return 1
}

func (w *world) menuRect() image.Rectangle {
	return w.rules.layout.menu.beside(w.selected.rect(), w.offerRows())
}

// pages counts those that the question's choices take.
func (w *world) pages() int {
	perPage := w.rules.layout.answersAPage
	return (len(w.question().Choices) + perPage - 1) / perPage
}

// shownChoices returns the range of the choices that are on this page.
func (w *world) shownChoices() (from, to int) {
	perPage := w.rules.layout.answersAPage
	return w.page * perPage, min((w.page+1)*perPage, len(w.question().Choices))
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// controls lists what is on the screen, the uppermost first. The list is valid until the next call.
func (w *world) controls() []control {
	list := w.controlList[:0]
	switch {
	case w.over:
	case w.paused:
		list = append(list, control{kind: pauseButton})
	case w.asking:
		list = w.appendQuestionControls(list)
	case w.mode == aiming:
		list = append(list, control{kind: speedSwitch}, control{kind: pauseButton})
	case w.mode == inTowerMenu:
		for offer := range w.offerRows() {
			list = append(list, control{upgradeButton, offer})
		}
		list = append(list, control{kind: aimButton}, control{kind: sellButton}, control{kind: closeButton})
	default:
		list = w.appendMapControls(list)
	}
	w.controlList = list
	return list
}

func (w *world) appendQuestionControls(list []control) []control {
	list = append(list, control{kind: speedSwitch}, control{kind: pauseButton}, control{kind: questionText})
	from, to := w.shownChoices()
	for i := from; i < to; i++ {
		list = append(list, control{answerSlot, i})
	}
	if w.pages() > 1 {
		list = append(list, control{kind: moreButton})
	}
	return list
}

func (w *world) appendMapControls(list []control) []control {
	list = append(list, control{kind: speedSwitch}, control{kind: pauseButton}, control{kind: shopIcon})
	if w.canCallWave() {
		list = append(list, control{kind: waveButton})
	}
	if w.hasPower() {
		list = append(list, control{kind: powerButton})
	}
	if w.shopOpen {
		for k := range towerKindCount {
			list = append(list, control{shopItem, k})
		}
	}
	if w.mode == browsing {
		for i := range w.towers {
			list = append(list, control{builtTower, int(w.towers[i].cell)})
		}
		return list
	}
	for _, c := range w.sites(w.holding) {
		if w.towerOn(c) == nil {
			list = append(list, control{site, int(c)})
		}
	}
	return list
}

// neighbour returns the nearest control in a direction, or the same one if there is none.
func (w *world) neighbour(all []control, from control, direction image.Point) control {
	held := w.asking && w.rules.input.answersHoldFocus
	if held && from.kind != answerSlot && from.kind != moreButton {
		firstChoice, _ := w.shownChoices()
		return control{answerSlot, firstChoice}
	}
	origin, best, least := w.rectOf(from), from, -1
	for _, c := range all {
		if held && (c.kind == speedSwitch || c.kind == pauseButton || c.kind == questionText && direction.Y >= 0) {
			continue
		}
		r := w.rectOf(c)
		gap := middleOf(r).Sub(middleOf(origin))
		ahead := gap.X*direction.X + gap.Y*direction.Y
		aside := game.Abs(gap.X*direction.Y + gap.Y*direction.X)
		// It must lie beyond this one's edge.
		if ahead <= game.Abs(origin.Dx()*direction.X+origin.Dy()*direction.Y)/2 {
			continue
		}
		if cost := ahead + w.rules.layout.sidewaysCost*aside; least < 0 || cost < least {
			best, least = c, cost
		}
	}
	return best
}
