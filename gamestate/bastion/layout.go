package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// These rectangles are rules: a replay clicks on them. None may depend on a font.
var (
	waveRect     = render.Rect(300, 3, 108, 19)
	speedRect    = render.Rect(414, 3, 28, 19)
	pauseRect    = render.Rect(445, 3, 25, 19)
	shopIconRect = render.Rect(10, 314, 52, 40)
	questionRect = render.Rect(14, 172, 438, 82)
	moreRect     = render.Rect(332, 152, 120, 18)
)

const answersAPage = 4

// controlKind is a sort of thing that can be clicked.
type controlKind int

const (
	shopItem controlKind = iota // of a towerKind
	shopIcon
	speedSwitch
	pauseButton
	waveButton
	site       // on a cell
	builtTower // on a cell
	upgradeButton
	aimButton
	sellButton
	closeButton
	questionText
	answerSlot // of a choice
	moreButton
)

// control is one thing that can be clicked, or have the focus.
type control struct {
	kind controlKind
	of   int
}

func (w *world) rectOf(c control) image.Rectangle {
	switch c.kind {
	case shopItem:
		return render.Rect(66+101*c.of, 314, 99, 40)
	case site, builtTower:
		return cell(c.of).rect()
	case upgradeButton, aimButton, sellButton, closeButton:
		menu := w.menuRect()
		return render.Rect(menu.Min.X+4, menu.Min.Y+20+21*int(c.kind-upgradeButton), menu.Dx()-8, 19)
	case answerSlot:
		return render.Rect(14+c.of%2*222, 257+c.of%answersAPage/2*49, 216, 47)
	default:
		return [...]image.Rectangle{
			shopIcon: shopIconRect, speedSwitch: speedRect, pauseButton: pauseRect, waveButton: waveRect, questionText: questionRect, moreButton: moreRect,
		}[c.kind]
	}
}

// menuRect is beside the selected tower, on whichever side has room.
func (w *world) menuRect() image.Rectangle {
	const across, down = 128, 106
	tower := w.selected.rect()
	x := tower.Max.X + 6
	if x+across > buildColumns*cellSize {
		x = tower.Min.X - 6 - across
	}
	return render.Rect(x, game.Clamp(tower.Min.Y-40, top+2, shopIconRect.Min.Y-down-4), across, down)
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

// controls lists what is on the screen, the uppermost first. The list is valid until the next call.
func (w *world) controls() []control {
	list := w.scratch[:0]
	list = append(list, control{kind: speedSwitch}, control{kind: pauseButton})
	switch {
	case w.over:
		list = list[:0]
	case w.paused:
		list = list[1:]
	case w.asking:
		list = append(list, control{kind: questionText})
		choices := len(w.question().Choices)
		for i := w.page * answersAPage; i < min((w.page+1)*answersAPage, choices); i++ {
			list = append(list, control{answerSlot, i})
		}
		if choices > answersAPage {
			list = append(list, control{kind: moreButton})
		}
	case w.mode == tending:
		list = append(list[:0], control{kind: upgradeButton}, control{kind: aimButton}, control{kind: sellButton}, control{kind: closeButton})
	default:
		list = w.appendMapControls(list)
	}
	w.scratch = list
	return list
}

func (w *world) appendMapControls(list []control) []control {
	list = append(list, control{kind: shopIcon})
	if w.restFor > 0 {
		list = append(list, control{kind: waveButton})
	}
	for k := range towerKinds {
		if w.shopOpen {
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
	origin, best, least := w.rectOf(from), from, -1
	for _, c := range all {
		r := w.rectOf(c)
		gap := middleOf(r).Sub(middleOf(origin))
		ahead, aside := gap.X*direction.X+gap.Y*direction.Y, game.Abs(gap.X*direction.Y+gap.Y*direction.X)
		// It must lie beyond this one's edge.
		if ahead <= game.Abs(origin.Dx()*direction.X+origin.Dy()*direction.Y)/2 {
			continue
		}
		if cost := ahead + 2*aside; least < 0 || cost < least {
			best, least = c, cost
		}
	}
	return best
}
