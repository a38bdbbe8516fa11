package game

import (
	"fmt"
	"math/bits"
	"strings"
)

// Fixed is a number with 16 bits after the point. One is a pixel.
type Fixed int32

// One is 1 as a Fixed, so 3*One/2 is one and a half.
const One Fixed = 1 << 16

// Px converts a whole number of pixels.
func Px(n int) Fixed { return Fixed(n) * One }

// Int rounds to the nearest whole number.
func (f Fixed) Int() int { return int((f + One/2) >> 16) }

// MarshalJSON writes the number to three places.
func (f Fixed) MarshalJSON() ([]byte, error) {
	thousandths := (int64(Abs(f))*1000 + int64(One)/2) >> 16
	text := strings.TrimRight(fmt.Sprintf("%d.%03d", thousandths/1000, thousandths%1000), "0")
	if f < 0 && thousandths > 0 {
		text = "-" + text
	}
	return []byte(strings.TrimSuffix(text, ".")), nil
}

// Mul multiplies two Fixed numbers. It rounds towards zero, so that a motion
// and its mirror image stay alike.
func (f Fixed) Mul(g Fixed) Fixed { return Fixed(int64(f) * int64(g) / int64(One)) }

// Part returns n/of times the number.
func (f Fixed) Part(n, of int) Fixed { return Fixed(int64(f) * int64(n) / int64(of)) }

// Abs drops the sign.
func Abs[T ~int | ~int16 | ~int32](n T) T { return max(n, -n) }

// Clamp holds a number between two others.
func Clamp[T ~int | ~int16 | ~int32](n, low, high T) T { return min(max(n, low), high) }

// Approach moves a number towards a goal, by no more than step.
func Approach[T ~int | ~int32](n, goal, step T) T { return n + Clamp(goal-n, -step, step) }

// Vec is a place or a motion. Y grows downwards, as on the canvas.
type Vec struct{ X, Y Fixed }

// At returns a place in whole pixels.
func At(x, y int) Vec { return Vec{Px(x), Px(y)} }

// Pixel rounds to whole pixels.
func (v Vec) Pixel() (x, y int) { return v.X.Int(), v.Y.Int() }

// Add returns v+w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v-w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Part returns n/of times the vector.
func (v Vec) Part(n, of int) Vec { return Vec{v.X.Part(n, of), v.Y.Part(n, of)} }

// Dot is the dot product, with 32 bits after the point.
func (v Vec) Dot(w Vec) int64 { return int64(v.X)*int64(w.X) + int64(v.Y)*int64(w.Y) }

// Within reports whether the vector is no longer than reach.
func (v Vec) Within(reach Fixed) bool { return v.Dot(v) <= int64(reach)*int64(reach) }

// Length is rounded down.
func (v Vec) Length() Fixed {
	square := uint64(v.Dot(v))
	if square == 0 {
		return 0
	}
	// Newton's method, from a guess that is too high.
	root := uint64(1) << ((bits.Len64(square) + 1) / 2)
	for {
		next := (root + square/root) / 2
		if next >= root {
			return Fixed(root)
		}
		root = next
	}
}

// Sized returns a vector of the same direction and another length. Zero stays zero.
func (v Vec) Sized(length Fixed) Vec { return v.Part(int(length), int(max(v.Length(), 1))) }

// Approach moves a place towards a goal by no more than step, and at last exactly onto it.
func (v Vec) Approach(goal Vec, step Fixed) Vec {
	if gap := goal.Sub(v); !gap.Within(step) {
		return v.Add(gap.Sized(step))
	}
	return goal
}

// Point is a place as `sim` prints it.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// Point rounds to whole pixels.
func (v Vec) Point() Point { return Point{v.X.Int(), v.Y.Int()} }
