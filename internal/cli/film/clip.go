package film

import (
	"context"

	"upright/internal/replay"
)

// warmUpFrames are drawn before a clip and not kept, so that its first frame has
// the afterimage that the others have. At the slowest fade, a thousandth of an
// older frame would be left.
const warmUpFrames = 4

// clipTolerance is an error, out of 255, that is hard to see. Leaving such pixels
// alone makes a clip of a colourful game several times smaller.
const clipTolerance = 8

// Clip returns a GIF of a replay that opens on the tick from and lasts until the
// tick to, which must be later. The player must be at the replay's start.
func (c *Camera) Clip(ctx context.Context, player *replay.Player, from, to int) ([]byte, error) {
	c.film.Tolerance = clipTolerance
	for tick := from - warmUpFrames*ticksPerFrame; tick < from; tick += ticksPerFrame {
		if err := PlayTo(ctx, player, tick); err != nil {
			return nil, err
		}
		c.expose(player.Match)
	}
	for tick := from; tick < to; tick += ticksPerFrame {
		if err := PlayTo(ctx, player, tick); err != nil {
			return nil, err
		}
		if err := c.shoot(player.Match, min(ticksPerFrame, to-tick)); err != nil {
			return nil, err
		}
	}
	return c.film.Finish()
}

// PlayTo advances a replay, unseen, to a tick or to its end. It does not go back.
func PlayTo(ctx context.Context, player *replay.Player, tick int) error {
	for ctx.Err() == nil && player.Tick() < tick && !player.Done() {
		if err := player.Advance(); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}
