package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var sunsetRamp = paint.Ramp{0x701830, 0xc03030, 0xf06028, 0xff9830, 0xffcc48, 0xfff088, 0xffffff}

// brushStroke is a course, and the brush's width at its start and its end.
type brushStroke struct {
	course     string
	start, end int
}

// logoLetters writes the name with a fat brush, as if each letter were an arm of the kraken.
var logoLetters = [...][]brushStroke{
	{
		{"M29 28 C8 20 16 8 32 8 C44 8 48 16 42 19", 12, 4},
		{"M29 28 C46 35 38 50 22 50 C8 50 3 40 9 36 C13 34 16 38 14 40", 13, 3},
	},
	{
		{"M53 20 Q50 36 55 44", 8, 10}, {"M55 44 Q62 40 67 26", 10, 7},
		{"M67 26 Q67 38 72 44", 7, 10}, {"M72 44 C82 38 86 24 83 13", 10, 5},
	},
	{{"M106 17 Q96 28 91 45", 10, 8}, {"M106 17 Q112 30 113 45", 10, 9}, {"M96 37 Q104 34 112 37", 6, 6}},
	{
		{"M127 18 Q126 32 124 45", 10, 9}, {"M127 18 C148 12 150 32 130 33", 8, 7},
		{"M133 33 C140 40 142 54 158 53 C166 52 168 55 172 55", 9, 2},
	},
	{
		{"M162 18 Q158 30 156 42", 10, 8}, {"M162 18 Q168 24 171 35", 10, 7}, {"M171 35 Q177 24 185 17", 7, 10},
		{"M185 17 C186 30 184 47 197 47 C208 47 211 34 204 32 C200 31 198 36 201 37", 11, 3},
	},
}

func logoLetter(p paint.Pen, strokes []brushStroke) (letter paint.Shape) {
	for _, s := range strokes {
		letter = letter.Plus(p.Stroke(s.course, s.start, s.end))
	}
	return letter
}

func paintLogo() *render.Canvas {
	f := paint.NewFigure(game.MaxLogoWidth, game.MaxLogoHeight)
	p := paint.Pen{X: 2, Y: 2, Percent: 97}
	var letters [len(logoLetters)]paint.Shape
	for i, strokes := range logoLetters {
		letters[i] = logoLetter(p, strokes)
	}
	border := paint.Shape{}.Plus(letters[:]...).Grown(2).Swept(0, 1)
	f.Flat(border.Grown(2), seaRamp[0])
	f.Paint(border.Grown(1), seaRamp, func(_, y int) int { return 230 - 2*y })
	f.Flat(border, seaRamp[0])
	for _, letter := range letters {
		f.Flat(letter.Grown(1), seaRamp[0])
		f.Round(letter, sunsetRamp)
		// A wave runs through the word, and what is under water is redder.
		f.Texture(letter, func(x, y int) int {
			if y > 31+paint.Swing(x, 34, 2) {
				return -24
			}
			return 38
		})
	}
	for _, underside := range [...]string{"M37 36 C38 46 28 52 18 51 Q10 49 7 44", "M186 36 Q188 48 197 48 Q204 47 207 42"} {
		for _, sucker := range p.Along(underside, 6) {
			f.Flat(sucker.Disc(0, 0, 2), suckerRamp[4])
			f.Flat(sucker.Disc(0, 0, 1), sunsetRamp[1])
		}
	}
	for _, bubble := range [...][3]int{{199, 17, 4}, {207, 8, 3}, {198, 4, 2}, {6, 24, 2}, {4, 14, 3}} {
		at := p.Joint(bubble[0], bubble[1], 0)
		f.Flat(at.Disc(0, 0, bubble[2]+1), seaRamp[7])
		f.Flat(at.Disc(0, 0, bubble[2]), seaRamp[3])
		f.Flat(at.Disc(-bubble[2]/2, -bubble[2]/2, 1), 0xffffff)
	}
	fish := faceSprites()["minnow-level"][0].Outlined(seaRamp.Color(0))
	for _, at := range [...][2]int{{56, 3}, {112, 1}, {146, 2}} {
		f.Sprite(fish, at[0], at[1])
	}
	return f.Canvas()
}

func paintMarquee() *render.Canvas {
	c := render.NewCanvas(game.MarqueeWidth, game.MarqueeHeight)
	seaRamp.Wash(c, func(x, y int) int { return 170 - 5*y + paint.Swing(x+y/2, 17, 16) })
	f := paint.NewFigure(c.W, c.H)
	word := paint.Ink(faceSprites()["name"][0], 9, 5)
	f.Flat(word.Grown(1).Swept(0, 1), seaRamp[0])
	f.Paint(word, sunsetRamp, func(_, y int) int { return 270 - 10*y })
	f.Bevel(word, 30)
	c.Blit(f.Canvas(), 0, 0)
	c.Blit(faceSprites()["jelly"][0].Outlined(seaRamp.Color(1)), 0, 1)
	c.Blit(faceSprites()["minnow-level"][0].Outlined(seaRamp.Color(0)), 65, 0)
	for _, at := range [...][2]int{{4, 18}, {7, 21}, {76, 13}, {30, 2}, {52, 2}} {
		paint.Sparkle(c, at[0], at[1], 1, render.White)
	}
	return c
}
