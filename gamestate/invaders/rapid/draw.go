package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/invaders/art"
	"upright/render"
)

var (
	cannonSprite = art.Sprites["cannon"][0]
	wreckSprites = art.Sprites["wreck"]
	shotSprite   = art.Sprites["shot"][0]

	playerNames = [...]string{"PLAYER 1", "PLAYER 2"}
	headlines   = [...]string{cleared: "Level Cleared", shotDown: "Shot Down", rammed: "Rammed", overrun: "They Landed"}
	livesLeft   = [...]string{"That was your last life", "One life left", "Two lives left"}
)

// Draw implements game.Game.
func (w *world) Draw(c *render.Canvas, view *game.View) {
	c.Clear(render.Black)
	w.drawScores(c, view)
	frame := w.grid.travelled / stepLength % 2
	for n := range invaders {
		if w.grid.lives(n) {
			cell := w.grid.cell(n)
			c.Stamp(art.Invader(n / columns)[frame], cell.X, cell.Y, 1, art.Tint(cell.X, cell.Y))
		}
	}
	for _, s := range w.shots {
		if s.flying {
			art.Draw(c, shotSprite, s.x, s.y)
		}
	}
	if b := w.bomb; b.falling {
		art.Draw(c, art.Sprites[bombNames[b.kind]][w.ticks/3%4], b.x, b.y/unit)
	}
	w.effects.draw(c)
	w.drawCannon(c, view)
	if w.halt != playing && !w.over {
		w.drawMessage(c, view)
	}
}

func (w *world) drawCannon(c *render.Canvas, view *game.View) {
	ground := groundY
	switch {
	case w.halt == playing || w.halt == cleared:
		art.Draw(c, cannonSprite, w.cannonX, cannonY)
	case view.Calm:
		art.Draw(c, wreckSprites[0], w.cannonX, cannonY)
	case w.ticks < w.rules.haltTicks/2:
		shake := max(3-w.ticks/6, 0) * (w.ticks/2%2*2 - 1)
		art.Draw(c, wreckSprites[w.ticks/5%2], w.cannonX+shake, cannonY)
		ground -= max(shake, 0)
	}
	c.Fill(render.Rect(0, ground, art.Width, 1), art.Green)
}

func (w *world) drawScores(c *render.Canvas, view *game.View) {
	pen := render.Pen{Face: view.Text, Color: render.White}
	figures := render.Pen{Face: view.Bold, Color: render.White}
	pen.Left(c, 8, 8, playerNames[0])
	figures.Left(c, 8, 20, fx.Digits(w.players[0].Score))
	pen.Center(c, art.Width/2, 8, "BEST")
	figures.Center(c, art.Width/2, 20, fx.Digits(max(view.HighScore, w.players[0].Score, w.players[1].Score)))
	if w.playerCount > 1 {
		pen.Right(c, art.Width-8, 8, playerNames[1])
		figures.Right(c, art.Width-8, 20, fx.Digits(w.players[1].Score))
		underline := pen.Width(playerNames[1]) // of the active player's name
		c.Fill(render.Rect(8+w.active*(art.Width-16-underline), 16, underline, 1), render.White)
	}
	for i := range w.player().Lives {
		art.Draw(c, cannonSprite, 16+pitch*i, 243)
	}
	pen.Left(c, pen.Left(c, 168, 244, "LEVEL "), 244, fx.Digits(int64(w.player().Level)))
}

func (w *world) drawMessage(c *render.Canvas, view *game.View) {
	pen := render.Pen{Face: view.Text, Color: render.White}
	rise := max(12-w.ticks, 0)
	pen.Times(2).Center(c, art.Width/2, 104+rise*rise/12, headlines[w.halt])
	if w.halt == cleared {
		pen.Center(c, art.Width/2, 134, "The next is faster, and pays more")
		return
	}
	if lives := w.player().Lives; lives < len(livesLeft) { // in practice, the lost one is back already
		pen.Center(c, art.Width/2, 134, livesLeft[lives])
	}
	if other := 1 - w.active; w.players[other].Lives > 0 {
		pen.Left(c, pen.Left(c, 76, 154, "Next: "), 154, playerNames[other])
	}
}
