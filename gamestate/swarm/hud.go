package swarm

import (
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

var playerNames = [...]string{"PLAYER 1", "PLAYER 2"}

func (w *world) drawScores(c *render.Canvas, view *game.View) {
	label, figures := render.Pen{Face: view.Text, Color: slate}, render.Pen{Face: view.Bold, Color: render.White}
	best := view.HighScore
	for i := range w.players {
		p, name := &w.players[i], label
		best = max(best, p.Score)
		if w.together || i == w.active {
			name = label.In(playerColors[i])
		}
		score := fx.Digits(p.Score)
		name.Left(c, 8+i*(width-16-name.Width(playerNames[i])), 5, playerNames[i])
		figures.Left(c, 8+i*(width-16-figures.Width(score)), 15, score)
	}
	label.Center(c, width/2, 5, "BEST")
	figures.In(gold).Center(c, width/2, 15, fx.Digits(best))
	if boss := &w.enemies[0]; boss.kind == kraken && boss.state == looming {
		fx.Gauge(c, render.Rect(32, 27, width-64, 5), boss.health, w.boss.health, coral)
	}
}

func (p *player) spareShips() int {
	if p.state == flying || p.state == caught {
		return p.Lives - 1
	}
	return p.Lives
}

// drawStock paints the ships in reserve and the stage's number.
func (w *world) drawStock(c *render.Canvas, view *game.View) {
	const y = height - 13
	pen := render.Pen{Face: view.Text, Color: slate}
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		for n := range min(p.spareShips(), 8) {
			c.Put(art().lives[p.index], 11+9*n+i*(width-22-18*n), y+3)
		}
	}
	stage := "STAGE " + fx.Digits(int64(w.level))
	if w.together {
		pen.Center(c, width/2, y, stage)
		return
	}
	pen.Right(c, width-8, y, stage)
	pen.In(mint).Center(c, width/2, y, weaponLabels[crew[0].weapon])
}

func (w *world) drawNews(c *render.Canvas, view *game.View) {
	const y = 112
	switch {
	case w.over || w.tick == 0:
	case w.act == arriving && w.stage.boss != nil:
		fx.Banner(c, view, y, w.clock, coral, "WARNING", w.stage.name)
	case w.act == arriving && w.stage.challenge:
		fx.Banner(c, view, y, w.clock, mint, "CHALLENGE", "They cannot hurt you. Hit all 40.")
	case w.act == arriving:
		fx.Banner(c, view, y, w.clock, ice, "STAGE "+fx.Digits(int64(w.level)), w.stage.name)
	case w.act == leaving && w.stage.challenge && w.perfect():
		fx.Banner(c, view, y, w.clock, gold, "PERFECT!", "Bonus "+fx.Digits(int64(w.tally())))
	case w.act == leaving && w.stage.challenge:
		fx.Banner(c, view, y, w.clock, mint, "HITS: "+strconv.Itoa(w.stageHits), "Bonus "+fx.Digits(int64(w.tally())))
	case w.act == leaving && w.stage.boss != nil && w.clock > second:
		fx.Banner(c, view, y, w.clock-second, gold, "IT SINKS!", "The waters grow darker.")
	}
	w.drawTurn(c, view)
}

// drawTurn says whose ship has just come on, in a game by turns.
func (w *world) drawTurn(c *render.Canvas, view *game.View) {
	if p := &w.crew()[0]; len(w.fields) > 1 && p.state == flying && p.since < 2*second {
		fx.Centered(c, render.Pen{Face: view.Bold, Color: playerColors[p.index]}, width/2, w.rules.ship.y-36, playerNames[p.index])
	}
}
