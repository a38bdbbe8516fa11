package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	dawnSky  = paint.Ramp{0x141840, 0x20245c, 0x383074, 0x5c3c84, 0x8c4c88, 0xc06080, 0xe88470, 0xf8b070, 0xffd888, 0xfff4c0}
	dawnSea  = paint.Ramp{0x101438, 0x182050, 0x242c68, 0x3c3878, 0x644484, 0x985884, 0xd07c78, 0xf8b070}
	dyeRamps = [...]paint.Ramp{redRamp, brassRamp, blueRamp, leafRamp, whiteRamp}
)

// composeHarbourAtDawn is the morning after, with the convoy in and dressed with flags.
func composeHarbourAtDawn(s *stage) {
	const sunX, horizon = 186, 100
	s.haze = dawnSky.Color(4)
	s.sunrise(sunX, horizon)
	s.afloat(130, horizon, func(f *paint.Figure) {
		hills := paint.Hills(3, horizon+6, 18, 40)
		paintSlab(f, below(func(x int) int { return hills(x) + max(40-game.Abs(x-sunX), 0)/2 }, horizon), dawnSea, 90)
	})
	s.glitter(sunX, horizon, 0x504020)
	s.townAtDawn(104)
	s.mist(114, 16, 26, dawnSea.Color(4).WithAlpha(200))
	s.anchor(at(16, 116, 44), 70, 1)
	s.anchor(at(112, 108, 34), 90, 4)
	s.anchor(at(226, 120, 44).Flipped(), 50, 2)
	s.anchor(at(300, 126, 50).Flipped(), 40, 3)
	s.anchor(at(272, 163, 84).Flipped(), 0, 0)
	s.festoon(slack(156, -6, 326, 6, 10))
	s.gulls(206, 50)
}

// festoon hangs a line of the Magpie's lamps across the sky, all burning again.
func (s *stage) festoon(line string) {
	glasses := [...]paint.Ramp{lampRamp[2:], redRamp[3:], lampRamp[2:], leafRamp[3:], lampRamp[2:], blueRamp[3:]}
	hooks := screen.Along(line, 14)
	for _, hook := range hooks {
		s.glow(hook.X, hook.Y+7, 13, 13, lampRamp.Color(2).WithAlpha(220))
	}
	s.plane(0, func(f *paint.Figure) {
		f.Fill(screen.Line(line), ironRamp, 0)
		for i, hook := range hooks {
			f.Round(hook.Symmetric("M0 2 L1 2 Q5 9 0 10"), glasses[i%len(glasses)])
			f.Fill(hook.Box(-1, 0, 2, 3), brassRamp, 60)
		}
	})
	s.move(func(c *render.Canvas, tick int) {
		for i, hook := range hooks {
			swell := max(paint.Swing(tick+97*i, 300, 255), 0)
			paint.Sparkle(c, hook.X, hook.Y+7, 1+swell/50, render.White.WithAlpha(uint8(swell)))
		}
	})
}

// sunrise paints the sky and the sea, with the sun half up.
func (s *stage) sunrise(sunX, horizon int) {
	dawnSky.Wash(s.canvas, func(x, y int) int {
		streaks := paint.Mottle(4, 3*x-2*y, 30*y+3*x) + paint.Mottle(5, 7*x, 80*y+6*x)/2 - 192
		return 36000/(104+paint.Distance((x-sunX)/3, horizon-y)) - 112 - max(50-y, 0)/2 + streaks/7
	})
	paint.Stars(&render.Canvas{W: width, H: 44, Pix: s.canvas.Pix[:44*width]}, 8, 40, render.RGB(0xfff0d0))
	s.glow(sunX, horizon-4, 44, 36, dawnSky.Color(9))
	s.canvas.Disc(sunX, horizon-3, 13, render.RGB(0xfffce8))
	for y := horizon; y < height; y++ {
		down := y - horizon
		for x := range width {
			swell := paint.Mottle(7, (x-sunX)*900/(30+down), 200*y) - 128
			path := max(90-game.Abs(x-sunX)*160/(50+down), 0)
			s.canvas.Plot(x, y, dawnSea.Cel(9000/(44+down)-24-game.Abs(x-sunX)/7+path+swell/4))
		}
	}
}

// townAtDawn paints the town of the harbour's levels, by daylight and with its windows bright.
func (s *stage) townAtDawn(waterline int) {
	f := paint.NewFigure(width, height)
	paintHillTown(f, at(296, waterline-6, 54))
	paintQuay(f, at(330, waterline, 44).Flipped(), 250)
	town := f.Canvas().Recolored(func(color render.Color) render.Color {
		for _, lit := range windowLights[:3] {
			if color == render.RGB(lit) {
				return lampRamp.Color(3)
			}
		}
		return brightened(color, render.RGB(0x905830), 255).Mix(s.haze, 44)
	})
	s.afloat(0, waterline, func(f *paint.Figure) { f.Sprite(town, 0, 0) })
}

// anchor adds one of the convoy, with the smoke from her funnel.
func (s *stage) anchor(p paint.Pen, distance uint8, livery int) {
	s.afloat(distance, p.Y, func(f *paint.Figure) { paintFreighter(f, p, livery) })
	x, y := p.Pixel(-33, -44)
	s.smoke(x, y, p.Percent/4, p.Percent/20, whiteRamp.Color(4).WithAlpha(130))
}

// paintFreighter paints a laden steamer that heads right, with her origin amidships on the waterline.
func paintFreighter(f *paint.Figure, p paint.Pen, livery int) {
	f.Fill(p.Stroke("M28 -14 L28 -52 M-12 -14 L-12 -54", 2, 1), ironRamp, 50)
	for _, line := range [...]string{slack(-12, -53, 28, -51, 4), slack(28, -51, 52, -20, 2), slack(-52, -18, -12, -53, 1)} {
		f.Fill(p.Line(line), ironRamp, 70)
		for i, flag := range p.Along(line, 7) {
			f.Fill(at(flag.X, flag.Y, max(p.Percent, 50)).Path("M-2 0 L3 0 L0 6"), dyeRamps[i%len(dyeRamps)], 170)
		}
	}
	funnel := p.Path("M-36 -26 L-38 -43 L-29 -43 L-27 -26")
	f.Solid(funnel, dyeRamps[livery%2])
	f.Dye(p.Box(-40, -39, 14, 3).Within(funnel), whiteRamp)
	f.Plate(p.Box(-44, -23, 28, 12), whiteRamp, 180)
	f.Plate(p.Box(-30, -31, 16, 8), whiteRamp, 200)
	f.Plate(p.Box(-32, -33, 20, 2), redRamp, 150)
	for _, window := range [...][2]int{{-41, -20}, {-35, -20}, {-29, -20}, {-23, -20}, {-27, -29}, {-22, -29}, {-18, -29}} {
		f.Fill(p.Box(window[0], window[1], 3, 3), lampRamp, 80)
	}
	for i, corner := range [...][2]int{{-9, -20}, {5, -20}, {19, -20}, {-3, -28}, {11, -28}} {
		crate := p.Joint(corner[0], corner[1], 0)
		f.Plate(crate.Box(0, 0, 13, 8), dyeRamps[(i+livery)%len(dyeRamps)], 140)
		f.Shade(crate.Line("M3 2 L3 6 M6 2 L6 6 M9 2 L9 6"), -44)
	}
	const sheer = "M-52 -16 Q-30 -11 10 -12 Q36 -13 53 -20"
	hull := p.Path(sheer + " Q50 -8 44 0 L-45 0 Q-52 -6 -52 -16")
	f.Solid(hull, blueRamp[:4])
	f.Dye(p.Box(-54, -3, 108, 4).Within(hull), redRamp[:5])
	f.Fill(p.Stroke(sheer, 2, 2), whiteRamp, 200)
	for _, port := range p.Along("M-42 -8 L10 -8 Q30 -8 44 -12", 9) {
		f.Fill(port.Box(0, 0, 2, 2), lampRamp, 130)
	}
}
