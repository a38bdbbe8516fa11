package swarm

import "upright/gamestate/game"

const maxHarpoons = 3

// harpoonRules gives the ship only a few shots. One that hits comes back by itself,
// and one that misses sinks, and must be fetched. With no count, shots are endless.
type harpoonRules struct {
	count       int
	sink, drift game.Fixed // the drift is the most, to either side
	reach       game.Vec   // from which the ship picks one up
	// skewerBonus is paid, times the chain, for each enemy that a shot had already gone through.
	skewerBonus int
}

// stray is a harpoon that has missed.
type stray struct {
	out   bool
	at    game.Vec
	drift game.Fixed
}

func (w *world) hasHarpoons() bool { return w.rules.harpoon.count > 0 }

func (w *world) harpoonsInHand(p *player) int {
	count := w.rules.harpoon.count - p.gun.inFlight()
	for i := range p.strays {
		if p.strays[i].out {
			count--
		}
	}
	return count
}

func (w *world) loseHarpoon(p *player, at game.Vec) {
	drift := w.rules.harpoon.drift.Part(w.rand.Sign()*w.rand.Between(40, 100), 100)
	for i := range p.strays {
		if s := &p.strays[i]; !s.out {
			*s = stray{out: true, at: at, drift: drift}
			return
		}
	}
}

// stepStrays sinks them to the ship's line, where they lie until it comes by.
func (w *world) stepStrays(p *player) {
	rules, floor := &w.rules.harpoon, game.Px(w.rules.ship.y)
	for i := range p.strays {
		s := &p.strays[i]
		if !s.out {
			continue
		}
		if s.at.Y < floor {
			s.at.X = keepInside(s.at.X+s.drift, game.Px(w.rules.ship.margin))
			s.at.Y = min(s.at.Y+rules.sink, floor)
		}
		if overlap(s.at, w.placeOf(&p.ship), rules.reach.Add(game.Vec{X: w.marginOf(&p.ship)})) {
			w.effects.Ripple(s.at, 12, gold)
			w.PlayAt(cueNetted, s.at.X)
			*s = stray{}
		}
	}
}
