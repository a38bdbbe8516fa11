package daily

import "upright/gamestate/game"

// entry names a twist.
type entry struct{ game, twist string }

var twists = []entry{
	{"invaders", "blackout"},
}

// scheduled deals the twists like cards: each comes once before any comes again.
func scheduled(date Date) entry {
	round := append([]entry(nil), twists...)
	random := game.Rand(int(date) / len(round))
	game.Shuffle(&random, round)
	return round[int(date)%len(round)]
}
