// Package paint has the tools with which the games paint their scenery and their
// title art: dithering, noise, ramps of colour, and figures that are built from lit
// shapes. It works in whole numbers, so a picture is the same on every processor.
package paint

import "upright/gamestate/game"

var bayer = [4][4]int{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}

// Dither rounds an amount from 0 to 255 up or down to a multiple of step, in a fine pattern.
func Dither(x, y, amount, step int) uint8 {
	amount += bayer[y&3][x&3] * step / 16
	return uint8(game.Clamp(amount/step*step, 0, 255))
}

// EaseInOut maps 0 to 255 onto itself, slowly at both ends.
func EaseInOut(t int) int { return t * t * (3*255 - 2*t) / (255 * 255) }

// Noise is a smooth random curve from 0 to 255, with a hill or a dip in each wavelength.
// x must not be negative.
func Noise(seed, x, wavelength int) int {
	height := func(n int) int {
		random := game.Rand(seed<<12 + n)
		return random.Below(256)
	}
	left, right := height(x/wavelength), height(x/wavelength+1)
	return left + (right-left)*EaseInOut(255*(x%wavelength)/wavelength)/255
}

// Hills returns a skyline that rolls between y and so much higher.
func Hills(seed, y, height, wavelength int) func(x int) int {
	return func(x int) int {
		return y - (7*Noise(seed, x, wavelength)+Noise(seed+1, x, wavelength/4))*height/(8*255)
	}
}

// Mottle is a smooth random surface from 0 to 255, with a hill or a dip in every 256 of x and y.
func Mottle(seed, x, y int) int {
	corner := uint32(x>>8)*0x9e3779b1 + uint32(y>>8)*0x85ebca77 + uint32(seed)*0xc2b2ae3d
	across, down := x&255, y&255
	across = across * across * (768 - 2*across) >> 16
	down = down * down * (768 - 2*down) >> 16
	top := scramble(corner)*(256-across) + scramble(corner+0x9e3779b1)*across
	corner += 0x85ebca77
	bottom := scramble(corner)*(256-across) + scramble(corner+0x9e3779b1)*across
	return (top*(256-down) + bottom*down) >> 16
}

// Cloud is Mottle with finer detail laid over it.
func Cloud(seed, x, y int) int {
	return (4*Mottle(seed, x, y) + 2*Mottle(seed+1, 2*x+y/2, 2*y+90) + Mottle(seed+2, 5*x, 5*y-x)) / 7
}

func scramble(n uint32) int { return int((n ^ n>>15) * 0x2c1b3c6d >> 24) }
