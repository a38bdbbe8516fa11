package clock

import (
	"testing"
	"time"
)

const period = time.Second / 60

func drawing(length time.Duration) Frame { return Frame{Interval: length, Drawing: length} }

func TestMeterReportsTwoSecondsOfMissedFramesAndNothingLess(t *testing.T) {
	const never = 20 * time.Second
	hidden := func(interval time.Duration) func(int) Frame {
		return func(int) Frame { return Frame{Interval: interval, Drawing: period / 2, Swap: interval - period/2} }
	}
	for name, c := range map[string]struct {
		frame func(i int) Frame
		after time.Duration
	}{
		"on time, with jitter":   {func(i int) Frame { return drawing(period + time.Duration(i%2*2-1)*period/3) }, never},
		"a 59.5 Hz display":      {func(int) Frame { return drawing(time.Second * 10 / 595) }, never},
		"a hitch each second":    {func(i int) Frame { return drawing(period * time.Duration(1+5*(i%60/59))) }, never},
		"one long stall":         {func(i int) Frame { return drawing(period * time.Duration(1+600*(i%500/499))) }, never},
		"hidden, on SDL 2.26":    {hidden(10 * period), never},
		"hidden, on SDL 2.32":    {hidden(3 * period), never},
		"half speed":             {func(int) Frame { return Frame{Interval: 2 * period, Drawing: period, Swap: period} }, 2 * time.Second},
		"50 frames, no vsync":    {func(int) Frame { return drawing(time.Second / 50) }, 2 * time.Second},
		"a frame in two seconds": {func(int) Frame { return Frame{Interval: 2 * time.Second, Drawing: time.Second, Swap: time.Second} }, 8 * time.Second},
	} {
		var meter Meter
		var elapsed time.Duration
		for i, trouble := 0, false; elapsed < never && !trouble; i++ {
			trouble = meter.Add(c.frame(i), period)
			elapsed += c.frame(i).Interval
		}
		if elapsed < c.after*19/20 || elapsed > c.after*11/10 {
			t.Errorf("%s: trouble after %v", name, elapsed)
		}
	}
}

func TestOnlyAMachineWithHalfItsTimeToSpareIsIdle(t *testing.T) {
	for drawing, idle := range map[time.Duration]bool{period / 3: true, 2 * period / 3: false} {
		var meter Meter
		for range 600 {
			meter.Add(Frame{Interval: period, Drawing: drawing, Swap: period - drawing}, period)
		}
		if (meter.Idle > 9*time.Second) != idle {
			t.Errorf("drawing for %v, it has been idle for %v", drawing, meter.Idle)
		}
	}
}
