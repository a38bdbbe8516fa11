package snowfall

import "upright/gamestate/game"

// Snapshot implements game.Snapshotter.
func (w *world) Snapshot(reuse game.Snapshot) game.Snapshot {
	saved := game.Reuse[state](reuse)
	saved.copyFrom(&w.state)
	return saved
}

// Restore implements game.Snapshotter.
func (w *world) Restore(saved game.Snapshot) {
	w.Hush()
	w.ClearEvents()
	w.copyFrom(saved.(*state))
}

// copyFrom copies into the slice that the state already has, so that the two share
// only the revision and the stage, which never change.
func (s *state) copyFrom(from *state) {
	starsLeft := s.starsLeft
	*s = *from
	s.starsLeft = game.CopyInto(starsLeft, from.starsLeft)
}
