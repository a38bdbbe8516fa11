package paint

import "upright/render"

// Trim finishes one side of a cabinet. It dims the picture towards the colour dark, most of all
// beside the tube, so that it does not outshine the game, and runs two stripes down the outer edge.
func Trim(c *render.Canvas, right bool, dark, wide, narrow render.Color) {
	const dimming, shadow = 72, 80 // opacities
	shadowWidth := min(c.W/5+1, 24)
	stripes := [...]render.Color{wide, wide, dark, narrow, dark}
	for outward := range c.W {
		x := c.W - 1 - outward
		if right {
			x = outward
		}
		shade := dark.WithAlpha(uint8(dimming + shadow*max(shadowWidth-outward, 0)/shadowWidth))
		if fromEdge := c.W - 1 - outward; fromEdge < len(stripes) {
			shade = stripes[fromEdge].Mix(dark, dimming)
		}
		for y := range c.H {
			c.Plot(x, y, shade)
		}
	}
}
