package bastion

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

// copyFrom copies into the slices that the state already has, so that the two share no memory.
func (s *state) copyFrom(from *state) {
	towers := append(s.towers[:0], from.towers...)
	enemies := append(s.enemies[:0], from.enemies...)
	flames := append(s.flames[:0], from.flames...)
	coming := append(s.coming[:0], from.coming...)
	given := append(s.given[:0], from.given...)

	*s = *from
	s.towers, s.enemies, s.flames, s.coming, s.given = towers, enemies, flames, coming, given
}
