package clock

import "time"

const (
	// A stretch is bad with this many missed frames, and trouble is two seconds of such stretches.
	stretch      = time.Second / 2
	badMisses    = 3
	badStretches = 4
	// asleep is a gap that says nothing of speed: the machine was suspended, or the window hidden.
	asleep = 900 * time.Millisecond
)

// Meter watches how long frames take.
type Meter struct {
	// Recent holds the times from frame to frame, as a ring whose oldest is at Next.
	Recent [120]time.Duration
	Next   int
	Work   time.Duration // spent on the last frame before it was presented
	Missed int

	behind  float64 // frames
	elapsed time.Duration
	misses  int // in this stretch
	bad     int // stretches in a row
}

// Add notes a frame that came interval after the last, where period was expected.
// It reports trouble once frames have been missed for two seconds.
func (m *Meter) Add(interval, period time.Duration) (trouble bool) {
	m.Recent[m.Next], m.Next = interval, (m.Next+1)%len(m.Recent)
	if interval > asleep {
		m.bad = 0
		return false
	}
	// A frame may be 2% slow, because a display's rate is only known roughly.
	m.behind = max(m.behind+float64(interval)/float64(period)-1.02, -0.25)
	for ; m.behind > 0.7; m.behind-- {
		m.Missed++
		m.misses++
	}
	m.elapsed += interval
	if m.elapsed < stretch {
		return false
	}
	m.bad++
	if m.misses < badMisses {
		m.bad = 0
	}
	m.elapsed, m.misses = 0, 0
	if m.bad < badStretches {
		return false
	}
	m.bad = 0
	return true
}
