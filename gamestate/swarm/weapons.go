package swarm

import "upright/gamestate/game"

// weapon is a mode of fire. Blobs give those after single, in order.
type weapon int

const (
	single weapon = iota
	spread
	lance
	seeker
	stream
)

var weapons = [...]struct {
	name    string
	volleys int // in the air at once
	// A press fires again after reload ticks, and a held button after repeat.
	reload, repeat int
	speed          game.Fixed
	fan            []int // degrees
	cue            game.Cue
}{
	single: {"single", 2, 6, 18, 6 * game.One, []int{0}, game.Cue{Name: "shot"}},
	spread: {"spread", 2, 10, 22, 5 * game.One, []int{0, -14, 14}, game.Cue{Name: "spread"}},
	lance:  {"lance", 2, 14, 22, 8 * game.One, []int{0}, game.Cue{Name: "lance"}},
	seeker: {"seeker", 2, 10, 20, 9 * game.One / 2, []int{0}, game.Cue{Name: "seeker"}},
	stream: {"stream", 5, 5, 8, 7 * game.One, []int{0}, game.Cue{Name: "shot"}},
}

// shotReach is added to an enemy's, so that a graze counts.
var shotReach = game.At(1, 4)

type gun struct {
	shots   [16]shot
	held    bool
	pending int // ticks for which a press that came too early still counts
	rested  int // ticks since it fired
}

type shot struct {
	flying  bool
	weapon  weapon
	at      game.Vec
	heading game.Angle
	age     int
	pierced uint64 // a bit for each enemy that a lance has gone through
}

func (w *world) trigger(p *player, held bool) {
	g, spec := &p.gun, &weapons[p.weapon]
	g.rested, g.pending = g.rested+1, max(g.pending-1, 0)
	if held && !g.held {
		g.pending = 6
	}
	g.held = held
	if (g.pending == 0 || g.rested < spec.reload) && (!held || g.rested < spec.repeat) {
		return
	}
	hulls, count := p.hulls()
	if volley := count * len(spec.fan); g.inFlight()+volley > min(spec.volleys*volley, len(g.shots)) {
		return
	}
	g.pending, g.rested = 0, 0
	for _, hull := range hulls[:count] {
		for _, degrees := range spec.fan {
			g.add(shot{flying: true, weapon: p.weapon, at: hull.Add(game.At(0, -6)), heading: game.Degrees(degrees)})
			p.fired++
		}
	}
	w.Play(spec.cue)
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
		s.age++
		if s.weapon == seeker && s.age < second {
			w.seek(s)
		}
		s.at = s.at.Add(s.heading.Times(weapons[s.weapon].speed))
		s.flying = inPicture(s.at)
		if s.flying {
			w.checkShot(p, s)
		}
	}
}

// seek bends a shot towards the nearest enemy ahead.
func (w *world) seek(s *shot) {
	var nearest game.Vec
	for i := range w.enemies {
		e := &w.enemies[i]
		if gap := e.at.Sub(s.at); e.present() && gap.Y < 0 && (nearest.Y == 0 || gap.Dot(gap) < nearest.Dot(nearest)) {
			nearest = gap
		}
	}
	s.heading = s.heading.Turn(nearest.Angle(), game.Degrees(3))
}

func (w *world) checkShot(p *player, s *shot) {
	for i := range w.enemies {
		e := &w.enemies[i]
		if !e.present() || s.pierced>>i&1 != 0 || !overlap(e.at, s.at, kinds[e.kind].reach.Add(shotReach)) {
			continue
		}
		if s.pierced == 0 {
			p.hits++
		}
		w.strike(e, p, 1)
		s.pierced |= 1 << i
		s.flying = s.weapon == lance
		if !s.flying {
			return
		}
	}
}
