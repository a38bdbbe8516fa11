package swarm

import (
	"strconv"

	"upright/gamestate/game"
)

// Status implements game.Game.
func (w *world) Status() game.Status {
	status := game.Status{Active: w.active, Over: w.over}
	for i := range w.players {
		status.Players[i] = w.players[i].Standing
	}
	return status
}

// Report implements game.Game.
func (w *world) Report(player int) []game.Figure {
	p := &w.players[player]
	return append(game.Marksmanship(p.fired, p.hits), game.Figure{Name: "Kills", Value: strconv.Itoa(p.kills)})
}

// Steer implements game.Steerable.
func (w *world) Steer(x, _ int) game.Buttons { return game.Toward((x - w.crew()[0].x.Int()) / 2) }

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	h.Word(uint64(w.rand))
	h.Ints(w.tick, w.active)
	for i := range w.players {
		w.players[i].hash(&h)
	}
	for i := range w.fields {
		w.fields[i].hash(&h)
	}
	return uint64(h)
}

func (p *player) hash(h *game.Hasher) {
	h.Standing(p.Standing)
	h.Word(uint64(p.extraShipAt))
	h.Ints(p.kills, p.fired, p.hits, p.blobs, int(p.state), p.since, int(p.x), p.shield, int(p.weapon), p.gun.pending, p.gun.rested)
	h.Bools(p.pair, p.gun.held)
	for i, s := range &p.gun.shots {
		if s.flying {
			h.Ints(i, int(s.weapon), int(s.heading), s.age)
			h.Vecs(s.at)
			h.Word(s.pierced)
		}
	}
}

func (f *field) hash(h *game.Hasher) {
	h.Ints(f.level, int(f.act), f.clock, f.flight, f.flightHits, f.stageHits, f.sway, f.breath, f.diveIn, f.anglers)
	h.Ints(f.boss.phase, f.boss.clock, f.boss.nextAt, f.boss.volleys, f.blob.wait, int(f.captive.state), f.captive.owner, f.captive.captor)
	h.Vecs(f.blob.at, f.captive.at)
	for i := range f.enemies {
		if e := &f.enemies[i]; e.state != gone {
			h.Ints(i, int(e.kind), int(e.state), e.health, int(e.heading), int(e.side), int(e.leader))
			h.Ints(int(e.distance), int(e.bend), e.escorts, e.wait, e.salvo)
			h.Vecs(e.at, e.origin)
		}
	}
	for _, b := range &f.bombs {
		if b.flying {
			h.Vecs(b.at, b.motion)
		}
	}
}

type observation struct {
	Kills   int          `json:"kills"`
	Weapon  string       `json:"weapon"`
	Ship    seenShip     `json:"ship"`
	Ships   []seenShip   `json:"ships"`
	Enemies []seenEnemy  `json:"enemies"`
	Shots   []game.Point `json:"shots"`
	Bombs   []game.Point `json:"bombs"`
	Blob    *game.Point  `json:"blob"`
	Captive *game.Point  `json:"captive"`
}

type seenShip struct {
	game.Point
	Active   bool   `json:"active"`
	Pair     bool   `json:"pair"`
	Shielded bool   `json:"shielded"`
	Weapon   string `json:"weapon"`
	Score    int64  `json:"score"`
	Lives    int    `json:"lives"`
}

type seenEnemy struct {
	Kind string `json:"kind"`
	game.Point
	Health int  `json:"health"`
	Beam   bool `json:"beam"`
}

// Observe implements game.Game.
func (w *world) Observe() any {
	now := &w.players[w.active]
	o := observation{Kills: now.kills, Weapon: weapons[now.weapon].name, Enemies: []seenEnemy{}, Shots: []game.Point{}, Bombs: []game.Point{}}
	for _, p := range w.players {
		o.Ships = append(o.Ships, seenShip{p.place().Point(), p.state == flying, p.pair, p.shield > 0, weapons[p.weapon].name, p.Score, p.Lives})
	}
	o.Ship = o.Ships[w.active]
	for _, p := range w.crew() {
		for _, s := range p.gun.shots {
			if s.flying {
				o.Shots = append(o.Shots, s.at.Point())
			}
		}
	}
	for _, e := range &w.enemies {
		if e.present() {
			o.Enemies = append(o.Enemies, seenEnemy{kinds[e.kind].name, e.at.Point(), e.health, e.state == beaming})
		}
	}
	for _, b := range &w.bombs {
		if b.flying {
			o.Bombs = append(o.Bombs, b.at.Point())
		}
	}
	if w.blob.falling {
		o.Blob = new(w.blob.at.Point())
	}
	if w.captive.state != noCaptive {
		o.Captive = new(w.captive.at.Point())
	}
	return o
}
