package scenery

import (
	"slices"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// composeFrozenFeather is a cave at the far side of the ice, where a feather stands in a berg.
func composeFrozenFeather(s *stage) {
	const horizon = 134
	g := dayIce
	s.haze = coldSky.Color(3)
	coldSky.Wash(s.canvas, func(x, y int) int {
		streaks := paint.Mottle(6, 3*x+3*y, 22*y-4*x) - 128
		return 36000/(110+paint.Distance((x-190)/2, max(horizon-20-y, 3*(y-horizon)))) - 90 + streaks/7
	})
	paint.Stars(s.canvas, 5, 200, render.RGB(0xe8f0ff))
	s.aurora(3, -24)
	s.afloat(150, horizon, func(f *paint.Figure) {
		g.paintSpires(f, 10, 150, horizon, 34)
		g.paintSpires(f, 200, 330, horizon, 70)
	})
	s.glitter(130, horizon, 0x284050)
	s.afloat(120, 150, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M-8 150 L-8 -8 L328 -8 L328 150 L296 150 L304 96 L298 40 L270 10 L180 0 L110 12 L50 14 L14 34 L4 80 L12 118 L34 150"), 13, 150)
	})
	s.afloat(20, 164, func(f *paint.Figure) {
		g.paintCliff(f, screen.Path("M132 164 L142 118 L150 98 L166 84 L186 92 L214 98 L240 110 L262 108 L280 136 L290 164"), 17, 164)
	})

	quill := turned(146, 150, 100, -46)
	s.plane(0, func(f *paint.Figure) { paintGreatFeather(f, quill) })
	s.glaze(screen.Path("M128 164 L136 126 L146 112 L166 108 L178 114 L188 112 L198 124 L212 128 L220 142 L234 164"))
	s.afloat(0, 170, func(f *paint.Figure) {
		g.paintSpires(f, 108, 150, 170, 40)
		g.paintSpires(f, 196, 262, 170, 46)
		g.paintSpires(f, 270, 330, 170, 30)
		g.paintSpires(f, -10, 50, 170, 26)
	})
	s.specks(paint.Specks{Count: 40, DX: -5, DY: 3, Sway: 5}, g.snow.Color(4))
	s.move(func(c *render.Canvas, tick int) {
		for i, glint := range [...][2]int{{166, 85}, {262, 109}, {146, 113}, {226, 128}, {268, 26}, {211, 128}} {
			swell := max(paint.Swing(tick+83*i, 230+17*i, 255), 0)
			paint.Sparkle(c, glint[0], glint[1], 1+swell/50, render.White.WithAlpha(uint8(swell)))
		}
	})
}

// glaze lays clear ice over a shape, through which what is frozen in it shows.
func (s *stage) glaze(outline paint.Shape) {
	ice := roughened(outline, 1)
	for x, y := range ice.Pixels() {
		cell := facetAt(4, 11*x+2*y, 5*y-2*x)
		color := dayIce.lit.Cel(110 + cell.tone/3).WithAlpha(uint8(100 + cell.tone&64))
		switch {
		case !ice.Has(x, y-2):
			color = dayIce.snow.Color(5)
		case !ice.Has(x, y-3-paint.Mottle(5, 70*x, 0)/36):
			color = dayIce.snow.Color(4)
		case cell.margin < 7:
			color = dayIce.lit.Color(5).WithAlpha(190)
		}
		s.canvas.Plot(x, y, color)
	}
}

var featherPlates = [...]struct {
	broad, long int
	ramp        paint.Ramp
}{
	{15, 20, blueRamp[:5]}, {21, 20, blueRamp[:5]},
	{25, 20, whiteRamp}, {27, 20, whiteRamp}, {27, 20, whiteRamp}, {26, 20, whiteRamp}, {23, 20, whiteRamp},
	{18, 20, plumeRamp}, {10, 40, plumeRamp},
}

// paintGreatFeather paints a feather of riveted hull plates, which points right from its origin.
func paintGreatFeather(f *paint.Figure, p paint.Pen) {
	// From the tip down, so that each pair of plates overlaps the one beyond it.
	for i, pair := range slices.Backward(featherPlates[:]) {
		broad := pair.broad
		root := p.Joint(26+16*i, 0, 0)
		for _, up := range [...]int{-1, 1} {
			edge := up * (broad - (up+1)*broad/9)
			plate := root.Path(through(0, 0, broad*2/3, edge*9/10, 13+broad*2/3, edge, pair.long, 0))
			f.Plate(plate, pair.ramp, 178-24*up)
			f.Texture(plate, func(x, y int) int { return min(paint.Mottle(i, 70*x, 16*y)-80, 0) })
			if i == 4 {
				// It still has the stripe of the ship that it came from.
				f.Dye(root.Stroke(through(10, 0, 7+broad*2/3, edge), 5, 5).Within(plate), redRamp[:5])
				continue
			}
			for _, rivet := range root.Along(through(8, 5*up, 4+broad*2/3, edge*8/10), 5) {
				f.Shade(screen.Box(rivet.X, rivet.Y, 2, 2).Within(plate), -110)
				f.Shade(screen.Box(rivet.X, rivet.Y, 1, 1).Within(plate), 170)
			}
		}
	}
	f.Solid(p.Stroke("M0 0 L180 0", 7, 2), brassRamp)
	f.Solid(p.Disc(0, 0, 7), brassRamp)
	f.Fill(p.Disc(0, 0, 3), brassRamp, 0)
	for x := 24; x < 130; x += 32 {
		f.Plate(p.Box(x, -3, 3, 6), ironRamp, 190)
	}
}
