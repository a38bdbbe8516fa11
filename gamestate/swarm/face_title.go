package swarm

import (
	"image"
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var faceSprites = sync.OnceValue(func() render.Sheet { return render.MustParseSheet(assets.SwarmFace) })

// posterLayout says where things are on the title screen.
type posterLayout struct {
	whirlpool, kraken, fighter, angler, manta, crab image.Point
	jellies                                         [2]image.Point
	heading                                         int // the fighter's, in degrees clockwise from up
	shoalY, reefY                                   int
}

var (
	widePoster = posterLayout{
		whirlpool: image.Pt(128, 116), kraken: image.Pt(254, 106), fighter: image.Pt(62, 136), heading: 76,
		angler: image.Pt(32, 88), manta: image.Pt(84, 184), crab: image.Pt(286, 222),
		jellies: [2]image.Point{{24, 24}, {22, 172}}, shoalY: 88, reefY: 232,
	}
	tallPoster = posterLayout{
		whirlpool: image.Pt(84, 160), kraken: image.Pt(172, 146), fighter: image.Pt(50, 226), heading: 54,
		angler: image.Pt(40, 88), manta: image.Pt(116, 262), crab: image.Pt(204, 302),
		jellies: [2]image.Point{{216, 226}, {18, 152}}, shoalY: 112, reefY: 312,
	}
)

// poster is the parts of the title screen, painted once.
type poster struct {
	at                                posterLayout
	backdrop                          *render.Canvas
	kraken, backArms, fighter, angler paint.Cutout
	manta, crab                       paint.Cutout
	jellies                           [2]paint.Cutout
	minnows                           [3][]*render.Canvas // climbing, level and diving
	lure                              *render.Canvas
}

const anglerPercent = 68

var posterFor = paint.PerScreen(newPoster)

func newPoster(w, h int) *poster {
	at := widePoster
	if h > w {
		at = tallPoster
	}
	p := &poster{at: at, backdrop: render.NewCanvas(w, h)}
	paintWhirlpool(p.backdrop, at.whirlpool.X, at.whirlpool.Y)
	paintKelpForest(p.backdrop, at.reefY-20)
	paintReef(p.backdrop, func(x int) int { return at.reefY - 150*(x-w/2)*(x-w/2)/(w*w) })
	water := seaRamp.Color(3)
	p.kraken = paint.Cut(paintKraken, 168, paint.Pen{})
	p.backArms = paint.Cut(paintBackArms, 130, paint.Pen{})
	p.fighter = paint.Cut(paintFighter, 36, paint.Pen{Degrees: at.heading})
	p.angler = paint.Cut(paintAngler, 50, paint.Pen{Percent: anglerPercent})
	p.manta = paint.Cut(paintManta, 54, paint.Pen{Percent: 58, Degrees: -24}).Veiled(water, 40)
	p.crab = paint.Cut(paintCrab, 36, paint.Pen{Percent: 80})
	p.jellies[0] = paint.Cut(paintJelly, 50, paint.Pen{Percent: 70})
	p.jellies[1] = paint.Cut(paintJelly, 50, paint.Pen{Percent: 48}).Veiled(water, 90)
	for i, name := range [...]string{"minnow-up", "minnow-level", "minnow-down"} {
		for _, pose := range faceSprites()[name] {
			p.minnows[i] = append(p.minnows[i], pose.Flipped().Outlined(seaRamp.Color(1)))
		}
	}
	p.lure = paint.Halo(18, goldRamp.Color(4).WithAlpha(170))
	return p
}

func illustrate(c *render.Canvas, tick int, calm bool) {
	p := posterFor(c)
	at := p.at
	copy(c.Pix, p.backdrop.Pix)
	paint.Specks{Count: 36, DX: -10, DY: -2, Sway: 2, Bottom: c.H, Streak: 3}.Draw(c, seaRamp.Color(8).WithAlpha(170), tick)
	drawFry(c, at.whirlpool.Y+16, tick)
	drawSwimming(c, p.manta, at.manta.X+paint.Swing(tick, 700, 8), at.manta.Y, tick, 0)

	y := at.kraken.Y + paint.Swing(tick, 300, 2)
	drawSwimming(c, p.backArms, at.kraken.X, y, tick+90, 40)
	p.drawShoal(c, at.shoalY, tick)
	drawSwimming(c, p.kraken, at.kraken.X, y, tick, 40)
	p.crab.Draw(c, at.crab.X+paint.Swing(tick, 360, 3), at.crab.Y)

	for i, jelly := range p.jellies {
		place := at.jellies[i].Add(image.Pt(jelly.X, jelly.Y+paint.Swing(tick+70*i, 200, 4)))
		paint.BlitRows(c, jelly.Picture, place.X, place.Y, func(row int) int {
			return paint.Swing(tick-6*row, 130, game.Clamp((row+jelly.Y)/6, 0, 2))
		})
	}
	y = at.angler.Y + paint.Swing(tick, 230, 2)
	drawSwimming(c, p.angler, at.angler.X, y, 2*tick, 8)
	c.Put(p.lure, at.angler.X+anglerLureX*anglerPercent/100, y+anglerLureY*anglerPercent/100)
	p.drawFighter(c, tick, calm)
}

// drawSwimming paints a creature with a wave running along it, outside so many pixels from its origin.
func drawSwimming(c *render.Canvas, creature paint.Cutout, x, y, tick, still int) {
	paint.BlitColumns(c, creature.Picture, x+creature.X, y+creature.Y, func(column int) int {
		out := max(game.Abs(column+creature.X)-still, 0)
		return game.Wave(tick-3*out/2, 220, game.Px(min(out, 80)).Part(1, 16)).Int()
	})
}

// shoalMargin is how far beyond each side of the screen a fish swims before it comes round again.
const shoalMargin = 20

// drawFry paints a far shoal, which streams to the left in silhouette.
func drawFry(c *render.Canvas, y, tick int) {
	random := game.Rand(1)
	for i := range 48 {
		x := paint.Wrap(5*i+random.Below(4)-tick/2, c.W+2*shoalMargin)
		sprite := faceSprites()["fry"][paint.Wrap(tick+5*i, 20)/10]
		c.Stamp(sprite, x-shoalMargin, y+paint.Swing(x, 260, 20)+(i%4-2)*8+random.Below(3), 1, seaRamp.Color(2).WithAlpha(210))
	}
}

// drawShoal paints a ribbon of minnows, each of which heads the way that it swims.
func (p *poster) drawShoal(c *render.Canvas, y, tick int) {
	const wavelength = 170
	random := game.Rand(2)
	for i := range 27 {
		x := paint.Wrap(7*i+random.Below(4)-3*tick/4+110, c.W+2*shoalMargin)
		slope := paint.Swing(x+wavelength/4, wavelength, 10) / 8
		sprite := p.minnows[1-slope][paint.Wrap(tick+5*i, 20)/10]
		c.Put(sprite, x-shoalMargin, y+paint.Swing(x, wavelength, 10)+(i%3-1)*10+random.Below(3))
	}
}

// drawFighter paints the ship, its flames and its shots. When calm, the flames are steady.
func (p *poster) drawFighter(c *render.Canvas, tick int, calm bool) {
	x, y := p.at.fighter.X+paint.Swing(tick, 340, 3), p.at.fighter.Y+paint.Swing(tick, 170, 3)
	flame := 26
	if !calm {
		flame += paint.Swing(tick, 7, 3)
	}
	for gun, side := range (paint.Pen{X: x, Y: y, Degrees: p.at.heading}).Sides() {
		for i := range 3 {
			leftX, leftY := side.Pixel(1+i, 20)
			rightX, rightY := side.Pixel(9-i, 20)
			tipX, tipY := side.Pixel(5, 20+flame*(3-i)/3)
			c.Polygon(goldRamp.Color(2+i+i/2), leftX, leftY, rightX, rightY, tipX, tipY)
		}
		const reach = 100
		flown := paint.Wrap(2*tick+gun*reach/2, reach)
		fade := uint8(min(255, 16*(reach-flown)))
		tailX, tailY := side.Pixel(15, -max(flown, 14))
		tipX, tipY := side.Pixel(15, -18-flown)
		c.Polygon(goldRamp.Color(1).WithAlpha(fade), tailX, tailY, tipX-1, tipY-3, tipX+2, tipY+4)
		c.Disc(tipX, tipY, 3, goldRamp.Color(1).WithAlpha(fade))
		c.Line(tailX, tailY, tipX, tipY, goldRamp.Color(3).WithAlpha(fade))
		c.Disc(tipX, tipY, 2, goldRamp.Color(4).WithAlpha(fade))
		paint.Sparkle(c, tipX, tipY, 2, render.White.WithAlpha(fade))
	}
	p.fighter.Draw(c, x, y)
}
