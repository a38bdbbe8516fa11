package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/internal/paint"
	"upright/render"
)

const margin = 10

// drawHUD leaves a clear patch round the ship, which is therefore never lost among figures and words.
func (w *world) drawHUD(c *render.Canvas, view *game.View) {
	var behind patch
	x, y := w.hull().at.Pixel()
	behind.save(c, x, y)
	w.drawGauges(c, view)
	w.drawBossGauge(c, view)
	w.drawRadio(c, view)
	w.drawNews(c, view)
	if w.hull().alive() {
		behind.restore(c, x, y)
	}
}

// A patch is wholly restored within patchCore pixels of its middle, and less and less out to patchReach.
const patchCore, patchReach = 12, 20

// patch is a copy of a square of the field.
type patch [2*patchReach + 1][2*patchReach + 1]render.Color

func (p *patch) save(c *render.Canvas, x, y int) {
	for down := range p {
		row := c.Row(paint.Wrap(y+down-patchReach, height))
		copied := copy(p[down][:], row[paint.Wrap(x-patchReach, width):])
		copy(p[down][copied:], row)
	}
}

func (p *patch) restore(c *render.Canvas, x, y int) {
	left := paint.Wrap(x-patchReach, width)
	for down := range p {
		row := c.Row(paint.Wrap(y+down-patchReach, height))
		for across, saved := range &p[down] {
			if pixel := &row[(left+across)%width]; *pixel != saved {
				inside := patchReach - paint.Distance(across-patchReach, down-patchReach)
				*pixel = pixel.Mix(saved, uint8(game.Clamp(255*inside/(patchReach-patchCore), 0, 255)))
			}
		}
	}
}

// drawNews announces a level, a wave or their end.
func (w *world) drawNews(c *render.Canvas, view *game.View) {
	const ticks = 2 * second
	fading := func(age int) render.Pen {
		return render.Pen{Face: view.Bold, Color: amber.WithAlpha(uint8(min(8*(ticks-age), 255)))}
	}
	l := w.level()
	switch {
	case w.stories.busy() || w.over:
	case w.clearedFor > 0:
		fx.Banner(c, view, 44, w.clearedFor, mint, "CLEAR", "Time bonus "+fx.Digits(int64(w.timeBonus)))
		if points := w.unhurtBonus(); points > 0 && w.clearedFor > second/2 {
			fx.Centered(c, render.Pen{Face: view.Text, Color: amber}, width/2, 88, "Not a scratch "+fx.Digits(int64(points)))
		}
	case w.clock < ticks && w.rules.shift != nil:
		pen := fading(w.clock)
		pen.Face = view.Text
		fx.Centered(c, pen, width/2, 38, l.name)
	case w.clock < ticks:
		pen := fading(w.clock)
		fx.Centered(c, pen.Times(2), width/2, 50, "LEVEL "+fx.Digits(int64(w.Level)))
		pen.Face = view.Text
		fx.Centered(c, pen, width/2, 70, l.name)
		if l.setting != nil {
			fx.Centered(c, pen.In(slate.WithAlpha(pen.Color.Alpha())), width/2, 38, l.setting.name)
		}
	case w.wave > 0 && w.waveClock < ticks:
		fx.Centered(c, fading(w.waveClock), width/2, 50, "WAVE "+fx.Digits(int64(w.wave+1)))
	}
}

func (w *world) drawBossGauge(c *render.Canvas, view *game.View) {
	b := w.bodies.find(bosses)
	if b == nil {
		return
	}
	bar, full := render.Rect(90, 25, width-180, 5), w.healthAfter(0)
	fx.Gauge(c, bar, b.health, full, coral)
	for phase := 1; phase <= w.bossSpec().phases; phase++ {
		if left := w.healthAfter(phase); left > 0 {
			c.Fill(render.Rect(bar.Min.X+bar.Dx()*left/full, bar.Min.Y, 1, bar.Dy()), night)
		}
	}
	for i := range w.bodies.count(only(bud)) {
		c.Disc(bar.Min.X+3+7*i, bar.Max.Y+4, 2, flesh[3])
	}
	if w.clock >= 2*second {
		render.Pen{Face: view.Text, Color: slate}.Right(c, width-margin, 23, w.bossSpec().name)
	}
}

func (w *world) drawGauges(c *render.Canvas, view *game.View) {
	label, figures := render.Pen{Face: view.Text, Color: slate}, render.Pen{Face: view.Bold, Color: render.White}
	figures.Left(c, margin, 8, fx.Digits(w.Score))
	label.Right(c, width-margin, 8, "BEST "+fx.Digits(max(view.HighScore, w.Score)))

	const y = height - 16
	pipsEnd := width - margin
	if w.rules.shift != nil {
		drawClock(c, view)
		w.drawRate(c, view)
	} else {
		w.drawLivesAndTimer(c, figures)
		label.Right(c, width-margin, y, "LEVEL "+fx.Digits(int64(w.Level)))
		pipsEnd -= 58
	}
	fx.Gauge(c, render.Rect(label.Left(c, margin, y, "SHIELD "), y, 56, 7), w.ship.battery, w.rules.shield.batteryTicks, ice)
	x := 116
	for i, count := range [...]int{w.ship.speed, w.ship.turning, w.ship.bullets} {
		for range count {
			c.Blit(sprites["gifts"][int(fasterShots)+i], x, y)
			x += 10
		}
	}
	if waves := len(w.level().waves); waves > 1 {
		for i := range waves {
			w.drawWavePip(c, pipsEnd-7*(waves-i), y+3, i)
		}
	}
}

func (w *world) drawLivesAndTimer(c *render.Canvas, figures render.Pen) {
	for n := range min(w.Lives, 9) {
		c.Put(sprites["life"][0], margin+3+9*n, 22)
	}
	if game.Seconds(w.timeLeft) <= w.rules.campaign.warningSeconds {
		figures = figures.In(coral)
	}
	figures.Times(2).Center(c, width/2, 7, fx.Digits(int64(game.Seconds(w.timeLeft))))
}

// drawWavePip is hollow for a wave that is still to come.
func (w *world) drawWavePip(c *render.Canvas, x, y, wave int) {
	if wave <= w.wave {
		c.Disc(x, y, 2, amber)
	} else {
		c.Ring(x, y, 2, slate)
	}
}
