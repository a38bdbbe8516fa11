package game

// Snapshot is a copy of a game's state. Only the game that made it knows what is inside.
type Snapshot any

// Snapshotter is a Game that can be put back as it was.
type Snapshotter interface {
	// Snapshot copies the state. It overwrites reuse, which is nil or an earlier
	// snapshot, and so allocates nothing in steady use.
	Snapshot(reuse Snapshot) Snapshot
	// Restore takes a snapshot of any game with the same Options, and leaves it
	// as it is. From then on the game gives the hashes and pictures that the
	// original would. Until the next Step it has no cues and no events.
	Restore(Snapshot)
}

// Reuse returns the state that is inside a snapshot, or a new one for nil.
func Reuse[State any](old Snapshot) *State {
	if state, ok := old.(*State); ok {
		return state
	}
	return new(State)
}

// CopyInto returns a copy of a slice, in the memory of an old one if that has the room.
func CopyInto[T any](old, from []T) []T { return append(old[:0], from...) }

// Checkpoint is a snapshot of a match. The zero value is ready for Save.
type Checkpoint struct {
	tick  int
	state Snapshot
}

// Tick is the number of ticks that had been played.
func (c *Checkpoint) Tick() int { return c.tick }

// Save overwrites a checkpoint with the match as it stands. It reports false, and
// does nothing, if the game is no Snapshotter.
func (m *Match) Save(into *Checkpoint) bool {
	snapshotter, ok := m.Game.(Snapshotter)
	if ok {
		into.tick = m.tick
		into.state = snapshotter.Snapshot(into.state)
	}
	return ok
}

// Restore puts the match back to a checkpoint, which Save must have filled from a
// match with the same Options.
func (m *Match) Restore(from *Checkpoint) {
	m.tick = from.tick
	m.Game.(Snapshotter).Restore(from.state)
}
