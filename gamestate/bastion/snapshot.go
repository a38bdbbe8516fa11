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
	towers, enemies, flames, coming, given := s.towers, s.enemies, s.flames, s.coming, s.given
	*s = *from
	s.towers = game.CopyInto(towers, from.towers)
	s.enemies = game.CopyInto(enemies, from.enemies)
	s.flames = game.CopyInto(flames, from.flames)
	s.coming = game.CopyInto(coming, from.coming)
	s.given = game.CopyInto(given, from.given)
}
