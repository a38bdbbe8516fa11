package drift

import "upright/gamestate/game"

type observation struct {
	TimeLeft int          `json:"time_left"`
	Battery  int          `json:"battery"`
	Cutscene bool         `json:"cutscene"`
	Ship     seenShip     `json:"ship"`
	Enemies  []seenEnemy  `json:"enemies"`
	Shots    []game.Point `json:"shots"`
	Bolts    []game.Point `json:"bolts"`
	Pickups  []seenPickup `json:"pickups"`

	*seenWork // nil for rules with no tow, whose lines stay as they were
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

	*seenState // nil for rules with no tow
}

type seenPickup struct {
	Kind string `json:"kind"`
	game.Point
}

// pointOf rounds a place without leaving the field.
func pointOf(at game.Vec) game.Point { return wrap(game.At(at.Pixel())).Point() }

func (b *body) place() game.Point { return pointOf(b.at) }

// Observe implements game.Game.
func (w *world) Observe() any {
	hull, fullBattery := w.hull(), w.rules.shield.batteryTicks
	o := observation{
		TimeLeft: game.Seconds(w.timeLeft), Battery: (100*w.ship.battery + fullBattery - 1) / fullBattery, Cutscene: w.stories.busy(),
		Ship:    seenShip{hull.place(), hull.motion.X, hull.motion.Y, hull.heading.Degrees(), hull.alive(), w.ship.shielded},
		Enemies: []seenEnemy{}, Shots: []game.Point{}, Bolts: []game.Point{}, Pickups: []seenPickup{},
		seenWork: w.observeWork(),
	}
	for i := range w.bodies.all() {
		switch b := &w.bodies.slots[i]; {
		case b.kind.in(enemies):
			o.Enemies = append(o.Enemies, seenEnemy{w.kindName(b), sizeNames[b.size], b.place(), b.radius.Int(), w.pointsFor(b), w.observeState(b)})
		case b.kind == shot:
			o.Shots = append(o.Shots, b.place())
		case b.kind == bolt:
			o.Bolts = append(o.Bolts, b.place())
		case b.kind == pickup:
			o.Pickups = append(o.Pickups, seenPickup{giftNames[b.gift].id, b.place()})
		}
	}
	return o
}
