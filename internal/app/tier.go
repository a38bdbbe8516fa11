package app

import (
	"slices"
	"time"

	"upright/render"
)

// firstPatience is how long a machine must have had time to spare before a tier is tried again.
const firstPatience = 20 * time.Second

// autoTier finds the best tier that the machine keeps up with.
type autoTier struct {
	now, best render.Tier
	// patience grows with each return that fails, so that the picture does not go to and fro.
	patience time.Duration
	returned bool
}

func newAutoTier(best render.Tier) autoTier {
	return autoTier{now: best, best: best, patience: firstPatience}
}

func (a *autoTier) stepDown() (stepped bool) {
	if a.now == render.TierOff {
		return false
	}
	a.now = render.Tiers[slices.Index(render.Tiers, a.now)-1]
	if a.returned {
		a.patience = min(4*a.patience, 24*time.Hour)
	}
	a.returned = false
	return true
}

func (a *autoTier) stepUp(idle time.Duration) (stepped bool) {
	if a.now == a.best || idle < a.patience {
		return false
	}
	a.now = render.Tiers[slices.Index(render.Tiers, a.now)+1]
	a.returned = true
	return true
}
