package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/invaders/art"
	"upright/render"
)

const (
	hudMargin = 8
	labelY    = 7
	figuresY  = 18
	messageY  = 120
)

var (
	playerNames = [...]string{"PLAYER 1", "PLAYER 2"}
	headlines   = [...]string{cleared: "LEVEL CLEARED", shotDown: "SHOT DOWN", rammed: "RAMMED", overrun: "THEY LANDED"}
	livesLeft   = [...]string{"That was your last life", "One life left", "Two lives left"}
)

func (w *world) drawScores(c *render.Canvas, view *game.View) {
	label := render.Pen{Face: view.Text, Color: slate}
	figures := render.Pen{Face: view.Bold, Color: pearl}
	c.Fill(render.Rect(0, 0, c.W, 30), ink)
	c.Fill(render.Rect(0, 30, c.W, 1), ink.Mix(slate, 50))

	best := view.HighScore
	for i, p := range w.players[:w.playerCount] {
		best = max(best, p.Score)
		name, score := playerNames[i], fx.Digits(p.Score)
		nameX := hudMargin + i*(c.W-2*hudMargin-label.Width(name))
		pen := label
		if i == w.active {
			pen = label.In(playerColors[i])
		}
		pen.Left(c, nameX, labelY, name)
		if i == w.active && w.playerCount > 1 {
			c.Fill(render.Rect(nameX, labelY+8, pen.Width(name), 1), pen.Color)
		}
		figures.Left(c, hudMargin+i*(c.W-2*hudMargin-figures.Width(score)), figuresY, score)
	}
	label.Center(c, c.W/2, labelY, "BEST")
	figures.In(gold).Center(c, c.W/2, figuresY, fx.Digits(best))
	if w.playerCount == 1 {
		w.drawWorth(c, label, figures)
	}
}

// drawStock paints the lives or the clock, how much of the grid is down, and the level.
func (w *world) drawStock(c *render.Canvas, view *game.View) {
	const y = 244
	c.Fill(render.Rect(0, groundY+1, c.W, c.H), ink)
	if view.Clock.Running {
		drawClock(c, view)
	} else {
		for i := range w.player().Lives {
			c.Blit(liveries[w.active].life, hudMargin+12*i, y+1)
		}
	}
	alive := w.grid.alive
	if w.halt != playing && w.halt != cleared {
		alive = w.show.survivors
	}
	remaining := grid{alive: alive}
	fx.Gauge(c, render.Rect((c.W-invaders-2)/2, y+1, invaders+2, 5), invaders-remaining.count(), invaders, playerColors[w.active])
	render.Pen{Face: view.Text, Color: slate}.Right(c, c.W-hudMargin, y, "LEVEL "+fx.Digits(int64(w.player().Level)))
}

// drawRoundCaption names the place, below the grid, in a round's first moments.
func (w *world) drawRoundCaption(c *render.Canvas, view *game.View) {
	const lasts = 100 // ticks
	if w.halt != playing || w.ticks >= lasts {
		return
	}
	alpha := uint8(min(20*w.ticks, 8*(lasts-w.ticks), 255))
	heading := "LEVEL " + fx.Digits(int64(w.player().Level))
	if w.playerCount > 1 {
		heading = playerNames[w.active]
	}
	fx.Centered(c, render.Pen{Face: view.Bold, Color: playerColors[w.active].WithAlpha(alpha)}, art.Width/2, messageY+8, heading)
	fx.Centered(c, render.Pen{Face: view.Text, Color: pearl.WithAlpha(alpha)}, art.Width/2, messageY+20, sceneryOf(w.player().Level+w.show.placeOffset).name)
}

// drawMessage says why play has halted. The banner closes as it opened.
func (w *world) drawMessage(c *render.Canvas, view *game.View) {
	if w.halt == playing || w.over {
		return
	}
	age := min(w.ticks, 2*(w.rules.haltTicks-w.ticks)-2)
	if w.halt == cleared {
		accuracy := 100 * w.show.roundHits / max(w.show.roundShots, w.show.roundHits, 1)
		fx.Banner(c, view, messageY, age, gold, headlines[cleared], "Accuracy "+fx.Digits(int64(accuracy))+"%")
		return
	}
	detail := ""
	if lives := w.player().Lives; lives < len(livesLeft) && !w.rules.timed { // in practice, the lost one is back already
		detail = livesLeft[lives]
	}
	fx.Banner(c, view, messageY, age, coral, headlines[w.halt], detail)
	if next, _, _ := w.nextRound(); next != w.active && age > 10 {
		c.Fill(render.Rect(art.Width/2-44, messageY+42, 88, 15), render.Black.WithAlpha(220)) // the grid may be behind it
		fx.Centered(c, render.Pen{Face: view.Text, Color: playerColors[next]}, art.Width/2, messageY+46, "Next: "+playerNames[next])
	}
}
