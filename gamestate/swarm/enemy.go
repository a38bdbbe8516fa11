package swarm

import "upright/gamestate/game"

// kind is a sort of enemy.
type kind int

const (
	minnow kind = iota
	dart
	jelly
	manta
	crab
	angler
	kraken
	puffer
	eel
	glassfish
	snail
	titanBody
	titanPart
	kindCount
)

// enemyState is what an enemy is doing. From flyingIn on, it is in the picture.
type enemyState int

const (
	gone    enemyState = iota
	waiting            // for its flight
	queued             // in its flight, behind the others
	flyingIn
	homing // making for its place
	settled
	diving
	stalking // an angler, on its way to use its beam
	beaming
	looming // a boss, or a part of one
	coiling // an eel, from when it leaves for the ship until its bolt is spent
)

type enemy struct {
	kind    kind
	state   enemyState
	health  int
	at      game.Vec
	motion  game.Vec
	heading game.Angle

	place, flight int
	side          side       // that it flies its route from
	leader        kind       // whose dive it flies
	distance      game.Fixed // along the route
	origin        game.Vec   // of a dive
	bend          game.Fixed // how far the dive has been bent by the ship's height
	escorts       int
	wait          int // ticks until its next move or shot
	salvo         int // shots left
	struck        int // the tick of the last hit
	hasRested     bool
	// light is the ticks for which it will stay lit, and litFor those for which it has been.
	light, litFor int
	domino        domino
}

func (w *world) newEnemy(k kind, place, flight int) enemy {
	health := w.rules.kinds[k].toughness[w.tuning.grade]
	if w.stage.challenge {
		health = 1
	}
	return enemy{kind: k, state: waiting, health: health, place: place, flight: flight, heading: game.South}
}

func (w *world) spec(e *enemy) *kindSpec { return &w.rules.kinds[e.kind] }

func (w *world) reachOf(e *enemy) game.Vec {
	switch e.kind {
	case titanBody:
		return w.stage.titan.reach
	case titanPart:
		return w.partOf(e).reach
	default:
		return w.spec(e).reach
	}
}

func (w *world) nameOf(e *enemy) string {
	switch e.kind {
	case titanBody:
		return w.stage.titan.name
	case titanPart:
		return w.partOf(e).name
	default:
		return w.spec(e).name
	}
}

func (e *enemy) isTitan() bool { return e.kind == titanBody || e.kind == titanPart }

func (e *enemy) present() bool { return e.state >= flyingIn }

func (e *enemy) homeSide() side { return side(e.place % columns / (columns / 2)) }

func (w *world) stepEnemy(e *enemy) {
	before := e.at
	switch e.state {
	case gone, waiting:
		return
	case queued:
		e.wait--
		if e.wait < 0 {
			w.enter(e)
		}
		return
	case flyingIn:
		w.flyIn(e)
	case homing:
		w.flyHome(e)
	case settled:
		e.at = w.home(e.place)
		if w.hasDominoes() {
			e.at.Y += e.domino.rise
		}
		e.heading = e.heading.Turn(game.South, game.Degrees(w.rules.formation.turnDegrees))
	case diving:
		w.dive(e)
	case stalking:
		w.stalk(e)
	case beaming:
		w.beam(e)
	case looming:
		if e.isTitan() {
			w.stepPart(e)
		} else {
			w.stepBoss(e)
		}
	case coiling:
		w.coil(e)
	}
	e.fade()
	e.motion = e.at.Sub(before)
	if !e.motion.Within(game.Px(16)) {
		e.motion = game.Vec{} // it has come round to the top
	} else if e.state == flyingIn || e.state == diving {
		e.heading = e.motion.Angle()
	}
}

func (w *world) enter(e *enemy) {
	e.state = flyingIn
	if !w.stage.challenge && w.tuning.entryFire > 0 && w.rand.OneIn(w.tuning.entryFire) {
		e.salvo, e.wait = 1, w.rules.entry.fireTicks.pick(&w.rand)
	}
	w.flyIn(e)
}

func (w *world) entrySpeed() game.Fixed { return w.rules.entry.speed.Part(100+w.tuning.haste, 200) }

// entryPlace is where an enemy is, so far along its way in. It reports false past the end.
func (w *world) entryPlace(e *enemy, distance game.Fixed) (at game.Vec, more bool) {
	at, more = w.stage.wave(w.wave).flights[e.flight-1].route.at(distance)
	if e.side == right {
		at.X = game.Px(width) - at.X
	}
	return at, more
}

func (w *world) flyIn(e *enemy) {
	e.distance += w.entrySpeed()
	at, more := w.entryPlace(e, e.distance)
	e.at = at
	w.shoot(e)
	switch {
	case more:
	case w.stage.challenge:
		e.state = gone
	default:
		e.state = homing
	}
}

func (w *world) flyHome(e *enemy) {
	home, speed := w.home(e.place), w.entrySpeed()
	e.heading = e.heading.Turn(home.Sub(e.at).Angle(), game.Degrees(w.rules.entry.turnDegrees))
	if home.Sub(e.at).Within(game.Px(w.rules.entry.straightRadius)) {
		e.at = e.at.Approach(home, speed)
	} else {
		e.at = e.at.Add(e.heading.Times(speed))
	}
	if e.at == home {
		e.state, e.hasRested = settled, true
	}
}
