package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	thicketRadius = 36 // at its largest
	thicketSways  = 2
)

var (
	vineRamp = paint.Ramp{0x081418, 0x2c2c48, 0x4c4468, 0x70608c}
	kelpRamp = paint.Ramp{0x081418, 0x14484c, 0x20686c, 0x3c8c80}
)

var thicketFrames = frames(thicketRadius+1, thicketSways, paintThicket)

// Thicket paints a tangle of vines that can be seen through, of any radius up to 36.
func Thicket(c *render.Canvas, x, y, radius, tick int) {
	if radius > 0 {
		thicketFrames(min(radius, thicketRadius), paint.Wrap(tick/36, thicketSways)).put(c, x, y)
	}
}

// paintThicket grows the same vines whatever the radius, and stops each where it reaches
// that far, so the tangle spreads without jumping.
func paintThicket(radius, sway int) *render.Canvas {
	const vines = 19
	picture := render.NewCanvas(2*radius+9, 2*radius+9)
	for i := range vines {
		growVine(picture, i, nthOf(i*7%vines, vines), radius, sway)
	}
	return picture
}

// growVine winds outward in loops. Some start away from the middle, which would be a solid knot otherwise.
func growVine(picture *render.Canvas, seed int, direction game.Angle, radius, sway int) {
	random := game.Rand(seed)
	ramp := kelpRamp
	if seed%5 < 2 {
		ramp = vineRamp
	}
	side := seed%2*2 - 1
	start, period := seed%4*6, random.Between(44, 62)
	coil := random.Angle()
	for step := range 170 {
		coil += game.Angle(side * 65536 / period)
		bearing := direction + game.Angle(step*50)
		at := bearing.Times(game.Px(start) + game.Px(step)/4).Add(coil.Times(min(game.Px(step)/5, game.Px(6))))
		if !at.Within(game.Px(radius)) {
			continue
		}
		x, y := at.Add(game.At(picture.W/2, picture.H/2)).Pixel()
		if picture.At(x, y+1) == 0 {
			picture.Plot(x, y+1, ramp.Color(1))
		}
		picture.Plot(x, y, ramp.Color(2+step/9%2))
		if step%19 == 9 && at.Within(game.Px(radius-1)) {
			leaves := sheet()["leaf"]
			picture.Put(leaves[(seed+step/19)%(len(leaves)/2)*2+(sway+step)%2], x, y)
		}
	}
}
