package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// downs is hills with windmills, before a low sun.
var downs = place{
	sky: func(c *render.Canvas, p palette) {
		c.Glow(150, 188, 70, p.light.WithAlpha(70))
		for dy := -19; dy <= 19; dy++ {
			for dx := -19; dx <= 19; dx++ {
				if dx*dx+dy*dy <= 19*20 {
					c.Plot(150+dx, 186+dy, p.light.Mix(p.horizon, paint.Dither(dx, dy, 135+4*dy, 32)))
				}
			}
		}
		paintClouds(c, p, 5, 6, 132, 186)
	},
	behind: func(c *render.Canvas, p palette, clock int) {
		for i := range 4 {
			x := (clock/5+9*i)%(c.W+120) - 40
			c.Stamp(sprites["bird"][(clock/10+i)%3], x, 166+game.Abs(3*i-6), 1, p.land)
		}
	},
	land: func(c *render.Canvas, p palette) {
		paintRidge(c, p, 140, paint.Hills(10, 208, 22, 48))
		for _, m := range windmills {
			c.Polygon(p.haze(40), m.X-2, m.Y, m.X+3, m.Y, m.X+6, m.Y+26, m.X-5, m.Y+26)
			c.Disc(m.X, m.Y, 2, p.haze(40))
			c.Fill(render.Rect(m.X, m.Y+11, 1, 2), p.light)
		}
		paintRidge(c, p, 65, paint.Hills(22, 218, 16, 60))
		paintRidge(c, p, 15, paint.Hills(33, 230, 12, 72))
	},
	inFront: func(c *render.Canvas, p palette, clock int) {
		for i, m := range windmills {
			for sail := range 4 {
				direction := game.Degrees(clock*(2+i)/4 + 90*sail)
				hub := game.At(m.X, m.Y)
				tipX, tipY := hub.Add(direction.Times(game.Px(14))).Pixel()
				edgeX, edgeY := hub.Add((direction + game.Degrees(18)).Times(game.Px(14))).Pixel()
				c.Polygon(p.haze(70), m.X, m.Y, tipX, tipY, edgeX, edgeY)
				c.Line(m.X, m.Y, tipX, tipY, p.haze(20))
			}
		}
	},
}

var windmills = [...]game.Point{{X: 30, Y: 186}, {X: 72, Y: 192}, {X: 200, Y: 188}}

// city is towers and searchlights.
var city = place{
	sky: func(c *render.Canvas, p palette) {
		paintOrb(c, 44, 146, 13, p.light.Mix(p.horizon, 110), p.zenith, seas)
		paintClouds(c, p, 8, 4, 124, 168)
	},
	behind: func(c *render.Canvas, p palette, clock int) {
		for i, x := range [...]int{70, 164} {
			reach := x + game.Wave(clock+200*i, 520+130*i, game.Px(90)).Int()
			c.Polygon(p.light.WithAlpha(14), x, 220, reach-18, 30, reach+18, 30)
			c.Polygon(p.light.WithAlpha(10), x, 220, reach-8, 30, reach+8, 30)
		}
	},
	land: func(c *render.Canvas, p palette) {
		random := game.Rand(11)
		for row, distance := range [...]uint8{150, 80, 15} {
			for x := -4; x < c.W; {
				width := random.Between(10, 17) + 3*row
				top := 156 + 17*row + random.Below(30)
				paintTower(c, &random, x, width, top, p.haze(distance), p.light.Mix(p.horizon, 60+distance))
				x += width + random.Below(3+3*row)
			}
		}
	},
	inFront: func(c *render.Canvas, p palette, clock int) {
		// A train crosses a viaduct.
		const y = 226
		c.Fill(render.Rect(0, y+3, c.W, 1), p.haze(110))
		for car := range 5 {
			x := clock*2/3%(3*c.W) - 14*car - 14
			c.Fill(render.Rect(x, y-1, 13, 4), p.haze(130))
			for window := range 4 {
				c.Fill(render.Rect(x+1+3*window, y, 2, 1), p.light.WithAlpha(150))
			}
		}
	},
}

// mesa is a desert of flat-topped rocks under two moons.
var mesa = place{
	sky: func(c *render.Canvas, p palette) {
		paintOrb(c, 168, 150, 22, p.light.Mix(p.horizon, 130), p.zenith.Mix(p.horizon, 80), seas)
		paintOrb(c, 126, 132, 6, p.light.Mix(p.horizon, 90), p.zenith.Mix(p.horizon, 50), seas)
	},
	behind: func(c *render.Canvas, p palette, clock int) {
		for i := range 2 {
			x, y := game.At(52, 150).Add(game.Degrees(clock/2 + 150*i).Times(game.Px(20))).Pixel()
			c.Stamp(sprites["bird"][clock/40%2], x, 150+(y-150)/3, 1, p.land)
		}
	},
	land: func(c *render.Canvas, p palette) {
		buttes := func(seed, y, height, wavelength int) func(int) int {
			return func(x int) int {
				rise := paint.Noise(seed, x, wavelength)
				cliff := game.Clamp(10*(rise-140), 0, 255)
				return y - (cliff*3+2*min(rise, 150))*height/1065 + paint.Noise(seed, x, 3)/128
			}
		}
		paintRidge(c, p, 165, buttes(7, 206, 30, 19))
		near := buttes(12, 220, 50, 30)
		paintRidge(c, p, 85, near)
		for x := range c.W {
			for y := near(x) + 2; y < 212; y++ {
				strata := paint.Noise(9, y+paint.Noise(5, x, 20)/100, 2)/6 + paint.Noise(6, x, 2)/8
				c.Plot(x, y, p.land.WithAlpha(uint8(strata)))
			}
		}
		paintRidge(c, p, 25, paint.Hills(15, 230, 12, 56))
		for _, x := range [...]int{14, 61, 149, 203} {
			c.Stamp(sprites["cactus"][0], x, 212+x%5, 1, p.land)
		}
	},
	inFront: func(c *render.Canvas, p palette, clock int) {
		paint.Specks{Count: 22, DX: 26, Sway: 3, Top: 170, Bottom: groundY, Streak: 3}.Draw(c, p.light.WithAlpha(48), clock)
	},
}

// glacier is snowy peaks under an aurora.
var glacier = place{
	sky: func(c *render.Canvas, p palette) { c.Glow(112, 170, 110, p.light.WithAlpha(30)) },
	behind: func(c *render.Canvas, p palette, clock int) {
		const height = 36
		for x := range c.W {
			hem := 150 - x/7 + (game.Wave(2*x+clock/2, 300, game.Px(11)) + game.Wave(5*x+clock, 410, game.Px(4))).Int()
			strength := 30 + paint.Noise(1, x+clock/6, 5)/8 + paint.Noise(2, x+clock/3, 40)/6
			for up := range height {
				c.Plot(x, hem-up, p.light.WithAlpha(uint8(strength*(height-up)*min(up+1, 3)/(3*height))))
			}
		}
	},
	land: func(c *render.Canvas, p palette) {
		snow := p.horizon.Mix(slate, 120)
		for _, peak := range [...]game.Point{{X: 8, Y: 176}, {X: 84, Y: 172}, {X: 140, Y: 180}, {X: 214, Y: 170}} {
			paintPeak(c, peak.X, peak.Y, p.haze(170), snow.Mix(p.horizon, 120), 12)
		}
		for _, peak := range [...]game.Point{{X: 44, Y: 162}, {X: 174, Y: 168}, {X: 110, Y: 190}} {
			paintPeak(c, peak.X, peak.Y, p.haze(110), snow, 18)
		}
		paintRidge(c, p, 40, paint.Hills(41, 228, 14, 40))
	},
	inFront: func(c *render.Canvas, _ palette, clock int) {
		paint.Specks{Count: 50, DX: -3, DY: 7, Sway: 4, Top: 30, Bottom: groundY}.Draw(c, slate.WithAlpha(130), clock)
	},
}

// The coast's sea level, and its lighthouse's lamp.
const seaY, lampX, lampY = 198, 190, 154

// coast is a lighthouse in the rain.
var coast = place{
	sky: func(c *render.Canvas, p palette) {
		paintOrb(c, 64, 168, 10, p.light.Mix(p.horizon, 70), p.horizon, seas)
		paintClouds(c, p, 2, 16, 40, 190)
		c.Gradient(render.Rect(0, seaY, c.W, groundY-seaY), p.haze(130), p.land)
	},
	behind: func(c *render.Canvas, p palette, clock int) {
		random := game.Rand(5)
		for y := seaY + 1; y < groundY-7; y += 2 {
			near := y - seaY
			for range 4 {
				x := random.Below(c.W) + game.Wave(clock+9*y, 200, game.Px(2+near/4)).Int()
				c.Fill(render.Rect(x, y, 4+near/3, 1), p.horizon.WithAlpha(130))
			}
			glitter := 3 + near/4 + game.Wave(clock+37*y, 90, game.Px(2)).Int()
			c.Fill(render.Rect(64-glitter+game.Wave(clock+23*y, 130, game.Px(3)).Int(), y, 2*glitter, 1), p.light.WithAlpha(uint8(80-2*near)))
		}
		c.Stamp(sprites["boat"][0], clock/14%(c.W+12)-12, seaY-6+clock/50%2, 1, p.haze(30))
		reach := game.Wave(clock, 480, game.Px(200)).Int()
		c.Polygon(p.light.WithAlpha(22), lampX, lampY, lampX+reach, lampY-15, lampX+reach, lampY+13)
		c.Polygon(p.light.WithAlpha(22), lampX, lampY, lampX+reach/2, lampY-4, lampX+reach/2, lampY+4)
		c.Glow(lampX, lampY, 12, p.light.WithAlpha(120))
	},
	land: func(c *render.Canvas, p palette) {
		for down := range 36 {
			half := 3 + down/10
			wall := p.haze(uint8(255 - down/6%2*170))
			c.Fill(render.Rect(lampX-half, lampY+4+down, 2*half+1, 1), wall)
			c.Fill(render.Rect(lampX+2, lampY+4+down, half-1, 1), wall.Mix(p.land, 130))
		}
		c.Fill(render.Rect(lampX-2, lampY-2, 5, 5), p.light)
		c.Fill(render.Rect(lampX-5, lampY+3, 11, 2), p.land)
		c.Polygon(p.land, lampX-4, lampY-2, lampX+1, lampY-7, lampX+5, lampY-2)
		paintRidge(c, p, 20, func(x int) int {
			return 236 - 46*paint.EaseInOut(game.Clamp(5*(x-132), 0, 255))/255 + paint.Noise(3, x, 4)/60
		})
	},
	inFront: func(c *render.Canvas, _ palette, clock int) {
		paint.Specks{Count: 44, DX: -20, DY: 52, Top: 30, Bottom: groundY, Streak: 2}.Draw(c, slate.WithAlpha(52), clock)
	},
}

// forest is pines and fireflies under a great moon.
var forest = place{
	sky: func(c *render.Canvas, p palette) {
		paintOrb(c, 112, 168, 30, p.light.Mix(p.horizon, 110), p.zenith.Mix(p.horizon, 140), seas)
	},
	behind: func(c *render.Canvas, p palette, clock int) {
		for i := range 5 {
			x := (clock*(2+i%2)/24+67*i)%(c.W+80) - 40
			c.Oval(x, 150+8*i, 36, 2, p.horizon.WithAlpha(90))
		}
	},
	land: func(c *render.Canvas, p palette) {
		random := game.Rand(21)
		for row, distance := range [...]uint8{165, 100, 40} {
			foot := 206 + 13*row
			color := p.haze(distance)
			for x := 0; x < c.W+8; x += random.Between(5, 10) + 4*row {
				// The trees are taller at the sides, which leaves a clearing.
				height := random.Between(12, 22) + game.Abs(x-c.W/2)*(2+row)/9
				paintPine(c, x, foot, height, color, color.Mix(p.light, 26))
			}
			c.Fill(render.Rect(0, foot, c.W, groundY-foot), color)
		}
	},
	inFront: func(c *render.Canvas, p palette, clock int) {
		paint.Specks{Count: 18, DX: 1, Sway: 9, Top: 176, Bottom: groundY - 8}.Draw(c, p.light.WithAlpha(200), clock)
	},
}

// The middle of the volcano's crater.
const craterX, craterY = 140, 166

// volcano is a smoking cone with streams of lava.
var volcano = place{
	sky: func(c *render.Canvas, p palette) {
		paintClouds(c, p, 13, 7, 100, 186)
		c.Glow(craterX, craterY, 64, p.light.WithAlpha(90))
	},
	behind: func(c *render.Canvas, p palette, clock int) {
		const puffs, life = 12, 600
		for i := range puffs {
			age := (clock + i*life/puffs) % life
			x := craterX - age*age/5000 + (i*5%7-3)*(60+age)/90
			smoke := p.light.Mix(p.haze(110), uint8(min(90+age, 255)))
			c.Disc(x, craterY+4-age/8, 5+age/50, smoke.WithAlpha(uint8(170*(life-age)/life)))
		}
	},
	land: func(c *render.Canvas, p palette) {
		paintRidge(c, p, 150, paint.Hills(51, 210, 30, 24))
		cone := func(x int) int {
			out := min(max(game.Abs(x-craterX)-10, 0), 130)
			return craterY + out*(260-out)/280 + paint.Noise(8, x, 4)/90
		}
		paintRidge(c, p, 50, cone)
		for stream, slope := range [...]int{-13, -5, 3, 10} {
			for down := 2; down < 34+9*(stream%3); down++ {
				x := craterX + slope/2 + slope*down/14 + (paint.Noise(stream, down, 6)-128)*min(down, 12)/400
				c.Fill(render.Rect(x-1, craterY+down, 3, 1), p.haze(50).Mix(p.light, uint8(80-down)))
				c.Plot(x, craterY+down, p.haze(50).Mix(p.light, uint8(240-4*down)))
			}
		}
		c.Fill(render.Rect(craterX-9, craterY+1, 19, 1), p.light)
		paintRidge(c, p, 10, paint.Hills(57, 231, 16, 16))
	},
	inFront: func(c *render.Canvas, p palette, clock int) {
		paint.Specks{Count: 26, DX: -2, DY: -6, Sway: 5, Top: 110, Bottom: groundY}.Draw(c, p.light.WithAlpha(170), clock)
	},
}

// moon is craters and domes under a ringed planet.
var moon = place{
	sky: func(c *render.Canvas, p palette) {
		const x, y, radius = 72, 152, 27
		rings := func(from int) {
			for size := 38; size < 58; size++ {
				color := p.zenith.Mix(p.light, uint8(40+paint.Noise(6, size, 2)/3))
				for angle := range 360 {
					dx, dy := (game.Degrees(from) + game.Degrees(angle)/2).Times(game.Px(size)).Pixel()
					c.Plot(x+dx, y+(4*dy-3*dx)/16, color)
				}
			}
		}
		rings(270)
		paintOrb(c, x, y, radius, p.light.Mix(p.horizon, 70), p.zenith, bands)
		rings(90)
	},
	behind: func(c *render.Canvas, _ palette, clock int) {
		const period, life = 260, 36 // of a meteor
		if age := clock % period; age < life {
			x, y := 120+clock/period*47%100-3*age, 100+clock/period*29%50+age
			c.Line(x, y, x+12, y-4, slate.WithAlpha(uint8(6*min(age, life-age))))
		}
	},
	land: func(c *render.Canvas, p palette) {
		rock := palette{horizon: p.land.Mix(p.light, 90), land: p.land, light: p.light}
		paintRidge(c, rock, 130, paint.Hills(61, 206, 20, 20))
		for _, dome := range [...]struct{ x, radius int }{{156, 9}, {178, 14}, {200, 7}} {
			paintSphere(c, dome.x, 205, dome.radius, rock.haze(255).Mix(p.light, 70), p.land, func(dx, dy int) int {
				if dy%4 == 0 || dx%5 == 0 {
					return 70
				}
				return 0
			})
		}
		paintRidge(c, rock, 60, paint.Hills(64, 209, 5, 40))
		random := game.Rand(8)
		for i := range 11 {
			x, y := 21*i+random.Below(10), random.Between(212, 228)
			size := (y - 200) / 3
			c.Oval(x, y+1, size+1, size/4, rock.haze(150))
			c.Oval(x, y, size, size/4, p.land)
		}
	},
	inFront: func(c *render.Canvas, p palette, clock int) {
		c.Line(178, 190, 178, 180, p.light.Mix(p.land, 130))
		c.Glow(178, 179, 4, p.light.WithAlpha(uint8(130+game.Wave(clock, 120, game.Px(100)).Int())))
	},
}
