package cli

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"upright/gamestate/game"
	"upright/internal/reel"
	"upright/internal/ui"
)

// timeFlag is a moment in a replay, on the clock that the viewer shows.
type timeFlag struct {
	tick  int
	given bool
}

var timePattern = regexp.MustCompile(`^\d+(:[0-5]\d){0,2}(\.\d+)?$`)

func (t *timeFlag) Type() string { return "time" }

func (t *timeFlag) String() string {
	if !t.given {
		return ""
	}
	return exactClock(t.tick)
}

// Set takes the tick that is nearest to the time.
func (t *timeFlag) Set(text string) error {
	if !timePattern.MatchString(text) {
		return errors.New("write it like 90, 1:30, 1:30.25 or 1:02:03")
	}
	seconds := 0.0
	for part := range strings.SplitSeq(text, ":") {
		number, _ := strconv.ParseFloat(part, 64) // one that is too large is infinite
		seconds = 60*seconds + number
	}
	tick := math.Round(seconds * game.TicksPerSecond)
	if tick > game.MaxTicks {
		return errors.New("no replay is longer than 24 hours")
	}
	t.tick, t.given = int(tick), true
	return nil
}

// exactClock writes a tick so that timeFlag reads the same tick back.
func exactClock(tick int) string {
	part := tick % game.TicksPerSecond
	if part == 0 {
		return ui.Clock(tick)
	}
	return fmt.Sprintf("%s.%02.0f", ui.Clock(tick), 100*float64(part)/game.TicksPerSecond)
}

// stretchFlags choose a part of a replay.
type stretchFlags struct{ from, to timeFlag }

// check finds what would be wrong with any replay.
func (s *stretchFlags) check() error {
	length := s.to.tick - s.from.tick
	switch {
	case s.to.given && length <= 0:
		return fmt.Errorf("--to must be later than %s, where the clip starts", exactClock(s.from.tick))
	case s.to.given && s.from.given && length > reel.MaxClipTicks:
		return fmt.Errorf("a clip lasts at most %d seconds: from %s, --to can be up to %s",
			reel.MaxClipTicks/game.TicksPerSecond, &s.from, exactClock(s.from.tick+reel.MaxClipTicks))
	}
	return nil
}

// within returns a clip's ticks in a replay that ends on the given one. A time
// that is missing lies the usual length from the other, or as far as there is room.
// With neither, the clip is the replay's end.
func (s *stretchFlags) within(end int) (from, to int, err error) {
	switch {
	case end == 0:
		return 0, 0, errors.New("the replay is empty")
	case s.from.tick >= end:
		return 0, 0, fmt.Errorf("the replay ends at %s, so --from must be earlier", exactClock(end))
	case s.to.tick > end:
		return 0, 0, fmt.Errorf("the replay ends at %s, so --to cannot be later", exactClock(end))
	}
	from, to = s.from.tick, end
	if s.to.given {
		to = s.to.tick
	} else if s.from.given {
		to = min(from+reel.UsualClipTicks, end)
	}
	if !s.from.given {
		from = max(to-reel.UsualClipTicks, 0)
	}
	return from, to, nil
}
