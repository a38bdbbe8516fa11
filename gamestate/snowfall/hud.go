package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/snowfall/props"
	"upright/render"
)

const (
	// bandHeight is the strip at the top of the picture, in which no stage has anything.
	bandHeight = 18
	// The band has a stage's name and hint for hintTicks, and the gauges after that.
	hintTicks, hintFadeTicks = 4 * second, 12
)

func (w *world) drawHUD(c *render.Canvas, view *game.View) {
	band := ink.WithAlpha(150)
	if w.mountain != nil {
		band = ink
	}
	c.Fill(render.Rect(0, 0, width, bandHeight), band)
	w.drawGauges(c, view)
	if w.rules.showsProgress && w.stageAge < hintTicks && w.cheering == 0 && !w.over && w.showsHint() {
		w.drawHint(c, view)
	}
	if w.cheering > 0 && !w.over && !w.trial {
		w.drawCheer(c, view)
	}
}

func (w *world) showsHint() bool {
	if w.trial {
		return w.tick == 0 // and then its clock runs
	}
	return w.tick > 0 // the arcade run gets ready under its lives
}

func (w *world) drawHint(c *render.Canvas, view *game.View) {
	alpha := uint8(255 * min(hintTicks-w.stageAge, hintFadeTicks) / hintFadeTicks)
	text := render.Pen{Face: view.Text, Color: snow.WithAlpha(alpha)}
	c.Fill(render.Rect(0, 0, width, bandHeight), ink.WithAlpha(alpha))
	heading, number := text.In(gold.WithAlpha(alpha)), fx.Digits(int64(w.Level))
	x := heading.Left(c, (width-text.Width(number)-text.Width(". ")-text.Width(w.name))/2, 1, number)
	heading.Left(c, heading.Left(c, x, 1, ". "), 1, w.name)
	text.Center(c, width/2, 9, w.hint)
	w.drawWindButton(c, view, text.In(frost.WithAlpha(alpha)))
}

// drawWindButton keeps the wind in sight beside the stage's name.
func (w *world) drawWindButton(c *render.Canvas, view *game.View, pen render.Pen) {
	pen.Left(c, pen.In(shade.WithAlpha(pen.Color.Alpha())).Left(c, 16, 1, windButton(view))+5, 1, w.windWords())
}

func windButton(view *game.View) string {
	if view.Keyboard && view.AltName != game.RightClick {
		return "R"
	}
	return view.AltName
}

func (w *world) windWords() string {
	if w.windDirection < 0 {
		return "◀ WIND"
	}
	return "WIND ▶"
}

func (w *world) drawGauges(c *render.Canvas, view *game.View) {
	text, figures := render.Pen{Face: view.Text, Color: snow}, render.Pen{Face: view.Bold, Color: snow}
	if w.trial {
		drawClock(c, figures, 12, w.lap)
	} else {
		figures.Left(c, 12, 7, fx.Digits(w.Score))
	}
	if w.rules.isArena() {
		w.drawChain(c, view)
	} else {
		w.drawStarsLeft(c, text)
	}
	if button := windButton(view); button != game.RightClick && !w.rules.arena.jumpTurnsWind {
		text.In(shade).Right(c, width/2-16, 7, button)
	}
	text.In(frost).Left(c, width/2-10, 7, w.windWords())
	switch {
	case view.Clock.Running:
		drawCountdown(c, view)
	case w.trial:
	case !w.rules.showsProgress:
		drawClock(c, figures.In(gold), 202, w.tick)
		text.Right(c, width-12, 7, "BEST "+fx.Digits(max(view.HighScore, w.Score)))
	default:
		figures.In(gold).Left(c, text.Left(c, 204, 7, "TIME "), 7, fx.Digits(int64(game.Seconds(w.timeLeft))))
		w.drawLives(c, text)
	}
}

func (w *world) drawStarsLeft(c *render.Canvas, text render.Pen) {
	c.Put(sprites["star"][0], 66, 10)
	x := text.Left(c, 76, 7, fx.Digits(int64(len(w.starsLeft))))
	if w.hasPrize {
		c.Put(props.BellIcon(), x+7, 10)
	}
}

// drawClock writes ticks as seconds, to a tenth.
func drawClock(c *render.Canvas, pen render.Pen, x, ticks int) {
	x = pen.Left(c, x, 7, fx.Digits(int64(ticks/second)))
	pen.Left(c, pen.Left(c, x, 7, "."), 7, fx.Digits(int64(ticks%second*10/second)))
}

func (w *world) drawLives(c *render.Canvas, text render.Pen) {
	const most = 5
	if w.Lives > most {
		c.Put(sprites["life"][0], width-16, 10)
		text.Right(c, width-24, 7, fx.Digits(int64(w.Lives)))
		return
	}
	for n := range w.Lives {
		c.Put(sprites["life"][0], width-16-10*n, 10)
	}
}

func (w *world) drawCheer(c *render.Canvas, view *game.View) {
	heading := "ALL STARS!"
	switch {
	case w.isSummit():
		heading = "THE SUMMIT!"
	case len(w.starsLeft) > 0:
		heading = "HOME AND DRY"
	}
	fx.Banner(c, view, 50, w.cheerTicks()-w.cheering, gold, heading, "Time bonus "+fx.Digits(int64(w.timeBonus())))
}
