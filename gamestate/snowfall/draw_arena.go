package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// windColors are those of the things that each wind works, by side.
var windColors = [...]render.Color{render.RGB(0x48e0d0), render.RGB(0xff9838)}

// windStars name the sprites of a star that needs a wind, by side. Two frames are solid, and the last is hollow.
var windStars = [...]string{"left-star", "right-star"}

// drawArenaStar has a new one come in a closing ring, and an old one fade away.
func (w *world) drawArenaStar(c *render.Canvas, s *star, frame int) {
	const ringTicks = 14
	x, y := w.pixel(s.at)
	frames, color := sprites["star"], gold
	if s.way != 0 {
		frames, color = sprites[windStars[side(s.way)]], windColors[side(s.way)]
	}
	solid := s.way != -w.windDirection
	if !solid {
		frame = len(frames) - 1
	}
	sprite := frames[frame]
	if s.age < ringTicks {
		c.Ring(x, y, 7+ringTicks-s.age, color.WithAlpha(uint8(255*s.age/ringTicks)))
	}
	if left := w.rules.arena.starTicks - s.age; left > 0 && left < second {
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, color.WithAlpha(uint8(60+150*left/second)))
		return
	}
	if solid {
		c.Glow(x, y, 11, color.WithAlpha(90))
	}
	c.Put(sprite, x, y)
}

// drawSack puts it on the hero's back, larger as it fills.
func (w *world) drawSack(c *render.Canvas) {
	if !w.rules.hasSack() || w.links == 0 {
		return
	}
	sizes := sprites["sack"]
	behind := game.At(-7, -2)
	if w.leftward {
		behind.X = -behind.X
	}
	stand(c, sizes[(w.links-1)*len(sizes)/w.rules.arena.stars], w.onScreen(w.feet).Add(behind), w.leftward)
}

// drawChain shows what the next star is multiplied by, or what is in the sack.
func (w *world) drawChain(c *render.Canvas, view *game.View) {
	const left = 76
	pen := render.Pen{Face: view.Bold, Color: gold}
	if w.links == 0 {
		pen = pen.In(shade)
	}
	if w.rules.hasSack() {
		c.Put(sprites["sack"][1], 66, 8)
		pen.Left(c, left, 7, fx.Digits(int64(w.sackWorth())))
		return
	}
	c.Put(sprites["star"][0], 66, 10)
	x := render.Pen{Face: view.Text, Color: pen.Color}.Left(c, left, 7, "x")
	pen.Left(c, x+1, 7, fx.Digits(int64(w.multiplier(w.links+1))))
	if limit := w.rules.arena.chainTicks; limit > 0 && w.links > 0 {
		fx.Gauge(c, render.Rect(left+17, 8, 22, 5), limit-w.sinceLink, limit, gold)
	}
}

// drawCountdown takes the place of the lives.
func drawCountdown(c *render.Canvas, view *game.View) {
	fx.ClockPen(view, snow, berry).Right(c, width-12, 3, view.Clock.Text())
}
