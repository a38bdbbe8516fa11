package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	iceSky  = paint.Ramp{0x06061a, 0x090b24, 0x0c1230, 0x0e1a3a, 0x102644, 0x12344c, 0x184456}
	iceMist = render.RGB(0x1a4258).WithAlpha(130)
)

// polarNight paints the sky, the rest of the ring going up over it, the aurora and the farthest ice.
func (s *stage) polarNight(seed, ringX, horizon int) {
	s.haze = render.RGB(0x10243e)
	s.sky(iceSky, seed, ringX, horizon)
	for y := range horizon {
		up := horizon - y
		middle, breadth := ringX+up*up/110+up/3, 7+up*2/5
		for x := max(middle-breadth, 0); x < min(middle+breadth, width); x++ {
			lane := paint.Mottle(9, 1100*(x-middle)/breadth, 0)
			s.tint(x, y, render.RGB(0x4c5c94).WithAlpha(90), lane*(300-up)/256)
		}
	}
	s.aurora(seed, 0)
	s.afloat(140, horizon, func(f *paint.Figure) {
		for left := seed%30 - 40; left < width; left += 84 {
			nightIce.paintSpires(f, left, left+90, horizon, 18+hash(seed, left, 0)%20)
		}
	})
	s.mist(horizon, 26, 8, iceMist)
	s.glitter(ringX, horizon, 0x102830)
}

// curtain is one fold of the aurora, column by column: where its hem is, how high its rays reach and how bright they are.
type curtain [width]struct{ hem, rays, light int }

// newCurtain returns a fold that hangs between two columns, and fades out towards each.
func newCurtain(seed, left, right, y, slope int) *curtain {
	var c curtain
	for x := range c {
		c[x].hem = y + slope*(x-left)/100 + paint.Swing(x+40*seed, 150, 9) + paint.Swing(x+9*seed, 61, 4)
		c[x].rays = 14 + paint.Mottle(seed, 90*x, 0)/12 + paint.Mottle(seed, 12*x, 900)/14
		c[x].light = game.Clamp(4*min(x-left, right-x), 0, 255) * (170 + paint.Mottle(seed, 60*x, 500)/3) >> 8
	}
	return &c
}

// strength is greatest along the hem, and fades up the rays.
func (c *curtain) strength(x, y int) int {
	up := c[x].hem - y
	fade := max(255-255*up/c[x].rays, 0)
	if up < 0 {
		fade = max(255+26*up, 0)
	}
	return fade * (fade + 200) / 455 * c[x].light >> 8
}

// aurora adds two folds of green light, with violet above them, so far down from their usual place.
func (s *stage) aurora(seed, down int) {
	high, low := newCurtain(seed, -30, 210, 78+down, -14), newCurtain(seed+1, 110, 350, 106+down, -22)
	// The violet is still, which halves the work of a frame.
	for _, fold := range [...]*curtain{high, low} {
		for x, column := range fold {
			for up := -14; up < min(2*column.rays, column.hem); up++ {
				near := min(255-170*game.Abs(up-column.rays*3/4)/column.rays, 160+7*up)
				s.tint(x, column.hem-up, render.RGB(0x3c3480).WithAlpha(100), max(near-50, 0)*column.light>>8)
			}
		}
	}
	s.shine(light{
		bounds:   render.Rect(0, 0, width, 130),
		color:    0x0a5c40,
		strength: func(x, y int) int { return max(high.strength(x, y), low.strength(x, y)) },
		phase:    func(y int) int { return y / 8 },
		slowness: 4,
	})
}

// floes paints the plain of broken ice. From now on, only the water between them mirrors things.
func (s *stage) floes(g glacier, horizon, x, lead int) {
	s.land = s.plane(30, func(f *paint.Figure) { g.paintFloes(f, horizon, x, lead) })
}

// frost adds the fine ice that blows through the ring, and finishes the view.
func (s *stage) frost() {
	s.dimEdges()
	s.specks(paint.Specks{Count: 36, DX: -7, DY: 2, Sway: 4, Streak: 4}, render.RGB(0x487088).WithAlpha(150))
}

// composePackEdge is the view of the first cliffs, across loose floes.
func composePackEdge(s *stage) {
	const horizon = 162
	g := nightIce
	s.polarNight(1, 96, horizon)
	s.floes(g, horizon, 120, 120)
	s.afloat(110, 167, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M150 167 L156 138 L170 134 L174 122 L214 118 L222 128 L250 126 L250 167 L204 167 Q200 140 188 142 Q178 146 176 167"), 8, 167)
		g.paintCliff(f, screen.Path("M-4 167 L-4 128 L26 130 L32 142 L50 144 L58 167"), 8, 167)
	})
	s.mist(166, 20, 10, iceMist.WithAlpha(90))
	s.afloat(36, 184, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M232 184 L240 140 L234 104 L262 98 L268 78 L326 66 L326 184"), 15, 184)
		g.paintCliff(f, screen.Path("M212 184 L220 160 L248 154 L256 138 L290 136 L300 184"), 11, 184)
	})
	s.afloat(10, 218, func(f *paint.Figure) { g.paintSpires(f, -24, 66, 218, 78) })
	s.frost()
}

// composeIceArch is the view through a great arch, with more beyond it.
func composeIceArch(s *stage) {
	const horizon = 170
	g := nightIce
	s.polarNight(4, 150, horizon)
	s.floes(g, horizon, 170, 90)
	s.afloat(116, 175, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M112 175 L122 146 L140 128 L176 122 L204 132 L222 175 L196 175 Q190 138 166 138 Q144 140 138 175"), 8, 175)
	})
	s.mist(174, 22, 10, iceMist.WithAlpha(90))
	s.afloat(34, 198, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M-6 198 L-6 122 L14 116 L24 84 L52 70 L66 46 L118 32 L150 36 L182 28 L236 44 L250 66 L282 78 L296 124 L326 136 L326 198 L256 198 Q262 150 240 106 Q214 56 156 58 Q96 62 76 116 Q62 150 70 198"), 17, 198)
		g.paintSpires(f, 40, 100, 198, 36)
		g.paintSpires(f, 232, 300, 198, 44)
	})
	s.frost()
}

// composeWreck is the view of a ship that never got through.
func composeWreck(s *stage) {
	const horizon = 158
	g := nightIce
	s.polarNight(6, 200, horizon)
	s.floes(g, horizon, 70, 30)
	s.afloat(96, 166, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M-6 166 L-6 84 L22 88 L30 104 L58 108 L54 128 L72 140 L84 166"), 11, 166)
		g.paintSpires(f, 270, 340, 166, 70)
	})
	s.mist(164, 22, 10, iceMist.WithAlpha(90))
	s.afloat(26, 198, func(f *paint.Figure) {
		paintWreck(f, turned(208, 176, 112, 11).Flipped())
		g.paintCliff(f, screen.Path("M116 198 L136 184 L150 172 L166 182 L188 185 L204 190 L232 186 L250 190 L274 180 L296 188 L312 198"), 9, 198)
		g.paintSpires(f, 112, 160, 198, 34)
		g.paintSpires(f, 262, 326, 198, 48)
	})
	s.afloat(0, 230, func(f *paint.Figure) { g.paintSpires(f, -20, 50, 230, 56) })
	s.frost()
}

// composeIceCave is the view down a gorge, from under a roof of icicles.
func composeIceCave(s *stage) {
	const horizon = 164
	g := nightIce
	s.polarNight(3, 140, horizon)
	s.floes(g, horizon, 160, 70)
	s.afloat(130, 170, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M70 170 L70 86 L104 92 L112 116 L128 122 L138 170"), 8, 170)
		g.paintCliff(f, screen.Path("M186 170 L194 128 L208 120 L212 88 L256 78 L256 170"), 8, 170)
	})
	s.mist(168, 36, 10, iceMist.WithAlpha(100))
	s.afloat(70, 186, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M20 186 L20 46 L70 54 L84 74 L74 100 L80 134 L96 146 L106 186"), 13, 186)
		g.paintCliff(f, screen.Path("M220 186 L230 150 L246 138 L248 96 L236 72 L256 48 L304 40 L304 186"), 13, 186)
	})
	s.haze = render.RGB(0x040616)
	s.afloat(130, 222, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M-8 222 L-8 -8 L328 -8 L328 222 L274 222 L290 170 L296 110 L284 60 L252 28 L200 14 L150 18 L100 14 L56 32 L32 70 L24 130 L36 180 L54 222"), 24, 222)
		g.paintSpires(f, 20, 84, 222, 44)
		g.paintSpires(f, 250, 310, 222, 54)
	})
	s.frost()
}
