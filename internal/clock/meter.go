package clock

import "time"

const (
	// Missed frames are counted in windows of time. A window with slowMisses or
	// more is slow, and slowWindowLimit of those in a row (two seconds) is trouble.
	window          = time.Second / 2
	slowMisses      = 3
	slowWindowLimit = 4
	// maxInterval is the longest interval that counts as slowness. After a longer one,
	// the machine was suspended or the game hidden.
	maxInterval = 900 * time.Millisecond
)

// Meter watches how long frames take.
type Meter struct {
	// Recent holds the times from frame to frame, as a ring whose oldest is at Next.
	Recent [120]time.Duration
	Next   int
	Work   time.Duration // spent on the last frame before it was presented
	Missed int

	behind      float64       // how late the loop is, in frames
	elapsed     time.Duration // in this window
	misses      int           // in this window
	slowWindows int           // in a row
}

// Add notes a frame that came interval after the last, where period was expected.
// It reports trouble once frames have been missed for two seconds.
func (m *Meter) Add(interval, period time.Duration) (trouble bool) {
	m.Recent[m.Next] = interval
	m.Next = (m.Next + 1) % len(m.Recent)
	if interval > maxInterval {
		m.slowWindows = 0
		return false
	}
	// A frame may be 2% slow, because a display's rate is only known roughly.
	m.behind = max(m.behind+float64(interval)/float64(period)-1.02, -0.25)
	for ; m.behind > 0.7; m.behind-- {
		m.Missed++
		m.misses++
	}
	m.elapsed += interval
	if m.elapsed < window {
		return false
	}
	if m.misses >= slowMisses {
		m.slowWindows++
	} else {
		m.slowWindows = 0
	}
	m.elapsed, m.misses = 0, 0
	if m.slowWindows < slowWindowLimit {
		return false
	}
	m.slowWindows = 0
	return true
}
