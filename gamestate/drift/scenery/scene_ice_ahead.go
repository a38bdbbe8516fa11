package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	coldSky = paint.Ramp{0x0a0c24, 0x101434, 0x161e48, 0x1e2c5c, 0x284070, 0x345884, 0x487898, 0x68a0b0}
	dayIce  = glacier{
		lit:    paint.Ramp{0x142c60, 0x1c4c88, 0x2870b0, 0x409cd0, 0x70c8e8, 0xa8e8f8, 0xe0fcff},
		shaded: paint.Ramp{0x10143c, 0x182058, 0x223478, 0x2c4c98, 0x3c68b4, 0x5488cc, 0x78a8e0},
		snow:   paint.Ramp{0x202c60, 0x3c5490, 0x6888c0, 0xa0c0e8, 0xd8ecfc, 0xffffff},
	}
)

var gildedIce = paint.Ramp{0x584c78, 0x987078, 0xd89c70, 0xf8c878, 0xffe8a0, 0xfffcd0}

const passageX, passageY = 243, 118

// composeIceAhead is the way out of the harbour, with the dredger astern and the pack ice ahead.
func composeIceAhead(s *stage) {
	const horizon = 132
	g := dayIce
	s.haze = coldSky.Color(4)
	coldSky.Wash(s.canvas, func(x, y int) int {
		streaks := paint.Mottle(4, 3*x-3*y, 22*y+4*x) + paint.Mottle(5, 7*x, 60*y+10*x)/2 - 192
		return 30000/(110+paint.Distance((x-200)/3, max(horizon-y, 3*(y-horizon)))) - 80 + streaks/7
	})
	paint.Stars(s.canvas, 12, 200, render.RGB(0xe8f0ff))
	s.aurora(7, -44)
	s.afloat(130, horizon, func(f *paint.Figure) {
		g.paintSpires(f, 104, 170, horizon, 30)
		g.paintCliff(f, screen.Path("M200 132 L200 70 L236 78 L240 100 L240 132 M247 132 L249 92 L256 64 L290 60 L290 132"), 8, horizon)
	})
	s.glow(passageX, passageY, 40, 80, lampRamp.Color(2))
	s.glow(passageX, passageY, 16, 40, lampRamp.Color(4))
	s.glitter(passageX-70, horizon, 0x284050)
	s.afloat(70, 140, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M132 140 L138 108 L150 100 L148 66 L162 58 L168 30 L200 24 L226 30 L234 56 L228 92 L236 140"), 11, 140)
		g.paintCliff(f, screen.Path("M251 140 L258 96 L252 56 L262 24 L300 20 L300 140"), 11, 140)
	})
	s.afloat(0, 156, func(f *paint.Figure) {
		left := screen.Path("M164 156 L174 120 L170 84 L182 70 L180 24 L190 16 L192 -8 L232 -8 L222 18 L228 44 L218 76 L224 118 L228 156")
		right := screen.Path("M262 156 L270 116 L266 80 L272 50 L258 22 L264 -8 L328 -8 L328 156")
		g.paintCliff(f, left, 15, 156)
		g.paintCliff(f, right, 18, 156)
		gilded := paint.Where(render.Rect(200, 56, 90, 96), func(x, y int) bool {
			reach := 7 - game.Abs(y-passageY)/9 + paint.Mottle(2, 0, 40*y)/60
			return left.Has(x, y) && !left.Has(x+reach, y) || right.Has(x, y) && !right.Has(x-reach, y)
		})
		f.Dye(gilded, gildedIce)
		g.paintSpires(f, 150, 204, 156, 40)
		g.paintSpires(f, 272, 330, 156, 56)
	})
	s.afloat(0, 166, func(f *paint.Figure) { paintDredger(f, turned(58, 141, 100, -9), 166) })
	for i, p := range [...]paint.Pen{at(180, 169, 70), at(296, 172, 90).Flipped(), at(206, 196, 110).Flipped(), at(300, 222, 150)} {
		s.afloat(uint8(30*i), p.Y, func(f *paint.Figure) {
			g.paintSpires(f, p.X-8, p.X+8, p.Y-4, p.Percent/5)
			floe := p.Path("M-20 -4 L-13 -8 L-3 -7 L8 -9 L21 -5 L13 -4 L9 -2 L-4 -3 L-11 -2")
			f.Paint(floe.Swept(0, p.Percent/36+1), g.lit, func(x, _ int) int { return 70 + hash(1, x/3, 0)%80 })
			paintSlab(f, floe, g.snow, 170)
		})
	}
	for along := 0; along < 256; along += 4 {
		x, y := trailPoint(along)
		s.glow(x, y, 12-along/40, 10-along/40, lampRamp.Color(2).WithAlpha(uint8(min(2*along, 70))))
	}
	s.glow(54, 116, 20, 16, lampRamp.Color(1).WithAlpha(70))
	s.smoke(28, 112, 30, 6, render.RGB(0x8c84a0).WithAlpha(200))
	s.smoke(84, 110, 18, 4, render.RGB(0x8c84a0).WithAlpha(170))
	s.buoy(134, 165)
	s.move(drawLampTrail)
	s.move(drawIceGlints)
}

// buoy adds the last of the harbour's lights, which rides the swell.
func (s *stage) buoy(x, y int) {
	cutout := paint.Cut(func(f *paint.Figure, p paint.Pen) {
		f.Plate(p.Stroke("M-7 -6 L-3 -26 M7 -6 L3 -26 M-5 -14 L5 -14", 2, 2), redRamp, 170)
		f.Solid(p.Symmetric("M0 -24 Q3 -24 3 -18 L0 -18"), brassRamp)
		float := p.Symmetric("M0 -8 L9 -8 Q13 -4 11 1 L0 2")
		f.Solid(float, redRamp)
		f.Dye(p.Box(-3, -8, 6, 10).Within(float), whiteRamp)
		f.Plate(p.Box(-3, -35, 6, 7), lampRamp, 220)
		f.Plate(p.Box(-5, -28, 10, 2), ironRamp, 150)
		f.Solid(p.Symmetric("M0 -41 L6 -35 L0 -35"), redRamp)
	}, 44, paint.Pen{Degrees: 5})
	picture := render.NewCanvas(width, height)
	cutout.Draw(picture, x, y)
	s.mirror(picture, y)
	halo := paint.Halo(17, lampRamp.Color(3).WithAlpha(200))
	s.move(func(c *render.Canvas, tick int) {
		heave := paint.Pose(tick, 170, 3)
		cutout.Draw(c, x, y+heave)
		c.Put(halo, x+3, y+heave-32)
	})
}

// trailPoint returns where the lamp's trail is, from 0 by the tug to 256 in the passage.
func trailPoint(along int) (x, y int) {
	x = 98 + (passageX-98)*along*(512-along)>>16
	return x, 70 + (passageY+4-70)*paint.EaseInOut(along*255/256)/255 - paint.Swing(along, 200, 12)*(256-along)/256
}

// drawLampTrail paints the golden dust that the stolen lamp has shed, drifting after it.
func drawLampTrail(c *render.Canvas, tick int) {
	random := game.Rand(1)
	for i := range 90 {
		along := paint.Wrap(random.Below(256)+tick*(2+i%3)/16, 256)
		x, y := trailPoint(along)
		y += (random.Between(-4, 4) + random.Between(-4, 4)) * (300 - along) / 300
		color := lampRamp.Color(2 + i%3).WithAlpha(uint8(min(8*along, 8*(256-along), 255)))
		paint.Sparkle(c, x, y, i%9/7+i%9/8, color)
	}
}

// drawIceGlints paints the stars that swell and fade on the edges of the ice.
func drawIceGlints(c *render.Canvas, tick int) {
	for i, glint := range [...][2]int{{190, 17}, {182, 70}, {172, 112}, {284, 34}, {304, 78}, {209, 92}, {268, 62}, {296, 112}, {200, 44}} {
		swell := max(paint.Swing(tick+83*i, 210+17*i, 255), 0)
		paint.Sparkle(c, glint[0], glint[1], 1+swell/60, render.White.WithAlpha(uint8(swell)))
	}
}
