package invaders

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// posterLayout says where things are on the title screen.
type posterLayout struct {
	moon, chomper, peeper, flapper, gun, ranks image.Point
	moonRadius, horizon, saucerY               int
	aim                                        int // degrees above level
}

var (
	widePoster = posterLayout{
		moon: image.Pt(164, 116), moonRadius: 84, horizon: 172, saucerY: 20,
		chomper: image.Pt(252, 112), peeper: image.Pt(160, 124), flapper: image.Pt(44, 80),
		gun: image.Pt(48, 158), aim: 30, ranks: image.Pt(104, 70),
	}
	tallPoster = posterLayout{
		moon: image.Pt(120, 146), moonRadius: 100, horizon: 236, saucerY: 20,
		chomper: image.Pt(166, 166), peeper: image.Pt(46, 140), flapper: image.Pt(194, 96),
		gun: image.Pt(48, 232), aim: 62, ranks: image.Pt(56, 74),
	}
)

// poster is the parts of the title screen, painted once.
type poster struct {
	posterLayout
	backdrop          *render.Canvas
	jaw, head, saucer paint.Cutout
	gun               paint.Cutout
	peepers           [3]paint.Cutout
	blink             paint.Cutout
	flappers          [4]paint.Cutout
	flash             *render.Canvas
}

var posterFor = paint.PerScreen(newPoster)

func newPoster(w, h int) *poster {
	layout := widePoster
	if h > w {
		layout = tallPoster
	}
	p := &poster{posterLayout: layout, backdrop: render.NewCanvas(w, h)}
	paintMoonlitSky(p.backdrop, layout.moon.X, layout.moon.Y, layout.moonRadius)
	land := paint.NewFigure(w, h)
	paintPlain(land, w, h, layout.horizon)
	land.Shade(paint.Pen{}.Oval(layout.chomper.X, layout.horizon+20, 46, 5), -50)
	paintShelter(land, paint.Pen{X: w/2 - 26, Y: layout.horizon + 5, Percent: 55})
	paintShelter(land, paint.Pen{X: w/2 + 16, Y: layout.horizon + 14, Percent: 80, Flip: true})
	paintShelter(land, paint.Pen{X: w - 36, Y: layout.horizon + 52, Percent: 130})
	paintCrag(land, paint.Pen{X: layout.gun.X, Y: layout.gun.Y})
	p.backdrop.Blit(land.Dithered(), 0, 0)

	p.jaw = paint.Cut(paintChomperJaw, 72, paint.Pen{Degrees: -8})
	p.head = paint.Cut(paintChomperHead, 60, paint.Pen{Degrees: -8})
	p.saucer = paint.Cut(paintSaucer, 32, paint.Pen{Percent: 70})
	p.gun = paint.Cut(gun(layout.aim), 70, paint.Pen{})
	for i := range p.peepers {
		p.peepers[i] = paint.Cut(peeper(2*i, 0), 44, paint.Pen{Percent: 85, Degrees: -10})
	}
	p.blink = paint.Cut(peeper(2, 2), 44, paint.Pen{Percent: 85, Degrees: -10})
	for i := range p.flappers {
		p.flappers[i] = paint.Cut(flapper(13*i-8), 58, paint.Pen{Percent: 75, Degrees: 10})
	}
	p.flash = paint.Halo(18, plasmaRamp.Color(3))
	return p
}

func illustrate(c *render.Canvas, tick int, calm bool) {
	p := posterFor(c)
	at := p.posterLayout
	copy(c.Pix, p.backdrop.Pix)
	p.saucer.Draw(c, paint.Wrap(tick/2+60, c.W+260)-40, at.saucerY+paint.Swing(tick, 140, 3))
	drawRanks(c, at.ranks, tick)

	p.flappers[paint.Pose(tick, 44, len(p.flappers))].Draw(c, at.flapper.X+paint.Swing(tick, 420, 4), at.flapper.Y-paint.Swing(tick-6, 44, 2))
	peeper := p.peepers[paint.Pose(tick, 120, len(p.peepers))]
	if paint.Wrap(tick, 240) >= 118 && paint.Wrap(tick, 240) < 126 {
		peeper = p.blink
	}
	peeper.Draw(c, at.peeper.X, at.peeper.Y+paint.Swing(tick+30, 120, 3))

	p.drawGun(c, tick, calm)
	y := at.chomper.Y + paint.Swing(tick, 280, 3)
	gape := paint.Swing(tick, 140, 3)
	p.jaw.Draw(c, at.chomper.X, y+gape/2)
	p.head.Draw(c, at.chomper.X-gape/3, y-3-gape)
}

// drawRanks paints the invaders of the 1978 game, marching far off across the moon.
func drawRanks(c *render.Canvas, corner image.Point, tick int) {
	const stepTicks, steps = 30, 8
	step := paint.Wrap(tick, 2*steps*stepTicks) / stepTicks
	x := corner.X + 2*game.Abs(step-steps) - steps
	for row := range 3 {
		sprite := art.Invader(4 - 2*row)[step%2]
		for column := range 6 {
			c.Stamp(sprite, x+16*column, corner.Y+12*row, 1, moonRamp.Color(1))
		}
	}
}

// drawGun paints the cannon and its shot. When calm, it neither flashes nor recoils.
func (p *poster) drawGun(c *render.Canvas, tick int, calm bool) {
	const reloadTicks, muzzleLength, boltLength, speed = 105, 48, 26, 4
	age := paint.Wrap(tick, reloadTicks)
	at := p.posterLayout.gun
	barrel := paint.Pen{X: at.X, Y: at.Y + gunPivotY, Degrees: -p.aim}
	tip := muzzleLength + speed*age
	tipX, tipY := barrel.Pixel(tip, 0)
	for i := range 3 {
		tailX, tailY := barrel.Pixel(max(tip-boltLength+7*i, muzzleLength), 0)
		for side := i - 2; side <= 2-i; side++ {
			c.Line(tailX, tailY, tipX+side, tipY, plasmaRamp.Color(2+i))
			c.Line(tailX, tailY, tipX, tipY+side, plasmaRamp.Color(2+i))
		}
		c.Disc(tipX, tipY, 3-i, plasmaRamp.Color(2+i))
	}
	if calm || age >= 8 {
		p.gun.Draw(c, at.X, at.Y)
		return
	}
	p.gun.Draw(c, at.X-(8-age)/4, at.Y)
	x, y := barrel.Pixel(muzzleLength, 0)
	c.Put(p.flash, x, y)
	paint.Sparkle(c, x, y, 16-age, render.White)
}
