package swarm

import "upright/gamestate/game"

// move is one attack of a titan's. It is signalled, and then it strikes.
type move struct {
	name string // as `sim` and the events give it
	// by names the parts that make it. If it is "", the body does.
	by string
	// alone has only the part that is nearest to the ship make it.
	alone bool
	// cornered keeps it back until the body has lost half of its health.
	cornered    bool
	signalTicks int

	// These are what it does: any of volleys, a lane, a wall and a brood.
	volley       attack
	volleys, gap int  // how many, and the ticks between them
	ripple       bool // each volley is the next part's, and not all of theirs
	bomb         bomb // the look and the habits of its bombs
	lane         laneSpec
	wall         wallSpec
	brood        kind
	broodSize    int
}

type laneSpec struct {
	kind        laneKind
	reach       int // 0 for no lane
	deadlyTicks int
}

// wallSpec is a row of bombs across the whole picture, with one opening.
type wallSpec struct {
	pitch, opening int // 0 for no wall
	speedPercent   int
	// The opening is at most so far from where the ship was, and from the last wall's.
	furthest int
}

func (w *world) move() *move { return &w.stage.titan.moves[w.fight.move] }

// makes reports whether the body or a part has a share in a move.
func (w *world) makes(e *enemy, m *move) bool {
	if m.by == "" {
		return e.state == looming && e.kind == titanBody
	}
	return e.state == looming && e.kind == titanPart && w.partOf(e).name == m.by
}

// isSignalling is true of the body or a part that is about to attack.
func (w *world) isSignalling(e *enemy) bool { return w.fight.step == signalling && e.salvo > 0 }

func (w *world) stepFight() {
	f := &w.fight
	f.clock++
	if f.step == sinking {
		w.breakUp()
		return
	}
	f.ticks++
	switch prey := w.target(); {
	case f.step == resting && prey != nil && f.clock >= w.restTicks():
		w.signal(prey)
	case f.step == signalling && f.clock == w.signalTicks():
		f.begin(striking)
		w.strikeOnce(prey)
	case f.step == striking:
		w.strikeOnce(prey)
	}
}

func (w *world) breakUp() {
	if w.isSinking() && w.fight.clock%9 == 1 {
		turn := game.Degrees(137 * w.fight.clock)
		w.effects.Burst(w.fight.diedAt.Add(turn.Times(game.Px(8+w.fight.clock%23))), 14+w.fight.clock%11, looks[w.fight.clock%7].color)
	}
}

func (w *world) restTicks() int {
	t, floor := w.stage.titan, w.rules.boss.patienceFloor
	whole := t.restTicks * (w.tuning.patience + floor) / (100 + floor)
	return whole - whole*w.fight.partsOff/(2*len(t.parts))
}

func (w *world) signalTicks() int {
	return w.move().signalTicks * w.rules.titan.signalPercent[w.tuning.grade] / 100
}

// signal picks the next move that it can still make, and who will make it. The body always has one.
func (w *world) signal(prey *player) {
	f := &w.fight
	for makers := 0; makers == 0; {
		f.move = (f.move + 1) % len(w.stage.titan.moves)
		makers = w.castMove(prey)
	}
	f.begin(signalling)
	f.aim = prey.x
	if wall := &w.move().wall; wall.pitch > 0 {
		w.moveOpening(wall)
	}
	for i := range 1 + len(w.stage.titan.parts) {
		if e := &w.enemies[i]; e.salvo > 0 && w.move().lane.reach > 0 {
			w.mark(w.laneFor(e, prey))
		}
	}
	game.Emit(&w.EventLog, AttackSignalled{Outcome: prey.earning(0), Attack: w.move().name, Ticks: w.signalTicks()})
	w.PlayAt(cueSignal, w.enemies[0].at.X)
}

// castMove gives a salvo to each maker of the move, and counts them.
func (w *world) castMove(prey *player) (makers int) {
	m := w.move()
	if m.cornered && !w.isCornered() || m.broodSize > 0 && w.fight.brood >= w.rules.titan.broodLimit {
		return 0
	}
	var nearest *enemy
	for i := range 1 + len(w.stage.titan.parts) {
		e := &w.enemies[i]
		e.salvo = 0
		switch {
		case !w.makes(e, m):
		case !m.alone:
			e.salvo = 1
			makers++
		case nearest == nil || game.Abs(e.at.X-prey.x) < game.Abs(nearest.at.X-prey.x):
			nearest = e
		}
	}
	if nearest != nil {
		nearest.salvo = 1
		makers++
	}
	return makers
}

func (w *world) laneFor(e *enemy, prey *player) lane {
	spec := &w.move().lane
	l := lane{x: prey.x, reach: game.Px(spec.reach), warning: w.signalTicks(), deadly: spec.deadlyTicks, owner: e.place, kind: spec.kind}
	switch spec.kind {
	case boltLane, clawLane:
	case rayLane:
		l.x = e.at.X
	case armLane: // it comes in from the side that the ship is on
		l.x = l.reach
		if prey.x > game.Px(width/2) {
			l.x = game.Px(width) - l.reach
		}
	}
	return l
}

// strikeOnce plays one tick of a move.
func (w *world) strikeOnce(prey *player) {
	f, m := &w.fight, w.move()
	gap := max(m.gap, 1)
	if count := f.clock / gap; f.clock%gap == 0 && count < max(m.volleys, m.broodSize) && prey != nil {
		w.fire(m, count, prey)
	}
	if f.clock >= max(gap*(max(m.volleys, m.broodSize)-1), m.lane.deadlyTicks) {
		f.begin(resting)
	}
}

func (w *world) fire(m *move, count int, prey *player) {
	if m.wall.pitch > 0 {
		w.dropWall(m)
		return
	}
	makers := 0
	for i := range 1 + len(w.stage.titan.parts) {
		e := &w.enemies[i]
		if e.state == gone || e.salvo == 0 {
			continue
		}
		makers++
		switch {
		case m.broodSize > 0:
			w.hatch(e, m.brood, prey)
		case !m.ripple || makers == count+1:
			w.spit(e.at, game.Vec{Y: w.reachOf(e).Y}, &m.volley, m.bomb, count, prey)
		}
	}
}

func (w *world) hatch(from *enemy, k kind, prey *player) {
	// Its place is past those of the parts, and comes free again before it is next wanted.
	first := 1 + len(w.stage.titan.parts)
	place := first + w.fight.brood%(len(w.enemies)-first)
	w.fight.brood++
	young := &w.enemies[place]
	*young = w.newEnemy(k, place, 0)
	young.at = from.at
	w.startDive(young, young, prey)
	w.PlayAt(cueDive, from.at.X)
}

func (w *world) moveOpening(wall *wallSpec) {
	step := game.Px(w.rand.Sign() * w.rand.Between(wall.furthest/2, wall.furthest))
	w.fight.aim = keepInside(w.fight.aim+step, game.Px(wall.opening))
}

func (w *world) dropWall(m *move) {
	b := m.bomb
	b.motion = game.Vec{Y: w.tuning.bombSpeed.Part(m.wall.speedPercent, 100)}
	for out := m.wall.opening / 2; out < width; out += m.wall.pitch {
		for _, x := range [...]game.Fixed{w.fight.aim - game.Px(out), w.fight.aim + game.Px(out)} {
			b.at = game.Vec{X: x, Y: w.enemies[0].at.Y + w.stage.titan.reach.Y}
			if inPicture(b.at) {
				w.drop(b)
			}
		}
	}
	w.moveOpening(&m.wall)
}
