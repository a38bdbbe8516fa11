package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
)

// Status implements game.Game.
func (m *machine) Status() game.Status {
	return game.Status{
		Players: [...]game.Standing{m.players[0].Standing, m.players[1].Standing},
		Active:  m.active,
		Over:    m.stage == stageOver,
	}
}

// Observe implements game.Game.
func (m *machine) Observe() any {
	o := art.NewObservation()
	o.Rack.X, o.Rack.Y = m.rack.x, m.rack.y
	o.Rack.Alive = m.rack.count()
	o.Cannon.X = m.cannon.x
	o.Cannon.Active = m.cannon.active()
	if s := m.shot; s.state == shotFired || s.state == shotFlying {
		o.Shots = append(o.Shots, art.SeenShot{X: s.x, Y: s.y})
	}
	for kind, b := range m.bombs.slots {
		if b.state == bombFalling {
			o.Bombs = append(o.Bombs, art.SeenBomb{Kind: bombNames[kind], X: b.x, Y: b.y})
		}
	}
	if m.saucer.up {
		o.Saucer = &art.SeenSaucer{X: m.saucer.x}
	}
	return o
}
