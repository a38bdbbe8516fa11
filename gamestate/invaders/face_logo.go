package invaders

import (
	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var phosphorRamp = paint.Ramp{0x0c4830, 0x188038, 0x38b840, 0x78e450, 0xc0fc80, 0xf0ffd0, 0xffffff}

// logoLetters spells the name in letters 30 high, with fangs below that.
var logoLetters = [...]struct {
	x       int
	outline string
}{
	{0, "M-2 0 L10 0 L10 28 L1 33 L1 5"},
	{13, "M0 0 L8 0 L16 14 L16 0 L24 0 L24 33 L8 15 L8 28 L0 33"},
	{39, "M0 0 L9 0 L14 20 L19 0 L28 0 L14 39"},
	{61, "M0 30 L10 0 L20 0 L30 30 L21 35 L19 25 L11 25 L8 35 M13 18 L17 18 L15 9"},
	{93, "M0 0 L19 0 L29 8 L29 22 L19 30 L0 30"},
	{125, "M0 0 L22 0 L19 7 L8 7 L8 12 L18 12 L16 18 L8 18 L8 23 L22 23 L19 30 L0 30"},
	{149, "M0 0 L19 0 L25 5 L25 14 L20 18 L27 35 L11 20 L8 20 L8 29 L0 34 M8 7 L8 13 L15 13 L17 11 L17 9 L15 7"},
	{177, "M6 0 L28 0 L22 7 L9 7 L9 11 L19 11 L25 16 L25 25 L19 30 L2 30 L0 23 L16 23 L16 18 L6 18 L0 13 L0 5"},
}

func paintLogo() *render.Canvas {
	const left, top, middle = 6, 10, game.MaxLogoWidth / 2
	var straight paint.Shape
	for _, letter := range logoLetters {
		straight = straight.Plus(paint.Pen{X: left + letter.x}.Path(letter.outline))
	}
	// The letters grow towards both ends, so that the word sits on the curve of the moon.
	rowOf := func(x, y int) int { return (y - top) * 300 / (300 + (x-middle)*(x-middle)/150) }
	word := paint.Where(render.Rect(0, top, game.MaxLogoWidth, 43), func(x, y int) bool { return straight.Has(x, rowOf(x, y)) })

	f := paint.NewFigure(game.MaxLogoWidth, game.MaxLogoHeight)
	eye := paint.Pen{X: left + 107, Y: top + 15}
	depth := word.Grown(1).Swept(0, 4)
	f.Flat(depth.Grown(2), skyRamp[0])
	f.Paint(depth.Grown(1), shellRamp, func(x, y int) int { return 30 + 3*rowOf(x, y) })
	f.Flat(depth, shellRamp[1])
	for _, side := range eye.Sides() {
		f.Solid(side.Stroke("M4 -14 Q5 -20 11 -21", 4, 3), phosphorRamp[:5])
		f.Solid(side.Disc(12, -21, 3), mawRamp)
	}
	f.Flat(word.Grown(1), skyRamp[0])
	f.Paint(word, phosphorRamp, func(x, y int) int {
		row := rowOf(x, y)
		if row < 14 {
			return 230 - 6*row
		}
		return 150 - 2*row - y%2*36
	})
	f.Bevel(word, 60)

	ball := eye.Oval(0, 0, 9, 8)
	f.Solid(ball, ivoryRamp)
	f.Shade(ball, 50)
	f.Flat(eye.Disc(0, 2, 5), mawRamp[3])
	f.Flat(eye.Disc(0, 2, 3), pupilColor)
	f.Flat(eye.Box(-3, -1, 2, 2), 0xffffff)
	f.Flat(ball.Grown(1).Minus(ball), skyRamp[0])
	f.Flat(eye.Path("M-10 -9 L10 -9 L10 -7 L0 -3 L-10 -7").Within(ball), skyRamp[0])
	return f.Canvas()
}

func paintMarquee() *render.Canvas {
	sheet := render.MustParseSheet(assets.InvadersFace)
	c := render.NewCanvas(game.MarqueeWidth, game.MarqueeHeight)
	skyRamp.Wash(c, func(x, y int) int { return 310 - 3*paint.Distance(x-40, 2*(y-20)) })
	paint.Stars(c, 5, 15, render.White)
	c.Put(paintMoon(19), 40, 16)
	c.Blit(sheet["peeper"][0].Outlined(skyRamp.Color(0)), 6, -1)
	c.Blit(sheet["chomper"][0].Outlined(skyRamp.Color(0)), 32, -1)
	c.Blit(sheet["flapper"][0].Outlined(skyRamp.Color(0)), 59, 0)

	const top = 11
	f := paint.NewFigure(c.W, c.H)
	word := paint.Ink(sheet["name"][0], 5, top)
	f.Flat(word.Swept(0, 1).Grown(1).Plus(paint.Pen{}.Box(6, top, 66, 9)), skyRamp[0])
	f.Paint(word, phosphorRamp, func(_, y int) int { return 240 - 16*(y-top) })
	c.Blit(f.Canvas(), 0, 0)
	return c
}
