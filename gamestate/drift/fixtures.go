package drift

import "upright/gamestate/game"

// fixtureKind is what a fixture is.
type fixtureKind int

const (
	noFixture fixtureKind = iota
	current               // a band across the whole field
	eddy
	buoy
	floe
	thicket
	bellows
	magnet
	gear
	dock
	socket    // for one lamp
	crane     // a magnet that takes one plate off the Magpie
	whirlpool // which swallows loads, and ships
)

const fixtureKindCount = int(whirlpool) + 1

var fixtureNames = [fixtureKindCount]string{
	current: "current", eddy: "eddy", buoy: "buoy", floe: "floe", thicket: "thicket", bellows: "bellows",
	magnet: "magnet", gear: "gear", dock: "dock", socket: "socket", crane: "crane", whirlpool: "whirlpool",
}

func (k fixtureKind) isSolid() bool {
	return k == buoy || k == floe || k == bellows || k == magnet || k == gear
}

// fixture is a thing that is part of a level, and cannot be destroyed.
type fixture struct {
	kind       fixtureKind
	at         game.Vec
	radius     game.Fixed
	fullRadius game.Fixed // that a thicket grows back to
	way        game.Vec   // of a current or a dock that moves, a pixel long
	spin       int
	lead       int
	age        int
	done       bool // a buoy is lit, or a socket or a crane is full
	doneFor    int  // ticks, where buoys are replaced
	bumpedAt   int  // its age then, which is only seen
}

type fixtureList struct {
	slots [16]fixture
	used  int
}

func (l *fixtureList) all() []fixture { return l.slots[:l.used] }

func (w *world) addFixture(spec fixtureSpec) {
	radius := spec.radius
	if radius == 0 {
		radius = w.rules.fixtures.radii[spec.kind]
	}
	f := fixture{
		kind: spec.kind, at: w.layout.place(spec.at), radius: game.Px(radius), fullRadius: game.Px(radius),
		way: w.layout.mirror(game.At(spec.way.X, spec.way.Y)), spin: spec.spin, lead: spec.lead,
	}
	if f.kind != current {
		f.at = w.placeOf(spec.at, w.reachOf(&f))
	}
	if w.layout.flipX != w.layout.flipY {
		f.spin = -f.spin
	}
	w.fixtures.slots[w.fixtures.used] = f
	w.fixtures.used++
	if w.wave > 0 && f.kind != current {
		w.effects.Ripple(f.at, radius+10, ice)
	}
}

// pulseOf returns the rules of a bellows, a magnet or a whirlpool, or else nil.
func (w *world) pulseOf(f *fixture) *pulseRules {
	switch f.kind {
	case bellows:
		return &w.rules.fixtures.bellows
	case magnet:
		return &w.rules.fixtures.magnet
	case whirlpool:
		return &w.rules.fixtures.whirlpool
	default:
		return nil
	}
}

// ticksUntilOn is 0 or less while a fixture's force is on.
func (p *pulseRules) ticksUntilOn(f *fixture) int {
	return p.cycleTicks - p.onTicks - (f.age+f.lead)%p.cycleTicks
}

func (w *world) stepFixtures() {
	rules := &w.rules.fixtures
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		f.age++
		switch {
		case f.kind == thicket:
			f.radius = min(f.radius+rules.thicket.growth, f.fullRadius)
		case f.kind == dock:
			f.at = wrap(f.at.Add(scaled(f.way, rules.dockSpeed)))
		case f.kind == bellows && rules.bellows.ticksUntilOn(f) == 0:
			w.PlayAt(cueGust, f.at.X)
		}
	}
}

// meetFixtures settles what a body has run into in this tick.
func (w *world) meetFixtures(b *body) {
	for i := range w.fixtures.all() {
		f := &w.fixtures.slots[i]
		switch {
		case b.dead:
			return
		case f.kind == thicket && b.kind == shot:
			w.cut(f, b)
		case f.kind == whirlpool && b.kind == tug:
			w.meetWhirlpool(f)
		case !f.kind.isSolid():
		case b.kind == tug:
			w.bump(f)
		case !displacement(f.at, b.at).Within(f.radius + b.radius):
		case b.kind == shot:
			w.ricochet(b, f.at)
		case b.kind == bolt:
			b.dead = true
			w.effects.Sparks(b.at, 2, game.One, coral)
		case b.kind.in(drifters) && w.clearedFor == 0: // after that, nothing keeps a gift from the ship
			w.eject(&b.at, b.radius, f)
			b.deflect(f.at)
		}
	}
}

// cut lets a shot mow a thicket as it goes through.
func (w *world) cut(f *fixture, shot *body) {
	rules := &w.rules.fixtures.thicket
	least := game.Px(rules.leastRadius)
	if f.radius <= least+game.One || !displacement(f.at, shot.at).Within(f.radius) {
		return
	}
	f.radius = max(f.radius-rules.cut, least)
	if shot.age%8 == 1 {
		w.effects.Sparks(shot.at, 2, game.One, moss[2])
		w.PlayAt(cueRustle, shot.at.X)
	}
}

// bump is the ship against something solid, if they touch.
func (w *world) bump(f *fixture) {
	hull, radius := w.hull(), w.bumpRadius()
	if !displacement(f.at, hull.at).Within(f.radius + radius) {
		return
	}
	if f.kind == gear && w.isExposed() {
		w.loseShip(fixtureNames[gear])
		return
	}
	if w.rebound(&hull.at, &hull.motion, radius, f) {
		w.PlayAt(cueBump, f.at.X)
	}
	if f.kind == buoy && !f.done {
		w.light(f)
	}
}

// bumpRadius is the ship's, against what is solid.
func (w *world) bumpRadius() game.Fixed {
	return max(w.hull().radius, game.Px(w.rules.fixtures.hullRadius))
}

// isExposed is false while nothing may hurt the ship.
func (w *world) isExposed() bool { return !w.ship.shielded && w.ship.grace == 0 && w.clearedFor == 0 }

func (w *world) light(f *fixture) {
	points := w.rated(w.rules.fixtures.buoyPoints)
	w.rateBuoy()
	f.done = true
	w.Score += int64(points)
	w.recharge(w.rules.tow.recharge)
	game.Emit(&w.EventLog, BuoyLit{Outcome: game.Outcome{Points: points}})
	w.effects.Ripple(f.at, 26, amber)
	w.effects.Label(f.at, "", points, amber)
	w.PlayAt(cueBell, f.at.X)
}
