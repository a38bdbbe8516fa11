package swarm

import "upright/gamestate/game"

// jamRules makes blind fire a loss: a run of misses breaks the chain and stops the gun. With no misses, it never jams.
type jamRules struct {
	misses int // in a row
	ticks  int
}

// jam is a gun's part in that.
type jam struct {
	misses int // since the last hit
	ticks  int // left
}

func (w *world) hasJams() bool { return w.rules.jam.misses > 0 }

// countMiss is for a shot that has left the picture. Of a fan, only the middle one was aimed.
func (w *world) countMiss(p *player, s *shot) {
	j := &p.gun.jam
	if !w.hasJams() || j.ticks > 0 || s.pierced != 0 || s.weapon == spread && s.heading != 0 {
		return
	}
	j.misses++
	if j.misses < w.rules.jam.misses {
		return
	}
	*j = jam{ticks: w.rules.jam.ticks}
	w.breakChain(p)
	w.effects.Label(game.Vec{X: p.x, Y: game.Px(w.rules.ship.y - 16)}, "JAMMED", 0, coral)
	w.PlayAt(cueChainLost, p.x)
}
