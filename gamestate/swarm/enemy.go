package swarm

import "upright/gamestate/game"

// state is what an enemy is doing. From flyingIn on, it is in the picture.
type state int

const (
	gone    state = iota
	waiting       // for its flight
	queued        // in its flight, behind the others
	flyingIn
	homing // making for its place
	settled
	diving
	stalking // an angler, on its way to use its beam
	beaming
	looming // the boss
)

type enemy struct {
	kind    kind
	state   state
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
}

func (w *world) newEnemy(k kind, place, flight int) enemy {
	health := kinds[k].toughness[w.tuning.grade]
	if w.stage.challenge {
		health = 1
	}
	return enemy{kind: k, state: waiting, health: health, place: place, flight: flight, heading: game.South}
}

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
		e.at, e.heading = w.home(e.place), e.heading.Turn(game.South, game.Degrees(8))
	case diving:
		w.dive(e)
	case stalking:
		w.stalk(e)
	case beaming:
		w.beam(e)
	case looming:
		w.stepBoss(e)
	}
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
		e.salvo, e.wait = 1, w.rand.Between(20, 70)
	}
	w.flyIn(e)
}

func (w *world) entrySpeed() game.Fixed { return (5 * game.One / 2).Part(100+w.tuning.haste, 200) }

func (w *world) flyIn(e *enemy) {
	e.distance += w.entrySpeed()
	at, more := w.stage.flights[e.flight-1].route.at(e.distance)
	e.at = at
	if e.side == right {
		e.at.X = game.Px(width) - at.X
	}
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
	e.heading = e.heading.Turn(home.Sub(e.at).Angle(), game.Degrees(10))
	// Close by it goes straight, since it could circle a point for ever.
	if home.Sub(e.at).Within(game.Px(24)) {
		e.at = e.at.Approach(home, speed)
	} else {
		e.at = e.at.Add(e.heading.Times(speed))
	}
	if e.at == home {
		e.state = settled
	}
}

// sendDivers picks who leaves the formation next. The last few hardly rest.
func (w *world) sendDivers() {
	w.diveIn--
	if w.diveIn > 0 {
		return
	}
	resting, prey := w.count(settled), w.target()
	if resting == 0 || prey == nil || prey.shield > second || w.count(diving) >= w.tuning.divers {
		return
	}
	w.diveIn = w.tuning.diveWait * w.rand.Between(60, 140) / 100
	if w.act == entering {
		w.diveIn += w.diveIn / 2
	} else if resting <= 6 {
		w.diveIn /= 3
	}
	e := w.pickDiver(resting)
	w.Play(cueDive)
	if e.kind != angler {
		w.startDive(e, e, prey)
		return
	}
	w.anglers++
	if w.anglers%2 == 1 && w.mayCapture(prey) {
		w.startStalking(e, prey)
	} else {
		w.startDive(e, e, prey)
		w.callEscorts(e, prey)
	}
}

// pickDiver favours anglers, which are few, and whose dives matter most.
func (w *world) pickDiver(resting int) *enemy {
	pick, anglersTurn := w.rand.Below(resting), w.rand.OneIn(4) || w.anglers == 0
	var picked *enemy
	for i := range w.enemies {
		e := &w.enemies[i]
		if e.state != settled {
			continue
		}
		if anglersTurn && e.kind == angler && (w.captive.state != held || w.captive.captor == i) && w.rand.OneIn(2) {
			return e
		}
		pick--
		if pick == -1 {
			picked = e
		}
	}
	return picked
}

func (w *world) callEscorts(leader *enemy, prey *player) {
	for _, offset := range [...]int{columns - 1, columns + 1, columns} {
		if place := leader.place + offset; place < len(w.enemies) && w.enemies[place].state == settled && leader.escorts < 2 {
			w.startDive(&w.enemies[place], leader, prey)
			leader.escorts++
		}
	}
}

func (w *world) startDive(e, leader *enemy, prey *player) {
	e.state, e.origin, e.distance, e.escorts = diving, e.at, 0, 0
	e.leader, e.side = leader.kind, leader.homeSide()
	e.salvo, e.wait = kinds[e.kind].salvo, w.rand.Between(25, 45)
	e.bend = leader.bend
	if e == leader {
		e.bend = game.Clamp(prey.x+game.Px(w.rand.Between(-20, 20)), game.Px(24), game.Px(width-24)) - e.at.X
	}
}

func (w *world) dive(e *enemy) {
	lead := &kinds[e.leader]
	e.distance += lead.speed.Part(w.tuning.haste, 100)
	offset, more := lead.dive.at(e.distance)
	if e.side == right {
		offset.X = -offset.X
	}
	offset.X += e.bend.Part(int(max(offset.Y, 0)), int(game.Px(shipY)-e.origin.Y))
	e.at = e.origin.Add(offset)
	w.shoot(e)
	if more && e.at.Y < game.Px(height+12) {
		return
	}
	if w.stage.boss != nil {
		e.state = gone // it has no formation to go back to
		return
	}
	e.state, e.heading, e.at = homing, game.South, game.Vec{X: w.home(e.place).X, Y: game.Px(-12)}
}

// strike is a hit on an enemy.
func (w *world) strike(e *enemy, p *player, damage int) {
	if e.kind == kraken {
		w.strikeBoss(e, p)
		return
	}
	e.struck = w.tick
	e.health -= damage
	if e.health > 0 {
		w.effects.Sparks(e.at, 6, 2*game.One, steel)
		w.Play(cueClank)
		return
	}
	points := kinds[e.kind].points
	if e.state != settled {
		points *= 2
	}
	if e.kind == angler && e.state == diving {
		points <<= e.escorts
		w.effects.Label(e.at, "", points, ice)
	}
	w.award(p, points)
	w.countKill(p, e.at)
	if w.stage.challenge {
		w.countChallengeHit(p, e.at)
	}
	w.loosen(e)
	w.effects.Burst(e.at, 8+2*kinds[e.kind].toughness[1], looks[e.kind].color)
	w.Play(looks[e.kind].death)
	e.state = gone
}

func (w *world) countChallengeHit(p *player, at game.Vec) {
	w.stageHits++
	w.flightHits++
	if w.flightHits == flightSize {
		bonus := flightBonus + 500*min(w.level/4, 4)
		w.award(p, bonus)
		w.effects.Label(at, "", bonus, ice)
		w.Play(cueFlight)
	}
}
