package snowfall

import "upright/gamestate/game"

// chain is the stars taken in a row in an arena, or those in the sack. Each is worth more than the last.
type chain struct {
	links     int
	sinceLink int // ticks
}

func (r *revision) isArena() bool { return r.arena.stars > 0 }

func (r *revision) hasSack() bool { return r.arena.sack != sackRules{} }

// canTake is false of a star that needs the other wind.
func (a *attempt) canTake(s *star) bool { return s.way != -a.windDirection && a.takes(s.at) }

// addLink takes a star, and returns what it pays at once.
func (a *attempt) addLink() (points int) {
	a.links++
	a.sinceLink = 0
	if bounce := a.rules.arena.bounce; bounce > 0 {
		a.motion.Y = -bounce
		a.soaring = true
		a.grounded, a.icy, a.coyote = false, false, 0
	}
	if a.rules.hasSack() {
		return 0
	}
	return a.rules.points.star * a.multiplier(a.links)
}

// multiplier is that of a chain's nth star.
func (a *attempt) multiplier(n int) int { return min(n, a.rules.arena.longestChain) }

// sackWorth is what the hut would pay now.
func (a *attempt) sackWorth() (points int) {
	for n := range a.links {
		points += a.rules.points.star * a.multiplier(n+1)
	}
	return points
}

// stepChain ends a chain whose time has come. It returns how long that was, and what the hut pays for it.
func (a *attempt) stepChain() (ended, points int) {
	if a.links == 0 {
		return 0, 0
	}
	rules := &a.rules.arena
	a.sinceLink++
	switch {
	case a.rules.hasSack() && a.atHut():
		points = a.sackWorth()
	case rules.landingEndsChain && a.grounded:
	case rules.chainTicks > 0 && a.sinceLink > rules.chainTicks:
	default:
		return 0, 0
	}
	ended = a.links
	a.chain = chain{}
	return ended, points
}

func (a *attempt) runSpeed() game.Fixed {
	return a.rules.hero.runSpeed - a.rules.arena.sack.runLoss*game.Fixed(a.links)
}

func (a *attempt) jumpSpeed() game.Fixed {
	return a.rules.hero.jumpSpeed - a.rules.arena.sack.jumpLoss*game.Fixed(a.links)
}
