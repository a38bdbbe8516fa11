package widget

import (
	"sync"

	"upright/internal/ui"
	"upright/render"
)

// FlameWidth is the room that a flame takes before its words.
const FlameWidth = 10

var flames = sync.OnceValue(func() render.Sheet {
	return render.MustParseSheet(`
color r e84020
color o ff9020
color y ffe060

= flame
...r... ....r..
..rr... ...rr..
..ror.r r.ror..
.rroorr rroorr.
rrooyor royoorr
rooyyor royyoor
royy#yr ry#yyor
.ry##r. .r##yr.
..rrr.. ..rrr..
`)
})

// DrawFlame draws the sign of a streak, before a line of text at the same place.
func DrawFlame(c *render.Canvas, theme *ui.Theme, x, y int) {
	const frameTicks = 14
	frames := flames()["flame"]
	frame := theme.Tick / frameTicks % len(frames)
	if theme.Calm {
		frame = 0
	}
	c.Blit(frames[frame], x, y-1)
}
