package drift

import (
	"sync"

	"upright/gamestate/drift/scenery"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const perchedPercent = 64

var (
	kindTug      = lazyActor(paintSmilingTug, 68, paint.Pen{})
	fallenMagpie = lazyActor(paintFallenMagpie, 112, paint.Pen{})
	sorryHead    = lazyActor(sorry.paintHead, 38, paint.Pen{Percent: 130, Degrees: -14})

	relitTower    = sync.OnceValue(paintRelitTower)
	berthedTug    = sync.OnceValue(cutBerthedTug)
	perchedMagpie = lazyActor(paintPerchedMagpie, 100, paint.Pen{Percent: perchedPercent})
	adoringHead   = lazyActor(adoring.paintHead, 38, paint.Pen{Percent: 84, Degrees: -16})
	blissfulHead  = lazyActor(blissful.paintHead, 38, paint.Pen{Percent: 84, Degrees: -16})
)

func paintMercy(c *render.Canvas, tick int) {
	const lampX, lampY = 214, 116
	scenery.NestFloor(c, tick)
	tug := paint.Pen{X: 82, Y: 72 + bob(tick, 2)}
	x, y := tug.Pixel(57, 3)
	beam{x: x, y: y, reach: 140, drop: 30, spread: 46, strength: 190}.draw(c)
	drawExhaust(c, tug, 16, tick)
	kindTug().draw(c, tug.X, tug.Y)

	fallenMagpie().draw(c, lampX, lampY)
	drawLampGlare(c, lampX, lampY, 16, tick)
	x, y = lampX-14, lampY-32+paint.Pose(tick, 240, 3)
	sorryHead().draw(c, x, y)
	drawTear(c, x+2, y+5, tick)
}

// drawTear paints a drop that gathers at x, y, and falls.
func drawTear(c *render.Canvas, x, y, tick int) {
	falling := max(paint.Wrap(tick, 150)-90, 0)
	y += falling * falling / 110
	opacity := uint8(min(8*paint.Wrap(tick, 150), 8*(60-falling), 255))
	c.Line(x, y, x, y+2, glassRamp.Color(4).WithAlpha(opacity))
	c.Disc(x, y+3, 1, glassRamp.Color(4).WithAlpha(opacity))
}

// The lamp, back in its place.
const homeX, homeY = 58, 62

// paintRelitTower paints the lighthouse from close by, with a perch built out from its gallery.
func paintRelitTower() *render.Layer {
	f := paint.NewFigure(width, height)
	tower := paint.Pen{X: homeX, Y: homeY + 163, Percent: 170}
	gallery := tower.Joint(0, galleryY, 0)
	f.Plate(gallery.Stroke("M10 20 Q16 6 36 4", 2, 2), ironRamp, 120)
	f.Solid(gallery.Stroke("M16 3 L46 3", 3, 3), hullRamp)
	f.Solid(gallery.Disc(47, 3, 2), hullRamp)
	lighthouse(false)(f, tower)
	// The rail is darker than usual, to show against the lamp.
	f.Flat(gallery.Line("M-19 0 L-19 -6 L18 -6 L18 0 M-12 0 L-12 -6 M-4 0 L-4 -6 M4 0 L4 -6 M11 0 L11 -6"), hullRamp[1])
	lens := paint.Pen{X: homeX, Y: homeY}
	f.Flat(lens.Disc(0, 0, 11), hullRamp[2])
	paintLens(f, lens)
	return render.NewLayer(f.Canvas())
}

// waterline is how far below its origin the tug floats.
const waterline = 20

// cutBerthedTug faces the lighthouse, and has nothing below the water.
func cutBerthedTug() actor {
	tug := mirrored(paint.Cut(paintSmilingTug, 68, paint.Pen{}))
	tug.Picture = crop(tug.Picture, 0, 0, tug.Picture.W, waterline-tug.Y)
	return newActor(tug)
}

func paintHomecoming(c *render.Canvas, tick int) {
	scenery.HarbourAtDawn(c, tick)
	sweep := paint.Swing(tick, 12*second, 16)
	beam{x: homeX, y: homeY, reach: 240, drop: -18 + sweep, spread: 28, strength: 240}.draw(c)
	beam{x: homeX, y: homeY, reach: -120, drop: 6 - sweep/3, spread: 22, strength: 240}.draw(c)
	drawBerthedTug(c, 152, 143, tick)
	c.BlitLayer(relitTower(), 0, 0)
	drawLampGlare(c, homeX, homeY, 30, tick)
	c.Blit(sprites["oda-waving"][paint.Pose(tick, 60, 2)], homeX-37, homeY-2)

	x, y := homeX+56, homeY-5
	perchedMagpie().draw(c, x, y)
	head := adoringHead
	if paint.Wrap(tick, 360) > 250 {
		head = blissfulHead
	}
	head().draw(c, x-6, y-24+paint.Pose(tick, 180, 2))
}

// drawBerthedTug paints the tug as it rides the swell, tied up to the lighthouse.
func drawBerthedTug(c *render.Canvas, x, y, tick int) {
	heave := paint.Pose(tick, 220, 2)
	rope := whiteRamp.Color(3)
	c.Line(homeX+18, y-6, x-64, y+1, rope)
	c.Line(x-64, y+1, x-50, y-6+heave, rope)
	c.Oval(x+2, y+waterline+2, 52, 6, night.WithAlpha(120))
	berthedTug().draw(c, x, y+heave)
	for i := range 9 {
		left := x - 44 + 11*i + paint.Swing(tick+70*i, 240, 3)
		c.Fill(render.Rect(left, y+waterline+i%2, 8, 1), whiteRamp.Color(4-i%2))
	}
}
