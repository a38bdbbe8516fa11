package app

import (
	"slices"
	"time"

	"upright/internal/clock"
	"upright/render"
)

const (
	// firstPatience is how long a machine must have had time to spare before a tier is tried again.
	firstPatience = 20 * time.Second
	longestWait   = 24 * time.Hour
	// maxFalls is how often the full tier may prove too slow before it is given up for the run.
	maxFalls = 2
	// fullFade is how long the full tier takes to fade in.
	fullFade = time.Second / 2
)

// autoTier finds the best tier that the machine keeps up with.
type autoTier struct {
	now, best render.Tier
	// patience grows with each return that fails, so that the picture does not go to and fro.
	patience time.Duration
	returned bool

	trial   trial // of the full tier
	falls   int   // from the full tier
	fading  time.Duration
	probing bool // the next frame is drawn plain, to see what holds the swap back
}

func newAutoTier(shaders bool) autoTier {
	if !shaders {
		return autoTier{now: render.TierLite, best: render.TierLite, patience: firstPatience}
	}
	return autoTier{now: render.TierTube, best: render.TierFull, patience: firstPatience, trial: newTrial()}
}

// apply puts the tier for the next frame into a look.
func (a *autoTier) apply(look render.Look) render.Look {
	look.Tier = a.now
	look.Withheld = float64(a.fading) / float64(fullFade)
	if a.probing {
		look.Tier = render.TierOff
	}
	return look
}

// update follows the meter's Add, which said whether the machine is slow. It reports a step
// down that the player should be told of. The tier rises only at a break in play.
func (a *autoTier) update(meter *clock.Meter, slow, atBreak bool) (tell bool) {
	a.fading = max(a.fading-meter.Last.Interval, 0)
	switch {
	case a.now == render.TierFull:
		if a.isHeldByGPU(meter) || slow {
			a.leaveFull()
			meter.Idle = 0
		}
	case slow:
		return a.stepDown()
	case a.now == a.best:
	case a.now == render.TierTube:
		a.trial.update(meter, atBreak)
		if a.trial.passed && atBreak {
			a.now = render.TierFull
			a.fading = fullFade
		}
	case atBreak && meter.Idle >= a.patience:
		a.now = render.Tiers[slices.Index(render.Tiers, a.now)+1]
		a.returned = true
		meter.Idle = 0
	}
	return false
}

// isHeldByGPU tells apart two causes of a long swap: a window that nobody can see, and a GPU whose
// time shows only there. Now and then a few such frames are drawn plain, which frees only the second.
func (a *autoTier) isHeldByGPU(meter *clock.Meter) bool {
	const firstProbe, probeFrames, probeEvery = 4, 4, 64 // in frames that are held back
	freed := a.probing && meter.Hidden == 0
	place := meter.Hidden%probeEvery - firstProbe
	a.probing = place >= 0 && place < probeFrames
	return freed
}

func (a *autoTier) leaveFull() {
	a.now = render.TierTube
	a.probing = false
	a.trial.reset(4 * firstPatience)
	a.falls++
	if a.falls == maxFalls {
		a.best = render.TierTube
	}
}

func (a *autoTier) stepDown() (stepped bool) {
	if a.now == render.TierOff {
		return false
	}
	a.now = render.Tiers[slices.Index(render.Tiers, a.now)-1]
	a.trial.reset(firstPatience)
	if a.returned {
		a.patience = min(4*a.patience, longestWait)
	}
	a.returned = false
	return true
}

// trial finds out whether the machine has time for the full tier, without showing it. While one
// runs, each frame is drawn in full and then drawn over in tube. That costs what it would cost
// in earnest, wherever the driver spends the time, and leaves tube's share as a margin.
type trial struct {
	running, passed bool
	patience        time.Duration // with time to spare, before the next
	frames          int
	missedBefore    int
}

func newTrial() trial { return trial{patience: time.Second / 2} }

// reset forgets how the last one went, and makes the next wait for at least so long.
func (t *trial) reset(patience time.Duration) { *t = trial{patience: max(t.patience, patience)} }

func (t *trial) update(meter *clock.Meter, atBreak bool) {
	const (
		warmUp    = 3 // frames, in which shaders are compiled and pictures loaded
		length    = 48
		maxMissed = 1
	)
	if !t.running {
		t.running = !t.passed && atBreak && meter.Idle >= t.patience
		return
	}
	t.frames++
	if t.frames <= warmUp {
		t.missedBefore = meter.Missed
	}
	switch {
	case meter.Hidden > 0 || meter.Missed-t.missedBefore > maxMissed:
		t.reset(min(8*t.patience, longestWait))
		meter.Idle = 0
	case t.frames == length:
		t.running = false
		t.passed = true
	}
}
