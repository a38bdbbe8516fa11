package clock

import "time"

const (
	// Missed frames are counted in windows of time. A window with slowMisses or
	// more is slow, and slowWindowLimit of those in a row (two seconds) is trouble.
	window          = time.Second / 2
	slowMisses      = 3
	slowWindowLimit = 4
	// maxBehind is the most frames that one stall counts as missing.
	maxBehind = 60
)

// Frame is how long one frame took.
type Frame struct {
	Interval time.Duration // since the last began
	Work     time.Duration // playing and painting the canvas
	Drawing  time.Duration // putting it through the shaders
	Swap     time.Duration // handing it to the display, which is mostly waiting
}

// isHidden finds a window that the system is holding back, as Wayland does with one that nobody can see.
func (f Frame) isHidden(period time.Duration) bool {
	return f.Swap > 2*period && f.Work+f.Drawing < period
}

// Meter watches how long frames take.
type Meter struct {
	// Recent holds the times from frame to frame, as a ring whose oldest is at Next.
	Recent [120]time.Duration
	Next   int
	Last   Frame
	Missed int
	Hidden int // frames in a row that the system has held back
	// Idle is how long the machine has kept up with half of its time to spare.
	Idle time.Duration

	behind        float64       // how late the loop is, in frames
	elapsed, busy time.Duration // in this window
	misses        int           // in this window
	slowWindows   int           // in a row
}

// Add notes a frame, where one was expected each period. It reports trouble once
// frames have been missed for two seconds, or for four frames if those take longer.
func (m *Meter) Add(f Frame, period time.Duration) (trouble bool) {
	m.Last = f
	m.Recent[m.Next] = f.Interval
	m.Next = (m.Next + 1) % len(m.Recent)
	if f.isHidden(period) {
		m.Hidden++
		m.slowWindows = 0
		return false
	}
	m.Hidden = 0
	// A frame may be 2% slow, because a display's rate is only known roughly.
	m.behind = min(max(m.behind+float64(f.Interval)/float64(period)-1.02, -0.25), maxBehind)
	for ; m.behind > 0.7; m.behind-- {
		m.Missed++
		m.misses++
	}
	m.elapsed += f.Interval
	m.busy += f.Work + f.Drawing
	if m.elapsed < window {
		return false
	}
	m.endWindow()
	if m.slowWindows < slowWindowLimit {
		return false
	}
	m.slowWindows = 0
	return true
}

func (m *Meter) endWindow() {
	slow := m.misses >= slowMisses
	m.slowWindows++
	if !slow {
		m.slowWindows = 0
	}
	m.Idle += m.elapsed
	if slow || m.busy > m.elapsed/2 {
		m.Idle = 0
	}
	m.elapsed, m.busy, m.misses = 0, 0, 0
}
