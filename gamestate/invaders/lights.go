package invaders

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// How long things show, in ticks.
const (
	duskTicks  = 180 // a new rack, before the dark has all of it
	flareTicks = 80
	sparkTicks = 40
	fadeTicks  = 32 // the end of each of those
	priceTicks = 50
)

// sparkReach is how far a kill lights the rack, in pixels.
const sparkReach = 40

// lights is the state of a wave that is only seen. No rule reads it, and no hash covers it.
type lights struct {
	clock int // ticks of play
	// drawnAt is each invader's cell as it shows, which lags the reference (A8).
	drawnAt [invaders]struct{ x, y int16 }

	flareUntil, sparkUntil int

	price      int // that has just been won
	priceAt    image.Point
	priceUntil int
}

func (l *lights) noteDrawn(n, x, y int) { l.drawnAt[n].x, l.drawnAt[n].y = int16(x), int16(y) }

// inkBox holds all of an invader as it shows. It reports false for one that has not been drawn.
func (l *lights) inkBox(n int) (box image.Rectangle, drawn bool) {
	at := l.drawnAt[n]
	return render.Rect(int(at.x)+pitch/2-invaderReach, int(at.y), 2*invaderReach+1, art.Cell), at.y > 0
}

func (l *lights) flare() { l.flareUntil = l.clock + flareTicks }

func (l *lights) spark() { l.sparkUntil = l.clock + sparkTicks }

func (l *lights) post(price, x, y int) {
	l.price = price
	l.priceAt = image.Pt(x, y)
	l.priceUntil = l.clock + priceTicks
}

// strength is that of a light, from 0 to 255.
func (l *lights) strength(until int) int { return game.Clamp(255*(until-l.clock)/fadeTicks, 0, 255) }

// lightOn is how well an invader can be seen in the dark, from 0 to 255.
func (m *machine) lightOn(box image.Rectangle, calm bool) int {
	l := &m.lights
	if box.Min.Y >= shieldY || m.cannon.haltsRack {
		return 255 // so that no landing comes unseen, and a new cannon knows where they are
	}
	dx := box.Min.X + invaderReach - (m.rack.explosionX + pitch/2)
	dy := box.Min.Y - m.rack.explosionY
	nearness := max(sparkReach*sparkReach-dx*dx-dy*dy, 0)
	light := max(l.strength(l.flareUntil), l.strength(l.sparkUntil)*nearness/(sparkReach*sparkReach))
	if calm {
		light = light * 2 / 3
	}
	return max(light, l.strength(duskTicks))
}

// drawDark dims the invaders that the field has drawn.
func (m *machine) drawDark(c *render.Canvas, calm bool) {
	for n := range invaders {
		box, drawn := m.lights.inkBox(n)
		if drawn && m.rack.lives(n) {
			c.Fill(box, render.Black.WithAlpha(uint8(255-m.lightOn(box, calm))))
		}
	}
}

// drawWanted shows the marked invader as a poster: dark, on a lit ground.
func (m *machine) drawWanted(c *render.Canvas) {
	box, drawn := m.lights.inkBox(m.stakes.bounty.invader)
	if !m.stakes.bounty.isSet || !drawn {
		return
	}
	poster := image.Rect(box.Min.X-1, box.Min.Y-2, box.Max.X+1, box.Max.Y+2).Intersect(c.Bounds())
	for y := poster.Min.Y; y < poster.Max.Y; y++ {
		for x := poster.Min.X; x < poster.Max.X; x++ {
			color := art.Tint(x, y)
			if m.field.read(x, y)&1 == 1 {
				color = render.Black
			}
			c.Plot(x, y, color)
		}
	}
}

// drawPrice shows what a bounty or a multiplied saucer has paid, where it was won.
func (l *lights) drawPrice(c *render.Canvas, view *game.View) {
	if l.clock >= l.priceUntil || l.price == 0 {
		return
	}
	text := fx.Digits(int64(l.price))
	pen := render.Pen{Face: view.Text, Color: art.Tint(l.priceAt.X, l.priceAt.Y)}
	width := pen.Width(text)
	x := game.Clamp(l.priceAt.X-width/2, 2, art.Width-width-2)
	c.Fill(render.Rect(x-2, l.priceAt.Y, width+4, art.Cell), render.Black)
	pen.Left(c, x, l.priceAt.Y+1, text)
}
