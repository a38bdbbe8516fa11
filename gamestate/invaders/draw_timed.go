package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// Where the text of a game against the clock goes.
const (
	stakeRight = art.Width - 8
	clockY     = headingY + 4
	bestX      = 8
	countY     = footerY + 4
	countX     = 70
	bannerY    = 112
)

// drawTwists paints over the field what the machine itself could not show.
func (m *machine) drawTwists(c *render.Canvas, view *game.View) {
	if m.rules.dark {
		m.drawDark(c, view.Calm)
	}
	m.lights.drawPrice(c, view)
	m.drawWanted(c)
	if m.cleared && m.rules.clearBonus.isOn() {
		art.Print(c, view.Text, 72, bannerY, "BONUS")
		art.PrintNumber(c, view.Text, 120, bannerY, 4, int64(m.clearBonus()))
	}
}

// drawTimedScores has what is at stake in place of player 2, the clock in place of the best score, and that in place of the lives.
func (m *machine) drawTimedScores(c *render.Canvas, view *game.View, clock game.Clock) {
	score := m.player().Score
	art.Print(c, view.Text, 8, headingY, "SCORE")
	art.PrintNumber(c, view.Text, 8, scoreY, max(len(fx.Digits(score)), 5), score)
	best := render.Pen{Face: view.Text, Color: render.White}
	best.Left(c, best.Left(c, bestX, countY+1, "BEST")+3, countY+1, fx.Digits(max(view.HighScore, score)))
	drawCredits(c, view)
	fx.ClockPen(view, render.White, art.Red).Center(c, art.Width/2, clockY, clock.Text())
	switch {
	case m.rules.chain.top > 0:
		drawStake(c, view, "PAYS", "X"+fx.Digits(int64(m.multiplier())))
	case m.rules.clearBonus.isOn():
		drawStake(c, view, "BONUS", fx.Digits(int64(m.clearBonus())))
	case m.rules.bounty.price.isOn():
		drawStake(c, view, "BOUNTY", fx.Digits(int64(m.bountyPrice())))
	}
	if m.rules.saucer.shuffled {
		m.drawCount(c, view)
	}
}

func drawStake(c *render.Canvas, view *game.View, heading, figure string) {
	art.Print(c, view.Text, stakeRight-art.Cell*len(heading), headingY, heading)
	art.Print(c, view.Text, stakeRight-art.Cell*len(figure), scoreY, figure)
}

// drawCount says how many shots there are to spend, since nobody can know a shuffled table.
func (m *machine) drawCount(c *render.Canvas, view *game.View) {
	toSpend := m.rules.saucer.shotsToBest(m.shotsFired()) - 1
	if toSpend > 0 {
		render.Pen{Face: view.Text, Color: art.Green}.Left(c, countX+4, countY+1, "SPEND "+fx.Digits(int64(toSpend)))
		return
	}
	pen := render.Pen{Face: view.Text, Color: render.Black}
	text := "NEXT " + fx.Digits(int64(m.rules.saucer.bestValue()))
	c.Fill(render.Rect(countX, countY-1, pen.Width(text)+8, 11), art.Green)
	pen.Left(c, countX+4, countY+1, text)
}

// DrawGhost implements game.Ghost. The 1978 game itself stays plain.
func (m *machine) DrawGhost(c *render.Canvas) {
	if m.rules.timed && m.cannon.active() {
		c.Stamp(art.Sprites["cannon"][0], m.cannon.x, cannonY, 1, art.Green.WithAlpha(80))
	}
}
