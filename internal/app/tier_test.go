package app

import (
	"slices"
	"testing"
	"time"

	"upright/internal/clock"
	"upright/render"
)

const refresh = time.Second / 60

// model is a machine whose tiers cost what docs/performance.md found, in proportion.
type model struct {
	tube    time.Duration // what that tier takes to draw
	inSwap  bool          // the GPU's time shows only in the swap
	noVsync bool
	hidden  bool
	playing bool

	auto  autoTier
	meter clock.Meter
	last  time.Duration // the last frame's length, which the loop learns a frame late
	shown []render.Tier // each change that could be seen
	told  int
}

func newModel(tube time.Duration) *model {
	return &model{tube: tube, auto: newAutoTier(true), last: refresh, shown: []render.Tier{render.TierTube}}
}

var tenthsOfTube = map[render.Tier]time.Duration{render.TierOff: 1, render.TierLite: 5, render.TierTube: 10, render.TierFull: 20}

func (m *model) run(length time.Duration) {
	const work = time.Millisecond
	for ; length > 0; length -= m.last {
		tier := m.auto.apply(render.Look{}).Tier
		cost := m.tube * tenthsOfTube[tier] / 10
		if m.auto.trial.running {
			cost += m.tube * tenthsOfTube[render.TierFull] / 10
		}
		if tier != m.shown[len(m.shown)-1] && !m.hidden {
			m.shown = append(m.shown, tier)
		}
		frame := clock.Frame{Interval: m.last, Work: work, Drawing: cost}
		if m.inSwap {
			frame.Drawing = 0
		}
		switch {
		case m.hidden:
			m.last = 10 * refresh
		case m.noVsync:
			m.last = max(work+cost, refresh)
		default:
			m.last = (work + cost + refresh - 1) / refresh * refresh
		}
		frame.Swap = m.last - work - frame.Drawing
		if m.auto.update(&m.meter, m.meter.Add(frame, refresh), !m.playing) {
			m.told++
		}
	}
}

func (m *model) expect(t *testing.T, told int, shown ...render.Tier) {
	t.Helper()
	if !slices.Equal(m.shown, shown) || m.told != told {
		t.Fatalf("it showed %v with %d notices, want %v with %d", m.shown, m.told, shown, told)
	}
}

func eachDriver(t *testing.T, tube time.Duration, test func(*testing.T, *model)) {
	for _, driver := range []string{"usual", "time in the swap", "no vsync"} {
		t.Run(tube.String()+", "+driver, func(t *testing.T) {
			m := newModel(tube)
			m.inSwap = driver == "time in the swap"
			m.noVsync = driver == "no vsync"
			test(t, m)
		})
	}
}

func TestAFastMachineRisesToFullInTwoSecondsAndStays(t *testing.T) {
	for _, tube := range []time.Duration{time.Millisecond, 5 * time.Millisecond} {
		eachDriver(t, tube, func(t *testing.T, m *model) {
			m.run(2 * time.Second)
			m.expect(t, 0, render.TierTube, render.TierFull)
			m.run(time.Hour)
			m.expect(t, 0, render.TierTube, render.TierFull)
		})
	}
}

func TestAMarginalMachineNeverShowsFullAndLosesFewFramesToTrials(t *testing.T) {
	for tube := 6 * time.Millisecond; tube <= 15*time.Millisecond; tube += time.Millisecond {
		eachDriver(t, tube, func(t *testing.T, m *model) {
			m.run(time.Hour)
			m.expect(t, 0, render.TierTube)
			if m.meter.Missed > 40 {
				t.Errorf("it missed %d frames in an hour", m.meter.Missed)
			}
		})
	}
}

func TestASlowMachineStepsDownOnceAndSaysSo(t *testing.T) {
	m := newModel(20 * time.Millisecond)
	m.run(time.Hour)
	m.expect(t, 1, render.TierTube, render.TierLite)
}

func TestPlayIsNotDisturbedByATrialOrARise(t *testing.T) {
	m := newModel(time.Millisecond)
	m.run(time.Second) // which is into the trial
	m.playing = true
	m.run(time.Minute)
	m.expect(t, 0, render.TierTube)
	m.playing = false
	m.run(2 * refresh)
	m.expect(t, 0, render.TierTube, render.TierFull)

	m = newModel(7 * time.Millisecond)
	m.playing = true
	m.run(time.Minute)
	if m.meter.Missed > 0 {
		t.Errorf("it missed %d frames of play", m.meter.Missed)
	}
}

func TestFullFadesIn(t *testing.T) {
	m := newModel(time.Millisecond)
	withheld := 1.0
	for range 180 {
		m.run(refresh)
		if look := m.auto.apply(render.Look{}); look.Tier == render.TierFull {
			if withheld-look.Withheld > 0.05 {
				t.Fatalf("it jumps from %.2f to %.2f", withheld, look.Withheld)
			}
			withheld = look.Withheld
		}
	}
	if withheld != 0 {
		t.Errorf("%.2f of it never comes", withheld)
	}
}

func TestAMachineThatSlowsWheneverItIsInFullGivesItUpQuietly(t *testing.T) {
	eachDriver(t, time.Millisecond, func(t *testing.T, m *model) {
		for range 3600 {
			m.tube = time.Millisecond
			if m.auto.now == render.TierFull {
				m.tube = 10 * time.Millisecond
			}
			m.run(time.Second)
		}
		m.expect(t, 0, render.TierTube, render.TierFull, render.TierTube, render.TierFull, render.TierTube)
	})
}

func TestASlowGPUIsNotTakenForAHiddenWindow(t *testing.T) {
	m := newModel(time.Millisecond)
	m.inSwap = true
	m.run(5 * time.Second)
	m.hidden = true
	m.run(time.Minute)
	m.hidden = false
	m.run(time.Second)
	m.expect(t, 0, render.TierTube, render.TierFull)

	m.tube = 20 * time.Millisecond
	m.run(5 * time.Second)
	if m.auto.now != render.TierLite {
		t.Errorf("at 20 frames a second it is in %s", m.auto.now)
	}
}
