package game

// Rand is a seeded generator (SplitMix64). The standard library's are not used
// because a replay needs the same numbers from every future version of Go, and
// the hash needs to see the state, which is the value itself.
type Rand uint64

// Uint64 returns the next number.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	return scramble(uint64(*r))
}

// Below returns a number from 0 to n-1. n must be positive and fit in 32 bits.
func (r *Rand) Below(n int) int { return int(r.Uint64() >> 32 * uint64(n) >> 32) }

// Between returns a number from low to high, both included.
func (r *Rand) Between(low, high int) int { return low + r.Below(high-low+1) }

// OneIn is true once in n calls, on average.
func (r *Rand) OneIn(n int) bool { return r.Below(n) == 0 }

// scramble is a bijection in which every bit of the input moves every bit of
// the output.
func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Angle returns any direction.
func (r *Rand) Angle() Angle { return Angle(r.Uint64() >> 48) }

// Sign returns 1 or -1.
func (r *Rand) Sign() int { return 2*r.Below(2) - 1 }

// Shuffle puts a list in a random order.
func Shuffle[T any](r *Rand, list []T) {
	for i := len(list) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		list[i], list[j] = list[j], list[i]
	}
}
