package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	nestSky   = paint.Ramp{0x070412, 0x0c061a, 0x120a24, 0x1a0e30, 0x24143e, 0x301a4a, 0x3c2256}
	twigRamp  = paint.Ramp{0x06030e, 0x0e081c, 0x18102a, 0x221838, 0x302248, 0x402e5a}
	wineRamp  = paint.Ramp{0x08030c, 0x140818, 0x200e24, 0x2e1630, 0x3e203c, 0x502c48}
	deadGlass = paint.Ramp{0x0a0818, 0x181830, 0x262846, 0x383c5c, 0x505478}
)

// hoop is one course of the nest's weave: an oval, seen from a little above.
type hoop struct{ y, across, down int }

// point returns where the hoop is at an angle, which is 0 at the back and 180 at the front.
func (h hoop) point(degrees int) (x, y int) {
	return width/2 + paint.Swing(degrees+720, 360, h.across), h.y - paint.Swing(degrees+810, 360, h.down)
}

// course returns the hoop at a depth in the bowl, from 0 at the rim to 100 at the bottom.
func course(depth int) hoop {
	across := 30 + paint.Sqrt(100*100-depth*depth)*3/2 - depth/8
	return hoop{y: 136 + depth*66/100, across: across, down: across * 42 / 100}
}

// paintWeave paints girders and cable along an arc of a hoop, at a percentage of full size.
func paintWeave(f *paint.Figure, h hoop, from, to, percent, level int) {
	scatter(h.y+h.across, from, to, (to-from)*h.across/(13*percent), func(degrees int, random *game.Rand) {
		half := random.Between(12, 24) * percent * 57 / (100 * h.across)
		tilt := random.Between(-7, 7) * percent / 100
		x0, y0 := h.point(degrees - half)
		x1, y1 := h.point(degrees + half)
		ramp := twigRamp
		if random.OneIn(3) {
			ramp = wineRamp
		}
		var piece paint.Shape
		thickness := 1 + percent/50
		switch random.Below(5) {
		case 0:
			girder := turned(x0, y0-tilt, 100, heading(x1-x0, y1-y0+2*tilt)-90)
			piece = truss(girder, paint.Distance(x1-x0, y1-y0), 2+percent/26)
		case 1, 2:
			piece = screen.Stroke(through(x0, y0-tilt, x1, y1+tilt), thickness+1, thickness+1)
		default:
			x, y := h.point(degrees)
			piece = screen.Stroke(curve(x0, y0+tilt, x, y-2*tilt, x1, y1+tilt/2), thickness, thickness)
		}
		f.Fill(piece.Moved(0, 1+percent/100), twigRamp, 10)
		f.Fill(piece, ramp, level+random.Below(40))
		f.Shade(piece.Edge(0, -1), 44)
	})
}

// paintStakes paints the girders that run from the rim to the floor, which the rest is woven through.
func paintStakes(f *paint.Figure) {
	for degrees := -112; degrees <= 112; degrees += 16 {
		var points []int
		for _, depth := range [...]int{0, 20, 40, 60, 75, 88, 96, 100} {
			x, y := course(depth).point(degrees + depth/5)
			points = append(points, x, y)
		}
		stake := screen.Stroke(through(points...), 4, 1)
		f.Fill(stake.Grown(1), twigRamp, 10)
		paintSlab(f, stake, wineRamp, 120)
	}
}

// paintBristles paints the masts and girders that stick out of the rim.
func paintBristles(f *paint.Figure, h hoop) {
	scatter(3, -100, 100, 34, func(degrees int, random *game.Rand) {
		x, y := h.point(degrees)
		p := turned(x, y+4, 100, degrees/2-90+random.Between(-45, 45))
		length := random.Between(18, 34) + game.Abs(degrees)/3
		switch random.Below(3) {
		case 0:
			f.Fill(truss(p, length, 4), twigRamp, 60)
		case 1:
			f.Fill(p.Stroke(through(0, 0, length, 0)+through(length*3/4, -6, length*3/4, 6), 2, 1), wineRamp, 60)
		default:
			f.Fill(p.Stroke(curve(0, 0, length, 0, length, length/2), 2, 1), twigRamp, 50)
		}
	})
}

// paintDeadLamp paints a bulb, a lantern or a shaded lamp, which hangs from the pen's origin.
func paintDeadLamp(f *paint.Figure, p paint.Pen, sort int) {
	switch sort % 3 {
	case 0:
		f.Solid(p.Symmetric("M0 4 L2 4 Q2 8 5 11 Q7 18 0 19"), deadGlass[:4])
		f.Fill(p.Line("M-1 7 L-1 13 L1 13 L1 7"), deadGlass, 50)
		f.Plate(p.Box(-2, 0, 4, 5), wineRamp, 170)
	case 1:
		f.Plate(p.Symmetric("M0 6 L6 6 L4 18 L0 18"), deadGlass, 110)
		f.Fill(p.Line("M-2 6 L-1 18 M2 6 L1 18"), twigRamp, 40)
		f.Plate(p.Symmetric("M0 0 L2 2 L7 6 L0 6").Plus(p.Box(-4, 18, 8, 2)), wineRamp, 170)
	default:
		f.Solid(p.Disc(0, 11, 3), deadGlass[:4])
		f.Solid(p.Symmetric("M0 0 L2 0 L2 3 Q8 5 10 10 L0 10"), twigRamp)
	}
	f.Fill(dot(p, -3, 12), deadGlass, 255)
}

// paintFestoon paints a line of lamps that are too far off to be more than a few pixels each.
func paintFestoon(f *paint.Figure, line string, size, level int) {
	f.Fill(screen.Line(line), twigRamp, level)
	for _, hook := range screen.Along(line, 2+2*size) {
		drop := 1 + hash(1, hook.X, hook.Y)%2
		bulb := hook.Box(0, drop, size, size+1)
		f.Fill(bulb.Moved(1, 1), twigRamp, 0)
		f.Fill(bulb, deadGlass, level-20)
		f.Fill(hook.Box(0, drop, 1, 1), deadGlass, level+50)
	}
}

// paintHoard paints the drift of lamps on the floor of the bowl.
func paintHoard(f *paint.Figure) {
	random := game.Rand(9)
	for y := 176; y < 216; y += 2 {
		half := paint.Sqrt(130 * (y - 175))
		for x := width/2 - half; x < width/2+half; x += random.Between(3, 6) {
			bulb := at(x, y+random.Below(2), 100).Disc(0, 0, 2)
			f.Fill(bulb.Moved(1, 1), twigRamp, 0)
			paintSlab(f, bulb, deadGlass, random.Between(20, 100))
		}
	}
}

// composeNest is the view over the near rim, down into the bowl.
func composeNest(s *stage) {
	s.haze = render.RGB(0x1c1034)
	s.sky(nestSky, 6, width/2, 96)
	s.glow(width/2, 80, 210, 90, render.RGB(0x583080).WithAlpha(220))
	s.plane(110, func(f *paint.Figure) {
		paintHulk(f, turned(132, 78, 40, 26))
		paintCrane(f, turned(204, 76, 54, 14).Flipped(), twigRamp)
	})
	rim := course(0)
	s.plane(70, func(f *paint.Figure) {
		paintBristles(f, rim)
		f.Fill(screen.Oval(width/2, rim.y, rim.across, rim.down).Plus(screen.Box(0, rim.y, width, height)), twigRamp, 24)
		for depth := 100; depth >= 0; depth -= 4 {
			paintWeave(f, course(depth), -130, 130, 70, 110-depth*2/3)
		}
		paintStakes(f)
		paintHoard(f)
		for depth := 6; depth < 96; depth += 18 {
			paintWeave(f, course(depth), -130, 130, 70, 120-depth/2)
		}
		paintWeave(f, hoop{rim.y - 3, rim.across + 3, rim.down + 1}, -100, 100, 80, 130)
		for depth := 2; depth < 90; depth += 14 {
			for degrees := -110 + depth%20; degrees < 110; degrees += 17 + depth/8 {
				x0, y0 := course(depth).point(degrees)
				x1, y1 := course(depth).point(degrees + 17 + depth/8)
				paintFestoon(f, slack(x0, y0, x1, y1, 6), 1+game.Abs(degrees)/50, 170-depth/2)
			}
		}
	})
	s.glow(width/2, 186, 120, 70, render.RGB(0x3c2060).WithAlpha(80))
	s.shine(light{
		bounds:   render.Rect(90, 120, 140, 100),
		color:    0x1c0c28,
		strength: func(x, y int) int { return nearness(x-width/2, y-190, 70, 64) },
		phase:    func(y int) int { return 2 * y },
		slowness: 5,
	})
	s.plane(10, func(f *paint.Figure) {
		for i := range 5 {
			paintWeave(f, hoop{128 + 8*i, 196, 88}, 96, 264, 170, 96-10*i)
		}
		for i, line := range [...]string{slack(-6, 56, 120, -8, 12), slack(206, -8, 326, 44, 12), slack(-6, 168, 84, 208, 8), slack(236, 208, 326, 166, 8)} {
			f.Fill(screen.Line(line), twigRamp, 170)
			for j, hook := range screen.Along(line, 15) {
				paintDeadLamp(f, hook.Scaled(60+hash(i, j, 0)%24), i+j)
			}
		}
	})
	s.dimEdges()
	for i, lamp := range [...][2]int{{20, 84}, {62, 58}, {262, 50}, {302, 76}} {
		s.dangle(lamp[0], -2, lamp[1]+24, 30, func(f *paint.Figure, p paint.Pen) {
			f.Fill(p.Line(through(0, 0, 0, lamp[1])), twigRamp, 190)
			paintDeadLamp(f, p.Joint(0, lamp[1], 0), i+1)
		})
	}
	s.specks(paint.Specks{Count: 20, DX: 1, DY: 2, Sway: 6}, render.RGB(0x584478).WithAlpha(170))
}
