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
		paintFlytrap(f, p, 39*(pose%creeperJaws)/(creeperJaws-1), pose >= creeperJaws)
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
	pose := poseFor(jaws, creeperJaws) + creeperJaws*paint.Bit(soft)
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
	ramp, ruff := barkRamp, leafRamp
	if soft {
		ramp, ruff = leafRamp, bloomRamp
	}
	for _, side := range p.Sides() {
		for _, around := range [...]int{122, 160} {
			f.Round(side.Joint(0, 0, around).Path("M0 -10 Q-24 -32 0 -47 Q24 -32 0 -10"), ruff)
		}
	}
	f.Fill(p.Oval(0, -6, 22, 28), dangerRamp, 20)
	f.Fill(p.Oval(0, 2, 14, 18), dangerRamp, 70)
	var jaws [2]paint.Pen
	for i, side := range p.Sides() {
		jaws[i] = side.Joint(0, 0, degrees)
		f.Outline(jaws[i].Path(lobe), ramp)
	}
	for i, jaw := range jaws {
		skin := jaw.Path(lobe)
		f.Round(skin, ramp)
		f.Shade(skin, 20)
		if !soft {
			f.Shade(jaw.Line("M22 -32 Q32 -22 33 -12").Within(skin), -90)
			f.Fill(jaw.Path("M28 -26 L44 -24 L34 -12 M34 -6 L48 4 L32 8"), barkRamp, 250)
		}
		f.Fill(skin.Within(jaw.Path("M0 -50 L12 -50 Q22 -20 8 6 L0 6")), dangerRamp, 150)
		for _, fang := range fangs[i] {
			f.Fill(jaw.Path(fang), dangerRamp, 255)
		}
	}
	f.Round(p.Oval(0, 17, 26, 14), ramp)
	for _, side := range p.Sides() {
		eye := side.Path("M7 10 Q16 2 22 10 L23 21")
		f.Fill(eye.Grown(1), ramp, 30)
		f.Fill(eye, fireRamp, 200)
	}
}

// fangs are those of each lobe, which mesh.
var fangs = [2][]string{
	{"M10 -42 L-8 -41 L12 -33", "M13 -26 L-5 -23 L13 -17"},
	{"M12 -35 L-7 -32 L13 -26", "M13 -18 L-2 -14 L10 -10"},
}

// lobe is the right half of the flytrap.
const lobe = "M5 -43 Q34 -38 37 -8 Q36 10 18 16 L1 4 Q16 -18 5 -43"

// paintBud paints a bud that splits, and then a flower that spreads.
func paintBud(f *paint.Figure, p paint.Pen, opening int) {
	if opening < 2 {
		paintShutBud(f, p, opening == 1)
		return
	}
	const petals = 5
	for i := range petals {
		f.Round(p.Joint(0, 0, 360*i/petals+36).Path("M-14 -14 L0 -34 L14 -14"), leafRamp)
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
	f.Shade(husk, 20)
	f.Dye(p.Symmetric("M0 4 L10 14 L24 2 L24 30 L0 30").Within(husk), leafRamp)
	f.Shade(p.Line("M0 -26 Q-12 -10 -9 8 M0 -26 Q12 -10 9 8").Within(husk), -80)
	if splitting {
		f.Fill(p.Oval(0, -10, 7, 17), bloomRamp, 170)
	}
}
