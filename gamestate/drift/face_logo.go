package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// logoLetters spells the name in the slab serifs of a ship's nameplate. The lighthouse is its I.
var logoLetters = [...]struct {
	x       int
	outline string
}{
	{0, "M0 0 L21 0 C45 0 45 36 21 36 L0 36 L0 31 Q5 31 5 27 L5 9 Q5 5 0 5 M16 6 L16 30 L19 30 C30 30 30 6 19 6"},
	{41, "M0 0 L22 0 C39 0 39 17 28 19 Q34 22 35 28 Q36 31 40 31 L40 36 L28 36 Q24 33 23 26 Q22 22 16 22 L16 28 Q16 31 19 31 L19 36 L0 36 L0 31 Q5 31 5 27 L5 9 Q5 5 0 5 M16 6 L16 16 L19 16 C26 16 26 6 19 6"},
	{112, "M0 0 L35 0 L35 13 L30 13 Q29 6 22 6 L16 6 L16 16 Q22 16 22 12 L26 12 L26 26 L22 26 Q22 21 16 21 L16 27 Q16 31 22 31 L22 36 L0 36 L0 31 Q5 31 5 27 L5 9 Q5 5 0 5"},
	{150, "M0 0 L39 0 L39 13 L34 13 Q33 6 25 6 L25 27 Q25 31 31 31 L31 36 L8 36 L8 31 Q14 31 14 27 L14 6 Q6 6 5 13 L0 13"},
}

func paintLogo() *render.Canvas {
	const left, top, towerX, logoWidth = 5, 15, 101, 202
	f := paint.NewFigure(logoWidth, game.MaxLogoHeight)
	var word paint.Shape
	for _, letter := range logoLetters {
		word = word.Plus(paint.Pen{X: left + letter.x, Y: top}.Path(letter.outline))
	}
	tower := paint.Pen{X: towerX}
	for _, side := range tower.Sides() {
		beam := side.Path("M4 10 L96 0 L96 13 L4 14")
		// The beam thins out into a dither, so the logo needs no translucent pixels.
		lit := paint.Where(beam.Bounds(), func(x, y int) bool { return paint.Dither(x, y, 620-13*game.Abs(x-towerX)/2, 255) > 0 })
		f.Paint(beam.Within(lit), lampRamp, func(x, _ int) int { return 250 - 5*game.Abs(x-towerX)/2 })
		f.Shade(beam.Edge(0, -1), -50)
	}
	shadow := word.Grown(1).Swept(2, 3)
	f.Flat(shadow.Grown(1), duskRamp[0])
	f.Fill(shadow, redRamp, 100)
	f.Shade(shadow.Edge(0, 1), 50)
	f.Flat(word.Grown(1), duskRamp[0])
	f.Paint(word, hullRamp, func(_, y int) int { return 220 - 2*(y-top) })
	f.Bevel(word, 70)
	enamel := word.Minus(word.Edge(2, 0).Plus(word.Edge(-2, 0), word.Edge(0, 2), word.Edge(0, -2)))
	f.Paint(enamel, whiteRamp[2:], func(x, y int) int { return 270 - 4*(y-top) + paint.Swing(x+y, 46, 14) })
	for _, rivet := range [...][2]int{{10, 9}, {10, 26}, {51, 9}, {51, 26}, {122, 9}, {122, 26}, {169, 9}, {169, 26}} {
		at := paint.Pen{X: left + rivet[0], Y: top + rivet[1]}
		f.Flat(at.Box(0, 0, 2, 2), hullRamp[1])
		f.Flat(at.Box(0, 0, 1, 1), hullRamp[4])
	}

	shaft := tower.Symmetric("M0 19 L6 19 Q7 38 10 50 L0 50")
	f.Flat(shaft.Grown(2), duskRamp[0])
	f.Paint(shaft, whiteRamp, func(x, _ int) int { return 250 - 14*game.Abs(x-towerX+3) })
	f.Dye(tower.Path("M-12 29 L12 22 L12 29 L-12 36 M-12 43 L12 36 L12 43 L-12 50").Within(shaft), redRamp[:5])
	f.Plate(tower.Box(-12, 49, 24, 4), hullRamp, 170)
	f.Plate(tower.Box(-5, 8, 10, 9), lampRamp, 180)
	f.Flat(tower.Disc(0, 12, 3), 0xffffff)
	f.Plate(tower.Symmetric("M0 17 L10 17 L8 20 L0 20"), hullRamp, 170)
	f.Solid(tower.Symmetric("M0 1 L2 3 L9 8 L0 8"), redRamp)
	return f.Canvas()
}

func paintMarquee() *render.Canvas {
	const left, top, lampX, lampY = 8, 8, 40, 5
	c := render.NewCanvas(game.MarqueeWidth, game.MarqueeHeight)
	duskRamp.Wash(c, func(x, y int) int { return 44 + y*y/3 - game.Abs(x-lampX)/2 })
	f := paint.NewFigure(c.W, c.H)
	for _, side := range (paint.Pen{X: lampX}).Sides() {
		f.Paint(side.Path("M0 4 L40 -1 L40 6 L0 6"), duskRamp, func(x, y int) int { return 300 - 5*game.Abs(x-lampX) + (x+y)%2*14 })
	}
	word := paint.Ink(faceSprites()["name"][0], left, top)
	f.Flat(word.Grown(1).Swept(1, 1), duskRamp[0])
	f.Paint(word, lampRamp, func(_, y int) int { return 260 - 13*(y-top) })
	c.Blit(f.Canvas(), 0, 0)
	c.Blit(faceSprites()["lighthouse"][0].Outlined(duskRamp.Color(0)), lampX-5, 0)
	paint.Sparkle(c, lampX, lampY, 6, render.White)
	return c
}
