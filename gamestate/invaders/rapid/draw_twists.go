package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// drawWind paints streaks that fly across the sky, faster than the gems so that their way is plain.
func (w *world) drawWind(c *render.Canvas) {
	const streaks, length = 14, 12
	if w.grid.wind == 0 || w.halt != playing {
		return
	}
	way := game.Clamp(w.grid.wind, -1, 1)
	lap := c.W + 2*length
	for i := range streaks {
		head := (97*i+w.ticks*game.Abs(w.grid.wind)*(4+i%3)/(2*unit))%lap - length
		if way < 0 {
			head = c.W - head
		}
		for behind := range length {
			c.Plot(head-way*behind, 40+12*i, pearl.WithAlpha(uint8(84-7*behind)))
		}
	}
}

// drawGems marks the ground where each will come down, more strongly as it nears.
func (w *world) drawGems(c *render.Canvas) {
	for _, g := range &w.gems {
		if !g.falling {
			continue
		}
		x, landingAge := w.gemLanding(g.from)
		mark := gemColor.WithAlpha(uint8(game.Clamp(255-2*(landingAge-g.age), 60, 255)))
		c.Line(x-3, groundY-2, x, groundY-5, mark)
		c.Line(x+3, groundY-2, x+1, groundY-4, mark)
		at := w.gemAt(g.from, g.age)
		c.Put(gemSprites[g.age/6%len(gemSprites)], at.X, at.Y)
	}
}

// shotColor is the paint in the cannon, or else the player's colour.
func (w *world) shotColor() render.Color {
	if w.rules.grid.painted {
		return creatures[paints[w.color]].color
	}
	return playerColors[w.active]
}

// drawGroups joins up the invaders of the cannon's colour, so that it is plain what a hit would burst.
func (w *world) drawGroups(c *render.Canvas) {
	own := w.grid.inColor(w.color)
	wash := w.shotColor().Mix(ink, 150)
	for n := range invaders {
		if own>>n&1 == 0 {
			continue
		}
		cell := w.grid.cell(n)
		patch := render.Rect(cell.X, cell.Y-3, pitch, pitch-2)
		c.Fill(patch.Inset(1), wash)
		if n%columns < columns-1 && own>>(n+1)&1 == 1 {
			c.Fill(render.Rect(patch.Max.X-1, patch.Min.Y+1, 2, patch.Dy()-2), wash)
		}
		if own>>(n+columns)&1 == 1 {
			c.Fill(render.Rect(patch.Min.X+1, patch.Min.Y-3, patch.Dx()-2, 4), wash)
		}
	}
}

// drawLoad shows under the cannon which creature its paint makes.
func (w *world) drawLoad(c *render.Canvas) {
	if !w.rules.grid.painted || w.halt != playing {
		return
	}
	x := w.cannonX + muzzle
	c.Glow(x, cannonY+2, 12, w.shotColor().WithAlpha(150))
	c.Put(creatures[paints[w.color]].poses[0], x, groundY-5)
}

func drawClock(c *render.Canvas, view *game.View) {
	fx.ClockPen(view, pearl, coral).Left(c, hudMargin+4, groundY+2, view.Clock.Text())
}

// drawWorth paints what there is to win next.
func (w *world) drawWorth(c *render.Canvas, label, figures render.Pen) {
	heading, points := "EACH", w.points()
	switch {
	case w.rules.gems.isOn():
		heading = "NEXT GEM"
		points = w.gemWorth()
	case w.rules.grid.painted:
		heading = "GROUP"
		size := w.largestGroupSize()
		points *= size * (size + 1) / 2
	}
	label.Right(c, c.W-hudMargin, labelY, heading)
	figures.Right(c, c.W-hudMargin, figuresY, fx.Digits(int64(points)))
}

// DrawGhost implements game.Ghost, for a try at the daily challenge.
func (w *world) DrawGhost(c *render.Canvas) {
	if w.rules.timed && w.halt == playing {
		cannon := sprites["cannon"][0]
		c.Stamp(cannon, w.cannonX+muzzle-cannon.W/2, cannonY+3-cannon.H/2, 1, pearl.WithAlpha(80))
	}
}
