package swarm

import (
	"math/bits"

	"upright/gamestate/game"
)

// weapon is a mode of fire.
type weapon int

const (
	single weapon = iota
	spread
	lance
	seeker
	stream
	weaponCount
)

type gun struct {
	shots   [16]shot
	held    bool
	pending int // ticks for which a press that came too early still counts
	rested  int // ticks since it fired
	jam     jam
}

type shot struct {
	flying  bool
	weapon  weapon
	at      game.Vec
	heading game.Angle
	age     int
	pierced uint64 // a bit for each enemy that a lance has gone through
	hot     bool   // it has been through a plume, and does double the damage
}

func (w *world) trigger(p *player, held bool) {
	g, spec := &p.gun, &w.rules.weapons[p.weapon]
	g.rested, g.pending = g.rested+1, max(g.pending-1, 0)
	if held && !g.held {
		g.pending = w.rules.gun.earlyTicks
	}
	g.held = held
	if g.jam.ticks > 0 {
		g.jam.ticks--
		return
	}
	if (g.pending == 0 || g.rested < spec.reload) && (!held || g.rested < spec.repeat) {
		return
	}
	hulls, count := w.hullsOf(&p.ship)
	volley := count * len(spec.fan)
	if g.inFlight()+volley > min(spec.volleys*volley, len(g.shots)) || w.hasHarpoons() && w.harpoonsInHand(p) < volley {
		return
	}
	g.pending, g.rested = 0, 0
	for _, hull := range hulls[:count] {
		for _, degrees := range spec.fan {
			g.add(shot{flying: true, weapon: p.weapon, at: hull.Add(w.rules.gun.muzzle), heading: game.Degrees(degrees)})
		}
	}
	p.fired += volley
	game.Emit(&w.EventLog, game.ShotFired{Outcome: p.earning(0), Shots: volley})
	w.PlayAt(spec.cue, p.x)
}

func (g *gun) inFlight() (n int) {
	for i := range g.shots {
		if g.shots[i].flying {
			n++
		}
	}
	return n
}

func (g *gun) add(s shot) {
	for i := range g.shots {
		if !g.shots[i].flying {
			g.shots[i] = s
			return
		}
	}
}

func (w *world) stepShots(p *player) {
	for i := range p.gun.shots {
		s := &p.gun.shots[i]
		if !s.flying {
			continue
		}
		spec := &w.rules.weapons[s.weapon]
		s.age++
		if s.age < spec.seekTicks && !w.isBlinded(s) {
			w.seek(s, game.Degrees(spec.seekDegrees))
		}
		s.at = s.at.Add(s.heading.Times(spec.speed))
		s.flying = inPicture(s.at)
		if s.flying {
			w.washShot(s)
			w.shine(s)
		} else {
			w.countMiss(p, s)
		}
		if s.flying {
			w.checkShot(p, s)
		}
		if !s.flying && s.pierced == 0 && w.hasHarpoons() {
			w.loseHarpoon(p, s.at)
		}
	}
}

// isBlinded is true of a seeker in water that has plumes, until it has risen above them.
func (w *world) isBlinded(s *shot) bool {
	plumes := &w.stage.sea.plumes
	return plumes.count > 0 && s.at.Y > game.Px(plumes.top)
}

// seek bends a shot towards the nearest enemy ahead.
func (w *world) seek(s *shot, turn game.Angle) {
	var nearest game.Vec
	for i := range w.enemies {
		e := &w.enemies[i]
		if gap := e.at.Sub(s.at); e.present() && w.isSeen(e) && gap.Y < 0 && (nearest.Y == 0 || gap.Dot(gap) < nearest.Dot(nearest)) {
			nearest = gap
		}
	}
	s.heading = s.heading.Turn(nearest.Angle(), turn)
}

func (w *world) checkShot(p *player, s *shot) {
	spec := &w.rules.weapons[s.weapon]
	damage, reach := 1+spec.extraDamage, w.rules.gun.reach.Add(game.At(spec.breadth, 0))
	if s.hot {
		damage *= 2
	}
	for i := range w.enemies {
		e := &w.enemies[i]
		if !e.present() || s.pierced>>i&1 != 0 || !overlap(e.at, s.at, w.reachOf(e).Add(reach)) || !w.isSolid(e) {
			continue
		}
		if s.pierced == 0 {
			p.hits++
		}
		p.gun.jam.misses = 0
		w.strike(e, p, damage, spec.name)
		s.pierced |= 1 << i
		s.flying = spec.pierces
		if !s.flying {
			return
		}
		w.countSkewer(p, s)
	}
}

// countSkewer is for a shot that has just gone through an enemy.
func (w *world) countSkewer(p *player, s *shot) {
	count := bits.OnesCount64(s.pierced)
	if count < 2 {
		return
	}
	bonus := w.rules.harpoon.skewerBonus * (count - 1) * w.multiplier()
	game.Emit(&w.EventLog, Skewered{Outcome: p.earning(bonus), Enemies: count})
	if bonus > 0 {
		w.award(p, bonus)
		w.effects.Label(s.at, "", bonus, gold)
	}
}
