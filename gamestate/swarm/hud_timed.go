package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawClock paints the time left, where the ships in reserve would be.
func (w *world) drawClock(c *render.Canvas, view *game.View) {
	fx.ClockPen(view, render.White, coral).Left(c, 8, chainTop+3, view.Clock.Text())
}

// drawGear paints the gun and the stage's number, across from the clock.
func (w *world) drawGear(c *render.Canvas, view *game.View) {
	p, pen := &w.players[0], render.Pen{Face: view.Text, Color: slate}
	switch {
	case w.hasHarpoons():
		w.drawQuiver(c, p)
	case p.weapon == single:
		pen.Right(c, width-8, height-12, "STAGE "+fx.Digits(int64(w.level)))
	default:
		pen.In(mint).Right(c, width-8, height-12, weaponLabels[p.weapon])
	}
}

// drawQuiver paints the harpoons in hand, and the shadows of those that are out.
func (w *world) drawQuiver(c *render.Canvas, p *player) {
	inHand := w.harpoonsInHand(p)
	for i := range w.rules.harpoon.count {
		var shade render.Color
		if i >= inHand {
			shade = render.RGB(0x182038).WithAlpha(225)
		}
		c.PutTinted(sprites["harpoon"][0], width-12-11*i, chainTop+10, shade)
	}
}

// drawBriskNews names a stage in small letters while play goes on, and gives its grade in a line.
func (w *world) drawBriskNews(c *render.Canvas, view *game.View) {
	const y, nameTicks = 150, 5 * second / 2
	if w.act == leaving && w.rules.rating.ratings != nil {
		given := &w.rules.rating.ratings[w.merit.rating]
		pen := render.Pen{Face: view.Bold, Color: gradeColors[w.merit.rating].WithAlpha(easedAlpha(w.clock, w.leavingTicks()))}
		fx.Centered(c, pen.Times(2), width/2, gradeTop, "GRADE "+given.letter)
		if given.bonus > 0 {
			fx.Centered(c, pen, width/2, gradeTop+20, fx.Digits(int64(given.bonus)))
		}
	}
	alpha := easedAlpha(w.waters.ticks, nameTicks)
	if alpha == 0 {
		return
	}
	color, hint := seaColors[w.stage.sea.look], w.stage.sea.hint
	switch {
	case w.stage.hasBoss():
		color = coral
	case w.stage.challenge:
		color, hint = mint, "They cannot hurt you. Hit them all."
	}
	fx.Centered(c, render.Pen{Face: view.Bold, Color: color.WithAlpha(alpha)}, width/2, y, capitals(w.stage.name))
	fx.Centered(c, render.Pen{Face: view.Text, Color: steel.WithAlpha(alpha)}, width/2, y+11, hint)
}
