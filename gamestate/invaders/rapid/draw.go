package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// Draw implements game.Game. What can hurt is painted last, so that nothing hides it.
func (w *world) Draw(c *render.Canvas, view *game.View) {
	w.drawPlace(c)
	w.drawLandingLine(c)
	w.drawWind(c)
	w.drawGroups(c)
	w.drawLoad(c)
	w.drawCannon(c)
	w.drawShards(c)
	small := *view
	small.Text = smallFigures
	w.show.effects.Draw(c, &small)
	w.drawRoundCaption(c, view)
	w.drawShots(c)
	w.drawInvaders(c)
	w.drawGems(c)
	w.drawScores(c, view)
	w.drawStock(c, view)
	w.drawMessage(c, view)
	w.drawBomb(c)
}

// haltProgress goes from 0 at a tick of the halt to 255 at its end. It stays 0 if no round follows.
func (w *world) haltProgress(from int) int {
	if _, _, goesOn := w.nextRound(); w.halt == playing || !goesOn {
		return 0
	}
	return game.Clamp(255*(w.ticks-from)/(w.rules.haltTicks-from), 0, 255)
}

// drawPlace paints the scenery, which fades through black when the level changes.
func (w *world) drawPlace(c *render.Canvas) {
	level := w.player().Level
	_, next, _ := w.nextRound()
	change := w.haltProgress(changeTick)
	darkness := 0
	if next != level {
		darkness = 255 - game.Abs(2*change-255)
	}
	if change > 127 {
		level = next
	}
	sceneryOf(level+w.show.placeOffset).draw(c, w.show.clock)
	switch {
	case darkness > 0:
		c.Fill(c.Bounds(), render.Black.WithAlpha(uint8(darkness)))
	case w.halt != playing && w.halt != cleared && w.ticks < changeTick:
		// The sky reddens and recovers slowly enough not to be a flash.
		redness := min(6*w.ticks, 2*(changeTick-w.ticks))
		c.Fill(c.Bounds(), render.RGB(0x500410).WithAlpha(uint8(redness)))
	}
}

// drawLandingLine marks the height that the grid must not reach, more strongly as it nears.
func (w *world) drawLandingLine(c *render.Canvas) {
	const warning = 64 // pixels
	if w.halt != playing {
		return
	}
	y := w.rules.grid.landingY
	nearness := warning - (y - w.grid.lowestEdge())
	if nearness <= 0 {
		return
	}
	for x := 1; x < c.W; x += 6 {
		c.Fill(render.Rect(x, y, 3, 1), coral.WithAlpha(uint8(60+3*nearness)))
	}
}

func (w *world) drawInvaders(c *render.Canvas) {
	if w.halt == playing {
		drawGrid(c, w.grid, w.show.march.steps)
		return
	}
	if w.halt != cleared {
		// The winners dance, and leave by the top unless the game is over.
		winners := w.grid
		winners.alive = w.show.survivors
		if _, _, goesOn := w.nextRound(); goesOn {
			away := max(w.ticks-liftOffTick, 0)
			winners.y -= away * away / 9
		}
		drawGrid(c, winners, w.ticks/4)
	}
	if progress := w.haltProgress(arrivalTick); progress > 0 {
		arriving := w.comingGrid()
		left := 255 - progress
		arriving.y -= (arriving.y + invaderHeight) * left * left / (255 * 255)
		drawGrid(c, arriving, 0)
	}
}

// drawGrid paints the invaders as they stand on a step of the march. Each pose runs along a row like a wave.
func drawGrid(c *render.Canvas, g grid, step int) {
	swing := [...]int{0, 1, 2, 1}
	for n := range invaders {
		if g.lives(n) {
			row, column := n/columns, n%columns
			at := middle(g.cell(n))
			c.Put(creatures[g.creature(n)].poses[swing[(step+row+column/2)%len(swing)]], at.X, at.Y)
		}
	}
}

// drawShards breaks each dead invader's sprite into squares, which scatter and fall.
func (w *world) drawShards(c *render.Canvas) {
	const size = 2
	for _, s := range &w.show.shattered {
		left := s.until - w.show.clock
		if left <= 0 {
			continue
		}
		age := shardTicks - left
		sprite := creatures[s.creature].poses[0]
		for y := 1; y < sprite.H-1; y += size {
			for x := 1; x < sprite.W-1; x += size {
				pixel := sprite.At(x, y)
				if pixel == 0 || pixel == ink {
					continue
				}
				spread := 16 + age*(2+(3*x+5*y+s.until)/2%3) // in sixteenths
				dx := (x - sprite.W/2 + 1) * spread / 16
				dy := (y-sprite.H/2)*spread/16 + age*age/45
				side := 1 + 2*left/(shardTicks+1)
				c.Fill(render.Rect(s.at.X+dx-1, s.at.Y+dy, side, side), pixel.WithAlpha(uint8(min(14*left, 255))))
			}
		}
	}
}

func (w *world) drawCannon(c *render.Canvas) {
	x := w.cannonX + muzzle
	if w.halt == playing || w.halt == cleared {
		// After a clear it glides to where the next round starts.
		home := w.rules.cannon.startX + muzzle
		w.drawCraft(c, w.active, x+(home-x)*paint.EaseInOut(w.haltProgress(changeTick))/255, cannonY)
		return
	}
	c.Glow(x, w.wreckY(), 12, ember.WithAlpha(uint8(max(130-w.ticks, 0))))
	sunk := w.haltProgress(changeTick) / 20
	c.Put(sprites["wreck"][w.ticks/12%2], x, w.wreckY()+sunk)
	if progress := w.haltProgress(arrivalTick); progress > 0 {
		player, _, _ := w.nextRound()
		w.drawCraft(c, player, w.rules.cannon.startX+muzzle, groundY+4-(groundY+4-cannonY)*paint.EaseInOut(progress)/255)
	}
}

// drawCraft paints a cannon that hovers on its jets, given its barrel's x and the top of its cell.
func (w *world) drawCraft(c *render.Canvas, player, x, y int) {
	color := playerColors[player]
	c.Oval(x, groundY-3, 8, 1, color.WithAlpha(50))
	c.Put(sprites["jets"][w.show.clock/4%2], x, y+10)
	frame := 0
	if w.show.recoil > 0 {
		frame = 1
		c.Glow(x, y-2, 7, color.WithAlpha(uint8(44*w.show.recoil)))
	}
	c.Put(liveries[player].cannon[frame], x, y+3)
}

func (w *world) drawShots(c *render.Canvas) {
	for _, s := range w.shots {
		if !s.flying {
			continue
		}
		tail := min(12, cannonY-s.y-6)
		for i := range tail {
			c.Plot(s.x, s.y+4+i, w.shotColor().WithAlpha(uint8(170-14*i)))
		}
		if w.rules.grid.painted {
			c.Stamp(liveries[w.active].shot, s.x-1, s.y, 1, w.shotColor())
		} else {
			c.Blit(liveries[w.active].shot, s.x-1, s.y)
		}
	}
}

func (w *world) drawBomb(c *render.Canvas) {
	b := w.bomb
	if !b.falling {
		return
	}
	y := b.y / unit
	c.Glow(b.x+1, y+4, 8, ember.WithAlpha(190))
	for i := range 8 {
		c.Plot(b.x+1, y-1-i, gold.WithAlpha(uint8(150-18*i)))
	}
	c.Blit(bombSprites[b.kind][w.ticks/4%2], b.x, y)
}
