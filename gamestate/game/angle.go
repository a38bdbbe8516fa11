package game

// Angle is a direction: 0 is up, and it grows clockwise. A full turn is 65536,
// so it wraps by itself.
type Angle uint16

// The directions along the axes.
const (
	North Angle = iota << 14
	East
	South
	West
)

// Degrees converts, from any number of them.
func Degrees(n int) Angle { return Angle(n % 360 * 65536 / 360) }

// Degrees returns the nearest whole number from 0 to 359.
func (a Angle) Degrees() int { return (int(a)*360 + 32768) >> 16 % 360 }

// Sector says which of n equal directions is nearest, counting from North.
func (a Angle) Sector(n int) int { return (int(a)*n + 32768) >> 16 % n }

// To returns the shorter turn to another direction; clockwise is positive.
func (a Angle) To(goal Angle) int { return int(int16(goal - a)) }

// Turn turns towards a goal by no more than step.
func (a Angle) Turn(goal, step Angle) Angle {
	return a + Angle(Clamp(a.To(goal), -int(step), int(step)))
}

const sineShift = 4 // the table has one entry for 16 angles

// quarterSine comes from a Taylor series in whole numbers, so that it is the
// same on every processor.
var quarterSine = func() (table [East>>sineShift + 1]Fixed) {
	const point, halfPi = 30, 1686629713
	for i := range table {
		x := halfPi * int64(i) / int64(len(table)-1)
		sum := int64(0)
		for term, n := x, int64(1); term != 0; n += 2 {
			sum += term
			term = -(term * x >> point * x >> point) / ((n + 1) * (n + 2))
		}
		table[i] = Fixed((sum + 1<<(point-17)) >> (point - 16))
	}
	return table
}()

// Sin is the sine.
func (a Angle) Sin() Fixed {
	switch {
	case a >= South:
		return -(a - South).Sin()
	case a > East:
		a = South - a
	}
	return quarterSine[(a+1<<(sineShift-1))>>sineShift]
}

// Cos is the cosine.
func (a Angle) Cos() Fixed { return (a + East).Sin() }

// Times returns the vector that goes so far in this direction.
func (a Angle) Times(length Fixed) Vec { return Vec{a.Sin().Mul(length), -a.Cos().Mul(length)} }

// Angle returns the vector's direction. Zero points North.
func (v Vec) Angle() Angle {
	if v.X < 0 {
		return -Vec{-v.X, v.Y}.Angle()
	}
	if v.Y > 0 {
		return South - Vec{v.X, -v.Y}.Angle()
	}
	// Search the first quarter for the last direction that is not clockwise of v.
	var found Angle
	for step := East; step >= 1<<sineShift && v.X > 0; step /= 2 {
		if try := found + step; try <= East && int64(try.Sin())*int64(-v.Y) <= int64(try.Cos())*int64(v.X) {
			found = try
		}
	}
	return found
}

// Wave swings between -size and size, once in period ticks.
func Wave(tick, period int, size Fixed) Fixed {
	return Angle(int64(tick%period) << 16 / int64(period)).Sin().Mul(size)
}
