package widget

import (
	"image"

	"upright/gamestate/game"
	"upright/render"
)

// Field draws a game at its own size on a larger canvas, with its coach. The zero value is ready to use.
type Field struct {
	// Area is where the game was last drawn.
	Area image.Rectangle

	picture render.Canvas
	coach   game.Coach
	coached game.Game
}

// Paint has draw paint a match's picture, which it then puts in the middle of the canvas, at a height.
// The rest of the canvas is cleared to a colour.
func (f *Field) Paint(c *render.Canvas, match *game.Match, top int, around render.Color, draw func(*render.Canvas)) {
	tube := match.Title.Tube
	f.Area = render.Rect((c.W-tube.W)/2, top, tube.W, tube.H)
	if f.Area == c.Bounds() {
		draw(c)
		return
	}
	f.picture.Resize(tube.W, tube.H)
	draw(&f.picture)
	c.Clear(around)
	for y := range tube.H {
		copy(c.Row(top + y)[f.Area.Min.X:], f.picture.Row(y))
	}
}

// leastCoachRoom is the width that a coach needs at each side.
const leastCoachRoom = 80

// DrawCoach follows Paint. If the coach goes beside the game, it keeps a gap from it.
func (f *Field) DrawCoach(c *render.Canvas, match *game.Match, view *game.View, gap int) {
	if f.coached != match.Game {
		f.coach, f.coached = match.Rules.Coach(match.Game), match.Game
	}
	var sides [2]image.Rectangle
	if f.Area.Min.X-gap >= leastCoachRoom {
		sides[0] = render.Rect(f.Area.Min.X-gap-leastCoachRoom, f.Area.Min.Y, leastCoachRoom, f.Area.Dy())
		sides[1] = render.Rect(f.Area.Max.X+gap, f.Area.Min.Y, leastCoachRoom, f.Area.Dy())
	}
	f.coach.Draw(c, view, f.Area, sides)
}
