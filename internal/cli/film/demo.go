package film

import (
	"context"

	"upright/gamestate/game"
)

// demoStart is played unseen, so that the film starts in the thick of things.
const demoStart = 29 * game.TicksPerSecond

// Demo plays a match under a pilot and returns so many seconds of it as a GIF.
func (c *Camera) Demo(ctx context.Context, match *game.Match, pilot game.Pilot, seconds int) ([]byte, error) {
	play := func(ticks int) {
		for ; ticks > 0 && !match.Over(); ticks-- {
			match.Step(pilot.Next())
		}
	}
	play(demoStart)
	for range seconds * game.TicksPerSecond / ticksPerFrame {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		play(ticksPerFrame)
		if err := c.shoot(match, ticksPerFrame); err != nil {
			return nil, err
		}
	}
	return c.film.Finish()
}
