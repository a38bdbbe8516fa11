package drift

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	hullRamp  = paint.Ramp{0x200c18, 0x702c1c, 0xb85818, 0xf09028, 0xffc848, 0xfff0a0}
	ironRamp  = paint.Ramp{0x100c20, 0x282844, 0x484c68, 0x8088a8, 0xb8c0d8, 0xf0f4ff}
	redRamp   = paint.Ramp{0x200c18, 0x581830, 0x982438, 0xd83c44, 0xf87860, 0xffb890}
	glassRamp = paint.Ramp{0x100c20, 0x183868, 0x2464a8, 0x40a0e0, 0x90e0ff, 0xffffff}
	whiteRamp = paint.Ramp{0x181430, 0x4c4c78, 0x8884a8, 0xc4b8c0, 0xf0e4d4, 0xfffcf0}
	lampRamp  = paint.Ramp{0x702c1c, 0xe07820, 0xffb838, 0xffe878, 0xfffcd0, 0xffffff}
)

// nozzleX and nozzleY are the mouth of the tug's engine.
const nozzleX, nozzleY = -60, 6

// crewMember is somebody in the tug's cabin.
type crewMember struct {
	name, blink  string // sprites; the blink covers the eyes
	seatX, eyesY int
}

var tugCrew = [...]crewMember{{"tock", "tock-blink", -9, 9}, {"wren", "wren-blink", 14, 12}}

// corner returns the top left corner of the member's sprite, in a tug that the pen draws.
func (m crewMember) corner(p paint.Pen) (x, y int) {
	x, y = p.Pixel(m.seatX, -6)
	return x - 11, y - 24
}

// paintTugboat paints the tug from the side, heading right. Its crew are sprites at full size, and simpler at any other.
func paintTugboat(f *paint.Figure, p paint.Pen) {
	f.Sun.X = 90
	f.Plate(p.Path("M-44 -6 L-52 -27 L-42 -27 L-26 -6"), redRamp, 150)
	f.Dye(p.Path("M-51 -23 L-39 -23 L-36 -19 L-49 -19"), whiteRamp)
	f.Plate(p.Path("M-38 16 L-46 31 L-36 31 L-18 18"), redRamp, 110)
	f.Flat(p.Line("M-27 -8 L-31 -40"), ironRamp[4])
	f.Fill(p.Path("M-31 -40 Q-37 -41 -45 -37 Q-37 -36 -30 -34"), redRamp, 200)
	f.Solid(p.Path("M-46 0 L-60 -6 Q-63 6 -60 18 L-46 12"), ironRamp)
	f.Shade(p.Line("M-56 -4 Q-58 6 -56 16"), -70)
	gun := p.Joint(40, -11, -18)
	f.Solid(gun.Box(0, -2, 16, 4), ironRamp)
	f.Solid(gun.Path("M14 -2 L20 -4 L20 4 L14 2"), hullRamp)
	f.Solid(p.Disc(40, -9, 6), redRamp)
	f.Solid(p.Stroke("M4 20 L0 29 M26 18 L26 29", 3, 3), ironRamp)
	f.Solid(p.Stroke("M-8 30 L30 30 Q37 30 39 25", 3, 3), ironRamp)
	paintCabin(f, p)

	hull := p.Path("M-46 -8 L-24 -9 L-20 -4 L28 -4 Q40 -5 50 -9 Q58 2 48 13 Q38 23 14 23 L-28 23 Q-44 22 -48 12")
	f.Solid(hull, hullRamp)
	f.Shade(hull, 14)
	f.Dye(p.Path("M-50 15 L20 15 Q42 14 56 6 L56 30 L-50 30").Within(hull), redRamp)
	f.Dye(p.Stroke("M-50 14 L20 14 Q42 13 56 5", 2, 2).Within(hull), whiteRamp)
	f.Shade(p.Line("M-24 -8 L-24 22 M4 -3 L4 22 M31 -3 Q33 10 27 21").Within(hull), -60)
	for _, rivet := range p.Along("M-24 1 L28 1 Q40 0 50 -4", 5) {
		f.Shade(rivet.Box(0, 0, 1, 1), -80)
	}
	f.Solid(p.Stroke("M-46 -8 L-24 -9 L-20 -4 L28 -4 Q40 -5 51 -9", 3, 3), whiteRamp)
	f.Plate(p.Box(-43, -2, 15, 11), ironRamp, 110)
	f.Shade(p.Line("M-41 0 L-31 0 M-41 3 L-31 3 M-41 6 L-31 6"), -90)
	for _, x := range [...]int{-14, 18} {
		f.Flat(p.Joint(x, -3, 0).Line("M0 0 L0 5"), whiteRamp[4])
		f.Solid(p.Disc(x, 10, 7).Minus(p.Disc(x, 10, 3)), ironRamp[:4])
	}
	f.Solid(p.Disc(38, 5, 4), ironRamp)
	f.Round(p.Disc(38, 5, 3), glassRamp[1:])
	f.Solid(p.Oval(53, 3, 4, 6), ironRamp)
	f.Flat(p.Oval(55, 3, 2, 4), lampRamp[4])
}

func paintCabin(f *paint.Figure, p paint.Pen) {
	dome := p.Path("M-24 -2 C-27 -26 -16 -38 4 -38 C25 -38 35 -24 33 -2")
	f.Solid(dome, glassRamp)
	f.Shade(dome.Minus(dome.Edge(-2, -1)).Minus(dome.Edge(2, -1)), -70)
	if p.Percent == 0 {
		for _, member := range tugCrew {
			x, y := member.corner(p)
			f.Sprite(faceSprites()[member.name][0].Outlined(night), x-1, y-1)
		}
	} else {
		f.Plate(p.Box(-18, -22, 18, 16), ironRamp, 204)
		f.Flat(p.Box(-13, -19, 11, 9), 0x185048)
		f.Flat(p.Box(-11, -17, 3, 4).Plus(p.Box(-6, -17, 3, 4)), 0x88f070)
		f.Solid(p.Disc(14, -16, 11), hullRamp)
		f.Flat(p.Oval(18, -13, 7, 7), 0xf0b888)
		f.Flat(p.Box(16, -16, 2, 4).Plus(p.Box(21, -16, 2, 4)), ironRamp[0])
	}
	f.Flat(p.Stroke("M-20 -25 Q-14 -34 -2 -35", 1, 2), glassRamp[5])
	f.Flat(p.Line("M26 -28 Q31 -22 31 -14"), lampRamp[3])
}

// drawFlame paints the flame behind a tug that the pen draws.
func drawFlame(c *render.Canvas, tug paint.Pen, length int) {
	nozzle := tug.Joint(nozzleX, nozzleY, 0)
	for i := range 4 {
		half, reach := 10-2*i, length*(5-i)/5
		var corners [10]int
		for j, at := range [...][2]int{{0, 1 - half}, {-reach / 3, -half}, {-reach, 0}, {-reach / 3, half}, {0, half - 1}} {
			corners[2*j], corners[2*j+1] = nozzle.Pixel(at[0], at[1])
		}
		c.Polygon(glassRamp.Color(2+i), corners[:]...)
	}
}
