package rapid

import "upright/gamestate/game"

// Snapshot implements game.Snapshotter.
func (w *world) Snapshot(reuse game.Snapshot) game.Snapshot {
	saved := game.Reuse[state](reuse)
	*saved = w.state
	return saved
}

// Restore implements game.Snapshotter.
func (w *world) Restore(saved game.Snapshot) {
	w.cues = w.cues[:0]
	w.voice.Hush()
	w.ClearEvents()
	w.state = *saved.(*state)
}
