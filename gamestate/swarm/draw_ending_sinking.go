package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

// endingAbyss holds the parts of the first picture, in which the Kraken sinks.
type endingAbyss struct {
	water  *render.Canvas
	cliffs *render.Layer
	kraken paint.Cutout
	ship   endingShip
}

var endingAbyssArt = cache.Value(func() *endingAbyss {
	water := render.NewCanvas(width, height)
	seaRamp.Wash(water, func(x, y int) int {
		light := 150 - paint.Distance(x-width/2, 2*y/3+10)*3/4
		return light + endingShafts(x, y)*max(light+30, 0)/700
	})
	far, near := paint.NewFigure(width, height), paint.NewFigure(width, height)
	random := game.Rand(3)
	for y := 70; y < height+20; y += 17 {
		for side := range 2 {
			ridge := endingAtSide(side, y/6-14+random.Below(14), y+random.Below(8), 130)
			far.Fill(ridge.Path("M-60 -8 L2 -16 L10 -30 L15 -10 L22 -4 L18 30 L-60 30"), seaRamp, 58-y/7)
			if y > 170 && (y+side)%2 == 0 {
				rock := endingAtSide(side, (y-230)/3+random.Below(10), y, random.Between(120, 160))
				endingPaintRock(near, rock.Joint(0, 0, random.Between(-10, 40)), reefRamp, 170-y/3)
			}
		}
	}
	water.Blit(far.Canvas(), 0, 0)
	return &endingAbyss{
		water:  water,
		cliffs: render.NewLayer(near.Canvas()),
		kraken: paint.Cut(endingPaintKraken, 164, paint.Pen{Percent: 86, Degrees: -8}),
		ship:   endingNewShip(50, 0),
	}
})

// endingPaintKraken paints it beaten: its eyes closing, its lights out, and its arms trailing above it.
func endingPaintKraken(f *paint.Figure, body paint.Pen) {
	for _, course := range [...]string{
		"M-14 4 C-56 0 -44 -56 -54 -86 C-62 -110 -40 -124 -48 -144",
		"M14 4 C50 4 56 -40 50 -72 C46 -100 70 -112 62 -138",
		"M-8 20 C-24 70 -70 78 -98 56 C-116 42 -126 50 -132 30",
		"M8 20 C20 72 64 84 94 64 C110 54 122 60 130 42",
	} {
		arm := body.Stroke(course, 15, 2)
		f.Solid(arm, shadowRamp)
		for _, sucker := range body.Along(course, 6) {
			f.Shade(sucker.Disc(1, 2, 1).Within(arm), 70)
		}
	}
	p := body.Joint(0, 0, -12)
	for _, side := range p.Sides() {
		fin := side.Path("M0 -98 Q18 -92 30 -80 Q42 -68 42 -50 Q34 -54 32 -46 Q26 -44 24 -36 L0 -50")
		f.Plate(fin, krakenRamp, 130)
		f.Dye(fin.Minus(side.Oval(8, -62, 26, 28)), suckerRamp)
		f.Shade(side.Line("M14 -78 L31 -74 M18 -68 L38 -60 M22 -57 L32 -50").Within(fin), -60)
	}
	mantle := p.Symmetric("M0 -100 Q16 -82 25 -60 Q35 -36 27 -16 L0 -16")
	head := p.Symmetric("M0 -26 L22 -24 Q36 -10 32 6 Q28 24 14 28 L0 28")
	f.Solid(mantle.Plus(head), krakenRamp)
	f.Texture(mantle.Plus(head), func(x, y int) int { return (paint.Mottle(3, 70*x, 70*y) - 128) / 5 })
	f.Shade(p.Stroke("M-27 -20 Q-14 -30 0 -22 Q14 -30 27 -20", 3, 3).Within(mantle), -70)
	f.Shade(p.Stroke("M-17 -44 Q-17 -60 -8 -78", 5, 1), 70)
	for _, side := range p.Sides() {
		for _, spot := range [...][3]int{{0, -36, 3}, {0, -48, 3}, {0, -59, 2}, {0, -69, 2}, {12, -39, 2}, {11, -52, 2}, {21, -36, 1}} {
			socket := side.Disc(spot[0], spot[1], spot[2]+1)
			f.Shade(socket.Moved(0, 1), 50)
			f.Fill(socket, krakenRamp, 50)
		}
	}
	for _, course := range [...]string{
		"M-10 22 C-36 66 -96 54 -104 6 C-108 -20 -124 -28 -120 -54",
		"M10 22 C36 66 94 54 102 12 C108 -14 126 -20 122 -46",
		"M-24 10 C-58 32 -78 4 -70 -34 C-64 -62 -94 -76 -88 -104 C-84 -118 -70 -114 -73 -104",
		"M24 8 C58 28 80 2 74 -30 C68 -58 98 -70 94 -96 C91 -110 78 -108 81 -99",
		"M2 24 C8 48 -12 60 -6 80 C-2 92 14 90 11 80",
	} {
		paintArm(f, body, course, 18, head)
	}
	maw := p.Symmetric("M0 15 Q11 15 14 28 Q7 24 0 25")
	f.Shade(maw.Grown(2), -50)
	f.Flat(maw, pupilColor)
	for _, side := range p.Sides() {
		f.Flat(side.Path("M2 15 L8 17 L5 24"), suckerRamp[4])
		// Only a sliver of the eye shows under its lid.
		eye := side.Oval(17, -1, 12, 11)
		f.Shade(eye.Grown(3), -45)
		f.Flat(eye.Grown(1), pupilColor)
		f.Fill(eye, goldRamp, 205)
		f.Shade(eye.Edge(0, 2), -70)
		f.Flat(side.Oval(16, 2, 2, 6), pupilColor)
		lid := side.Path("M2 -14 L32 -14 L32 5 Q16 5 2 -2").Within(eye)
		f.Flat(lid.Moved(0, 2).Within(eye), pupilColor)
		f.Round(lid, krakenRamp[1:])
	}
	f.Rim(0, -1, 0x70c8b8)
}

// endingKrakenY is the depth of the Kraken's eyes.
func endingKrakenY(age int) int { return 150 + age/5 }

func (w *world) drawEndingSinking(c *render.Canvas, age int, calm bool) {
	scene := endingAbyssArt()
	copy(c.Pix, scene.water.Pix)
	paint.Specks{Count: 30, DY: -5, Sway: 2, Bottom: height}.Draw(c, seaRamp.Color(7).WithAlpha(150), age)
	endingDrawKraken(c, scene.kraken, age)
	c.BlitLayer(scene.cliffs, 0, 0)
	endingDrawHoard(c, age, calm)
	pilots, count := w.endingPilots()
	for i, player := range pilots[:count] {
		x := width/2 + 17*(2*i+1-count) + paint.Swing(age+70*i, 240, 3)
		scene.ship.draw(c, player, x, 48+6*i-age/16, age, calm)
	}
}

// endingDrawKraken sways the Kraken's arms, and dims each row by its depth.
func endingDrawKraken(c *render.Canvas, kraken paint.Cutout, age int) {
	top := endingKrakenY(age) + kraken.Y
	for y := max(top, 0); y < min(top+kraken.Picture.H, height); y++ {
		fromEyes := game.Abs(y - top + kraken.Y)
		left := width/2 + kraken.X + paint.Swing(age+2*y, 200, min(fromEyes/20, 4))
		gloom := uint8(game.Clamp(y-190+age/3, 0, 224) &^ 15)
		row := c.Row(y)
		for i, pixel := range kraken.Picture.Row(y - top) {
			if x := left + i; pixel != 0 && x >= 0 && x < width {
				row[x] = pixel.Mix(seaRamp.Color(1), gloom)
			}
		}
	}
}

// endingDrawHoard paints the stars. Each lies in the Kraken's arms until its time, and then spirals up.
func endingDrawHoard(c *render.Canvas, age int, calm bool) {
	const count, lastRelease = 170, 4 * second
	stars := &endingShared().stars
	random := game.Rand(9)
	for i := range count {
		release := random.Between(-second/2, lastRelease)
		side := 1 - 2*random.Below(2)
		dx, dy := side*random.Between(32, 58), random.Between(-56, 4)
		speed, phase := random.Between(12, 22), random.Below(70)
		free := max(age-release, 0)
		risen := free * min(free, 50) * speed / 1000
		x := width/2 + (dx+dy/5)*max(90-risen, 0)/90 + side*paint.Swing(risen+phase, 190, min(risen*(30+phase)/130, 104))
		y := endingKrakenY(min(age, release)) + dy - risen
		switch {
		case i%17 == 0:
			c.Put(stars[2], x, y)
		case i%6 == 0:
			c.Put(stars[i/6%2], x, y)
		case calm:
			paint.Sparkle(c, x, y, 1+i%2, goldRamp.Color(4+i%2))
		default:
			paint.Sparkle(c, x, y, 1+(age/12+i)%3, goldRamp.Color(4+i%2))
		}
	}
}
