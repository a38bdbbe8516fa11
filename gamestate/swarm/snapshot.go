package swarm

import "upright/gamestate/game"

// Snapshot implements game.Snapshotter.
func (w *world) Snapshot(reuse game.Snapshot) game.Snapshot {
	saved := game.Reuse[state](reuse)
	*saved = w.state
	return saved
}

// Restore implements game.Snapshotter.
func (w *world) Restore(saved game.Snapshot) {
	w.Hush()
	w.ClearEvents()
	w.state = *saved.(*state)
	w.activate(w.active)
}
