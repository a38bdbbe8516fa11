package swarm

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

// The top of the gates, and the sill on which they stand.
const endingGateTop, endingGateFoot = 140, 272

var endingDeepRamp = paint.Ramp{0x04020c, 0x140828, 0x2c0c44, 0x541458, 0x8c2064, 0xd0406c}

// endingCrossroads holds the parts of the choice.
type endingCrossroads struct {
	sea          *render.Canvas
	home, deeper *render.Canvas // what is seen through each gate; they are wider than any
}

var endingCrossroadsArt = cache.Value(func() *endingCrossroads {
	sea := render.NewCanvas(width, height)
	paintWhirlpool(sea, width/2, 186)
	for y := range height {
		sea.Fill(render.Rect(0, y, width, 1), endingInk.WithAlpha(uint8(170-endingEase(y-110, 60, 90))))
	}
	paintKelpForest(sea, height-14)
	return &endingCrossroads{sea: sea, home: endingPaintWayHome(), deeper: endingPaintWayDown()}
})

func endingPaintWayHome() *render.Canvas {
	const horizon = 86
	c := render.NewCanvas(width/2, endingGateFoot-endingGateTop)
	endingDawnRamp.Wash(c, func(_, y int) int { return 50 + 200*y/horizon })
	c.Disc(c.W/2-13, horizon-6, 8, goldRamp.Color(5))
	f := paint.NewFigure(c.W, horizon)
	endingPaintIsland(f, paint.Pen{X: c.W/2 + 27, Y: horizon, Percent: 70})
	c.Blit(f.Canvas(), 0, 0)
	endingReflect(c, horizon, 0, endingFarSea, endingNearSea)
	c.Fill(render.Rect(0, horizon, c.W, c.H), endingInk.WithAlpha(60))
	return c
}

func endingPaintWayDown() *render.Canvas {
	c := render.NewCanvas(width/2, endingGateFoot-endingGateTop)
	endingDeepRamp.Wash(c, func(x, y int) int {
		out := paint.Distance(x-c.W/2, (y-52)*2/3)
		return 5*min(out, 34) - max(y-80, 0)*2 + (paint.Cloud(6, 24*x, 20*y)-128)*out/60
	})
	f := paint.NewFigure(c.W, c.H)
	p := paint.Pen{X: c.W / 2, Y: 50, Percent: 60}
	for _, side := range p.Sides() {
		eye := side.Path("M5 3 L28 -11 Q32 8 19 10 Q10 10 5 3")
		f.Round(eye, goldRamp[2:])
		f.Flat(side.Oval(18, 1, 2, 8).Within(eye), pupilColor)
	}
	paintArm(f, p, "M-46 96 C-10 90 -36 50 -18 36 C-8 30 -2 40 -10 44", 14, paint.Shape{})
	paintArm(f, p, "M48 84 C10 84 34 52 20 30", 14, paint.Shape{})
	c.Blit(f.Canvas(), 0, 0)
	return c
}

func (w *world) drawEndingChoice(c *render.Canvas, view *game.View) {
	scene, rules := endingCrossroadsArt(), &w.rules.ending
	copy(c.Pix, scene.sea.Pix)
	paint.Specks{Count: 30, DY: -4, Sway: 3, Top: endingGateTop, Bottom: height}.Draw(c, seaRamp.Color(8).WithAlpha(170), w.clock)
	homeGate := render.Rect(0, endingGateTop, rules.gateReach, endingGateFoot-endingGateTop)
	w.drawEndingGate(c, homeGate, scene.home, goldRamp, -w.gateFor)
	w.drawEndingGate(c, homeGate.Add(image.Pt(width-rules.gateReach, 0)), scene.deeper, jellyRamp, w.gateFor)
	w.drawEndingOffers(c, view)
	w.drawEndingAdvice(c, view)
	w.drawEndingArrows(c)
	crew := w.crew()
	for i := range crew {
		w.drawShip(c, &crew[i])
	}
}

// drawEndingGate paints an arch that just fills r. It fills with light for as long as it has been held.
func (w *world) drawEndingGate(c *render.Canvas, r image.Rectangle, beyond *render.Canvas, stone paint.Ramp, held int) {
	const pillar = 6
	radius := r.Dx() / 2
	lit := r.Dy() * max(held, 0) / w.rules.ending.gateTicks
	for y := range r.Dy() {
		rise := max(radius-y, 0)
		outer := paint.Sqrt(radius*radius - rise*rise)
		inner := paint.Sqrt((radius-pillar)*(radius-pillar) - rise*rise)
		span := func(half int) image.Rectangle {
			return image.Rect(r.Min.X+radius-half, r.Min.Y+y, r.Max.X-radius+half, r.Min.Y+y+1)
		}
		step := 2 // of the stone's ramp
		if y >= r.Dy()-lit {
			step = 4
		} else if (y+w.clock/2)%44 < 11 {
			step = 3
		}
		if y%11 == 10 {
			step-- // a joint between two stones
		}
		c.Fill(span(outer), stone.Color(step-1))
		c.Fill(span(max(outer-1, 0)), stone.Color(step))
		if inner == 0 {
			continue
		}
		c.Fill(span(inner+2), stone.Color(step+1))
		c.Fill(span(inner+1), stone.Color(0))
		opening := span(inner)
		copy(c.Row(r.Min.Y + y)[opening.Min.X:opening.Max.X], beyond.Row(y)[beyond.W/2-inner:])
		if above := y - (r.Dy() - lit); above >= 0 {
			c.Fill(opening, stone.Color(3).WithAlpha(uint8(max(200-16*above, 40))))
		}
	}
	fx.Gauge(c, render.Rect(r.Min.X, r.Max.Y, r.Dx(), 8), held, w.rules.ending.gateTicks, stone.Color(3))
}

// drawEndingOffers says what lies beyond each gate.
func (w *world) drawEndingOffers(c *render.Canvas, view *game.View) {
	const top, cardWidth, cardHeight = 72, 108, 60
	text := render.Pen{Face: view.Text, Color: endingCream}
	for i, name := range [...]string{"HOME", "DEEPER"} {
		color := [...]render.Color{goldRamp.Color(3), orchid}[i]
		card := render.Rect(3+i*(width-6-cardWidth), top, cardWidth, cardHeight)
		glow := uint8(24)
		if (2*i-1)*w.gateFor > 0 {
			glow = 70
		}
		c.Fill(card, endingInk.Mix(color, glow))
		c.Frame(card, color.Mix(endingInk, 90))
		x := w.rules.ending.gateReach/2 + i*(width-w.rules.ending.gateReach)
		c.Polygon(color.Mix(endingInk, 90), x-6, card.Max.Y, x+6, card.Max.Y, x, card.Max.Y+6)
		endingHeading(c, view, card.Min.X+cardWidth/2, top+5, 2, color, name)
	}
	const left, right = 3 + cardWidth/2, width - 3 - cardWidth/2
	text.Center(c, left, top+25, "Cash in your ships:")
	crew := w.crew()
	for i := range crew {
		pen := text.In(mint)
		if len(crew) > 1 {
			pen = text.In(playerColors[i])
		}
		pen.Center(c, left+25*(2*i+1-len(crew)), top+36, "+"+fx.Digits(int64(crew[i].Lives*w.rules.ending.shipBonus)))
	}
	text.Center(c, left, top+47, "The game ends.")
	text.Center(c, right, top+25, "A second voyage,")
	text.Center(c, right, top+36, "with new dangers.")
	text.Center(c, right, top+47, "Keep your ships.")
}

// drawEndingAdvice says how to choose, and how long is left.
func (w *world) drawEndingAdvice(c *render.Canvas, view *game.View) {
	text := render.Pen{Face: view.Text, Color: render.White}
	endingHeading(c, view, width/2, 8, 2, endingCream, "WHICH WAY?")
	if _, ships := w.endingPilots(); ships > 1 {
		fx.Centered(c, text, width/2, 44, "Fly into a gate and stay there.")
		fx.Centered(c, text.In(mint), width/2, 56, "Both ships must take the same one.")
	} else {
		fx.Centered(c, text, width/2, 48, "Fly into a gate and stay there.")
	}
	left := max(w.rules.ending.longestChoiceTicks-w.clock+second-1, 0) / second
	color := endingCream
	if left <= 5 {
		color = coral
	}
	c.Disc(width/2, 186, 25, endingInk.WithAlpha(230))
	const marks = 60
	for i := range marks * (w.rules.ending.longestChoiceTicks - w.clock) / w.rules.ending.longestChoiceTicks {
		c.Disc(width/2+paint.Swing(i, marks, 23), 186-paint.Swing(i+marks/4, marks, 23), 1, color)
	}
	endingHeading(c, view, width/2, 179, 2, color, fx.Digits(int64(left)))
	c.Fill(render.Rect(width/2-46, 215, 92, 13), endingInk.WithAlpha(200))
	text.In(steel).Center(c, width/2, 218, "then you go home")
}

// drawEndingArrows paints chevrons that run from the middle to each gate.
func (w *world) drawEndingArrows(c *render.Canvas) {
	reach := width/2 - w.rules.ending.gateReach
	y := w.rules.ship.y
	for i, color := range [...]render.Color{gold, orchid} {
		side := 2*i - 1
		for out := 10 + w.clock/4%12; out < reach; out += 12 {
			x := width/2 + side*out
			alpha := uint8(min(12*(out-10), 20*(reach-out), 200))
			c.Polygon(color.WithAlpha(alpha), x, y, x-5*side, y-5, x-8*side, y-5, x-3*side, y, x-8*side, y+5, x-5*side, y+5)
		}
	}
}
