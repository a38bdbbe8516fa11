package replay

import (
	"slices"

	"upright/gamestate/game"
)

// Far checkpoints cover the whole game. When there are too many, every other one goes,
// so memory has a limit and a seek plays at most a 64th of the game. Near ones are left
// on the way, so that the next seek, which is usually a little further back, is short.
const (
	firstFarGap = 256 // ticks
	maxFar      = 128
	nearGap     = 64
	nearCount   = 32
)

// cursor is the place in a track of a tick's input.
type cursor struct {
	run   int
	spent int32 // of the run's ticks
}

// take returns the input, and moves on to the next tick's.
func (c *cursor) take(runs []Run) game.Input {
	// A recording's last run may yet grow, so the cursor leaves it only when it must.
	if c.spent == runs[c.run].Ticks {
		*c = cursor{run: c.run + 1}
	}
	c.spent++
	return runs[c.run].Input
}

// last returns the input that was taken last.
func (c cursor) last(runs []Run) game.Input {
	if c.spent == 0 {
		return game.Input{}
	}
	return runs[c.run].Input
}

// cut drops all that has not been taken.
func (c cursor) cut(runs []Run) []Run {
	if c.spent == 0 {
		return runs[:0]
	}
	runs[c.run].Ticks = c.spent
	return runs[:c.run+1]
}

// checkpoint is a game as it stood, and where its input goes on.
type checkpoint struct {
	game.Checkpoint
	cursor cursor
}

// index is the checkpoints of one game. The zero value is ready to use.
type index struct {
	far      []checkpoint // in order of tick
	halvings int
	near     [nearCount]checkpoint // a tick of 0 is none
}

func (x *index) farGap() int { return firstFarGap << x.halvings }

// noteFar is called after each tick.
func (x *index) noteFar(match *game.Match, at cursor) {
	tick, count := match.Tick(), len(x.far)
	if tick%x.farGap() != 0 || count > 0 && x.far[count-1].Tick() >= tick {
		return
	}
	// What lies past the end of the slice has memory to reuse.
	x.far = slices.Grow(x.far, 1)[:count+1]
	x.far[count].cursor = at
	if !match.Save(&x.far[count].Checkpoint) {
		x.far = x.far[:count]
	}
	if len(x.far) == maxFar {
		x.halve()
	}
}

func (x *index) halve() {
	x.halvings++
	kept := 0
	for i := range x.far {
		if x.far[i].Tick()%x.farGap() == 0 {
			x.far[kept], x.far[i] = x.far[i], x.far[kept]
			kept++
		}
	}
	x.far = x.far[:kept]
}

// noteNear is called after each tick of a seek.
func (x *index) noteNear(match *game.Match, at cursor) {
	if tick := match.Tick(); tick%nearGap == 0 {
		slot := &x.near[tick/nearGap%nearCount]
		slot.cursor = at
		match.Save(&slot.Checkpoint)
	}
}

// forgetAfter is for a game that goes another way from this tick.
func (x *index) forgetAfter(tick int) {
	for len(x.far) > 0 && x.far[len(x.far)-1].Tick() > tick {
		x.far = x.far[:len(x.far)-1]
	}
	for i := range x.near {
		if x.near[i].Tick() > tick {
			x.near[i] = checkpoint{}
		}
	}
}

// approach puts the match at the latest known point that is not after a tick. That may be where it is.
func (x *index) approach(match *game.Match, at *cursor, tick int) {
	var best *checkpoint
	bestTick := 0
	for _, list := range [][]checkpoint{x.far, x.near[:]} {
		for i := range list {
			if t := list[i].Tick(); t <= tick && t > bestTick {
				best, bestTick = &list[i], t
			}
		}
	}
	switch {
	case match.Tick() <= tick && match.Tick() >= bestTick:
	case best != nil:
		match.Restore(&best.Checkpoint)
		*at = best.cursor
	default:
		restart(match)
		*at = cursor{}
	}
}

// restart keeps the same Game if it can, since a pilot may be looking at it.
func restart(match *game.Match) {
	fresh, _ := game.NewMatch(match.Title, match.Rules, match.Options) // it has started once
	var start game.Checkpoint
	if fresh.Save(&start) {
		match.Restore(&start)
	} else {
		*match = *fresh
	}
}
