package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// naveArch is the right half of one of the nave's ribs, about the point that the nave runs to.
const naveArch = "M0 -124 C60 -118 128 -80 128 0 L128 50"

// paintRib paints an iron arch across the nave, with rings between its two flanges.
func paintRib(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		if p.Percent > 40 {
			for _, ring := range side.Scaled(96).Along(naveArch, 11) {
				f.Fill(ring.Disc(0, 0, 5).Minus(ring.Disc(0, 0, 3)), ironworkRamp, 130)
			}
			paintSlab(f, side.Scaled(92).Stroke(naveArch, 2, 2), ironworkRamp, 130)
		}
		paintSlab(f, side.Stroke(naveArch, 3, 4), ironworkRamp, 150)
		paintSlab(f, side.Box(114, -2, 18, 4).Plus(side.Box(115, 38, 16, 12)), ironworkRamp, 140)
	}
}

// paintNaveGlazing paints the bars that run the length of the nave, and the fanlight at its far end.
func paintNaveGlazing(f *paint.Figure, p paint.Pen) {
	const far, near = 27, 190
	for _, side := range p.Sides() {
		end := side.Scaled(far)
		for _, bar := range side.Along(naveArch, 19) {
			dx, dy := bar.X-p.X, bar.Y-p.Y
			f.Fill(screen.Line(through(p.X+dx*far/100, p.Y+dy*far/100, p.X+dx*near/100, p.Y+dy*near/100)), ironworkRamp, 150)
		}
		for percent := far; percent < near; percent += percent / 6 {
			f.Fill(side.Scaled(percent).Line(naveArch), ironworkRamp, 130)
		}
		f.Fill(end.Line("M0 50 L0 -124 M0 0 L46 -112 M0 0 L88 -88 M0 0 L118 -48 M0 0 L128 0 M44 0 L44 50 M88 0 L88 50 M0 -44 Q44 -44 44 0 M0 -86 Q88 -84 88 0"), ironworkRamp, 110)
	}
}

// paintWindow paints one tall bay of the side wall, standing on its origin.
func paintWindow(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Fill(side.Line("M0 0 L0 -100 M14 0 L14 -100 M28 0 L28 -100 M0 -20 L42 -20 M0 -40 L42 -40 M0 -60 L42 -60 M0 -80 L42 -80"), ironworkRamp, 120)
		f.Fill(side.Line("M0 -114 L0 -142 M7 -112 L21 -136 M12 -107 L36 -121 M0 -114 Q14 -114 14 -100 M0 -129 Q28 -128 28 -100"), ironworkRamp, 150)
		f.Fill(side.Path("M0 -142 Q42 -140 42 -100 L46 -100 L46 -150 L0 -150 M28 -142 L38 -145 L43 -139 L41 -128 Q37 -137 28 -142"), ironworkRamp, 80)
		paintSlab(f, side.Stroke("M0 -142 Q42 -140 42 -100", 3, 3).Plus(side.Box(0, -101, 42, 2)), ironworkRamp, 140)
		f.Fill(side.Line("M0 -150 L23 -176 L46 -150 M0 -176 L23 -150 L46 -176 M0 -176 L46 -176 M0 -176 L0 -200 M23 -176 L23 -200"), ironworkRamp, 110)
		paintSlab(f, side.Box(0, -152, 46, 3), ironworkRamp, 140)
	}
	paintSlab(f, p.Box(43, -200, 6, 200), ironworkRamp, 120)
	paintSlab(f, p.Box(40, -104, 12, 5), ironworkRamp, 150)
}

// paintDome paints the rotunda from within: its ribs meet at a crown, high above the pen's origin.
func paintDome(f *paint.Figure, p paint.Pen) {
	for _, ring := range [...][3]int{{-112, 66, 9}, {-94, 112, 14}, {-68, 152, 17}, {-36, 184, 18}} {
		f.Fill(p.Line(slack(-ring[1], ring[0]-ring[2], ring[1], ring[0]-ring[2], ring[2])), ironworkRamp, 140)
	}
	for _, side := range p.Sides() {
		for i, x := range [...]int{0, 22, 44, 66, 88, 110, 130, 150, 168, 186, 204} {
			eaves := -x * x / 2400
			rib := curve(x/8, -134, x*9/10, -112, x, eaves) + "L" + through(x, 70)[1:]
			if i%2 == 0 {
				f.Fill(side.Line(rib), ironworkRamp, 120)
				continue
			}
			paintSlab(f, side.Stroke(rib, 2, 4), ironworkRamp, 130)
			f.Fill(side.Stroke(curve(x-43, eaves+30, x-22, eaves-8, x, eaves+28), 2, 2), ironworkRamp, 140)
		}
	}
	paintSlab(f, p.Stroke(slack(-200, -16, 200, -16, 17), 5, 5), ironworkRamp, 120)
	rail := slack(-200, -25, 200, -25, 17)
	f.Fill(p.Line(rail), ironworkRamp, 190)
	for _, baluster := range p.Along(rail, 4) {
		f.Fill(baluster.Box(0, 0, 1, 7), ironworkRamp, 130)
	}
	paintSlab(f, p.Oval(0, -134, 30, 10).Minus(p.Oval(0, -134, 24, 7)), ironworkRamp, 140)
}

// paintFloor paints chequered tiles that run to a point, from a row down, with moss over them.
func paintFloor(f *paint.Figure, x, y, from int) {
	floor := screen.Box(0, from, width, height-from)
	f.Paint(floor, tileRamp, func(atX, atY int) int {
		across, along := (atX-x)*1000/(atY-y), 130000/(atY-y)
		chequer := ((across+along)>>9 + (across-along)>>9) & 1
		return 130 + 44*chequer - game.Abs(atX-x)/2 - (atY-from)/2 + stipple(atX, atY)
	})
	f.Dye(paint.Where(floor.Bounds(), func(atX, atY int) bool {
		return paint.Cloud(2, 6*atX, 22*atY)+game.Abs(atX-x)*40/(atY-y) > 190
	}), fernRamp[:4])
}

// paintLampPost paints a post whose lantern has been emptied, and hangs open.
func paintLampPost(f *paint.Figure, p paint.Pen) {
	post := p.Symmetric("M0 -62 L3 -62 L1 -58 L2 -22 L4 -20 L3 -17 L4 -5 L7 -2 L7 0 L0 0")
	f.Plate(post, ironworkRamp, 150)
	f.Fill(p.Stroke("M-9 -54 L9 -54", 1, 1), ironworkRamp, 200)
	f.Fill(p.Path("M-4 -63 L-8 -77 L8 -77 L4 -63"), ironworkRamp, 30)
	f.Fill(p.Line("M-8 -77 L-4 -63 L4 -63 L8 -77 L14 -73 L10 -60 L4 -63 M0 -63 L0 -66"), ironworkRamp, 240)
	f.Plate(p.Symmetric("M0 -88 L1 -84 Q4 -80 10 -77 L0 -77"), ironworkRamp, 190)
}

// paintFountain paints a dry fountain of three basins, with a stone fish on top.
func paintFountain(f *paint.Figure, p paint.Pen) {
	f.Plate(p.Oval(0, -12, 66, 10), marbleRamp, 170)
	f.Fill(p.Oval(0, -12, 60, 7), marbleRamp, 40)
	f.Solid(p.Symmetric("M0 -84 L3 -84 Q7 -74 3 -66 L4 -50 Q12 -34 5 -26 L6 -18 L14 -12 L14 -8 L0 -8"), marbleRamp)
	for _, basin := range [...]paint.Pen{p.Joint(0, -52, 0), p.Joint(0, -82, 0).Scaled(56)} {
		bowl := basin.Symmetric("M0 0 L38 0 Q30 14 0 15")
		f.Solid(bowl, marbleRamp)
		f.Shade(basin.Line("M-28 3 L-14 13 M-15 4 L-7 14 M0 4 L0 14 M15 4 L7 14 M28 3 L14 13").Within(bowl), -50)
		f.Plate(basin.Oval(0, 0, 40, 3).Minus(basin.Path("M20 -5 L24 4 L31 -5")), marbleRamp, 180)
	}
	fish := p.Joint(0, -85, 0)
	f.Solid(fish.Path("M-12 -9 L-6 -10 L-8 -4 L-10 -2 Q0 -2 4 -8 Q4 -12 -1 -16 Q-5 -24 2 -30 L7 -31 L5 -27 L9 -27 Q13 -14 9 -6 Q4 2 -6 1 L-14 2 L-11 -3"), marbleRamp)
	f.Fill(dot(fish, 2, -25), marbleRamp, 0)
	wall := p.Path("M-66 -12 Q-60 -3 0 -2 Q60 -3 66 -12 L66 -2 Q60 8 0 9 Q-60 8 -66 -2")
	f.Plate(wall, marbleRamp, 130)
	f.Texture(wall, func(x, _ int) int { return (p.X - x) / 2 })
	f.Shade(p.Line("M-54 -7 L-54 3 M-34 -4 L-34 7 M-11 -2 L-11 8 M12 -2 L15 2 L11 4 L14 9 M35 -4 L35 7 M54 -7 L54 3"), -70)
	paintVine(f, p, "M-36 -53 Q-44 -36 -36 -18", 1, 30, fernRamp)
	paintVine(f, p, "M30 4 Q-14 -14 4 -32 Q14 -44 -20 -50", 1, 32, fernRamp)
	paintVine(f, p, "M18 -82 Q26 -70 22 -58", 1, 26, fernRamp)
}

// paintSpiralStair paints an iron stair that winds up round a pole, from its origin.
func paintSpiralStair(f *paint.Figure, p paint.Pen, steps int) {
	const perTurn, rise, reach = 18, 4, 20
	for _, front := range [...]bool{false, true} {
		level := 100
		if front {
			level = 180
			paintSlab(f, p.Box(-2, -steps*rise, 4, steps*rise), ironworkRamp, 150)
		}
		for i := range steps {
			if (paint.Swing(2*i+1+perTurn/2, 2*perTurn, 100) > 0) != front {
				continue
			}
			x, next, y := paint.Swing(i, perTurn, reach), paint.Swing(i+1, perTurn, reach), -i*rise
			f.Fill(p.Stroke(through(0, y, x, y, next, y-rise), 2, 2), ironworkRamp, level-30)
			f.Fill(p.Line(through(x, y, x, y-14, next, y-14-rise)), ironworkRamp, level+20)
		}
	}
}
