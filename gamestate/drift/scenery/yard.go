package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	yardSky   = paint.Ramp{0x0e070e, 0x180a10, 0x240e12, 0x301414, 0x3e1a16, 0x4e2218, 0x5e2c1a}
	yardSmog  = render.RGB(0x4c2016).WithAlpha(130)
	yardSmoke = render.RGB(0x3c2424).WithAlpha(110)
)

// smokySky paints banks of smoke that a furnace at x lights from below, and the farthest works.
func (s *stage) smokySky(seed, x, horizon int) {
	s.haze = render.RGB(0x341614)
	s.sky(yardSky, seed, x, horizon)
	s.glow(x, horizon-10, 230, 120, render.RGB(0x682c18).WithAlpha(170))
	s.plane(0, func(f *paint.Figure) {
		for bank := range 3 {
			scatter(seed+bank, -20, width+20, 17-bank, func(atX int, random *game.Rand) {
				y := 72 - 27*bank + random.Below(10) + paint.Swing(atX+60*bank+50*seed, 340, 14)
				if paint.Mottle(seed+bank, 4*atX, 0) < 130-70*bank {
					return
				}
				p := at(atX, y, random.Between(70, 110)+16*bank)
				billow := p.Oval(0, 0, 15, 11).Plus(p.Oval(-17, -4, 12, 8), p.Oval(16, -3, 11, 8))
				level := 90 - 26*bank - game.Abs(atX-x)/12
				f.Fill(billow, yardSky, level+42)
				f.Fill(billow.Moved(game.Clamp((atX-x)/50, -2, 2), -3), yardSky, level)
			})
		}
	})
	s.plane(150, func(f *paint.Figure) {
		scatter(seed, 0, width, 9, func(atX int, random *game.Rand) {
			paintChimney(f, at(atX, horizon, random.Between(24, 54)))
			paintSheds(f, at(atX-8, horizon, random.Between(26, 44)), 3)
		})
		f.Fill(below(paint.Hills(seed, horizon+1, 10, 20), height), sootRamp, 60)
	})
	s.plane(0, func(f *paint.Figure) {
		f.Paint(screen.Box(0, horizon+2, width, height-horizon), sootRamp, func(atX, y int) int {
			return 90 - (y - horizon) + paint.Mottle(seed, (atX-x)*400/(y-horizon+20), 110*y)/4
		})
	})
	s.mist(horizon+2, 24, 26, yardSmog)
}

// firelight adds the slow flicker of a fire.
func (s *stage) firelight(x, y, across, down int) {
	s.shine(light{
		bounds:   render.Rect(x-across, y-down, 2*across, 2*down),
		color:    0x381204,
		strength: func(atX, atY int) int { return nearness(atX-x, atY-y, across, down) },
		phase:    func(y int) int { return 2*y + paint.Swing(y, 23, 5) },
		slowness: 2,
	})
}

// welder adds a cutting torch, far off. It swells and dies away slowly, and its sparks fall.
func (s *stage) welder(x, y int) {
	const sparks, life = 7, 56
	s.move(func(c *render.Canvas, tick int) {
		heat := game.Clamp(110+paint.Swing(tick+11*x, 380+y, 220), 0, 200)
		c.Glow(x, y, 7, render.RGB(0x5870a0).WithAlpha(uint8(heat/2)))
		c.Plot(x, y, render.RGB(0x8098c0).WithAlpha(uint8(heat)))
		for i := range sparks {
			now := tick + i*life/sparks
			age, throw := paint.Wrap(now, life), hash(x, i, now/life)%17-8
			c.Plot(x+throw*age/40, y+age*age/130-age/8, render.RGB(0xb86828).WithAlpha(uint8(heat*(life-age)/life)))
		}
	})
}

// chain adds one that hangs from a point, with a hook on its end.
func (s *stage) chain(x, y, length int) {
	s.dangle(x, y, length+28, 20, func(f *paint.Figure, p paint.Pen) {
		paintChain(f, p, through(0, -6, 0, length+8), sootRamp, 170)
		paintHook(f, p.Joint(0, length, 0))
	})
}

// ash adds what rises on the heat, and finishes the view.
func (s *stage) ash() {
	s.dimEdges()
	s.specks(paint.Specks{Count: 22, DX: 2, DY: -4, Sway: 5}, render.RGB(0x783c20).WithAlpha(170))
}

// composeSlipways is the view of the ships that wait their turn.
func composeSlipways(s *stage) {
	s.smokySky(2, 250, 164)
	s.firelight(262, 160, 70, 44)
	s.plane(110, func(f *paint.Figure) {
		paintHulk(f, turned(270, 168, 40, 3).Flipped())
		paintChimney(f, at(300, 170, 84))
	})
	s.plane(40, func(f *paint.Figure) {
		paintRails(f, 236, 164, 170)
		paintGantry(f, at(96, 186, 100), 124, 126, sootRamp)
		paintHulk(f, turned(116, 182, 88, -2))
		paintScrap(f, "M-6 200 L-6 172 L30 184 L70 180 L120 188 L160 184 L196 198", 50)
	})
	s.mist(196, 16, 14, yardSmog.WithAlpha(70))
	s.plane(0, func(f *paint.Figure) {
		paintAnchor(f, turned(274, 206, 86, -18))
		paintScrap(f, "M214 244 L250 218 L290 204 L326 176 L326 244", 100)
		paintScrap(f, "M-6 244 L-6 204 L40 216 L90 244", 100)
		paintChain(f, at(0, 0, 130), slack(-6, 44, 78, -8, 9), sootRamp, 130)
	})
	s.smoke(300, 84, 50, 8, yardSmoke)
	s.chain(146, 77, 12)
	s.chain(270, -2, 44)
	s.welder(112, 146)
	s.welder(186, 140)
	s.ash()
}

// composeGuttedHull is the view from inside a ship, along her keel.
func composeGuttedHull(s *stage) {
	const x, y = 176, 140
	s.smokySky(5, x, y+8)
	s.firelight(x, y, 56, 44)
	s.plane(70, func(f *paint.Figure) {
		for _, side := range at(x, y, 100).Sides() {
			skin := side.Path("M0 16 L24 13 L33 0 L60 0 L60 8 L96 12 L96 -8 L140 -12 L140 -40 L200 -56 L200 110 L0 110")
			f.Paint(skin, rustRamp, func(atX, atY int) int {
				far := max(game.Abs(atX-x), 2*(atY-y), 1)
				return 40 + hash(1, 2400/far/3, (game.Abs(atX-x)-2*(atY-y))*4/far)%60 + nearness(atX-x, atY-y, 120, 90)/3
			})
			f.Shade(skin.Edge(0, -1), 60)
			paintSlab(f, side.Stroke("M33 -14 L200 -84 M31 -26 L160 -134", 1, 5), sootRamp, 130)
		}
		paintRails(f, x, y, x)
	})
	for i, percent := range [...]int{26, 36, 51, 73, 104, 146} {
		s.plane(uint8(125-25*i), func(f *paint.Figure) { paintFrame(f, at(x, y, percent), i%3 == 1) })
	}
	s.plane(0, func(f *paint.Figure) {
		paintScrap(f, "M-6 244 L-6 190 L30 198 L70 220 L116 244", 100)
		paintScrap(f, "M236 244 L280 216 L326 208 L326 244", 100)
		paintChain(f, at(0, 0, 100), slack(40, 104, 126, -4, 14), sootRamp, 150)
	})
	s.chain(250, 42, 34)
	s.chain(28, -2, 62)
	s.welder(83, 128)
	s.welder(240, 112)
	s.ash()
}

// composeFurnace is the view of where it all goes.
func composeFurnace(s *stage) {
	s.smokySky(9, 200, 172)
	s.plane(110, func(f *paint.Figure) {
		paintHulk(f, turned(40, 176, 44, 6))
		paintGantry(f, at(14, 178, 56), 130, 120, sootRamp)
		paintChimney(f, at(310, 180, 130))
	})
	s.plane(36, func(f *paint.Figure) {
		belt := turned(50, 186, 100, -37)
		paintSlab(f, truss(at(110, 194, 100).Joint(0, 0, -90), 52, 6).Plus(truss(at(146, 194, 100).Joint(0, 0, -90), 78, 6)), sootRamp, 110)
		for x := 14; x < 190; x += 17 {
			f.Plate(belt.Joint(x, -5, 0).Path("M-5 -7 L6 -7 L4 0 L-3 0"), rustRamp, 130)
		}
		paintSlab(f, truss(belt, 196, 8), sootRamp, 150)
		paintFurnace(f, at(222, 194, 96))
		f.Paint(screen.Path("M202 195 L242 195 Q236 206 206 212 Q170 220 176 242 L130 242 Q136 214 184 206 Q204 202 202 195"), fireRamp[:4], func(x, y int) int {
			return 200 - 4*(y-195) + (paint.Mottle(1, 30*x, 110*y)-128)*2/3
		})
	})
	s.firelight(222, 186, 66, 44)
	s.plane(20, func(f *paint.Figure) { paintScrap(f, "M-6 214 L-6 176 L24 166 L60 178 L90 196 L130 210", 60) })
	s.plane(0, func(f *paint.Figure) {
		paintScrap(f, "M246 244 L280 212 L326 192 L326 244", 100)
		paintScrap(f, "M-6 244 L-6 214 L50 220 L100 244", 100)
	})
	s.smoke(222, 24, 30, 9, yardSmoke)
	s.chain(44, -2, 56)
	s.chain(96, -2, 26)
	s.welder(58, 156)
	s.ash()
}
