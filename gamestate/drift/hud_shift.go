package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawClock paints the match's, in the place of the level's timer.
func drawClock(c *render.Canvas, view *game.View) {
	fx.ClockPen(view, render.White, coral).Center(c, width/2, 7, view.Clock.Text())
}

// drawRate paints the rate in the place of the lives, with a gauge of when it will next change.
func (w *world) drawRate(c *render.Canvas, view *game.View) {
	r, rules := &w.shift.rate, &w.rules.shift.rate
	if rules.top == 1 {
		return
	}
	pen := render.Pen{Face: view.Bold, Color: amber}
	if r.steps == 0 {
		pen = pen.In(slate)
	}
	bar := render.Rect(pen.Left(c, margin, 19, "X"+fx.Digits(int64(w.rated(1))))+3, 20, 36, 5)
	switch {
	case rules.spentByDocking && w.tow.streakLeft > 0:
		fx.Gauge(c, bar, w.tow.streakLeft, w.rules.tow.streakTicks, mint)
	case rules.holdTicks > 0 && r.steps > 0:
		fx.Gauge(c, bar, rules.holdTicks-r.heldFor, rules.holdTicks, amber)
	case rules.killsPerStep > 1 && w.isTopRate():
		fx.Gauge(c, bar, 1, 1, amber)
	case rules.killsPerStep > 1:
		fx.Gauge(c, bar, r.kills, rules.killsPerStep, amber)
	}
}

// drawTwistMarks shows, where the player is looking, what a twist would do now.
func (w *world) drawTwistMarks(c *render.Canvas, view *game.View) {
	switch {
	case !w.hull().alive(), w.shift.tangledFor > 0:
	case w.rules.sling != nil:
		w.drawSlingPath(c)
	case w.rules.throw != nil:
		w.drawThrowRates(c, view)
	case w.rules.ram != nil:
		w.drawRamMarks(c)
	}
}

// drawSlingPath dots the way that the anchor would take, out or back.
func (w *world) drawSlingPath(c *render.Canvas) {
	l := w.slungAnchor()
	path := displacement(l.at, w.hull().at)
	if w.isWhirling() {
		path = w.throwHeading().Times(game.Px(84))
	}
	length := path.Length().Int()
	for out := 12; out < length-6; out += 7 {
		x, y := wrap(l.at.Add(path.Part(out, length))).Pixel()
		c.Fill(render.Rect(x-1, y-1, 2, 2), amber.WithAlpha(uint8(max(220-2*out, 110))))
	}
}

// drawThrowRates labels each load with what it would pay if it were let go now, or will now that it has been.
func (w *world) drawThrowRates(c *render.Canvas, view *game.View) {
	for slot := range w.loads {
		l := &w.loads[slot]
		distance := l.thrownFrom
		if w.tow.has(slot) {
			distance = w.berthDistance(l)
		} else if distance == 0 || l.motion.Within(game.One/8) {
			continue
		}
		for x, y := range copiesOf(l.at, 20) {
			fx.Centered(c, render.Pen{Face: view.Bold, Color: mint}, x, y-18, "X"+fx.Digits(int64(w.throwRate(distance))))
		}
	}
}

// drawRamMarks paints the battery under the ship, and a wake while the shield would break things.
func (w *world) drawRamMarks(c *render.Canvas) {
	hull := w.hull()
	for x, y := range copiesOf(hull.at, 32) {
		if w.isRamming() {
			drawWake(c, hull.motion, x, y, w.rules.shield.radius)
		}
		if full := w.rules.shield.batteryTicks; w.ship.battery < full {
			fx.Gauge(c, render.Rect(x-12, y+16, 24, 4), w.ship.battery, full, ice)
		}
	}
}
