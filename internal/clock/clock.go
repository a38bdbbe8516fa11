// Package clock turns real time into game ticks.
package clock

import (
	"math"
	"time"
)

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
// Systems round a display's rate, report 0 or ignore vsync, so the clock goes by
// when Wait is called.
type Clock struct {
	// Exact keeps to the game's own rate even on a display that is very near it.
	Exact bool
	// Refresh is the rate that the display claims, or 0. It only says whether it is worth looking for its beat.
	Refresh int

	source  Source
	started bool
	due     time.Duration // of the next tick
	last    time.Duration // when Wait last returned
	mode    mode
	beat    beat
}

// mode is how the clock is keeping time.
type mode int

const (
	// probing does not sleep, so that the swap has to wait and shows when the display refreshes.
	probing mode = iota
	// draining has let a refresh go by, to see whether the swap waits for its own.
	draining
	// leading sleeps until each refresh, for a swap that only queues its frame.
	leading
	// following leaves the waiting to the swap, or sleeps until a tick is due.
	following
)

// New returns a clock whose first tick is due at the first Wait.
func New(source Source) *Clock { return &Clock{source: source} }

// Wait sleeps until a tick is due at the given rate, in ticks a second, and
// returns how many to play. That is 1, unless the display or the machine is
// slower than the game.
//
// On a display within 1% of the rate, Wait falls in step with it, and returns 1
// just after each refresh.
func (c *Clock) Wait(rate float64) (ticks int) {
	period := time.Duration(float64(time.Second) / rate)
	now := c.source.Now()
	stalled := !c.started || now-c.due > maxCatchUp
	if stalled {
		c.started, c.due = true, now
	}
	mayBeNear := !c.Exact && (c.Refresh == 0 || math.Abs(float64(c.Refresh)-rate) <= 1)
	if stalled || !mayBeNear {
		c.mode, c.beat = probing, beat{}
	}
	switch {
	case stalled || !mayBeNear || c.mode == following:
		ticks = c.follow(now, period)
	case c.mode == probing:
		ticks = c.probe(now, period)
	case c.mode == draining:
		ticks = c.checkDrain(now, period)
	default:
		ticks = c.lead(now)
	}
	c.last = c.source.Now()
	return ticks
}

// slackOf is how near its time a frame counts as on time. Without it, jitter would
// alternate no tick with two.
func slackOf(period time.Duration) time.Duration { return period / 8 }

func (c *Clock) follow(now, period time.Duration) (ticks int) {
	switch late := now - c.due; {
	case late < -slackOf(period):
		c.source.Sleep(-late)
	case late <= slackOf(period) && !c.Exact:
		// The display is setting the pace. Follow it, by 1% of a tick at the most.
		c.due += min(max(late, -period/100), period/100)
	}
	return c.take(now, period)
}

// take returns the ticks that are due, and one at the least.
func (c *Clock) take(now, period time.Duration) (ticks int) {
	ticks = 1 + int(max(now-c.due+slackOf(period), 0)/period)
	c.due += time.Duration(ticks) * period
	return ticks
}

// probe ends when a frame has taken one period, since it then ended on a refresh.
func (c *Clock) probe(now, period time.Duration) (ticks int) {
	switch {
	case (now - c.last - period).Abs() < period/10:
		c.beat.mark(now, period)
		if c.beat.isFarFrom(period) {
			c.mode = following
			return c.follow(now, period)
		}
		c.mode = draining
		c.sleepPast(now + c.beat.period)
		return 1
	case c.due-now > 5*period/2: // nothing makes the swap wait that long
		c.mode = following
		return c.follow(now, period)
	default:
		return c.take(now, period)
	}
}

// checkDrain tells the two kinds of swap apart. With no frame queued, one that waits
// for the previous flip comes back at once. One that waits for its own has shown a
// frame twice, which happens only at the start and after a stall.
func (c *Clock) checkDrain(now, period time.Duration) (ticks int) {
	if now-c.last < period-2*slackOf(period) {
		c.mode = leading
		return c.lead(now)
	}
	c.mode = following
	if c.beat.count > 0 { // it has been queueing, so this may be one slow frame
		c.mode, c.beat = probing, beat{}
	}
	c.due = now
	return c.take(now, period)
}

func (c *Clock) lead(now time.Duration) (ticks int) {
	if c.beat.needsMark(now) {
		c.mode = probing
		return c.take(now, c.beat.period)
	}
	refresh := c.beat.after(now)
	ticks = 1 + max(c.beat.between(c.due, refresh), 0)
	c.sleepPast(refresh)
	return ticks
}

// sleepPast sleeps until a refresh has surely happened.
func (c *Clock) sleepPast(refresh time.Duration) {
	wake := refresh + slackOf(c.beat.period)
	c.source.Sleep(wake - c.source.Now())
	c.due = wake + c.beat.period
}
