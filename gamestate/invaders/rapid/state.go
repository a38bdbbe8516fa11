package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

var bombNames = [...]string{"rolling", "plunger", "squiggly"}

// Status implements game.Game.
func (w *world) Status() game.Status {
	return game.Status{Players: [...]game.Standing{w.players[0].Standing, w.players[1].Standing}, Active: w.active, Over: w.over}
}

// Report implements game.Game.
func (w *world) Report(player int) []game.Figure {
	return game.Marksmanship(w.players[player].shots, w.players[player].hits)
}

// Cues implements game.Game.
func (w *world) Cues() []game.Cue { return w.cues }

// Ambience implements game.Game.
func (*world) Ambience() game.Ambience { return game.Ambience{} }

// Steer implements game.Steerable.
func (w *world) Steer(x, _ int) game.Buttons {
	return game.Toward((x - muzzle - w.cannonX) / cannonSpeed)
}

// Hash implements game.Game.
func (w *world) Hash() uint64 {
	var h game.Hasher
	for _, p := range w.players[:w.playerCount] {
		h.Word(uint64(p.Score))
		h.Ints(p.Lives, p.Level)
	}
	h.Word(uint64(w.rand))
	h.Word(w.grid.alive)
	h.Ints(w.active, int(w.halt), w.ticks, w.cannonX, w.pace.march, w.pace.bombSpeed, w.pace.bombWait)
	h.Ints(w.grid.x, w.grid.y, w.grid.direction, w.bomb.x, w.bomb.y, w.bomb.wait)
	h.Bools(w.over, w.fireHeld, w.bomb.falling)
	for _, s := range w.shots {
		h.Bools(s.flying)
		h.Ints(s.x, s.y)
	}
	return uint64(h)
}

// Observe implements game.Game.
func (w *world) Observe() any {
	o := art.NewObservation()
	reference := w.grid.cell(0)
	o.Rack.X, o.Rack.Y, o.Rack.Alive = reference.X, reference.Y, w.grid.count()
	o.Cannon.X, o.Cannon.Active = w.cannonX, w.halt == playing
	for _, s := range w.shots {
		if s.flying {
			o.Shots = append(o.Shots, art.SeenShot{X: s.x, Y: s.y})
		}
	}
	if b := w.bomb; b.falling {
		o.Bombs = append(o.Bombs, art.SeenBomb{Kind: bombNames[b.kind], X: b.x, Y: b.y / unit})
	}
	return o
}
