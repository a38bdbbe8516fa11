package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// drawHarpoon paints one in flight, with its line trailing.
func drawHarpoon(c *render.Canvas, s *shot) {
	x, y := s.at.Pixel()
	length := min(8*s.age, 44)
	for down := 10; down < length; down++ {
		c.Plot(x+paint.Swing(down+3*s.age, 18, 1), y+down, gold.WithAlpha(uint8(200*(length-down)/length)))
	}
	c.Put(sprites["harpoon"][0], x, y+3)
}

// drawStrays paints the harpoons that have missed, point down. One that has landed has a beacon.
func (w *world) drawStrays(c *render.Canvas, p *player) {
	if p.state != flying {
		return
	}
	for i, s := range &p.strays {
		if !s.out {
			continue
		}
		x, y := s.at.Pixel()
		c.Glow(x, y, 12, mint.WithAlpha(90))
		c.Put(sprites["harpoon-stray"][w.tick/12%2], x, y)
		if y == w.rules.ship.y {
			age := (w.tick + 13*i) % 40
			c.Ring(x, y, 5+age/5, mint.WithAlpha(uint8(200-5*age)))
		}
	}
}

// drawGrazeMarks paints a bracket on each side of the ship, inside which a bomb counts as close.
func (w *world) drawGrazeMarks(c *render.Canvas, p *player) {
	const glowTicks = 20
	if w.rules.graze.links == 0 || p.state != flying || p.shield > 0 {
		return
	}
	x, y := w.placeOf(&p.ship).Pixel()
	reach, color := w.grazeReach(p).Int(), mint.WithAlpha(170)
	if w.chain.ticks > w.rules.chain.ticks-glowTicks {
		color = mint.Mix(render.White, 130)
	}
	for _, way := range [...]int{-1, 1} {
		edge := x + way*reach
		c.Line(edge, y-3, edge, y+3, color)
		c.Line(edge-way, y-4, edge-3*way, y-6, color)
		c.Line(edge-way, y+4, edge-3*way, y+6, color)
	}
}

// drawBonds joins the enemies that would fall together, so that a shoal reads as one shape.
func (w *world) drawBonds(c *render.Canvas) {
	if !w.hasDominoes() {
		return
	}
	for place := range w.enemies {
		e := &w.enemies[place]
		for _, next := range [...]int{place + 1, place + columns} {
			if next < len(w.enemies) && bonded(e, &w.enemies[next]) {
				drawBond(c, e.at, w.enemies[next].at, looks[e.kind].color)
			}
		}
	}
}

func drawBond(c *render.Canvas, from, to game.Vec, color render.Color) {
	left, top := from.Pixel()
	right, bottom := to.Pixel()
	band := render.Rect(left, top, right-left+1, bottom-top+1)
	c.Fill(band.Inset(-3), color.Mix(render.Black, 170))
	c.Fill(band, color)
}
