package skill

import "upright/gamestate/game"

const (
	stick       = game.Left | game.Right | game.Up | game.Down
	longestSlip = 4                       // ticks
	lapseTicks  = game.TicksPerSecond / 3 // about a glance away and back
	minute      = 60 * game.TicksPerSecond
)

// Unsteady roughens a pilot that knows nothing of limits. Some of its stick's moves come
// a few ticks late, which spoils its aim, and in a lapse of attention it changes nothing.
func Unsteady(pilot game.Pilot, l Limits, seed uint64) game.Pilot {
	return &unsteady{pilot: pilot, limits: l, rand: game.Rand(^seed)}
}

type unsteady struct {
	pilot    game.Pilot
	limits   Limits
	rand     game.Rand
	held     game.Input
	lapseFor int // ticks
	hands    [game.MaxPlayers]hand
}

type hand struct {
	meant   game.Buttons // of the stick
	slipFor int          // ticks
}

func (u *unsteady) Next() game.Input {
	// The pilot is asked even in a lapse, because it counts ticks.
	in := u.pilot.Next()
	if u.lapseFor == 0 && u.rand.Below(minute) < u.limits.LapsesAMinute {
		u.lapseFor = lapseTicks
	}
	if u.lapseFor > 0 {
		u.lapseFor--
		return u.held
	}
	for player, buttons := range in.Players {
		if u.slips(&u.hands[player], buttons&stick) {
			in.Players[player] = buttons&^stick | u.held.Players[player]&stick
		}
	}
	u.held = in
	return in
}

// slips reports whether a hand leaves the stick where it was for this tick.
func (u *unsteady) slips(h *hand, meant game.Buttons) bool {
	if h.slipFor > 0 {
		h.slipFor--
	} else if meant != h.meant && u.rand.Below(100) < u.limits.SlipPercent {
		h.slipFor = u.rand.Between(1, longestSlip)
	}
	h.meant = meant
	return h.slipFor > 0
}
