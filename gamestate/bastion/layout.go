package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// layout places all that can be clicked. It is a rule, because a replay clicks on
// it, so none of it may depend on a font.
type layout struct {
	wave, speed, pause image.Rectangle
	shopIcon           image.Rectangle
	shopItems          buttonGrid
	power              image.Rectangle
	field              image.Rectangle // that the power can be aimed at
	// towerRise is how far above its cell a tower can be clicked.
	towerRise int

	// A question has these fixed places, unless fitted has bounds.
	question, more image.Rectangle
	answers        buttonGrid
	fitted         fittedLayout
	answersAPage   int

	menu menuLayout

	// A stick's focus goes to the free site nearest firstSite when a tower is taken from the shop.
	firstSite game.Vec
	// sidewaysCost weighs distance to the side against distance ahead, when a stick moves the focus.
	sidewaysCost int
}

// buttonGrid is buttons of one size, row by row.
type buttonGrid struct {
	first   image.Rectangle
	step    image.Point // to the next column, and the next row
	columns int
}

func (g *buttonGrid) rect(i int) image.Rectangle {
	return g.first.Add(image.Pt(i%g.columns*g.step.X, i/g.columns*g.step.Y))
}

// menuLayout places a tower's menu.
type menuLayout struct {
	size    image.Point
	gap     int             // from the side of the tower
	rise    int             // of its top above the tower's
	bounds  image.Rectangle // that it stays within
	buttons buttonGrid      // from its top left corner
	// offers, if it has columns, places the upgrades above the other buttons. Each after the first makes the menu taller.
	offers buttonGrid
}

// beside returns the menu's place, which is right of the tower if there is room.
func (m *menuLayout) beside(tower image.Rectangle, offers int) image.Rectangle {
	height := m.size.Y + m.offers.step.Y*(offers-1)
	x := tower.Max.X + m.gap
	if x+m.size.X > m.bounds.Max.X {
		x = tower.Min.X - m.gap - m.size.X
	}
	y := game.Clamp(tower.Min.Y-m.rise, m.bounds.Min.Y, m.bounds.Max.Y-height)
	return render.Rect(x, y, m.size.X, height)
}

// button places one of the menu's controls, from the menu's corner.
func (m *menuLayout) button(c control, offers int) image.Rectangle {
	switch {
	case m.offers.columns == 0:
		return m.buttons.rect(int(c.kind - upgradeButton))
	case c.kind == upgradeButton:
		return m.offers.rect(c.of)
	default:
		return m.buttons.rect(int(c.kind - aimButton)).Add(m.offers.step.Mul(offers - 1))
	}
}

type inputRules struct {
	repeatDelay, repeatInterval int // ticks, of a stick that is held
	doubleClickTicks            int
	afterAnswerTicks            int  // in which nothing can be chosen, since the shop appears where the answer was
	fastSteps                   int  // in a tick, at the fast speed
	correctionTicks             int  // that the right answer is shown after a wrong one
	commands                    bool // number keys and the wheel work
	plotsOffer                  bool // a click on an empty site takes a tower for it
	// answersHoldFocus keeps a stick among a question's own controls.
	answersHoldFocus bool
}
