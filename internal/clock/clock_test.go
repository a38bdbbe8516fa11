package clock

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

// display is a fake time source with a screen attached.
type display struct {
	now    time.Duration
	hz     float64 // 0 for no vsync
	work   time.Duration
	slept  time.Duration
	random *rand.Rand
}

func newDisplay(hz float64) *display {
	return &display{hz: hz, work: 2 * time.Millisecond, random: rand.New(rand.NewPCG(1, 2))}
}

func (d *display) Now() time.Duration { return d.now }

func (d *display) Sleep(length time.Duration) {
	d.now += length + d.jitter()
	d.slept += length
}

func (d *display) jitter() time.Duration {
	return time.Duration(d.random.Int64N(int64(time.Millisecond)))
}

// present draws a frame and waits for the refresh, whose number it returns.
func (d *display) present() int {
	d.now += d.work
	if d.hz == 0 {
		return 0
	}
	refresh := math.Ceil(d.now.Seconds() * d.hz)
	d.now = time.Duration(refresh/d.hz*float64(time.Second)) + d.jitter()
	return int(refresh)
}

// run returns the ticks played, and the frames that were not one tick shown
// for one refresh.
func (d *display) run(c *Clock, rate float64, length time.Duration) (ticks, hitches int) {
	last := d.present()
	for end := d.now + length; d.now < end; {
		n := c.Wait(rate)
		refresh := d.present()
		if n != 1 || refresh != last+1 {
			hitches++
		}
		ticks, last = ticks+n, refresh
	}
	return ticks, hitches
}

func TestSpeedIsTheSameOnEveryDisplay(t *testing.T) {
	for _, rate := range []float64{59.542, 60} {
		for _, hz := range []float64{0, 24, 30, 50, 57, 59, 59.94, 60, 61, 75, 120, 144, 240} {
			t.Run(fmt.Sprint(rate, " on ", hz), func(t *testing.T) {
				d := newDisplay(hz)
				ticks, _ := d.run(New(d), rate, 100*time.Second)
				if off := float64(ticks)/100/rate - 1; math.Abs(off) > 0.01 {
					t.Errorf("the speed is off by %.2f%%", 100*off)
				}
			})
		}
	}
}

func TestOneTickForEachRefreshOnANearDisplay(t *testing.T) {
	for _, rate := range []float64{59.542, 60} {
		for _, hz := range []float64{59.6, 59.94, 60, 60.05} {
			d := newDisplay(hz)
			if _, hitches := d.run(New(d), rate, 5*time.Minute); hitches > 0 {
				t.Errorf("%v ticks a second on %v Hz: %d hitches", rate, hz, hitches)
			}
		}
	}
}

func TestExactKeepsTheGamesOwnRate(t *testing.T) {
	d := newDisplay(60)
	c := New(d)
	c.Exact = true
	if ticks, _ := d.run(c, 59.542, 1000*time.Second); ticks < 59_540 || ticks > 59_544 {
		t.Errorf("%d ticks in 1000 seconds", ticks)
	}
}

func TestSleepsWithoutVsync(t *testing.T) {
	d := newDisplay(0)
	d.run(New(d), 60, 10*time.Second)
	if d.slept < 8*time.Second {
		t.Errorf("slept only %v of 10s, with 2ms of work a frame", d.slept)
	}
}

func TestStallIsNotMadeUp(t *testing.T) {
	d := newDisplay(60)
	c := New(d)
	d.run(c, 60, time.Second)
	d.now += 5 * time.Second
	if ticks, hitches := d.run(c, 60, time.Second); ticks > 61 || hitches > 0 {
		t.Errorf("the second after a stall had %d ticks and %d hitches", ticks, hitches)
	}
}

func TestSlowMachineKeepsTheSpeed(t *testing.T) {
	d := newDisplay(0)
	d.work = 45 * time.Millisecond
	if ticks, _ := d.run(New(d), 60, 100*time.Second); ticks < 5940 || ticks > 6060 {
		t.Errorf("%d ticks in 100 seconds", ticks)
	}
}

func TestMeterReportsTwoSecondsOfMissedFramesAndNothingLess(t *testing.T) {
	const period = time.Second / 60
	for name, c := range map[string]struct {
		interval func(frame int) time.Duration
		trouble  bool
	}{
		"on time, with jitter": {func(i int) time.Duration { return period + time.Duration(i%2*2-1)*period/3 }, false},
		"a 59.5 Hz display":    {func(int) time.Duration { return time.Second * 10 / 595 }, false},
		"a hitch each second":  {func(i int) time.Duration { return period * time.Duration(1+5*(i%60/59)) }, false},
		"hidden":               {func(int) time.Duration { return time.Second }, false},
		"half speed":           {func(int) time.Duration { return 2 * period }, true},
		"50 frames, no vsync":  {func(int) time.Duration { return time.Second / 50 }, true},
	} {
		var meter Meter
		var elapsed time.Duration
		for frame := 0; elapsed < 20*time.Second && !meter.Add(c.interval(frame), period); frame++ {
			elapsed += c.interval(frame)
		}
		if c.trouble && (elapsed < 1900*time.Millisecond || elapsed > 2200*time.Millisecond) || !c.trouble && elapsed < 20*time.Second {
			t.Errorf("%s: trouble after %v", name, elapsed)
		}
	}
}
