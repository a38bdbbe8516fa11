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

// The rows of the field that the game leaves empty.
const (
	topMarginY    = 1
	underCannonY  = 226
	bottomMarginY = 249
	marginInset   = 12 // clear of the tube's corners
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
		f.writeInMargins(canvas, view, field)
	}
}

// markField points up at the next bomb from the ground, and says under the cannon whether it is safe.
func (f *forecast) markField(c *render.Canvas, view *game.View, origin image.Point, cannonX int) {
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

// isWorthSaving is true of the shot that pays most, while a saucer may come.
func (f *forecast) isWorthSaving() bool { return f.shotsToGo == 1 && f.saucer != saucerNoMore }

func (f *forecast) priceColor() render.Color {
	switch {
	case f.isWorthSaving():
		return coachPrize
	case f.saucer == saucerNoMore:
		return coachLabel
	default:
		return coachFigure
	}
}

func (f *forecast) writeInMargins(c *render.Canvas, view *game.View, field image.Rectangle) {
	label := render.Pen{Face: view.Text, Color: coachLabel}
	write := func(x, y int, name, value string, color render.Color) {
		x = label.Left(c, field.Min.X+marginInset+x, field.Min.Y+y, name)
		label.In(color).Left(c, x+3, field.Min.Y+y, value)
	}
	write(0, topMarginY, "SHOTS", digits(f.shots), coachFigure)
	write(60, topMarginY, "NEXT PAYS", digits(f.nextPays), f.priceColor())
	write(150, topMarginY, "300 IN", digits(f.shotsToGo), f.priceColor())

	when := [...]string{saucerNoMore: "NONE", saucerAfterDrop: "LATER", saucerImminent: "DUE", saucerFlying: "NOW"}[f.saucer]
	if f.saucer == saucerCounting {
		when = digits(game.Seconds(f.saucerTicks)) + "s"
	}
	if f.saucer >= saucerCounting {
		when = f.side()[:1] + " " + when
	}
	write(0, bottomMarginY, "SAUCER", when, coachFigure)
	if f.dropsToGo == 0 {
		write(84, bottomMarginY, "LAND IN", digits(f.stepsToDrop), art.Red)
	} else {
		write(84, bottomMarginY, "DROP IN", digits(f.stepsToDrop), coachFigure)
	}
	if f.bomb.column > 0 {
		write(156, bottomMarginY, "BOMB", digits(f.bomb.column), coachPrize)
	}
}

// side is the one that the saucer comes from.
func (f *forecast) side() string {
	if f.saucerFromLeft {
		return "LEFT"
	}
	return "RIGHT"
}
