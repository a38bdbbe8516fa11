package swarm

import "upright/gamestate/game"

// titan is a boss with parts that can be shot off. Its body is enemy 0, and its parts follow.
type titan struct {
	name  string    // as `sim` and the events give it
	look  titanLook `rules:"-"`
	hits  int       // that its body takes, on normal
	reach game.Vec
	swim  swim
	parts []part
	// moves are made in turn. One whose part has gone is left out.
	moves []move
	// restTicks come between two moves, when it is whole. They halve as it loses its parts.
	restTicks int
	points    int
	parTicks  int // a quicker fight has its full merit
}

type titanLook int

const (
	pincerLook titanLook = iota
	morayLook
	medusaLook
	krakenLook
)

// part is a piece of a titan.
type part struct {
	name   string // as `sim` and the events give it
	hits   int
	reach  game.Vec
	offset game.Vec // from the body
	sway   game.Vec // by which it swings about that
	// lagTicks makes it follow in the body's path, that far behind the part before it.
	lagTicks int
}

// titanRules hold for them all.
type titanRules struct {
	arrivalTicks, deathTicks int
	swayTicks                int
	partSpeed                game.Fixed // to and from a lane
	partPoints               int
	broodLimit               int // in one fight, so that nobody can sit and harvest it
	signalPercent            [gradeCount]int
}

// fight is the state of a titan.
type fight struct {
	ticks    int
	health   int // of the body, at the start
	partsOff int
	brood    int

	move  int // an index
	step  fightStep
	clock int        // ticks of this step
	aim   game.Fixed // where the ship was when the move was signalled
	// diedAt is where the body was, while it sinks.
	diedAt game.Vec
}

type fightStep int

const (
	resting fightStep = iota
	signalling
	striking
	sinking
)

func (f *fight) begin(s fightStep) { f.step, f.clock = s, 0 }

func (w *world) summonTitan() {
	t := w.stage.titan
	w.countRivals()
	w.fight.health = w.scaledHits(t.hits)
	w.fight.move = len(t.moves) - 1
	w.fight.clock = -w.rules.titan.arrivalTicks
	w.enemies[0] = enemy{kind: titanBody, state: looming, health: w.fight.health}
	for i, p := range t.parts {
		w.enemies[1+i] = enemy{kind: titanPart, state: looming, health: w.scaledHits(p.hits), place: 1 + i}
	}
	for i := range 1 + len(t.parts) {
		w.enemies[i].at = w.poseOf(&w.enemies[i])
	}
}

func (w *world) partOf(e *enemy) *part { return &w.stage.titan.parts[e.place-1] }

// isArriving is true while a titan comes down into the picture, and cannot be hurt.
func (w *world) isArriving() bool { return w.fight.ticks < w.rules.titan.arrivalTicks }

// pathAt is where the body is, or was, so many ticks into the fight.
func (w *world) pathAt(tick int) game.Vec {
	const above = 170 // where it starts, over its place
	swim, arrival := &w.stage.titan.swim, w.rules.titan.arrivalTicks
	left := max(arrival-w.fight.ticks, 0)
	// Whole periods are added, since a part may lag to before the start.
	at := swim.at(tick + swim.acrossTicks*swim.downTicks)
	return at.Sub(game.Vec{Y: game.Px(above).Part(left*left, arrival*arrival)})
}

// poseOf is where the body or a part belongs, when it is not striking a lane.
func (w *world) poseOf(e *enemy) game.Vec {
	if e.kind == titanBody {
		return w.pathAt(w.fight.ticks)
	}
	p, lag := w.partOf(e), 0
	for i := 1; i <= e.place; i++ {
		if w.enemies[i].state != gone {
			lag += w.stage.titan.parts[i-1].lagTicks
		}
	}
	period, phase := w.rules.titan.swayTicks, w.fight.ticks+29*e.place
	sway := game.Vec{X: game.Wave(phase, period, p.sway.X), Y: game.Wave(phase+period/4, period, p.sway.Y)}
	return w.pathAt(w.fight.ticks - lag).Add(p.offset).Add(sway)
}

// stepPart moves the body or a part. A claw or an arm leaves its place for its lane.
func (w *world) stepPart(e *enemy) {
	goal, speed := w.poseOf(e), w.rules.titan.partSpeed
	if l := w.laneOf(e); l != nil && (l.kind == clawLane || l.kind == armLane) {
		const raised, dropTicks = 96, 7
		goal = game.Vec{X: l.x, Y: game.Px(w.rules.ship.y - raised)}
		if l.warning <= dropTicks {
			goal.Y, speed = game.Px(w.rules.ship.y), game.Px(raised)/dropTicks
		}
	}
	if w.isArriving() {
		e.at = goal
	}
	e.at = e.at.Approach(goal, speed)
}

func (w *world) strikeTitan(e *enemy, p *player, damage int, by string) {
	w.PlayAt(cueClank, e.at.X)
	if w.isArriving() {
		return
	}
	damage = min(damage, e.health)
	wasCornered := w.isCornered()
	e.struck = w.tick
	e.health -= damage
	w.linkShot(p, 0)
	w.effects.Sparks(e.at.Add(game.Vec{Y: w.reachOf(e).Y}), 4, 2*game.One, coral)
	points := w.rules.boss.hitPoints * damage * w.multiplier()
	if w.huntsTrophies() {
		points = w.strikeTrophy(e, p, points)
	}
	game.Emit(&w.EventLog, EnemyHit{Outcome: p.earning(points), Kind: w.nameOf(e), By: by})
	w.award(p, points)
	switch {
	case e.health > 0 && w.isCornered() != wasCornered:
		w.enrage(e)
	case e.health > 0:
	case e.kind == titanPart:
		w.shootOff(e, p, by)
	default:
		w.sinkTitan(e, p, by)
	}
}

// isCornered is true once the body has lost half of its health.
func (w *world) isCornered() bool { return 2*w.enemies[0].health <= w.fight.health }

// enrage announces that a titan is cornered, and has a move more from now on.
func (w *world) enrage(body *enemy) {
	w.effects.Ripple(body.at, 70, coral)
	w.effects.Shake(25)
	w.PlayAt(cueRoar, body.at.X)
}

func (w *world) shootOff(e *enemy, p *player, by string) {
	w.linkShot(p, w.rules.chain.part)
	points := w.rules.titan.partPoints * w.multiplier()
	game.Emit(&w.EventLog, PartShotOff{Outcome: p.earning(points), Part: w.nameOf(e), By: by})
	w.award(p, points)
	w.fight.partsOff++
	w.record.partsOff++
	w.effects.Burst(e.at, 20, coral)
	w.effects.Label(e.at, "", points, ice)
	w.effects.Shake(12)
	w.PlayAt(cuePartOff, e.at.X)
	e.state = gone
}

func (w *world) sinkTitan(e *enemy, p *player, by string) {
	// A last ship's parting shot wins it back, so that the boss is not beaten for nothing.
	if p.Lives == 0 && p.state == lost {
		w.gainLife(p)
		w.effects.Label(w.placeOf(&p.ship).Add(game.At(0, -14)), "SAVED", 0, mint)
	}
	points := w.stage.titan.points * w.multiplier()
	game.Emit(&w.EventLog, EnemyDestroyed{Outcome: p.earning(points), Kind: w.nameOf(e), While: Looming, By: by})
	w.award(p, points)
	w.countKill(p, e.at)
	w.payTrophy(p)
	w.effects.Label(e.at, "", points, gold)
	w.effects.Ripple(e.at, 170, gold)
	w.effects.Shake(50)
	w.PlayAt(cueBossDeath, e.at.X)
	w.fight.diedAt = e.at
	w.fight.begin(sinking)
	clear(w.enemies[:])
	clear(w.bombs[:])
	clear(w.lanes[:])
}

// isSinking is true while a dead titan breaks up, before its stage ends.
func (w *world) isSinking() bool {
	return w.fight.step == sinking && w.fight.clock < w.rules.titan.deathTicks
}
