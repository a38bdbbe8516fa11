package snowfall

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// leapPlan places the title picture, in which the hero leaps a gorge before the moon.
type leapPlan struct {
	horizon, aurora int // rows
	peaks           int // the column of the lowest saddle

	moon, star, owl     image.Point // middles
	stars               []image.Point
	hero                image.Point // top left corners
	leftCrag, rightCrag image.Point
	snowball, hare      image.Point // feet
	cabin               image.Point
	pines               []image.Point
	liftFrom, liftTo    image.Point // the ends of the cable
}

var wideLeap = leapPlan{
	horizon: 168, aurora: 78, peaks: 160,
	moon: image.Pt(160, 112), star: image.Pt(220, 84), owl: image.Pt(282, 85),
	stars:    []image.Point{{232, 112}, {240, 134}},
	hero:     image.Pt(116, 68),
	leftCrag: image.Pt(-6, 142), rightCrag: image.Pt(232, 148),
	snowball: image.Pt(52, 156), hare: image.Pt(272, 160),
	cabin:    image.Pt(138, 222),
	pines:    []image.Point{{4, 152}, {316, 190}},
	liftFrom: image.Pt(60, 190), liftTo: image.Pt(270, 172),
}

var tallLeap = leapPlan{
	horizon: 250, aurora: 84, peaks: 318,
	moon: image.Pt(122, 122), star: image.Pt(184, 90), owl: image.Pt(38, 100),
	stars:    []image.Point{{210, 112}, {220, 142}},
	hero:     image.Pt(78, 78),
	leftCrag: image.Pt(-22, 212), rightCrag: image.Pt(162, 218),
	snowball: image.Pt(48, 226), hare: image.Pt(196, 230),
	cabin:    image.Pt(116, 306),
	pines:    []image.Point{{2, 220}, {236, 226}},
	liftFrom: image.Pt(40, 268), liftTo: image.Pt(210, 252),
}

// leap is the title picture's plan with its still parts painted.
type leap struct {
	*leapPlan
	sky           *render.Canvas
	valley, crags *render.Layer
	starlight     *render.Layer
}

const starlightRadius = 26

var leapFor = paint.PerScreen(func(w, h int) *leap {
	l := &leap{leapPlan: &wideLeap, sky: render.NewCanvas(w, h)}
	if h > w {
		l.leapPlan = &tallLeap
	}
	paintNightSky(l.sky, l.horizon, l.moon)

	valley := render.NewCanvas(w, h)
	valley.Put(faceSprite("moon"), l.moon.X, l.moon.Y)
	paintValley(valley, l.peaks, l.horizon, l.cabin)
	valley.Line(l.liftFrom.X, l.liftFrom.Y, l.liftTo.X, l.liftTo.Y, valleyRamp.Color(0))
	l.valley = render.NewLayer(valley)

	crags := render.NewCanvas(w, h)
	for _, foot := range l.pines {
		paint.Stand(crags, faceSprite("big-pine"), foot)
	}
	crags.Blit(faceSprite("left-crag"), l.leftCrag.X, l.leftCrag.Y)
	crags.Blit(faceSprite("right-crag"), l.rightCrag.X, l.rightCrag.Y)
	shadow := render.RGB(0x98a8d8)
	crags.Oval(l.snowball.X-7, l.snowball.Y-2, 21, 3, shadow)
	crags.Oval(l.hare.X+3, l.hare.Y-1, 14, 2, shadow)
	l.crags = render.NewLayer(crags)
	l.starlight = render.NewLayer(paint.Halo(starlightRadius, render.RGB(0xffe890).WithAlpha(210)))
	return l
})

func illustrate(c *render.Canvas, tick int, calm bool) {
	l := leapFor(c)
	sheet := faceSheet()
	copy(c.Pix, l.sky.Pix)
	drawAurora(c, l.aurora, tick)
	c.BlitLayer(l.valley, 0, 0)
	l.drawGondolas(c, tick)
	drawFlurry(c, 60, 1, tick)
	c.BlitLayer(l.crags, 0, 0)
	drawFlurry(c, 10, 3, tick) // behind the figures, so that none hides a face
	if !calm {
		drawGusts(c, l.hero.Y, tick)
	}

	paint.Stand(c, paint.PingPong(sheet["snowball"], tick, 12), l.snowball.Add(image.Pt(paint.Swing(tick, 96, 3), 0)))
	paint.Stand(c, sheet["hare"][tick/20%5/4], l.hare)
	c.Put(paint.PingPong(sheet["owl"], tick, 9), l.owl.X, l.owl.Y-paint.Swing(tick+27, 36, 2))
	l.drawStars(c, tick, calm)
	carried := image.Pt(galeAt(tick-20)*5/fullGale, paint.Swing(tick, 180, 2))
	drawLeap(c, l.hero.Add(carried), tick)
	drawFlurry(c, 30, 2, tick)
}

// drawGondolas draws the lift's cars, which come and go behind the crags.
func (l *leap) drawGondolas(c *render.Canvas, tick int) {
	const cars, journey = 3, 30 * second
	car := faceSprite("gondola")
	for i := range cars {
		along := (tick + i*journey/cars) % journey
		at := l.liftFrom.Add(l.liftTo.Sub(l.liftFrom).Mul(along).Div(journey))
		c.Blit(car, at.X-car.W/2, at.Y)
	}
}

func (l *leap) drawStars(c *render.Canvas, tick int, calm bool) {
	frames := faceSheet()["star"]
	for i, at := range l.stars {
		c.Put(frames[(tick/10+i)%len(frames)], at.X, at.Y+paint.Swing(tick+30*i, 120, 2))
	}
	x, y := l.star.X, l.star.Y+paint.Swing(tick, 120, 2)
	c.BlitLayer(l.starlight, x-starlightRadius, y-starlightRadius)
	c.Put(faceSprite("big-star"), x, y)
	if !calm {
		paint.Sparkle(c, x+10, y-10, 3+paint.Swing(tick, 70, 3), render.White)
		paint.Sparkle(c, x-12, y-7, 2+paint.Swing(tick+30, 90, 2), render.White)
	}
}
