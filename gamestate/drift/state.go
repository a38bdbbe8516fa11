package drift

import "upright/gamestate/game"

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.over && w.won) }

// Report implements game.Game.
func (w *world) Report(int) []game.Figure { return game.Marksmanship(w.fired, w.hits) }

// Telling implements game.Storyteller.
func (w *world) Telling() bool { return w.teller.busy() }

// InPrologue implements game.Storyteller.
func (w *world) InPrologue() bool { return w.teller.busy() && &w.teller.queue[0][0] == &opening[0] }

// Steer implements game.Steerable. The ship faces the pointer, and flies to it if it is far.
func (w *world) Steer(x, y int) game.Buttons {
	gap := game.At(x, y).Sub(w.hull().at)
	turn := w.hull().heading.To(gap.Angle())
	if game.Abs(turn) < int(game.Degrees(20)) && !gap.Within(game.Px(90)) {
		return game.Toward(turn/turnRate) | game.Up
	}
	return game.Toward(turn / turnRate)
}

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	s, t := &w.ship, &w.teller
	h.Standing(w.Standing)
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.clock, w.timeLeft, w.clearedFor, w.kills, w.fired, w.hits, w.boss.phase, w.boss.clock)
	h.Ints(s.bullets, s.speed, s.turning, s.battery, s.turned, s.grace, s.rested, s.wrecked)
	h.Ints(len(t.queue), len(t.told), t.page, t.deafFor)
	h.Bools(w.over, w.won, s.shielded, s.shieldLocked, w.held.Has(game.Fire), w.held.Has(game.Alt))
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.alive() {
			h.Ints(i, int(b.kind), int(b.size), int(b.gift), int(b.heading), int(b.speed), b.spin, b.age, b.health)
			h.Vecs(b.at, b.motion)
		}
	}
	return uint64(h)
}

type observation struct {
	TimeLeft int          `json:"time_left"`
	Battery  int          `json:"battery"`
	Cutscene bool         `json:"cutscene"`
	Ship     seenShip     `json:"ship"`
	Enemies  []seenEnemy  `json:"enemies"`
	Shots    []game.Point `json:"shots"`
	Bolts    []game.Point `json:"bolts"`
	Pickups  []seenPickup `json:"pickups"`
}

type seenShip struct {
	game.Point
	VX       game.Fixed `json:"vx"`
	VY       game.Fixed `json:"vy"`
	Angle    int        `json:"angle"`
	Active   bool       `json:"active"`
	Shielded bool       `json:"shielded"`
}

type seenEnemy struct {
	Kind string `json:"kind"`
	Size string `json:"size"`
	game.Point
	Radius int `json:"radius"`
	Points int `json:"points"`
}

type seenPickup struct {
	Kind string `json:"kind"`
	game.Point
}

// place is rounded without leaving the field.
func (b *body) place() game.Point { return wrap(game.At(b.at.Pixel())).Point() }

// Observe implements game.Game.
func (w *world) Observe() any {
	hull := w.hull()
	o := observation{
		TimeLeft: game.Seconds(w.timeLeft), Battery: (100*w.ship.battery + fullBattery - 1) / fullBattery, Cutscene: w.teller.busy(),
		Ship:    seenShip{hull.place(), hull.motion.X, hull.motion.Y, hull.heading.Degrees(), hull.alive(), w.ship.shielded},
		Enemies: []seenEnemy{}, Shots: []game.Point{}, Bolts: []game.Point{}, Pickups: []seenPickup{},
	}
	for _, b := range w.bodies.all() {
		switch {
		case b.kind.isEnemy():
			o.Enemies = append(o.Enemies, seenEnemy{kinds[b.kind].name, sizeNames[b.size], b.place(), b.radius.Int(), b.points()})
		case b.kind == shot:
			o.Shots = append(o.Shots, b.place())
		case b.kind == bolt:
			o.Bolts = append(o.Bolts, b.place())
		case b.kind == pickup:
			o.Pickups = append(o.Pickups, seenPickup{gifts[b.gift].name, b.place()})
		}
	}
	return o
}
