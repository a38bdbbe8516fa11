package bastion

import (
	"image"
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// chickenMouth is where the fire starts, from the middle of the Chicken's foot.
var chickenMouth = image.Pt(-44, -73)

// fireColors go from the coolest to the hottest.
var fireColors = [...]render.Color{
	render.RGB(0xa01c28), render.RGB(0xe84820), render.RGB(0xf89020),
	render.RGB(0xffd040), render.RGB(0xfff090), render.RGB(0xfffff0),
}

// splashReach is how far the flames spread above and below what they strike, in pixels.
const splashReach = 34

// drawFire draws a leftward jet of flame, which curls round what it strikes.
// Each pixel's heat is a smooth shape plus noise that flows with the flames.
func drawFire(c *render.Canvas, from, to image.Point, tick int) {
	const spread = 80 // pixels over which the jet widens
	drawSplash(c, to, tick)
	length := from.X - to.X
	for along := range length {
		x := from.X - along
		middle := from.Y + (to.Y-from.Y)*along/length
		radius := 5 + 13*min(along, spread)/spread
		turbulence := min(40+4*along, 190) // 256ths, in the middle of the jet
		step := 256 / radius
		reach := radius + radius*turbulence/512
		for dy := -reach; dy <= reach; dy++ {
			away := game.Abs(dy)
			noise := flameNoise(22*(x+away)+36*tick, 42*(dy+40)) * turbulence * (256 + away*step) >> 16
			plotFlame(c, x, middle+dy, 250-away*step+noise)
		}
	}
	drawEmbers(c, to, tick)
}

// drawSplash draws the flames that are turned aside, up and down from a point.
func drawSplash(c *render.Canvas, at image.Point, tick int) {
	const halfWidth = 14
	for dy := -splashReach; dy <= splashReach; dy++ {
		away := game.Abs(dy)
		middle := at.X + 8 - dy*dy/80
		along := 30 * (splashReach - away + tick)
		lane := 2000 * game.Clamp(dy, 0, 1) // so that the lower arm does not mirror the upper
		for dx := -halfWidth; dx <= halfWidth; dx++ {
			if heat := 235 - 3*dx*dx/2 - away*away/4; heat > -120 {
				plotFlame(c, middle+dx, at.Y+dy, heat+flameNoise(along, lane+58*(dx+halfWidth))*5/4)
			}
		}
	}
}

// drawEmbers draws sparks that are thrown back from a point, and cool as they fall.
func drawEmbers(c *render.Canvas, at image.Point, tick int) {
	const count, life = 16, 48
	for i := range count {
		clock := tick + i*life/count
		age := clock % life
		random := game.Rand(clock/life*count + i)
		x := at.X + 8 + random.Between(-10, 36)*age/life
		y := at.Y + random.Sign()*random.Between(34, 54)*age/life + age*age/200
		size := 2 - 3*age/(2*life)
		c.Fill(render.Rect(x, y, size, size), fireColors[(life-1-age)*len(fireColors)/life])
	}
}

// flameNoise is from about -150 to 150.
func flameNoise(along, across int) int {
	return (3*paint.Mottle(1, along, across)+paint.Mottle(2, 2*along, 2*across))*3/10 - 153
}

// plotFlame paints a pixel of flame unless a hotter one is there, so that flames join without a seam.
func plotFlame(c *render.Canvas, x, y, heat int) {
	if heat < 0 {
		return
	}
	step := min(heat/40, len(fireColors)-1)
	if !slices.Contains(fireColors[step:], c.At(x, y)) {
		c.Plot(x, y, fireColors[step])
	}
}
