package snowfall

import "upright/gamestate/game"

// patrol is a path to and fro along an axis. Its place depends on the clock alone, so it has no state.
type patrol struct {
	from, to game.Vec
	start    game.Fixed // how far along it is at clock 0
	speed    game.Fixed
}

func newPatrol(from, to, start game.Vec, speed game.Fixed) patrol {
	return patrol{from: from, to: to, start: start.Sub(from).Length(), speed: speed}
}

func (p *patrol) at(clock int) (place game.Vec, returning bool) {
	way := p.to.Sub(p.from)
	length := int64(max(game.Abs(way.X+way.Y), 1))
	gone := (int64(p.start) + int64(p.speed)*int64(clock)) % (2 * length)
	returning = gone >= length
	if returning {
		gone = 2*length - gone
	}
	return p.from.Add(way.Part(int(gone), int(length))), returning
}

// The kinds of baddie.
const (
	snowball = iota
	hare
	owl
	baddieKindCount
)

type baddie struct {
	*baddieSpec
	path patrol
}

// feet is where it is at a time.
func (b *baddie) feet(clock int) (at game.Vec, leftward bool) {
	at, leftward = b.path.at(clock)
	if hop := &b.hop; hop.height > 0 {
		t := min(clock%hop.periodTicks, hop.airTicks)
		at.Y -= game.Px(4*hop.height).Part(t*(hop.airTicks-t), hop.airTicks*hop.airTicks)
	}
	if bob := &b.bob; bob.height > 0 {
		at.Y += game.Wave(clock, bob.periodTicks, game.Px(bob.height))
	}
	return at, leftward
}
