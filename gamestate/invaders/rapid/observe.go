package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// Status implements game.Game.
func (w *world) Status() game.Status {
	return game.Status{Players: [...]game.Standing{w.players[0].Standing, w.players[1].Standing}, Active: w.active, Over: w.over}
}

// Report implements game.Game.
func (w *world) Report(player int) []game.Figure {
	return game.Marksmanship(w.players[player].shots, w.players[player].hits)
}

// Observe implements game.Game.
func (w *world) Observe() any {
	o := art.NewObservation()
	reference := w.grid.cell(0)
	o.Rack.X, o.Rack.Y = reference.X, reference.Y
	o.Rack.Alive = w.grid.count()
	o.Cannon.X = w.cannonX
	o.Cannon.Active = w.halt == playing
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
