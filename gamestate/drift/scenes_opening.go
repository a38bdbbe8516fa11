package drift

import (
	"slices"
	"sync"

	"upright/gamestate/drift/scenery"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// midnightRamp takes the place of duskRamp once the sun has gone.
var midnightRamp = paint.Ramp{0x060818, 0x0a1028, 0x101a3c, 0x182850, 0x243c68, 0x385880, 0x5c7c94, 0x98a8a0, 0xe0d0a0, 0xfff0b0}

var (
	eveningAtTheRock = scenery.Still(paintEveningAtTheRock)
	nightAtTheRock   = scenery.Still(paintNightAtTheRock)
	skyOfTheChase    = scenery.Still(paintSkyOfTheChase)

	farFreighter = sync.OnceValue(func() *render.Canvas { return faceSprites()["freighter"][0].Outlined(duskRamp.Color(3)) })
	boulders     = sync.OnceValue(cutBoulders)
	fleeing      = sync.OnceValue(cutFleeingMagpie)
	climbingTug  = lazyActor(paintTugboat, 68, paint.Pen{Degrees: -climbDegrees})
	nearDust     = sync.OnceValue(paintNearDust)
)

const climbDegrees = 8

// cutBoulders returns rubble from the farthest to the nearest.
func cutBoulders() (rocks [6]actor) {
	for i, percent := range [...]int{14, 20, 28, 44, 66, 110} {
		rock := paint.Cut(paintBoulder, 24, paint.Pen{Percent: percent, Degrees: 110 * i})
		rocks[i] = newActor(rock.Veiled(duskRamp.Color(4), uint8(max(170-50*i, 0))))
	}
	return rocks
}

func paintEveningAtTheRock(c *render.Canvas) {
	paintDusk(c, 236, 134, 136)
	paint.Cut(paintRingedPlanet, 46, paint.Pen{Percent: 72, Degrees: -18}).Veiled(duskRamp.Color(3), 100).Draw(c, 270, 28)
	paint.Cut(lighthouse(false), 126, paint.Pen{}).Draw(c, 72, 126)
	paint.Cut(paintMooredTug, 130, paint.Pen{Percent: 36}).Draw(c, 142, 126)
}

// paintMooredTug paints the tug, tied up by the stern.
func paintMooredTug(f *paint.Figure, p paint.Pen) {
	f.Flat(p.Line("M-46 -4 Q-66 26 -84 2"), whiteRamp[3])
	f.Plate(p.Box(-87, -8, 6, 16), hullRamp, 110)
	paintTugboat(f, p)
	// Her crew are ashore, asleep.
	f.Round(p.Path("M-22 -7 C-24 -26 -14 -36 4 -36 C23 -36 33 -24 31 -7"), glassRamp[1:5])
}

func paintLighthouse(c *render.Canvas, tick int) {
	const lampX, lampY = 72, 31
	eveningAtTheRock(c)
	for i := range 5 {
		c.Put(farFreighter(), 214+22*i, 98-4*i+i%2*9+paint.Swing(tick+90*i, 400, 1))
	}
	random := game.Rand(3)
	for i := range 16 {
		// The drift climbs away to the right, and goes by below the lighthouse.
		x := paint.Wrap(i*23+random.Below(16)-tick*(2+i%4)/40, width+40) - 20
		boulders()[i%4].draw(c, x, 176-x/7+random.Between(-12, 12))
	}
	sweep := paint.Swing(tick, 12*second, 30)
	beam{x: lampX + 8, y: lampY, reach: 300, drop: 66 + sweep, spread: 40, strength: 210}.draw(c)
	beam{x: lampX - 9, y: lampY, reach: -110, drop: -22 - sweep/3, spread: 16, strength: 190}.draw(c)
	drawLampGlare(c, lampX, lampY, 18, tick)
	drawOda(c, lampX+15, lampY+11, tick)
}

// The lamp, as the Magpie carries it off.
const stolenX, stolenY = 240, 86

func paintNightAtTheRock(c *render.Canvas) {
	paintDusk(c, stolenX, stolenY, 146)
	for i, pixel := range c.Pix {
		step := slices.IndexFunc(duskRamp, func(hex uint32) bool { return render.RGB(hex) == pixel })
		if step >= 0 {
			c.Pix[i] = midnightRamp.Color(step)
		}
	}
	paint.Cut(lighthouse(true), 126, paint.Pen{Percent: 170}).Veiled(midnightRamp.Color(2), 84).Draw(c, 56, 232)
}

func paintTheft(c *render.Canvas, tick int) {
	nightAtTheRock(c)
	drawOda(c, 80, 89, tick)
	x, y := stolenX, stolenY+paint.Swing(tick-20, wingbeatTicks, 3)
	sweep := paint.Swing(tick, 8*second, 40)
	beam{x: x, y: y, reach: -280, drop: -50 - sweep, spread: 40, strength: 190}.draw(c)
	beam{x: x, y: y, reach: 140, drop: 25 + sweep/2, spread: 22, strength: 190}.draw(c)
	drawBrokenGlass(c, tick)
	bird := fleeing()
	bird.farWing.draw(c, x-10, y-20, tick+6, 6)
	bird.body.draw(c, x, y)
	bird.nearWing.draw(c, x-16, y-7, tick, 6)
	drawLampGlare(c, x+2, y+1, 24, tick)
}

// drawBrokenGlass paints the splinters that tumble in the Magpie's wake.
func drawBrokenGlass(c *render.Canvas, tick int) {
	const life = 400
	random := game.Rand(7)
	for i := range 26 {
		age := paint.Wrap(tick+i*life/26, life)
		x := 60 + random.Between(50, 150)*age/life
		y := 68 + random.Between(-80, 10)*age/life + age*age/2400
		color := glassRamp.Color(3 + i%3).WithAlpha(uint8(min(6*age, 3*(life-age), 255)))
		p := paint.Pen{X: x, Y: y, Degrees: 2*age + 50*i, Percent: random.Between(60, 130)}
		x0, y0 := p.Pixel(-2, 2)
		x1, y1 := p.Pixel(2, 1)
		x2, y2 := p.Pixel(0, -4)
		c.Polygon(color, x0, y0, x1, y1, x2, y2)
	}
}

func paintSkyOfTheChase(c *render.Canvas) {
	paintDusk(c, 290, 56, 128)
	paint.Cut(lighthouse(true), 126, paint.Pen{Percent: 40}).Veiled(duskRamp.Color(3), 90).Draw(c, 24, 62)
	far := paint.Pen{Percent: 24}
	mirrored(paint.Cut(paintThief, 92, far)).Veiled(duskRamp.Color(4), 215).Draw(c, 290, 50)
	mirrored(paint.Cut(paintPinion, 90, far)).Veiled(duskRamp.Color(4), 215).Draw(c, 287, 48)
}

const nearDustWidth = 120

// paintNearDust paints a bank of dust whose two ends meet.
func paintNearDust() *render.Layer {
	f := paint.NewFigure(nearDustWidth, 96)
	f.Fill(paint.Pen{}.Box(0, 36, nearDustWidth, 60), duskRamp, 14)
	for i, heap := range [...][3]int{{20, 20, 120}, {84, 24, 100}, {50, 56, 130}, {110, 70, 120}} {
		for lap := -1; lap <= 1; lap++ {
			paintBillow(f, paint.Pen{X: heap[0] + lap*nearDustWidth, Y: heap[1], Percent: heap[2], Flip: i%2 == 1}, 84-i/2*36, 2)
		}
	}
	return render.NewLayer(f.Canvas())
}

func paintLaunch(c *render.Canvas, tick int) {
	skyOfTheChase(c)
	c.Put(lanternHalo(), 290, 50)
	paint.Sparkle(c, 290, 50, 9+paint.Swing(tick, 200, 2), render.White)
	for x := -paint.Wrap(tick, nearDustWidth); x < width; x += nearDustWidth {
		c.BlitLayer(nearDust(), x, height-96)
	}
	drawPassingRubble(c, tick)
	paint.Specks{Count: 26, DX: -70, DY: 9, Bottom: height, Streak: 4}.Draw(c, lampRamp.Color(3).WithAlpha(130), tick)
	tug := paint.Pen{X: 170 + paint.Swing(tick, 380, 5), Y: 92 + bob(tick, 3), Degrees: -climbDegrees}
	drawExhaust(c, tug, 84, tick)
	climbingTug().draw(c, tug.X, tug.Y)
	drawBlinks(c, tug, tick)
	x := width + 40 - paint.Wrap(3*tick/2+90, 2*width)
	boulders()[5].draw(c, x, 176-x/9)
}

// drawPassingRubble paints the rocks that go by behind the tug, the nearest fastest.
func drawPassingRubble(c *render.Canvas, tick int) {
	const count = 12
	random := game.Rand(5)
	for i := range count {
		size := i * 5 / count
		x := paint.Wrap(random.Below(width)-tick*(2+size*size/2)/8, width+60) - 30
		boulders()[size].draw(c, x, 36+i*53%120-x/9)
	}
}
