package clock

import (
	"math"
	"time"
)

// The refreshes between two marks. As many may go by as have been counted, so the
// error of the period never adds up to more than that of a mark.
const (
	leastGap = 4
	mostGap  = 300
)

// beat predicts a display's refreshes from a few whose times are known.
type beat struct {
	first, latest time.Duration // marks
	count         int           // refreshes from the one to the other
	period        time.Duration
}

// mark notes a refresh. The guess is the period until there are two.
func (b *beat) mark(at, guess time.Duration) {
	if b.period == 0 {
		*b = beat{first: at, latest: at, period: guess}
		return
	}
	b.count += max(b.between(b.latest, at), 1)
	b.latest = at
	b.period = (at - b.first) / time.Duration(b.count)
}

func (b *beat) needsMark(now time.Duration) bool {
	return b.between(b.latest, now) >= min(max(b.count, leastGap), mostGap)
}

// between is the nearest whole number of refreshes.
func (b *beat) between(from, to time.Duration) int {
	return int(math.Round(float64(to-from) / float64(b.period)))
}

// after returns the time of the next refresh.
func (b *beat) after(now time.Duration) time.Duration {
	return b.latest + ((now-b.latest)/b.period+1)*b.period
}

// isFarFrom reports whether the period is known well enough to be over 1% from another.
func (b *beat) isFarFrom(period time.Duration) bool {
	const enough = 100 // refreshes
	return b.count >= enough && (b.period-period).Abs() > period/100
}
