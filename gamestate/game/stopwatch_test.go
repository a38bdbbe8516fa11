package game

import "testing"

func TestStopwatch(t *testing.T) {
	for ticks, want := range map[int]string{0: "0:00.00", 1: "0:00.02", 59: "0:00.98", 3741: "1:02.35", MaxTicks: "1440:00.00"} {
		if got := Stopwatch(ticks); got != want {
			t.Errorf("%d ticks read %s, want %s", ticks, got, want)
		}
	}
}
