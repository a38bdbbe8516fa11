package clock

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

// swapKind is how a swap waits.
type swapKind string

const (
	ownRefresh   swapKind = "own refresh"
	previousFlip swapKind = "previous flip" // and then returns, with its frame queued
)

var swapKinds = []swapKind{ownRefresh, previousFlip}

// display is a fake time source with a screen attached.
type display struct {
	now    time.Duration
	hz     float64 // 0 for no vsync
	kind   swapKind
	work   time.Duration
	slept  time.Duration
	shown  int // the refresh of the last frame
	random *rand.Rand
	clock  *Clock
}

func newDisplay(hz float64, kind swapKind) *display {
	d := &display{hz: hz, kind: kind, work: 2 * time.Millisecond, random: rand.New(rand.NewPCG(1, 2))}
	d.clock = New(d)
	d.clock.Refresh = int(math.Round(hz))
	return d
}

func (d *display) Now() time.Duration { return d.now }

func (d *display) Sleep(length time.Duration) {
	d.now += length + d.jitter()
	d.slept += length
}

func (d *display) jitter() time.Duration {
	return time.Duration(d.random.Int64N(int64(time.Millisecond)))
}

func (d *display) timeOf(refresh int) time.Duration {
	return time.Duration(float64(refresh) / d.hz * float64(time.Second))
}

func (d *display) waitFor(refresh int) {
	if at := d.timeOf(refresh); at > d.now {
		d.now = at + d.jitter()
	}
}

// present draws a frame and swaps.
func (d *display) present() {
	d.now += d.work
	if d.hz == 0 {
		return
	}
	previous := d.shown
	d.shown = max(int(math.Ceil(d.now.Seconds()*d.hz)), previous+1)
	if d.kind == ownRefresh {
		d.waitFor(d.shown)
	} else {
		d.waitFor(previous)
	}
}

// tally is what came of some frames.
type tally struct {
	frames, ticks int
	hitches       int // frames that were not one tick shown for one refresh
	late          int // frames that were shown over a refresh after their poll
}

func (d *display) run(rate float64, length time.Duration) (t tally) {
	for end := d.now + length; d.now < end; {
		ticks := d.clock.Wait(rate)
		polled, previous := d.now, d.shown
		d.present()
		t.frames++
		t.ticks += ticks
		if ticks != 1 || d.shown != previous+1 {
			t.hitches++
		}
		if d.hz > 0 && polled < d.timeOf(d.shown-1) {
			t.late++
		}
	}
	return t
}

// settle is the start, in which the picture is still fading in.
const settle = time.Second / 6

func TestSpeedIsTheSameOnEveryDisplay(t *testing.T) {
	for _, kind := range swapKinds {
		for _, rate := range []float64{45, 59.542, 60} {
			for _, hz := range []float64{0, 24, 30, 50, 57, 59, 59.94, 60, 61, 75, 120, 144, 240} {
				for _, claimed := range []int{0, int(hz), 60} {
					d := newDisplay(hz, kind)
					d.clock.Refresh = claimed
					if off := float64(d.run(rate, 100*time.Second).ticks)/100/rate - 1; math.Abs(off) > 0.01 {
						t.Errorf("%v on %v Hz that claims %d, %s: the speed is off by %.2f%%", rate, hz, claimed, kind, 100*off)
					}
				}
			}
		}
	}
}

// A swap that only queues tells the time of a refresh only by being late for it. Two
// frames in 300 are spent on that.
func TestOneTickForEachRefreshAndOneRefreshOfLagOnANearDisplay(t *testing.T) {
	for _, kind := range swapKinds {
		for _, rate := range []float64{59.542, 60} {
			for _, hz := range []float64{59.6, 59.94, 60, 60.05} {
				for _, work := range []time.Duration{1, 2, 5} {
					t.Run(fmt.Sprint(kind, rate, hz, work), func(t *testing.T) {
						d := newDisplay(hz, kind)
						d.work = work * time.Millisecond
						d.now = time.Duration(hz*rate) * work * time.Microsecond // anywhere between two refreshes
						d.run(rate, settle)
						got := d.run(rate, 5*time.Minute)
						allowed := map[swapKind]int{ownRefresh: 0, previousFlip: got.frames / 100}[kind]
						if got.hitches > 0 || got.late > allowed {
							t.Errorf("%+v", got)
						}
					})
				}
			}
		}
	}
}

func TestAHeavyFrameKeepsTheBeat(t *testing.T) {
	for _, kind := range swapKinds {
		d := newDisplay(60, kind)
		d.work = 11 * time.Millisecond
		d.run(59.542, settle)
		if got := d.run(59.542, time.Minute); got.hitches > 0 || got.late > got.frames/30 {
			t.Errorf("%s: %+v", kind, got)
		}
	}
}

func TestAMissedRefreshLeavesNoLagBehind(t *testing.T) {
	for _, kind := range swapKinds {
		// Every moment is tried, since the clock is not always doing the same thing.
		for before := settle; before < 3*time.Second; before += 15 * time.Millisecond {
			d := newDisplay(59.94, kind)
			d.run(60, before)
			d.work = 20 * time.Millisecond
			d.run(60, time.Millisecond)
			d.work = 2 * time.Millisecond
			d.run(60, settle)
			if got := d.run(60, time.Minute); got.hitches > 0 || got.late > got.frames/50 {
				t.Errorf("%s, after %v: %+v", kind, before, got)
			}
		}
	}
}

func TestOneTickForEachRefreshOnADisplayThatClaimsNoRate(t *testing.T) {
	for _, kind := range swapKinds {
		d := newDisplay(60, kind)
		d.clock.Refresh = 0
		d.run(59.542, settle)
		if got := d.run(59.542, 5*time.Minute); got.hitches > 0 {
			t.Errorf("%s: %+v", kind, got)
		}
	}
}

func TestExactKeepsTheGamesOwnRate(t *testing.T) {
	for _, kind := range swapKinds {
		d := newDisplay(60, kind)
		d.clock.Exact = true
		if ticks := d.run(59.542, 1000*time.Second).ticks; ticks < 59_540 || ticks > 59_544 {
			t.Errorf("%s: %d ticks in 1000 seconds", kind, ticks)
		}
	}
}

func TestSleepsWithoutVsync(t *testing.T) {
	d := newDisplay(0, ownRefresh)
	d.clock.Refresh = 60
	d.run(60, 10*time.Second)
	if d.slept < 8*time.Second {
		t.Errorf("slept only %v of 10s, with 2ms of work a frame", d.slept)
	}
}

func TestStallIsNotMadeUp(t *testing.T) {
	for _, kind := range swapKinds {
		d := newDisplay(60, kind)
		d.run(60, time.Second)
		d.now += 5 * time.Second
		if got := d.run(60, time.Second); got.ticks > 62 || got.hitches > 2 {
			t.Errorf("%s: the second after a stall had %+v", kind, got)
		}
	}
}

func TestSlowMachineKeepsTheSpeed(t *testing.T) {
	for _, kind := range swapKinds {
		for _, hz := range []float64{0, 60} {
			for work := 12 * time.Millisecond; work <= 45*time.Millisecond; work += time.Millisecond {
				d := newDisplay(hz, kind)
				d.clock.Refresh = 60
				d.work = work
				if ticks := d.run(60, 100*time.Second).ticks; ticks < 5940 || ticks > 6060 {
					t.Errorf("%s on %v Hz with %v of work: %d ticks in 100 seconds", kind, hz, work, ticks)
				}
			}
		}
	}
}
