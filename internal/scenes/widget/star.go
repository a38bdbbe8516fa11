package widget

import (
	"upright/internal/ui"
	"upright/render"
)

// A star that has not been won is hollow, so that it is not told by colour alone.
var starSprites = render.MustParseSheet(`
color g f8c030
color G fff090
color o c07818
color k 8088a8
color n 20223c

= Won
....G....
...G#g...
GGGGGgggo
.gGGgggo.
..ggggo..
.gGgoggo.
.go...oo.

= Hollow
....k....
...knk...
kkknnnkkk
.knnnnnk.
..knnnk..
.knkkknk.
.kk...kk.
`)

var wonStar, hollowStar = starSprites["Won"][0].Outlined(ui.Night), starSprites["Hollow"][0].Outlined(ui.Night)

const (
	// StarPitch is the distance between stars in a row.
	StarPitch = 10
	// GoalIndent is the room that a star takes before its words.
	GoalIndent = 12
)

// DrawStar centres one of a campaign's stars on a place.
func DrawStar(c *render.Canvas, x, y int, won bool) {
	if won {
		c.Put(wonStar, x, y)
	} else {
		c.Put(hollowStar, x, y)
	}
}

// DrawGoal starts a line with a star, says what it is for, and returns where that ends.
func DrawGoal(c *render.Canvas, theme *ui.Theme, x, y int, goal string, won bool) (end int) {
	DrawStar(c, x+4, y+3, won)
	pen := theme.Text.In(ui.Dim)
	if won {
		pen = theme.Text
	}
	return pen.Left(c, x+GoalIndent, y, goal)
}
