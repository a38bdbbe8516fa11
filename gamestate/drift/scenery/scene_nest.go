package scenery

import (
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	lairSky   = paint.Ramp{0x0a0618, 0x140a28, 0x20103c, 0x341850, 0x502060, 0x782c68, 0xa84468, 0xd87060, 0xf8a860, 0xffe098}
	scrapRamp = paint.Ramp{0x0c0618, 0x201430, 0x3c2444, 0x683c50, 0xa8645c, 0xe8a468}
	cableRamp = paint.Ramp{0x0c0618, 0x181434, 0x2c2850, 0x484070, 0x786490, 0xc8a0a0}
	bulbRamp  = paint.Ramp{0x0c0618, 0x202450, 0x38487c, 0x5c80b0, 0xa0c0e0, 0xf0f4ff}
)

// The nest's mouth, as it is seen from outside.
const nestX, nestY, nestAcross, nestDown = 212, 92, 88, 13

// composeNestAhead is the nest from outside, against the glow of the one lamp that burns.
func composeNestAhead(s *stage) {
	s.haze = lairSky.Color(3)
	lairSky.Wash(s.canvas, func(x, y int) int {
		streaks := paint.Mottle(4, 3*x-4*y, 26*y+4*x) + paint.Mottle(5, 7*x, 70*y+10*x)/2 - 192
		return 34000/(100+paint.Distance(3*(x-208)/5, y-66)) - 84 + streaks/8
	})
	paint.Stars(s.canvas, 31, 170, render.RGB(0xffe0f0))
	s.plane(130, func(f *paint.Figure) {
		paintHulk(f, turned(30, 146, 56, -14))
		paintCrane(f, turned(84, 160, 56, 10).Flipped(), twigRamp)
	})
	s.plane(20, func(f *paint.Figure) { paintDustBanks(f, lairSky[:7], 146, nestX) })
	s.plane(50, func(f *paint.Figure) {
		for i, leg := range [...][2]int{{170, 112}, {204, 94}, {246, 70}} {
			f.Fill(truss(turned(leg[0], 128, 100, leg[1]), 120, 7+i%2*3), scrapRamp, 70)
		}
		for i, spar := range [...][4]int{{140, 92, -140, 44}, {152, 88, -112, 50}, {284, 90, -50, 56}, {272, 88, -76, 42}} {
			p := turned(spar[0], spar[1], 100, spar[2])
			f.Fill(truss(p, spar[3], 4), scrapRamp, 50)
			x, y := p.Pixel(spar[3], 0)
			f.Fill(screen.Line(through(x, y, x, y+8)), scrapRamp, 50)
			paintSpentLamp(f, at(x, y+8, 70), i, 0)
		}
		for _, line := range [...]string{slack(-4, 4, 133, 42, 10), slack(-4, 46, 106, 64, 6), slack(283, 48, 324, 20, 6)} {
			paintLampLine(f, line, 14, 44, -30)
		}
		f.Fill(screen.Oval(nestX, nestY, nestAcross, nestDown), scrapRamp, 50)
		random := game.Rand(2)
		for i := range 150 {
			x, y := nestPoint(random.Between(-90, 90), 0)
			paintTwig(f, turned(x, y+i/14, 70, (x-nestX)/5+random.Between(-16, 16)), &random, 230-game.Abs(x-nestX))
		}
	})
	s.specks(paint.Specks{Count: 56, DX: -2, DY: -2, Sway: 6}, lampRamp.Color(2).WithAlpha(190))
}

// nestPoint returns a place on the nest, at an angle that is 180 at the front, and so far below the rim.
func nestPoint(degrees, depth int) (x, y int) {
	across := paint.Sqrt(52*52-depth*depth) * nestAcross / 52
	return nestX + paint.Swing(degrees+720, 360, across), nestY + depth - paint.Swing(degrees+810, 360, nestDown*across/nestAcross)
}

var nestRim = sync.OnceValue(paintNestRim)

// paintNestRim paints the near side of the bowl, from the bottom up to where the light catches it.
func paintNestRim() *render.Layer {
	f := paint.NewFigure(width, height)
	f.Fill(screen.Oval(nestX, nestY, nestAcross, 54).Within(screen.Box(0, nestY+8, width, height)), scrapRamp, 0)
	random := game.Rand(6)
	for depth := 50; depth >= 0; depth -= 4 {
		for degrees := 96; degrees <= 264; degrees += 6 + depth/5 {
			x, y := nestPoint(degrees+random.Below(5), depth)
			tilt := (180-degrees)*(14+depth)/-70 + random.Between(-18, 18)
			paintTwig(f, turned(x, y, 100, tilt), &random, 190-depth*5/2-game.Abs(x-nestX)/2)
		}
	}
	for depth := 34; depth > 0; depth -= 15 {
		for degrees := 100 + depth/2; degrees < 240; degrees += 34 {
			x0, y0 := nestPoint(degrees, depth)
			x1, y1 := nestPoint(degrees+34, depth)
			paintLampLine(f, slack(x0, y0, x1, y1, 5), 16, 50, -depth)
		}
	}
	for i := range 26 {
		x, y := nestPoint(104+6*i, 0)
		paintSpentLamp(f, turned(x, y+random.Below(4), random.Between(50, 70), random.Between(110, 250)), i, 30)
	}
	return render.NewLayer(f.Canvas())
}

// paintTwig paints a girder, a pipe or a length of cable, with its middle at the pen's origin.
func paintTwig(f *paint.Figure, p paint.Pen, random *game.Rand, level int) {
	half := random.Between(12, 24)
	ramp, piece := scrapRamp, p.Stroke(through(-half, 0, half, 0), 3, 3)
	switch random.Below(4) {
	case 0:
		piece = truss(p.Joint(-half, 0, 0), 2*half, 5)
	case 1:
		ramp, piece = cableRamp, p.Stroke(slack(-half, -2, half, -2, 4), 2, 2)
	}
	f.Fill(piece.Moved(0, 1), scrapRamp, 0)
	f.Fill(piece, ramp, level-random.Below(50))
	f.Shade(piece.Edge(0, -1), 50)
}

// paintLampLine hangs dead lamps along a line, at a percentage of full size.
func paintLampLine(f *paint.Figure, line string, spacing, percent, light int) {
	f.Fill(screen.Line(line), cableRamp, 150+light)
	for i, hook := range screen.Along(line, spacing*percent/100+3) {
		paintSpentLamp(f, hook.Scaled(percent), i*i, light)
	}
}

// paintSpentLamp is paintDeadLamp in the colours of a cut scene. The light is added to its levels.
func paintSpentLamp(f *paint.Figure, p paint.Pen, sort, light int) {
	glass := p.Symmetric("M0 4 L2 4 Q2 7 5 10 Q7 17 0 18")
	metal := p.Box(-2, 0, 4, 5)
	if sort%3 == 2 {
		glass = p.Symmetric("M0 5 L5 5 L4 16 L0 16")
		metal = p.Symmetric("M0 -1 L2 2 L7 5 L0 5").Plus(p.Box(-4, 15, 8, 2))
	}
	// Glass is dark in the middle, and catches the light at its edges.
	f.Outline(glass, bulbRamp)
	f.Fill(glass, bulbRamp, 70)
	f.Shade(glass.Edge(1, 1).Plus(glass.Edge(-1, 0)), 56)
	if p.Percent >= 80 {
		f.Fill(p.Line("M0 5 L0 9 L-1 12 L1 12"), scrapRamp, 200)
	}
	f.Plate(metal, scrapRamp, 190)
	x, y := p.Pixel(0, 12)
	glint := 1 + p.Percent/80
	f.Fill(screen.Box(x-1-p.Percent/45, y-1-p.Percent/45, glint, glint), bulbRamp, 290)
	f.Shade(glass.Plus(metal), light)
}

// composeNestFloor is the inside of the nest, with the heap on which the Magpie has fallen.
func composeNestFloor(s *stage) {
	const lampX, lampY = 214, 116
	s.haze = lairSky.Color(2)
	s.sky(lairSky[:6], 6, lampX, 60)
	s.plane(90, func(f *paint.Figure) {
		f.Fill(below(func(x int) int { return 34 + (x-190)*(x-190)/1100 }, height), twigRamp, 24)
		random := game.Rand(4)
		for y := 28; y < 170; y += 5 {
			for x := -10; x < width+20; x += 17 {
				p := turned(x+random.Below(12), y+(x-190)*(x-190)/1100, 90, (x-190)/9+random.Between(-14, 14))
				paintTwig(f, p, &random, 150-paint.Distance(p.X-lampX, p.Y-lampY)/2)
			}
		}
		for _, line := range [...]string{slack(-4, 84, 110, 50, 12), slack(110, 50, 230, 42, 14), slack(230, 42, 324, 58, 10)} {
			paintLampLine(f, line, 14, 44, -20)
		}
	})
	s.floodlight(lampX, lampY-20, 150, 110, render.RGB(0x905010))
	s.glow(lampX, lampY-16, 110, 84, lairSky.Color(7).WithAlpha(150))
	s.plane(0, func(f *paint.Figure) {
		top := func(x int) int { return 140 + min((x-236)*(x-236)/900, 22) }
		f.Fill(below(top, height), bulbRamp, 20)
		random := game.Rand(8)
		for down := 0; down < 100; down += 10 + down/5 {
			for x := 0; x < width; x += random.Between(13, 20) {
				p := turned(x, top(x)+down+random.Below(4), random.Between(84, 116), random.Between(90, 270))
				paintSpentLamp(f, p.Joint(0, -9, 0), random.Below(3), -min(down, 40))
			}
		}
		paintLampLine(f, slack(-8, 22, 150, -12, 10), 17, 90, -10)
	})
	s.floodlight(lampX, lampY+24, 110, 50, render.RGB(0x603000))
	s.specks(paint.Specks{Count: 56, DX: 1, DY: 2, Sway: 6}, lampRamp.Color(2).WithAlpha(150))
}
