package platform

import "time"

// ramp is a gain that moves to its target a little with each sample, since a jump would click.
type ramp struct{ value, target, step float32 }

// moveTo sets a target, and the time that a move from 0 to 1 would take.
func (r *ramp) moveTo(target float32, span time.Duration, rate int) {
	r.target = target
	r.step = float32(1 / (span.Seconds() * float64(rate)))
}

func (r *ramp) jumpTo(value float32) { r.value, r.target = value, value }

// next moves on by one sample.
func (r *ramp) next() float32 {
	switch {
	case r.value < r.target:
		r.value = min(r.value+r.step, r.target)
	case r.value > r.target:
		r.value = max(r.value-r.step, r.target)
	}
	return r.value
}

// ease rounds off both ends of a move between 0 and 1.
func ease(x float32) float32 { return x * x * (3 - 2*x) }
