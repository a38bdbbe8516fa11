package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const (
	creeperHeadings = 32
	creeperJaws     = 4
	budOpenings     = 5
)

var (
	barkRamp  = paint.Ramp{0x1c1014, 0x503020, 0x80542c, 0xb08040, 0xd8b060, 0xf4e098}
	bloomRamp = paint.Ramp{0x38144c, 0xa02880, 0xe050a0, 0xff88c0, 0xffc8e0, 0xffffff}
)

var (
	headFrames = frames(2*creeperJaws, creeperHeadings, func(pose, heading int) *render.Canvas {
		f, p := easel(14, 360*heading/creeperHeadings)
		paintFlytrap(f, p, 36*(pose%creeperJaws)/(creeperJaws-1), pose >= creeperJaws)
		return f.Canvas()
	})
	budFrames = frames(budOpenings, creeperHeadings, func(opening, heading int) *render.Canvas {
		f, p := easel(11, 360*heading/creeperHeadings)
		paintBud(f, p, opening)
		return f.Canvas()
	})
)

// CreeperHead paints the third boss's head, a flytrap of radius 10. Its jaws go from 0, shut,
// to 100, and it wears a husk until it is soft.
func CreeperHead(c *render.Canvas, x, y int, heading game.Angle, jaws int, soft bool, tint render.Color) {
	pose := poseFor(jaws, creeperJaws) + creeperJaws*indexOf(soft)
	headFrames(pose, heading.Sector(creeperHeadings)).putTinted(c, x, y, tint)
}

// CreeperBud paints a link of its body, of radius 7: a thorny bud when open is 0, and a flower at 100.
func CreeperBud(c *render.Canvas, x, y int, heading game.Angle, open int, tint render.Color) {
	budFrames(poseFor(open, budOpenings), heading.Sector(creeperHeadings)).putTinted(c, x, y, tint)
}

// CreeperStem paints the vine between two links. It belongs beneath both.
func CreeperStem(c *render.Canvas, x0, y0, x1, y1 int) {
	steps := max(game.Abs(x1-x0), game.Abs(y1-y0), 1)
	for layer, radius := range [...]int{3, 2, 1} {
		shift := layer / 2 // towards the light
		for i := 0; i <= steps; i += min(radius, 2) {
			color := leafRamp.Color(2 * min(layer, 1))
			if layer == 2 {
				color = leafRamp.Color(3 + i/2%2)
			}
			puff(c, x0+(x1-x0)*i/steps-shift, y0+(y1-y0)*i/steps-shift, radius, color)
		}
	}
}

// paintFlytrap paints two lobes, which are hinged at the neck and open by so many degrees.
func paintFlytrap(f *paint.Figure, p paint.Pen, degrees int, soft bool) {
	for _, side := range p.Sides() {
		f.Solid(side.Path("M0 16 Q24 8 34 32 Q14 38 0 30"), leafRamp)
	}
	f.Fill(p.Oval(0, -4, 24, 28), dangerRamp, 50)
	f.Fill(p.Stroke("M0 10 Q-6 -8 2 -24", 9, 4), dangerRamp, 200)
	ramp := barkRamp
	if soft {
		ramp = leafRamp
	}
	lobes := [2]paint.Pen{}
	for i, side := range p.Sides() {
		lobes[i] = side.Joint(0, 0, degrees)
		f.Outline(lobes[i].Path(lobe), ramp)
	}
	for _, jaw := range lobes {
		skin := jaw.Path(lobe)
		f.Round(skin, ramp)
		if soft {
			f.Shade(skin, 30)
			f.Fill(dot(jaw, 26, -14).Plus(dot(jaw, 20, -26)), bloomRamp, 130)
		} else {
			f.Shade(jaw.Line("M18 -30 Q26 -14 18 4 M30 -16 Q34 0 28 12").Within(skin), -80)
			f.Fill(jaw.Path("M30 -22 L46 -14 L34 -8 M34 2 L44 14 L28 16"), barkRamp, 240)
		}
		f.Fill(skin.Within(jaw.Path("M0 -50 L10 -50 Q16 -20 10 4 L0 4")), dangerRamp, 150)
	}
	for i, jaw := range lobes {
		for y := -36 + 6*i; y < -6; y += 12 {
			fang := jaw.Path("M8 -4 L-7 -2 L8 4")
			dx, dy := jaw.Pixel(0, y)
			f.Fill(fang.Moved(dx-p.X, dy-p.Y), dangerRamp, 255)
		}
	}
	crown := p.Symmetric("M0 2 L14 -2 Q30 6 24 22 Q14 36 0 36")
	f.Solid(crown, ramp)
	for _, side := range p.Sides() {
		f.Fill(side.Path("M2 6 L24 2 L26 22 L14 20"), dangerRamp, 0)
		f.Fill(side.Path("M6 8 L20 6 L21 18"), fireRamp, 190)
	}
}

// lobe is the right half of the flytrap.
const lobe = "M3 -42 Q34 -38 37 -4 Q36 16 18 22 L2 8 Q9 -16 3 -42"

// paintBud paints petals that push out from under four woody scales.
func paintBud(f *paint.Figure, p paint.Pen, opening int) {
	if opening < 2 {
		paintShutBud(f, p, opening == 1)
		return
	}
	const petals = 5
	for i := range petals {
		f.Solid(p.Joint(0, 0, 360*i/petals+36).Path("M-9 -10 L0 -32 L9 -10"), leafRamp)
	}
	flower := p.Scaled(40 + 15*opening)
	shapes := make([]paint.Shape, petals)
	for i := range shapes {
		shapes[i] = flower.Joint(0, 0, 360*i/petals).Oval(0, -19, 11, 12)
	}
	f.Outline(shapes[0].Plus(shapes[1:]...), bloomRamp)
	for _, petal := range shapes {
		f.Round(petal, bloomRamp)
		f.Shade(petal, 30)
	}
	f.Fill(flower.Disc(0, 0, 15), dangerRamp, 150)
	f.Fill(flower.Disc(0, 0, 11), fireRamp, 150)
	f.Fill(flower.Disc(0, 0, 6), fireRamp, 255)
}

func paintShutBud(f *paint.Figure, p paint.Pen, splitting bool) {
	for _, side := range p.Sides() {
		for _, degrees := range [...]int{50, 100, 150} {
			thorn := side.Joint(0, 0, degrees)
			f.Fill(thorn.Path("M-8 -18 L3 -35 L7 -18"), dangerRamp, 160)
			f.Fill(dot(thorn, 2, -31), dangerRamp, 255)
		}
	}
	husk := p.Symmetric("M0 -30 Q22 -16 22 4 Q20 24 0 25")
	f.Round(husk, barkRamp)
	f.Dye(p.Symmetric("M0 4 L10 14 L24 2 L24 30 L0 30").Within(husk), leafRamp)
	f.Shade(p.Line("M0 -26 Q-12 -10 -9 8 M0 -26 Q12 -10 9 8").Within(husk), -80)
	if splitting {
		f.Fill(p.Oval(0, -10, 7, 17), bloomRamp, 170)
	}
}
