package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawSeaHUD paints the scores, gauges and news of a game that has seas.
func (w *world) drawSeaHUD(c *render.Canvas, view *game.View) {
	c.Fill(render.Rect(0, chainTop, width, height-chainTop), render.Black.WithAlpha(150))
	w.drawScores(c, view)
	if view.Clock.Running {
		w.drawClock(c, view)
		w.drawGear(c, view)
	} else {
		w.drawSeaStock(c, view)
	}
	if w.hasChain() {
		w.drawChain(c, view)
	}
	tideY := 28
	if body := &w.enemies[0]; body.kind == titanBody && body.present() {
		w.drawTitanGauge(c, body, view.Calm)
		w.drawPartGauges(c, view.Calm)
		tideY += 13
	}
	if w.stage.sea.tide.speed != 0 {
		w.drawTideGauge(c, view, tideY)
	}
	if w.rules.course.brisk {
		w.drawBriskNews(c, view)
	} else {
		w.drawSeaNews(c, view)
	}
	w.drawTurn(c, view)
}

// drawSeaStock paints each ship's reserve and gun from its own side, and the stage's number if there is room.
func (w *world) drawSeaStock(c *render.Canvas, view *game.View) {
	const y, mostShown = height - 12, 4
	pen := render.Pen{Face: view.Text, Color: slate}
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		// fromSide is the middle of something so far from this player's side.
		fromSide := func(in int) int { return in + i*(width-2*in) }
		spare := p.spareShips()
		if spare > mostShown {
			pen.Center(c, fromSide(24), y, "×"+fx.Digits(int64(spare)))
			spare = 1
		}
		for n := range spare {
			c.Put(art().lives[p.index], fromSide(11+8*n), y+3)
		}
		pen.In(mint).Center(c, fromSide(61), y, weaponLabels[p.weapon])
	}
	if !w.together {
		pen.Right(c, width-8, y, "STAGE "+fx.Digits(int64(w.level)))
	}
}

// drawTitanGauge paints a boss's health, which fills as it arrives.
func (w *world) drawTitanGauge(c *render.Canvas, body *enemy, calm bool) {
	gauge, color := render.Rect(32, 27, width-64, 6), coral
	if body.struck > 0 && w.tick-body.struck < flashTicks && !calm {
		color = orchid
	}
	arrival := w.rules.titan.arrivalTicks
	c.Fill(gauge.Inset(-1), render.Black.WithAlpha(170))
	fx.Gauge(c, gauge, body.health*min(w.fight.ticks, arrival)/arrival, w.fight.health, color)
	for quarter := 1; quarter < 4; quarter++ {
		c.Fill(render.Rect(gauge.Min.X+gauge.Dx()*quarter/4, gauge.Min.Y+1, 1, gauge.Dy()-2), render.Black.WithAlpha(130))
	}
}

// drawPartGauges paints a short bar for each part, under the body's. They are apart
// from it because only the body's health sinks a boss.
func (w *world) drawPartGauges(c *render.Canvas, calm bool) {
	const left, length, top, gap = 32, width - 64, 34, 2
	parts, arrival := w.stage.titan.parts, w.rules.titan.arrivalTicks
	pitch := (length + gap) / len(parts)
	c.Fill(render.Rect(left-1, top, length+2, 5), render.Black.WithAlpha(170))
	for i := range parts {
		e, color, whole := &w.enemies[1+i], gold, w.scaledHits(parts[i].hits)
		if e.struck > 0 && w.tick-e.struck < flashTicks && !calm {
			color = render.White
		}
		gauge := render.Rect(left+(length+gap)%pitch/2+pitch*columnOf(parts, i), top, pitch-gap, 4)
		fx.Gauge(c, gauge, e.health*min(w.fight.ticks, arrival), whole*arrival, color)
	}
}

// columnOf is a part's place among the others, from the left.
func columnOf(parts []part, i int) (column int) {
	for n := range parts {
		if gap := parts[n].offset.X - parts[i].offset.X; gap < 0 || gap == 0 && n < i {
			column++
		}
	}
	return column
}

// drawTideGauge lights up to four arrows on the side that the current runs to.
func (w *world) drawTideGauge(c *render.Canvas, view *game.View, y int) {
	const arrows = 4
	fx.Centered(c, render.Pen{Face: view.Text, Color: ice.WithAlpha(200)}, width/2, y-1, "TIDE")
	strength, arrow := w.tideStrength(), sprites["tide-arrow"][0]
	for i := range arrows {
		alpha := func(strength int) uint8 { return uint8(game.Clamp((strength*arrows-100*i)*255/100, 40, 255)) }
		c.Stamp(arrow, width/2+15+5*i, y, 1, ice.WithAlpha(alpha(strength)))
		c.Stamp(art().arrowLeft, width/2-20-5*i, y, 1, ice.WithAlpha(alpha(-strength)))
	}
}
