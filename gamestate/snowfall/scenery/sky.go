package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// sky plans a sky, which pales towards its horizon and around its sun.
type sky struct {
	horizon int
	sun     image.Point
	radius  int   // of the sun
	stars   int   // how many
	hems    []int // the rows about which curtains of aurora hang
	moon    bool  // the sun is a crescent
}

func skyCode(level, strength, family int) render.Color {
	return render.RGBA(uint8(level), uint8(strength), uint8(10*family), 255)
}

// codes paints the sky as light.inSky reads it.
func (s sky) codes(w, h int) *render.Canvas {
	c := render.NewCanvas(w, h)
	reach, glare := 8*s.radius, skyBright+30
	if s.moon {
		reach, glare = 3*s.radius, skyBright-20
	}
	for y := range h {
		row := c.Row(y)
		base := min(y, s.horizon) * 160 / s.horizon
		for x := range row {
			level := base
			if near := reach - paint.Distance(x-s.sun.X, (y-s.sun.Y)*5/4); near > 0 {
				level += (glare - base) * near * near / (reach * reach)
			}
			row[x] = skyCode(int(paint.Dither(x, y, level, skyStep)), 0, 0)
		}
	}
	for i, hem := range s.hems {
		hangAurora(c, i, hem)
	}
	random := game.Rand(s.stars)
	for i := range s.stars {
		x, y := random.Below(w), random.Below(s.horizon)*random.Between(50, 90)/100
		c.Plot(x, y, skyCode(starCode, 0, i%5))
	}
	if s.radius > 0 {
		s.paintSun(c)
	}
	return c
}

func (s sky) paintSun(c *render.Canvas) {
	disc := screen.Disc(s.sun.X, s.sun.Y, s.radius)
	if s.moon {
		disc = disc.Minus(disc.Moved(s.radius/2, -s.radius/3))
	}
	fill(c, disc, skyCode(sunCode-20, 0, 0))
	fill(c, disc.Minus(disc.Edge(1, 1)).Minus(disc.Edge(-1, -1)), skyCode(sunCode, 0, 0))
}

func hangAurora(c *render.Canvas, curtain, hem int) {
	for x := range c.W {
		along := x + 170*curtain
		foot := hem + paint.Swing(along, 290, 18) + paint.Swing(along, 83, 6) - x/9
		tall := 30 + paint.Noise(curtain, x, 5)/14 + paint.Noise(curtain+5, x, 40)/8
		bright := 130 + paint.Noise(curtain+9, x, 50)/2 - 40*curtain
		for up := range tall {
			y := foot - up
			strength := bright * (tall - up) * (tall - up) / (tall * tall) * min(up+1, 4) / 4
			level, before, _, _ := c.At(x, y).Channels()
			if strength := paint.Dither(x, y, strength, 32); strength > before {
				// Coarser levels leave the palette room for the rays.
				c.Plot(x, y, skyCode(int(level)/40*40+20, int(strength), (x+paint.Noise(3, x, 9)/40)/4%rayFamilies))
			}
		}
	}
}

// painted returns the sky in one light, for a picture that does not change.
func (s sky) painted(w, h int, l light) *render.Canvas {
	c := render.NewCanvas(w, h)
	p := keep(s.codes(w, h))
	for i, code := range p.colors[:p.used] {
		p.colors[i] = l.inSky(code, 0)
	}
	p.cover(c)
	return c
}
