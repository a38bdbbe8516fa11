package snowfall

import "upright/gamestate/game"

// deck is a sail, a drift or a balloon, as a thing to stand on. The zero value is none.
type deck struct {
	kind  deckKind
	index int
}

type deckKind int

const (
	onSail deckKind = 1 + iota
	onDrift
	onBalloon
)

// stepUp is how far a deck may have risen past the hero's feet in a tick, and still pick them up.
const stepUp = 3 * game.One / 2

// landOnDeck keeps the hero on the deck that it stood on, or catches it on one that it has met.
func (a *attempt) landOnDeck(from game.Fixed, last deck) {
	try := func(d deck, top game.Vec, width int) {
		if game.Abs(a.feet.X-top.X) >= game.Px(width/2)+a.rules.hero.halfWidth {
			return
		}
		met := from <= top.Y+stepUp && a.feet.Y >= top.Y
		if !met && (d != last || a.grounded) {
			return
		}
		before := a.feet.Y
		a.feet.Y = top.Y
		if a.inWall() {
			a.feet.Y = before
			return
		}
		a.standAt(top.Y)
		a.aboard, a.riding, a.icy = d, 0, false
	}
	for i := range a.sails {
		try(deck{onSail, i}, game.Vec{X: a.sailsAt[i], Y: a.sails[i].y}, a.sails[i].width)
	}
	for i := range a.drifts {
		d := &a.drifts[i]
		if height := a.driftHeight(d); height > 0 {
			try(deck{onDrift, i}, game.Vec{X: game.Px(d.area.Min.X + d.area.Dx()/2), Y: game.Px(d.area.Max.Y) - height}, d.area.Dx())
		}
	}
	for i := range a.balloons {
		if at, there := a.balloonAt(i); there {
			try(deck{onBalloon, i}, at, a.rules.works.balloon.width)
		}
	}
}
