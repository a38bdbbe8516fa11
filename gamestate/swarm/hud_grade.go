package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// gradeColors is by rating, the best first.
var gradeColors = [...]render.Color{gold, mint, ice, slate}

// The grade's card, and the ticks in which its gauge fills.
const (
	gradeTop, gradeLeft, gradeRight = 62, 74, width - 24
	gradeFillTicks                  = 30
)

// drawGrade paints the card that ends a stage: the letter, what it was for, and what it pays.
func (w *world) drawGrade(c *render.Canvas, view *game.View) {
	alpha := easedAlpha(w.clock, w.leavingTicks())
	given := &w.rules.rating.ratings[w.merit.rating]
	color := gradeColors[min(w.merit.rating, len(gradeColors)-1)].WithAlpha(alpha)
	card := render.Rect(14, gradeTop, width-28, 80)
	c.Fill(card.Inset(1), render.RGB(0x040818).WithAlpha(alpha/5*4))
	c.Frame(card, color.WithAlpha(alpha/2))
	c.Fill(render.Rect(card.Min.X+1, gradeTop+1, card.Dx()-2, 15), color.WithAlpha(alpha/6))

	bold, text := render.Pen{Face: view.Bold, Color: color}, render.Pen{Face: view.Text, Color: steel.WithAlpha(alpha)}
	switch {
	case w.stage.titan != nil:
		bold.Center(c, width/2, gradeTop+5, capitals(w.stage.name)+" SINKS!")
		w.drawWayAhead(c, text, card.Max.Y+6)
	case w.stage.challenge && w.perfect():
		bold.Center(c, width/2, gradeTop+5, "PERFECT!")
	case w.stage.challenge:
		bold.Center(c, width/2, gradeTop+5, "CHALLENGE OVER")
	default:
		bold.Center(c, width/2, gradeTop+5, "STAGE "+fx.Digits(int64(w.level))+" CLEAR")
	}
	w.drawMerit(c, text, color)
	drawMedal(c, bold, given.letter, w.clock)
	drawGradeLine(c, text.In(color), 3, "Grade bonus", fx.Digits(int64(given.bonus)))
}

// drawMerit paints the figures that the grade went by, and a gauge of them from which lost ships take a part.
func (w *world) drawMerit(c *render.Canvas, pen render.Pen, color render.Color) {
	share, lost := w.meritShare(), w.merit.shipsLost
	switch {
	case w.stage.titan != nil:
		drawGradeLine(c, pen, 0, "Parts shot off", fx.Digits(int64(w.fight.partsOff))+"/"+fx.Digits(int64(len(w.stage.titan.parts))))
		drawGradeLine(c, pen, 1, "Time (par "+fx.Digits(int64(w.stage.titan.parTicks/second))+")", fx.Digits(int64(w.fight.ticks/second))+" s")
		drawGradeLine(c, pen, 2, "Ships lost", fx.Digits(int64(lost)))
	case w.stage.challenge:
		drawGradeLine(c, pen, 0, "Hits", fx.Digits(int64(w.stageHits))+"/"+fx.Digits(int64(w.targets())))
		drawGradeLine(c, pen, 1, "Hit rate", fx.Digits(int64(share))+"%")
		drawGradeLine(c, pen, 2, "Hit bonus", fx.Digits(int64(w.tally())))
	default:
		drawGradeLine(c, pen, 0, "Shot in flight", fx.Digits(int64(share))+"%")
		drawGradeLine(c, pen, 1, "Shot at rest", fx.Digits(int64(100-share))+"%")
		drawGradeLine(c, pen, 2, "Ships lost", fx.Digits(int64(lost)))
	}
	const y, length = gradeTop + 55, gradeRight - gradeLeft
	shown := share * min(w.clock, gradeFillTicks) / gradeFillTicks
	kept := min(shown, max(share-w.rules.rating.shipCost*lost, 0))
	c.Fill(render.Rect(gradeLeft, y, length, 4), color.WithAlpha(color.Alpha()/5))
	c.Fill(render.Rect(gradeLeft, y+1, length*shown/100, 2), coral.WithAlpha(color.Alpha()))
	c.Fill(render.Rect(gradeLeft, y, length*kept/100, 4), color)
}

func drawGradeLine(c *render.Canvas, pen render.Pen, line int, label, figure string) {
	y := gradeTop + [...]int{22, 32, 42, 65}[line]
	pen.Left(c, gradeLeft, y, label)
	pen.Right(c, gradeRight, y, figure)
}

// drawMedal paints the letter in a rosette, which lands as the gauge stops.
func drawMedal(c *render.Canvas, pen render.Pen, letter string, age int) {
	const x, y, radius, rippleTicks = 43, gradeTop + 47, 18, 16
	alpha := pen.Color.Alpha()
	for i := range 16 {
		dx, dy := game.Degrees(45*i/2 + age/4).Times(game.Px(radius)).Pixel()
		c.Disc(x+dx, y+dy, 3, pen.Color.Mix(render.Black, 110).WithAlpha(alpha))
	}
	c.Disc(x, y, radius, pen.Color)
	c.Disc(x, y, radius-2, pen.Color.Mix(render.Black, 215).WithAlpha(alpha))
	landed := age - gradeFillTicks
	if landed < 0 {
		return
	}
	if landed < rippleTicks {
		c.Ring(x, y, radius+landed, pen.Color.WithAlpha(uint8(255*(rippleTicks-landed)/rippleTicks)))
	}
	scale := 3 + max(5-landed, 0)/2
	fx.Centered(c, pen.Times(scale), x+1, y-7*scale/2, letter)
}

func (w *world) drawWayAhead(c *render.Canvas, pen render.Pen, y int) {
	if w.endsVoyage() {
		fx.Centered(c, pen, width/2, y, "The seas are free. Make for the surface!")
		return
	}
	fx.Centered(c, pen, width/2, y, "Ahead: "+w.rules.stageOf(w.level+1).sea.name)
}
