package swarm

import "upright/gamestate/game"

const laneRoom = 8

// lane is a strip of the picture that is marked, and then deadly: a bolt, a ray, a claw or an arm.
type lane struct {
	x, reach game.Fixed
	warning  int // ticks left
	deadly   int // ticks left, after those; 0 for no lane
	owner    int // an enemy, whose death ends it
	kind     laneKind
}

type laneKind int

const (
	boltLane laneKind = iota
	clawLane
	rayLane
	armLane
)

var laneNames = [...]string{boltLane: "bolt", clawLane: "claw", rayLane: "ray", armLane: "arm"}

func (l *lane) isOpen() bool   { return l.deadly > 0 }
func (l *lane) isDeadly() bool { return l.isOpen() && l.warning == 0 }

func (f *field) mark(l lane) {
	for i := range f.lanes {
		if !f.lanes[i].isOpen() {
			f.lanes[i] = l
			return
		}
	}
}

// laneOf returns an enemy's lane, or nil.
func (f *field) laneOf(e *enemy) *lane {
	for i := range f.lanes {
		if l := &f.lanes[i]; l.isOpen() && l.owner == e.place {
			return l
		}
	}
	return nil
}

func (w *world) stepLanes() {
	for i := range w.lanes {
		switch l := &w.lanes[i]; {
		case !l.isOpen():
		case w.enemies[l.owner].state == gone:
			*l = lane{}
		case l.warning > 1:
			l.warning--
		case l.warning == 1:
			l.warning = 0
			w.announce(l)
		default:
			l.deadly--
		}
	}
}

func (w *world) announce(l *lane) {
	if l.kind == boltLane || l.kind == rayLane {
		w.PlayAt(cueBolt, l.x)
		return
	}
	w.PlayAt(cueSlam, l.x)
	w.effects.Shake(10)
	w.effects.Sparks(game.Vec{X: l.x, Y: game.Px(w.rules.ship.y + 8)}, 12, 2*game.One, steel)
}

// laneAt returns the deadly lane that a hull is in, or nil.
func (w *world) laneAt(hull game.Vec) *lane {
	for i := range w.lanes {
		if l := &w.lanes[i]; l.isDeadly() && game.Abs(hull.X-l.x) <= l.reach+w.rules.ship.reach.X {
			return l
		}
	}
	return nil
}
