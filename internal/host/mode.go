package host

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Mode is a screen's size and refresh rate.
type Mode struct{ W, H, Hz int }

// What ChooseMode takes, besides a mode's own name.
const (
	AutoMode   = "auto"
	SystemMode = "system" // the one that the machine booted in
)

const (
	// maxLines is as much as a Pi can fill 60 times a second.
	maxLines = 1080
	// tubeLines is the most that a composite output has. Its builder has chosen between PAL and NTSC.
	tubeLines = 576
)

func (m Mode) String() string { return fmt.Sprintf("%dx%d@%d", m.W, m.H, m.Hz) }

// CheckMode says what is wrong with a value for ChooseMode.
func CheckMode(name string) error {
	var m Mode
	_, err := fmt.Sscanf(name, "%dx%d@%d", &m.W, &m.H, &m.Hz)
	if name == AutoMode || name == SystemMode || err == nil && m.String() == name {
		return nil
	}
	return fmt.Errorf("%q is not %s, %s or like 1280x720@60", name, AutoMode, SystemMode)
}

// Near60 reports whether the games can have a tick for each refresh.
func (m Mode) Near60() bool { return m.Hz >= 59 && m.Hz <= 61 }

func (m Mode) lines() int { return min(m.W, m.H) }

// ChooseMode returns the wanted mode if the screen offers it. Otherwise it prefers, in
// this order: at most 1080 lines, 60 Hz, the shape of the current mode, and the largest.
func ChooseMode(wanted string, current Mode, offered []Mode) Mode {
	if i := slices.IndexFunc(offered, func(m Mode) bool { return m.String() == wanted }); i >= 0 {
		return offered[i]
	}
	fits := current.lines() <= maxLines
	if wanted == SystemMode || fits && current.Near60() || current.lines() <= tubeLines && current.Hz >= 50 {
		return current
	}
	sameShape := func(m Mode) bool { return math.Abs(float64(m.W*current.H)/float64(m.H*current.W)-1) < 0.08 }
	return slices.MaxFunc(append([]Mode{current}, offered...), func(a, b Mode) int {
		return cmp.Or(
			prefer(a.lines() <= maxLines, b.lines() <= maxLines), prefer(a.Near60(), b.Near60()), prefer(sameShape(a), sameShape(b)),
			cmp.Compare(a.W*a.H, b.W*b.H), prefer(a.Hz == 60, b.Hz == 60), cmp.Compare(a.Hz, b.Hz),
		)
	})
}

// prefer orders true above false.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}
