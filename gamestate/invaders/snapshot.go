package invaders

import "upright/gamestate/game"

// Snapshot implements game.Snapshotter.
func (m *machine) Snapshot(reuse game.Snapshot) game.Snapshot {
	saved := game.Reuse[state](reuse)
	*saved = m.state
	return saved
}

// Restore implements game.Snapshotter.
func (m *machine) Restore(saved game.Snapshot) {
	m.Hush()
	m.ClearEvents()
	m.state = *saved.(*state)
}
