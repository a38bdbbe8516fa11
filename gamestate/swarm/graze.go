package swarm

import "upright/gamestate/game"

// grazeRules has a bomb that only just misses build the chain. With no links, a miss is a miss.
type grazeRules struct {
	reach int // across, from the ship's middle
	links int
}

// grazeReach is wider for a pair, as its hulls are.
func (w *world) grazeReach(p *player) game.Fixed {
	return game.Px(w.rules.graze.reach-w.rules.ship.margin) + w.marginOf(&p.ship)
}

// checkGrazes counts each bomb once, as it crosses the ship's line. A shielded ship risks nothing, and gains nothing.
func (w *world) checkGrazes(p *player) {
	links := w.rules.graze.links
	if links == 0 || p.state != flying || p.shield > 0 {
		return
	}
	line := game.Px(w.rules.ship.y)
	for i := range w.bombs {
		b := &w.bombs[i]
		crosses := b.flying && b.at.Y >= line && b.at.Y-b.motion.Y < line
		if !crosses || game.Abs(b.at.X-p.x) > w.grazeReach(p) {
			continue
		}
		w.link(p, links)
		w.effects.Sparks(b.at, 8, 2*game.One, mint)
		w.effects.Label(b.at.Add(game.At(0, -22)), "CLOSE", 0, mint)
		w.PlayAt(cueNetted, b.at.X)
	}
}
