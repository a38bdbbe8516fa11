package cli

import (
	"strings"
	"testing"
)

func TestTimesAreReadAsTheViewerShowsThem(t *testing.T) {
	for text, want := range map[string]int{
		"0": 0, "90": 5400, "1:30": 5400, "01:30": 5400, "1:30.5": 5430, "0.02": 1,
		"75:00": 270000, "1:15:00": 270000, "24:00:00": 5184000,
	} {
		var flag timeFlag
		if err := flag.Set(text); err != nil || flag.tick != want {
			t.Errorf("%q is tick %d (%v), want %d", text, flag.tick, err, want)
		}
	}
	for _, text := range []string{"", "-1", "1:5", "1:60", ":30", "1:", "1.", "1.5:00", "1:00:00:00", "1e3", "NaN", "90s", "24:00:01", strings.Repeat("9", 400)} {
		var flag timeFlag
		if flag.Set(text) == nil {
			t.Errorf("%q was taken as tick %d", text, flag.tick)
		}
	}
}

func TestEveryTickHasATime(t *testing.T) {
	for tick := range 3700 {
		var flag timeFlag
		if err := flag.Set(exactClock(tick)); err != nil || flag.tick != tick {
			t.Fatalf("tick %d is written %s, which reads as %d (%v)", tick, exactClock(tick), flag.tick, err)
		}
	}
}

func TestAMissingTimeMakesTenSecondsWhereThereIsRoom(t *testing.T) {
	at := func(tick int) timeFlag { return timeFlag{tick: tick, given: true} }
	for _, c := range []struct {
		given         stretchFlags
		end, from, to int
	}{
		{stretchFlags{}, 5000, 4400, 5000},
		{stretchFlags{}, 100, 0, 100},
		{stretchFlags{from: at(0)}, 5000, 0, 600},
		{stretchFlags{from: at(4999)}, 5000, 4999, 5000},
		{stretchFlags{to: at(3000)}, 5000, 2400, 3000},
		{stretchFlags{to: at(60)}, 5000, 0, 60},
		{stretchFlags{from: at(3200), to: at(5000)}, 5000, 3200, 5000},
	} {
		if err := c.given.check(); err != nil {
			t.Errorf("%+v is refused: %v", c.given, err)
		}
		if from, to, err := c.given.within(c.end); err != nil || from != c.from || to != c.to {
			t.Errorf("%+v gives %d to %d (%v)", c, from, to, err)
		}
	}
}
