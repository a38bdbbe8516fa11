// Package props paints the things in Drift's field, the loads that the tug tows, and the bosses.
package props

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// Power is the state of a magnet.
type Power int

// The states of a magnet.
const (
	Off Power = iota
	Warming
	On
	Spent
)

var (
	amber = render.RGB(0xffe060)
	coral = render.RGB(0xf04858)
	slate = render.RGB(0x98a0c8)
)

func Current(c *render.Canvas, band image.Rectangle, dx, dy, tick int) {
	c.Fill(band, slate.WithAlpha(30))
}
func Eddy(c *render.Canvas, x, y, radius, spin, tick int)            { c.Ring(x, y, radius, slate) }
func Buoy(c *render.Canvas, x, y int, lit bool, sinceBump, tick int) { c.Disc(x, y, 7, slate) }
func Floe(c *render.Canvas, x, y, radius int)                        { c.Disc(x, y, radius, slate) }
func Thicket(c *render.Canvas, x, y, radius, tick int)               { c.Ring(x, y, radius, slate) }
func Bellows(c *render.Canvas, x, y, reach, swell int, blowing bool, tick int) {
	c.Disc(x, y, 9, slate)
}
func Magnet(c *render.Canvas, x, y, reach int, power Power, tick int)      { c.Disc(x, y, 10, slate) }
func Dock(c *render.Canvas, x, y int, calling bool, tick int)              { c.Ring(x, y, 17, slate) }
func Socket(c *render.Canvas, x, y int, filled, calling bool, tick int)    { c.Ring(x, y, 12, slate) }
func Crate(c *render.Canvas, x, y int, heading game.Angle)                 { c.Disc(x, y, 6, amber) }
func Lamp(c *render.Canvas, x, y, tick int)                                { c.Disc(x, y, 5, amber) }
func Boat(c *render.Canvas, x, y int, heading game.Angle, dents, tick int) { c.Disc(x, y, 8, amber) }
func Anchor(c *render.Canvas, x, y int, heading game.Angle)                { c.Disc(x, y, 7, amber) }
func IceBlock(c *render.Canvas, x, y, cracks int)                          { c.Ring(x, y, 13, slate) }
func Gear(c *render.Canvas, x, y, radius, spin, tick int)                  { c.Disc(x, y, radius, coral) }
func Dredger(c *render.Canvas, x, y int, heading game.Angle, jaws int, stalled bool, tint render.Color, tick int) {
	c.Disc(x, y, 20, coral)
}
func Rime(c *render.Canvas, x, y int, shell int, look game.Angle, tint render.Color, tick int) {
	c.Disc(x, y, 13+shell/10, coral)
}
func CreeperHead(c *render.Canvas, x, y int, heading game.Angle, jaws int, soft bool, tint render.Color) {
	c.Disc(x, y, 10, coral)
}
func CreeperBud(c *render.Canvas, x, y int, heading game.Angle, open int, tint render.Color) {
	c.Disc(x, y, 7, coral)
}
func CreeperStem(c *render.Canvas, x0, y0, x1, y1 int) { c.Line(x0, y0, x1, y1, slate) }
func MagpieArmour(c *render.Canvas, x, y, plates int)  { c.Ring(x, y, 17+plates, slate) }
