package swarm

import "upright/gamestate/game"

type observation struct {
	Kills       int          `json:"kills"`
	Weapon      string       `json:"weapon"`
	Ship        seenShip     `json:"ship"`
	Ships       []seenShip   `json:"ships"`
	Enemies     []seenEnemy  `json:"enemies"`
	Shots       []game.Point `json:"shots"`
	Bombs       []game.Point `json:"bombs"`
	Blob        *game.Point  `json:"blob"`
	Captive     *game.Point  `json:"captive"`
	*seenVoyage              // nil for rules that have no chain, whose lines stay as they were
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
	// These are left out while they are false.
	Unlit      bool `json:"unlit,omitempty"`
	Ghostly    bool `json:"ghostly,omitempty"`
	Signalling bool `json:"signalling,omitempty"`
}

// Observe implements game.Game.
func (w *world) Observe() any {
	now := &w.players[w.active]
	o := observation{Kills: now.kills, Weapon: w.rules.weapons[now.weapon].name, Enemies: []seenEnemy{}, Shots: []game.Point{}, Bombs: []game.Point{}}
	for _, p := range w.players {
		o.Ships = append(o.Ships, seenShip{w.placeOf(&p.ship).Point(), p.state == flying, p.pair, p.shield > 0, w.rules.weapons[p.weapon].name, p.Score, p.Lives})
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
			o.Enemies = append(o.Enemies, seenEnemy{
				Kind: w.nameOf(&e), Point: e.at.Point(), Health: e.health, Beam: e.state == beaming,
				Unlit: !w.isSeen(&e), Ghostly: !w.isSolid(&e), Signalling: e.isTitan() && w.isSignalling(&e),
			})
		}
	}
	for _, b := range &w.bombs {
		if b.flying {
			o.Bombs = append(o.Bombs, b.at.Point())
		}
	}
	if w.blob.falling && w.blob.divided == 0 {
		o.Blob = new(w.blob.at.Point())
	}
	if w.captive.state != noCaptive {
		o.Captive = new(w.captive.at.Point())
	}
	if w.hasChain() {
		o.seenVoyage = w.observeVoyage()
	}
	return o
}
