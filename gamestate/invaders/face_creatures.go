package invaders

import "upright/gamestate/internal/paint"

// The materials of the creatures and of the cannon.
var (
	hideRamp   = paint.Ramp{0x08141c, 0x123c38, 0x1e6840, 0x3c9c3c, 0x7ccc48, 0xc8f078}
	throatRamp = paint.Ramp{0x08141c, 0x587838, 0x98ac48, 0xc8d068, 0xe8e890}
	mawRamp    = paint.Ramp{0x14040c, 0x3c0820, 0x78142c, 0xc02c3c, 0xf86850, 0xffb078}
	ivoryRamp  = paint.Ramp{0x20101c, 0x6c6078, 0xb0a8a8, 0xe8e0c8, 0xffffff}
	amberRamp  = paint.Ramp{0x200c18, 0x6c2420, 0xb85020, 0xf08c28, 0xffc850, 0xfff4a8}
	furRamp    = paint.Ramp{0x200c18, 0xd89050, 0xffe0a0, 0xfffce8}
	shellRamp  = paint.Ramp{0x080c28, 0x14306c, 0x2060b0, 0x38a0dc, 0x80dcf4, 0xd8ffff}
	armorRamp  = paint.Ramp{0x080a1c, 0x202848, 0x445078, 0x7c8cac, 0xb8c8dc, 0xf0f8ff}
	plasmaRamp = paint.Ramp{0x04281c, 0x108040, 0x38e050, 0xa8ff88, 0xffffff}
)

// The colours of a pupil, and of the light that the sky puts on a shaded edge.
const (
	pupilColor      = 0x0c0818
	nightlightColor = 0x3c88a8
)

// paintChomperJaw paints all of the chomper but its head, which is hinged above it.
func paintChomperJaw(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		for _, claw := range [...]string{"M36 50 Q28 52 28 61", "M42 52 Q42 58 40 64", "M47 50 Q55 52 54 61"} {
			f.Solid(side.Stroke(claw, 6, 1), ivoryRamp)
		}
		f.Solid(side.Stroke("M47 31 Q46 42 41 48", 11, 8).Plus(side.Oval(41, 50, 9, 5)), hideRamp)
		f.Solid(side.Stroke("M22 30 Q36 24 47 30", 19, 13), hideRamp)
		f.Solid(side.Stroke("M51 28 Q56 25 58 19", 5, 1), ivoryRamp)
	}
	body := p.Symmetric("M0 -20 L38 -16 Q49 -2 46 12 Q40 40 0 43")
	f.Solid(body, hideRamp)
	f.Dye(p.Oval(0, 38, 26, 14).Within(body), throatRamp)
	f.Shade(p.Line("M-16 32 L-13 41 M-6 33 L-5 43 M6 33 L5 43 M16 32 L13 41").Within(body), -50)

	maw := p.Symmetric("M0 -20 L36 -15 Q43 0 37 12 Q26 27 0 27")
	throatX, throatY := p.Pixel(0, 8)
	reach := maw.Bounds().Dx()
	f.Paint(maw, mawRamp, func(x, y int) int { return 190 - 430*paint.Distance(x-throatX, 3*(y-throatY)/2)/reach })
	f.Flat(p.Oval(0, 5, 9, 8), mawRamp[0])
	f.Solid(p.Symmetric("M0 14 Q8 9 16 14 Q22 19 22 25 L0 28").Within(maw), mawRamp)
	f.Shade(p.Line("M0 15 L0 24"), -70)
	for _, side := range p.Sides() {
		f.Solid(side.Path("M2 28 L5 20 L9 28"), ivoryRamp)
		f.Solid(side.Path("M12 27 L14 18 L19 25"), ivoryRamp)
		f.Solid(side.Path("M22 24 Q24 14 21 6 Q30 12 31 20"), ivoryRamp)
		f.Solid(side.Path("M33 16 L32 7 L39 10"), ivoryRamp)
	}
	lip := p.Stroke("M-42 -2 Q-42 28 0 29 Q42 28 42 -2", 5, 5)
	f.Solid(lip, hideRamp)
	f.Rim(1, 0, nightlightColor)
}

func paintChomperHead(f *paint.Figure, p paint.Pen) {
	for _, side := range p.Sides() {
		f.Solid(side.Path("M1 -2 L5 8 L9 -3"), ivoryRamp)
		f.Solid(side.Path("M10 -4 Q11 6 14 13 Q19 5 19 -4"), ivoryRamp)
		f.Solid(side.Path("M21 -5 L25 4 L29 -5"), ivoryRamp)
		f.Solid(side.Path("M31 -5 L34 3 L38 -3"), ivoryRamp)
		f.Solid(side.Stroke("M40 -14 Q50 -16 54 -24", 7, 1), ivoryRamp)
	}
	skull := p.Symmetric("M0 -27 Q8 -28 12 -32 Q16 -46 28 -44 Q39 -42 38 -24 Q52 -12 48 3 Q42 -2 36 -3 Q20 -6 0 0")
	f.Solid(skull, hideRamp)
	f.Shade(p.Stroke("M-45 -3 Q-26 -12 0 -3 Q26 -12 45 -3", 3, 3).Within(skull), 50)
	f.Shade(p.Line("M-44 -7 Q-26 -14 -10 -9 M44 -7 Q26 -14 10 -9 M-3 -26 L-2 -19 M3 -26 L2 -19"), -60)
	for _, side := range p.Sides() {
		for _, wart := range [...][3]int{{40, -13, 2}, {33, -16, 2}, {24, -15, 1}, {16, -17, 2}, {9, -22, 1}} {
			spot := side.Disc(wart[0], wart[1], wart[2])
			f.Shade(spot.Moved(1, 1).Minus(spot), -60)
			f.Shade(spot, 45)
		}
		f.Flat(side.Stroke("M4 -10 L7 -13", 2, 3), hideRamp[0])
		eye := side.Disc(25, -31, 9)
		f.Solid(eye, amberRamp)
		f.Shade(eye, 45)
		look := -3 // both eyes turn the same way, to the cannon
		if side != p {
			look = 3
		}
		f.Flat(side.Oval(25+look, -29, 2, 6), pupilColor)
		f.Flat(side.Disc(25+2*look, -29, 1), 0xffffff)
		f.Solid(side.Path("M12 -27 Q12 -45 28 -45 Q36 -44 38 -37 Q26 -38 12 -27"), hideRamp)
	}
	f.Rim(1, 0, nightlightColor)
}

// peeper returns the one-eyed invader. Its legs are swung by up to 4, and its eyelid is lowered by shut.
func peeper(swing, shut int) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		for _, side := range p.Sides() {
			f.Solid(side.Stroke("M10 -16 Q12 -28 21 -32", 4, 2), shellRamp)
			f.Solid(side.Disc(22, -33, 4), mawRamp)
			f.Shade(side.Disc(22, -33, 3), 50)
			f.Solid(side.Joint(6, 17, 4*swing-8).Stroke("M0 0 C5 8 -4 14 2 23", 7, 1), shellRamp)
			f.Solid(side.Joint(14, 12, 10-5*swing).Stroke("M0 0 C14 4 6 18 17 20", 8, 1), shellRamp)
		}
		body := p.Oval(0, 0, 23, 21)
		f.Solid(body, shellRamp)
		f.Shade(p.Line("M-23 2 L-15 1 M23 2 L15 1 M-9 -19 L-6 -13 M9 -19 L6 -13 M-12 17 L-9 12 M12 17 L9 12").Within(body), -70)
		f.Shade(p.Oval(-13, -12, 3, 2), 90)
		eye := p.Oval(0, 1, 15, 13)
		f.Solid(eye, ivoryRamp)
		f.Shade(eye, 40)
		f.Flat(p.Disc(-3, 3, 9).Within(eye), mawRamp[2])
		f.Flat(p.Disc(-3, 3, 8).Within(eye), mawRamp[3])
		f.Flat(p.Disc(-3, 3, 7).Minus(p.Disc(-4, 0, 7)), mawRamp[4])
		f.Flat(p.Disc(-3, 3, 4), pupilColor)
		f.Flat(p.Disc(-7, 0, 2), 0xffffff)
		lid := p.Joint(0, shut, 0).Path("M-20 -40 L20 -40 L20 -10 Q4 -4 0 -4 Q-4 -4 -20 -10")
		f.Solid(lid.Within(eye.Grown(1)), shellRamp)
	}
}

// flapper returns the winged invader, with its wings lowered by so many degrees.
func flapper(degrees int) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		for _, side := range p.Sides() {
			hind := side.Joint(5, 4, degrees/2)
			f.Solid(hind.Path("M0 -2 Q18 -4 26 6 Q20 10 21 22 Q14 14 8 16 Q2 10 0 4"), amberRamp)
			f.Shade(hind.Line("M2 0 L23 6 M2 1 L19 18 M1 2 L8 14"), -70)

			fore := side.Joint(6, -2, degrees)
			wing := fore.Path("M0 -3 Q12 -28 43 -27 Q35 -19 39 -10 Q30 -9 30 1 Q22 -3 17 5 Q8 1 0 4")
			f.Solid(wing, amberRamp)
			f.Shade(wing.Minus(fore.Oval(8, -8, 23, 22)), -55)
			f.Shade(fore.Line("M2 -1 Q18 -16 37 -11 M2 0 Q18 -7 29 -1 M2 1 L16 3"), -70)
			f.Flat(fore.Disc(25, -16, 6), amberRamp[5])
			f.Flat(fore.Disc(25, -16, 4), mawRamp[2])
			f.Flat(fore.Disc(25, -16, 2), pupilColor)
			f.Solid(fore.Stroke("M0 -3 Q12 -28 43 -27", 4, 1), amberRamp)
			f.Solid(side.Stroke("M3 -16 Q4 -28 12 -29", 2, 4), amberRamp)
		}
		f.Solid(p.Symmetric("M0 2 L7 4 Q9 16 0 27"), amberRamp)
		f.Shade(p.Stroke("M-7 12 Q0 16 7 12 M-4 19 Q0 21 4 19", 2, 2), -90)
		f.Solid(p.Symmetric("M0 -6 L10 -6 L13 2 L9 3 L9 8 L5 7 L0 13"), furRamp)
		f.Solid(p.Oval(0, -8, 13, 10), amberRamp)
		for _, side := range p.Sides() {
			eye := side.Path("M1 -7 L13 -15 Q16 -2 6 -2 Q2 -3 1 -7")
			f.Flat(eye, mawRamp[1])
			f.Flat(eye.Minus(eye.Edge(0, -1)).Minus(eye.Edge(0, 1)), mawRamp[3])
			f.Flat(side.Disc(8, -7, 2), 0xffffff)
		}
		f.Flat(p.Symmetric("M0 -1 L4 0 L0 6"), mawRamp[1])
	}
}

func paintSaucer(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Oval(0, -6, 11, 10), shellRamp)
	f.Flat(p.Oval(0, -7, 6, 6), shellRamp[1])
	f.Flat(p.Disc(0, -8, 4), 0xffffff)
	f.Flat(p.Disc(-1, -7, 2), pupilColor)
	f.Solid(p.Oval(0, 6, 13, 5), armorRamp)
	f.Flat(p.Oval(0, 8, 7, 2), amberRamp[4])
	hull := p.Symmetric("M0 -4 Q18 -5 29 2 Q18 7 0 6")
	f.Solid(hull, mawRamp)
	f.Shade(hull, 20)
	for x := -18; x <= 18; x += 9 {
		f.Flat(p.Oval(x, 2, 2, 1), amberRamp[5])
	}
}

// gun returns the cannon from the side, standing on its origin, with its barrel raised by so many degrees.
func gun(degrees int) paint.Drawing {
	return func(f *paint.Figure, p paint.Pen) {
		barrel := p.Joint(0, gunPivotY, -degrees)
		f.Solid(barrel.Box(0, -3, 40, 6), armorRamp)
		f.Solid(barrel.Stroke("M38 0 L44 0", 7, 5), plasmaRamp[:4])
		for _, prong := range [...]string{"M32 -3 L36 -8 L50 -5 L40 -4 L38 -2", "M32 3 L36 8 L50 5 L40 4 L38 2"} {
			f.Plate(barrel.Path(prong), armorRamp, 200)
		}
		for x := 22; x <= 30; x += 4 {
			f.Solid(barrel.Oval(x, 0, 2, 6), plasmaRamp)
		}
		f.Solid(barrel.Path("M0 -7 L17 -7 L20 -4 L20 4 L17 7 L0 7"), armorRamp)
		f.Flat(p.Line("M-19 -20 L-23 -46"), armorRamp[3])
		f.Flat(p.Disc(-23, -46, 1), mawRamp[4])
		f.Solid(p.Oval(-3, -21, 16, 14), armorRamp)
		f.Solid(p.Path("M-13 -24 Q-11 -32 -2 -32 Q4 -30 5 -24"), plasmaRamp)
		f.Flat(p.Disc(-4, -28, 3).Plus(p.Box(-8, -25, 9, 1)), plasmaRamp[0])
		f.Flat(p.Box(-4, -29, 3, 2), 0xffffff)

		track := p.Stroke("M-25 -6 L25 -6", 12, 12)
		f.Plate(track, armorRamp, 50)
		for x := -24; x <= 24; x += 12 {
			f.Solid(p.Disc(x, -5, 4), armorRamp)
			f.Flat(p.Disc(x, -5, 1), armorRamp[1])
		}
		hull := p.Path("M-33 -9 L-30 -17 L-22 -20 L18 -20 L34 -12 L34 -9")
		f.Solid(hull, armorRamp)
		f.Dye(p.Path("M14 -21 L20 -21 L30 -9 L24 -9 M7 -21 L10 -21 L20 -9 L17 -9").Within(hull), plasmaRamp[:4])
		f.Shade(p.Line("M-26 -16 L-26 -12 M-23 -16 L-23 -12 M-20 -16 L-20 -12"), -110)
		f.Plate(p.Path("M-15 -15 L6 -15 L10 -8 L-17 -8"), armorRamp, 150)
		for x := -12; x <= 4; x += 5 {
			f.Shade(p.Box(x, -12, 1, 1), -100)
		}
		f.Solid(p.Oval(32, -14, 2, 2), amberRamp[2:])
	}
}

// gunPivotY is where the barrel turns, above the cannon's tracks.
const gunPivotY = -23
