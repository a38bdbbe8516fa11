package snowfall

import (
	"slices"

	"upright/gamestate/game"
)

// skies is how many a mountain has.
const skies = 8

// starSpacing is the least distance between two stars of an arena, and from one to the hero's start.
const starSpacing = 24 * game.One

// beginArena starts the one stage of a twist, which the seed picks.
func (w *world) beginArena() {
	arenas := w.rules.stages()
	w.Level = 1
	w.beginAttempt(arenas[w.rand.Below(len(arenas))])
	w.skyNumber = w.rand.Below(skies)
	w.dealStars()
}

// stepArena takes the place of stepStars.
func (w *world) stepArena() {
	w.announceChainEnd(w.stepChain())
	kept, left := w.starsLeft[:0], len(w.starsLeft)
	for _, s := range w.starsLeft {
		s.age++
		switch {
		case w.canTake(&s):
			left--
			w.takeLink(s, left)
		case s.age == w.rules.arena.starTicks:
			left--
		default:
			kept = append(kept, s)
		}
	}
	w.starsLeft = kept
	if w.links == 0 || !w.rules.hasSack() {
		w.dealStars()
	}
}

func (w *world) takeLink(s star, left int) {
	w.takeStar(s, left, w.addLink())
	w.bestChain = max(w.bestChain, w.links)
	if w.rules.arena.bounce > 0 {
		w.effects.Ripple(s.at, 14, gold)
	}
	if w.links == w.rules.arena.longestChain {
		w.Play(cueFlag)
	}
}

func (w *world) announceChainEnd(links, points int) {
	const worthMourning = 3 // links
	switch {
	case points > 0:
		w.payBonus(points, "sack")
		door := w.hut.Sub(game.At(0, tile))
		w.effects.Sparks(door, 4*links, 2*game.One, gold)
		w.effects.Label(door.Sub(game.At(0, tile)), "", points, gold)
		w.Play(cuePrizeKept)
	case links >= worthMourning:
		w.effects.Ripple(w.middle(), 12, shade)
		w.Play(cueBump)
	}
}

// dropChain is part of a tumble.
func (w *world) dropChain() {
	if w.links > 0 {
		w.effects.Sparks(w.middle(), 4*w.multiplier(w.links), 3*game.One, gold)
	}
	w.chain = chain{}
}

// dealStars brings them up to their number, as far as there are places for them.
func (w *world) dealStars() {
	for len(w.starsLeft) < w.rules.arena.stars {
		at, found := w.pickPlace()
		if !found {
			return
		}
		s := star{at: at}
		if w.rules.arena.starsHaveWinds {
			s.way = w.rand.Sign()
		}
		w.starsLeft = append(w.starsLeft, s)
	}
}

// pickPlace gives each of the stage's places that is fit for a new star the same chance.
func (w *world) pickPlace() (picked game.Vec, found bool) {
	fit := 0
	for _, at := range w.stars {
		if !w.isFitForStar(at) {
			continue
		}
		fit++
		if w.rand.OneIn(fit) {
			picked = at
		}
	}
	return picked, fit > 0
}

func (w *world) isFitForStar(at game.Vec) bool {
	distance, fromHero := w.rules.arena.distance, at.Sub(w.middle())
	if fromHero.Within(game.Px(distance.low)) || !fromHero.Within(game.Px(distance.high)) || at.Sub(w.start).Within(starSpacing) {
		return false
	}
	return !slices.ContainsFunc(w.starsLeft, func(s star) bool { return s.at.Sub(at).Within(starSpacing) })
}
