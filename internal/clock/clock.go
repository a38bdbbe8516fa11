// Package clock turns real time into game ticks.
package clock

import "time"

// Source is where time comes from.
type Source interface {
	// Now is the time since some fixed moment. It never goes back.
	Now() time.Duration
	Sleep(time.Duration)
}

// Real returns the machine's monotonic clock.
func Real() Source { return realTime{counter()} }

type realTime struct{ start time.Duration }

func (r realTime) Now() time.Duration  { return counter() - r.start }
func (realTime) Sleep(d time.Duration) { time.Sleep(d) }

// maxCatchUp is the longest delay that is made up for. A player can follow a few
// ticks played at once; after more, the game would seem to fast-forward.
const maxCatchUp = 100 * time.Millisecond

// Clock paces a loop that waits, reads input, plays ticks and presents.
//
// It never asks what the display's rate is, because systems round it, report 0
// or ignore vsync. It only watches when Wait is called.
type Clock struct {
	// Exact keeps to the game's own rate even on a display that is very near it.
	Exact bool

	source  Source
	started bool
	due     time.Duration // of the next tick
}

// New returns a clock whose first tick is due at the first Wait.
func New(source Source) *Clock { return &Clock{source: source} }

// Wait sleeps until a tick is due at the given rate, in ticks a second, and
// returns how many to play. That is 1, unless the display or the machine is
// slower than the game.
//
// If presenting waits for a display within 1% of the rate, Wait falls in step
// with it and returns 1 for every refresh without sleeping.
func (c *Clock) Wait(rate float64) (ticks int) {
	period := time.Duration(float64(time.Second) / rate)
	now := c.source.Now()
	if !c.started || now-c.due > maxCatchUp {
		c.started = true
		c.due = now
	}

	// A frame that comes back this near its time counts as on time. Otherwise
	// jitter would alternate no tick with two.
	slack := period / 8
	late := now - c.due
	switch {
	case late < -slack:
		c.source.Sleep(-late)
		late = 0
	case late <= slack && !c.Exact:
		// The display is setting the pace. Follow it, by 1% of a tick at the most.
		c.due += min(max(late, -period/100), period/100)
	}
	ticks = 1 + int((late+slack)/period)
	c.due += time.Duration(ticks) * period
	return ticks
}
