package invaders

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/gamestate/invaders/art"
	"upright/render"
)

// The coach's colours are none of the game's, so that it is never taken for the field.
var (
	coachLabel  = render.RGB(0x8898b0)
	coachFigure = render.RGB(0x70d0f0)
	coachPrize  = render.RGB(0xf0c040)
	coachRule   = render.RGB(0x28344c)
)

var (
	safetyWords  = [...]string{exposed: "NOT SAFE", safeHere: "SAFE HERE", safeAnywhere: "ALL SAFE"}
	safetyColors = [...]render.Color{exposed: art.Red, safeHere: art.Green, safeAnywhere: art.Green}
)

// Where the coach writes in the field. Its two lines take the place of the scores' headings.
const (
	firstLineY   = 3
	secondLineY  = 13
	marginInset  = 10 // clear of the tube's corners
	underCannonY = 226
)

// Draw implements game.Coach.
func (c *coach) Draw(canvas *render.Canvas, view *game.View, field image.Rectangle, sides [2]image.Rectangle) {
	var f forecast
	if c.hasAdvice() {
		f = c.forecast()
		f.markField(canvas, view, field.Min, c.game.cannon.x)
	}
	switch {
	case !sides[0].Empty():
		left, right := newCoachPanel(canvas, view, sides[0]), newCoachPanel(canvas, view, sides[1])
		left.blank, right.blank = !c.hasAdvice(), !c.hasAdvice()
		left.drawSaucer(&f, &c.game.rules.saucer)
		right.drawRack(&f)
	case c.hasAdvice():
		f.writeInMargin(canvas, view, field)
	}
}

// markField points in from the saucer's side and up at the next bomb, and says under the cannon whether it is safe.
func (f *forecast) markField(c *render.Canvas, view *game.View, origin image.Point, cannonX int) {
	arrow := render.Pen{Face: view.Text, Color: f.priceColor()}
	switch {
	case f.saucer != saucerCounting && f.saucer != saucerImminent:
	case f.saucerFromLeft:
		arrow.Left(c, origin.X+2, origin.Y+saucerY+1, "▶")
	default:
		arrow.Right(c, origin.X+art.Width-2, origin.Y+saucerY+1, "◀")
	}
	if f.bomb.column > 0 {
		x, y := origin.X+f.bomb.x+1, origin.Y+groundY-5
		for row := range 4 {
			c.Fill(render.Rect(x-row, y+row, 2*row+1, 1), coachPrize)
		}
	}
	if f.safety != notOnDeathRow {
		pen := render.Pen{Face: view.Text, Color: safetyColors[f.safety]}
		half := pen.Width(safetyWords[f.safety])/2 + 2
		pen.Center(c, origin.X+max(cannonX+muzzle, half), origin.Y+underCannonY, safetyWords[f.safety])
	}
}

func digits(n int) string { return fx.Digits(int64(n)) }

// isWorthSaving is true of the shot that pays most, once the saucer is too near to go round the count again.
func (f *forecast) isWorthSaving() bool {
	const near = 10 * game.TicksPerSecond
	return f.shotsToGo == 1 && f.saucer >= saucerCounting && f.saucerTicks <= near
}

func (f *forecast) priceColor() render.Color {
	switch {
	case f.isWorthSaving():
		return coachPrize
	case f.saucer <= saucerTooLate:
		return coachLabel
	default:
		return coachFigure
	}
}

func (f *forecast) writeInMargin(c *render.Canvas, view *game.View, field image.Rectangle) {
	c.Fill(render.Rect(field.Min.X, field.Min.Y, field.Dx(), scoreY-1), render.Black)
	c.Fill(render.Rect(field.Min.X+marginInset, field.Min.Y+scoreY-2, field.Dx()-2*marginInset, 1), coachRule)
	label := render.Pen{Face: view.Text, Color: coachLabel}
	write := func(x, y int, name, value string, color render.Color) {
		x = label.Left(c, field.Min.X+marginInset+x, field.Min.Y+y, name)
		label.In(color).Left(c, x+3, field.Min.Y+y, value)
	}
	write(0, firstLineY, "SHOTS", digits(f.shots), coachFigure)
	write(62, firstLineY, "NEXT PAYS", digits(f.nextPays), f.priceColor())
	write(158, firstLineY, "300 IN", digits(f.shotsToGo), f.priceColor())

	when := [...]string{saucerNoMore: "NONE", saucerTooLate: "NONE", saucerAfterDrop: "LATER", saucerImminent: "DUE", saucerFlying: "NOW"}[f.saucer]
	if f.saucer == saucerCounting {
		when = digits(game.Seconds(f.saucerTicks)) + "s"
	}
	write(0, secondLineY, "SAUCER", when, coachFigure)
	if f.dropsToGo == 0 {
		write(84, secondLineY, "LAND IN", digits(f.stepsToDrop), art.Red)
	} else {
		write(84, secondLineY, "DROP IN", digits(f.stepsToDrop), coachFigure)
	}
	if f.bomb.column > 0 {
		write(158, secondLineY, "BOMB", digits(f.bomb.column), coachPrize)
	}
}
