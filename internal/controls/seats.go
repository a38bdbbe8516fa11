package controls

import (
	"slices"

	"upright/gamestate/game"
)

// awayTicks is how long a pad must lie untouched before nobody is taken to be holding it.
const awayTicks = 60 * game.TicksPerSecond

// seat wakes a pad, as whichever player has the fewer pads.
func (m *Mapper) seat(p *pad) {
	var seated [2]int
	for _, other := range m.pads {
		if other.awake {
			seated[other.seat]++
		}
	}
	p.awake, p.seat, p.lastUsed = true, 0, m.tick
	if seated[1] < seated[0] {
		p.seat = 1
	}
}

// moveToFirstSeat makes the second player the first if nobody else is there, and
// reports whether it did.
func (m *Mapper) moveToFirstSeat(p *pad) bool {
	inUse := func(other *pad) bool { return other != p && other.awake && m.tick-other.lastUsed < awayTicks }
	if p.placed || m.config.KeepSeats || slices.ContainsFunc(m.pads, inUse) {
		return false
	}
	for _, each := range m.pads {
		each.seat = 1 - each.seat
	}
	m.bindPads()
	return true
}
