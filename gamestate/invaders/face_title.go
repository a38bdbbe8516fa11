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
	moon, chomper, peeper, flapper, saucer, gun, ranks image.Point
	shelters                                           [3]image.Point // from far to near
	moonRadius, horizon                                int
	aim                                                int // degrees above level
}

var (
	widePoster = posterLayout{
		moon: image.Pt(160, 112), moonRadius: 86, horizon: 162,
		chomper: image.Pt(254, 114), peeper: image.Pt(170, 132), flapper: image.Pt(42, 86), saucer: image.Pt(292, 30),
		gun: image.Pt(48, 158), aim: 26, ranks: image.Pt(106, 66),
		shelters: [3]image.Point{{126, 168}, {160, 194}, {282, 224}},
	}
	tallPoster = posterLayout{
		moon: image.Pt(122, 148), moonRadius: 100, horizon: 226,
		chomper: image.Pt(170, 178), peeper: image.Pt(38, 130), flapper: image.Pt(194, 100), saucer: image.Pt(28, 76),
		gun: image.Pt(44, 234), aim: 52, ranks: image.Pt(68, 80),
		shelters: [3]image.Point{{172, 238}, {132, 278}, {204, 304}},
	}
)

// poster is the parts of the title screen, painted once.
type poster struct {
	at                posterLayout
	backdrop          *render.Canvas
	jaw, head, saucer paint.Cutout
	cannon            paint.Cutout
	peepers           [3]paint.Cutout
	blink             paint.Cutout
	flappers          [4]paint.Cutout
	flash             *render.Canvas
}

var posterFor = paint.PerScreen(newPoster)

func newPoster(w, h int) *poster {
	at := widePoster
	if h > w {
		at = tallPoster
	}
	p := &poster{at: at, backdrop: render.NewCanvas(w, h)}
	sky := &render.Canvas{W: w, H: at.horizon, Pix: p.backdrop.Pix[:w*at.horizon]} // the plain covers the rest
	paintMoonlitSky(sky, at.moon.X, at.moon.Y, at.moonRadius)
	land := paint.NewFigure(w, h)
	paintPlain(land, w, h, at.horizon)
	land.Shade(paint.Pen{}.Oval(at.chomper.X+6, at.chomper.Y+70, 58, 7), -56)
	for i, at := range at.shelters {
		paintShelter(land, paint.Pen{X: at.X, Y: at.Y, Percent: 50 + 25*i + 10*i*i, Flip: i == 1})
	}
	paintCrag(land, paint.Pen{X: at.gun.X, Y: at.gun.Y})
	p.backdrop.Blit(land.Dithered(), 0, 0)

	p.jaw = paint.Cut(paintChomperJaw, 72, paint.Pen{Degrees: -8})
	p.head = paint.Cut(paintChomperHead, 60, paint.Pen{Degrees: -8})
	p.saucer = paint.Cut(paintSaucer, 32, paint.Pen{Percent: 70, Degrees: -10})
	p.cannon = paint.Cut(gun(at.aim), 70, paint.Pen{})
	for i := range p.peepers {
		p.peepers[i] = paint.Cut(peeper(2*i, 0), 44, paint.Pen{Percent: 72, Degrees: -10})
	}
	p.blink = paint.Cut(peeper(2, 14), 44, paint.Pen{Percent: 72, Degrees: -10})
	for i := range p.flappers {
		p.flappers[i] = paint.Cut(flapper(13*i-8), 58, paint.Pen{Percent: 75, Degrees: 10})
	}
	p.flash = paint.Halo(18, plasmaRamp.Color(2).WithAlpha(200))
	return p
}

func illustrate(c *render.Canvas, tick int, calm bool) {
	p := posterFor(c)
	at := p.at
	copy(c.Pix, p.backdrop.Pix)
	drawSearchlights(c, at.shelters[0], tick)
	drawRanks(c, at.ranks, tick)
	p.saucer.Draw(c, at.saucer.X+paint.Swing(tick, 420, 5), at.saucer.Y+paint.Swing(tick, 210, 2))
	drawBombs(c, at, tick, calm)

	p.flappers[paint.Pose(tick, 44, len(p.flappers))].Draw(c, at.flapper.X+paint.Swing(tick, 420, 4), at.flapper.Y-paint.Swing(tick-6, 44, 2))
	pose := p.peepers[paint.Pose(tick, 120, len(p.peepers))]
	if paint.Wrap(tick+124, 240) < 8 { // in mid-swing, as the blink is drawn
		pose = p.blink
	}
	pose.Draw(c, at.peeper.X, at.peeper.Y+paint.Swing(tick+30, 120, 3))

	p.drawGun(c, tick, calm)
	y := at.chomper.Y + paint.Swing(tick, 280, 3)
	gape := paint.Swing(tick, 140, 3)
	p.jaw.Draw(c, at.chomper.X, y+gape/2)
	p.head.Draw(c, at.chomper.X-gape/3, y-3-gape)
}

// drawRanks paints the invaders of the 1978 game, marching far off across the moon.
func drawRanks(c *render.Canvas, corner image.Point, tick int) {
	const stepTicks, steps, columns = 30, 6, 6
	step := paint.Wrap(tick, 2*steps*stepTicks) / stepTicks
	for row := range 3 {
		sprite := art.Invader(4 - 2*row)[step%2]
		for column := range columns {
			// The rows bow with the moon's surface.
			fromMiddle := 2*column - columns + 1
			x := corner.X + 2*game.Abs(step-steps) - steps + 16*column
			y := corner.Y + 12*row + fromMiddle*fromMiddle/5
			c.Stamp(sprite, x+2, y+2, 1, moonRamp.Color(0).WithAlpha(50))
			c.Stamp(sprite, x, y, 1, skyRamp.Color(2))
		}
	}
}

func drawSearchlights(c *render.Canvas, foot image.Point, tick int) {
	for beam := range 2 {
		x := foot.X + 150*beam - 60 + paint.Swing(tick+200*beam, 640+200*beam, 70)
		for _, spread := range [...]int{20, 10} {
			c.Polygon(glassRamp.Color(5).WithAlpha(30), foot.X-1, foot.Y-12, x-spread, 0, x+spread, 0, foot.X+1, foot.Y-12)
		}
	}
}

// drawBombs paints the bombs that wriggle down from the ranks, and the dust that each one raises.
func drawBombs(c *render.Canvas, at posterLayout, tick int, calm bool) {
	const period, dustTicks = 260, 36
	for i := range 3 {
		x, top, ground := at.ranks.X+8+31*i, at.ranks.Y+38, at.horizon+14-5*i
		y := top + paint.Wrap(tick+97*i, period)
		if y < ground {
			for down := range min(y-top, 10) {
				wriggle := game.Abs((y/4+down)%4-2) - 1
				c.Fill(render.Rect(x+wriggle-1, y-down, 4, 1), mawRamp.Color(2))
				c.Fill(render.Rect(x+wriggle, y-down, 2, 1), amberRamp.Color(5-down/3))
			}
			continue
		}
		age := y - ground
		if age >= dustTicks {
			continue
		}
		color := dustRamp.Color(6 - age/12)
		if age < 12 && !calm {
			color = amberRamp.Color(5 - age/4)
		}
		for puff := -2; puff <= 2; puff++ {
			puffX, puffY, radius := x+puff*(14+age)/8, ground-(3-game.Abs(puff))*(12+age)/9, min(1+age/3, (dustTicks-age)/7)
			c.Disc(puffX+1, puffY+1, radius, dustRamp.Color(3))
			c.Disc(puffX, puffY, radius, color)
		}
	}
}

// drawGun paints the cannon and its shot. When calm, it neither flashes nor recoils.
func (p *poster) drawGun(c *render.Canvas, tick int, calm bool) {
	const reloadTicks, muzzleLength, boltLength, speed = 120, 48, 36, 3
	age := paint.Wrap(tick, reloadTicks)
	at := p.at.gun
	barrel := paint.Pen{X: at.X, Y: at.Y + gunPivotY, Degrees: -p.at.aim}
	tip := muzzleLength + speed*age
	tipX, tipY := barrel.Pixel(tip, 0)
	c.Put(p.flash, tipX, tipY)
	for i := range 4 {
		tailX, tailY := barrel.Pixel(max(tip-boltLength+7*i, muzzleLength), 0)
		for side := i - 3; side <= 3-i; side++ {
			c.Line(tailX, tailY, tipX+side, tipY, plasmaRamp.Color(1+i))
			c.Line(tailX, tailY, tipX, tipY+side, plasmaRamp.Color(1+i))
		}
		c.Disc(tipX, tipY, 4-i, plasmaRamp.Color(1+i))
	}
	if calm || age >= 8 {
		p.cannon.Draw(c, at.X, at.Y)
		return
	}
	p.cannon.Draw(c, at.X-(8-age)/4, at.Y)
	x, y := barrel.Pixel(muzzleLength, 0)
	c.Put(p.flash, x, y)
	paint.Sparkle(c, x, y, 16-age, render.White)
}
