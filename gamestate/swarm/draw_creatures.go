package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// dimmingTicks is the last part of an enemy's light, in which it fades.
const dimmingTicks = 40

// drawCreature paints an enemy as well as the water lets it be seen.
func (w *world) drawCreature(c *render.Canvas, e *enemy, calm bool) {
	if !w.isSeen(e) {
		w.drawEyes(c, e, 255)
		return
	}
	x, y := e.at.Pixel()
	frame := w.frameOf(e)
	sprite := w.spriteOf(e, frame)
	dimmed := 0
	if w.stage.sea.dark && !e.attacks() {
		dimmed = 255 * max(dimmingTicks-e.light, 0) / dimmingTicks
	}
	if e.kind == puffer && e.state == settled {
		spines := sprites["puffer-spines"][frame]
		if w.isHurt(e) {
			spines = sprites["puffer-swollen-spines"][frame]
		}
		c.PutTinted(spines, x, y, render.Black.WithAlpha(uint8(dimmed)))
	}
	switch {
	case !w.isSolid(e):
		c.Stamp(art().ghosts[frame][e.heading.Sector(directions)], x-sprite.W/2, y-sprite.H/2, 1, ice.WithAlpha(uint8(190-dimmed/2)))
	case dimmed > 0:
		c.PutTinted(sprite, x, y, render.RGB(0x02040c).WithAlpha(uint8(dimmed)))
	default:
		w.drawEnemy(c, e, calm)
	}
	if dimmed > 0 {
		w.drawEyes(c, e, uint8(dimmed))
	}
	if e.state == coiling && e.wait > 0 {
		w.drawCrackle(c, e, calm)
	}
}

// drawEyes paints what shows of an enemy in the dark. Each kind's have their own colour and spacing.
func (w *world) drawEyes(c *render.Canvas, e *enemy, alpha uint8) {
	look := &looks[e.kind]
	middle, across := e.at, game.At(look.eyeGap, 0)
	if look.turns {
		middle = middle.Add(e.heading.Times(game.Px(3)))
		across = (e.heading + game.Degrees(90)).Times(game.Px(look.eyeGap))
	}
	tall := 2
	if (w.tick+67*e.place)%230 < 8 {
		tall = 1 // a blink
	}
	for _, eye := range [...]game.Vec{middle.Sub(across), middle.Add(across)} {
		x, y := eye.Pixel()
		c.Fill(render.Rect(x-1, y-1, 4, 4), look.color.WithAlpha(alpha/8))
		c.Fill(render.Rect(x, y+2-tall, 2, tall), look.color.WithAlpha(alpha))
	}
}

// drawCrackle paints the arcs round an eel, which grow with its charge.
func (w *world) drawCrackle(c *render.Canvas, e *enemy, calm bool) {
	x, y := e.at.Pixel()
	charge := min(100*e.wait/w.rules.bolt.warningTicks, 100)
	c.Glow(x, y, 16, ice.WithAlpha(uint8(charge)))
	random := w.crackleRand(e.place, calm)
	for range 2 + charge/25 {
		direction := random.Angle()
		fromX, fromY := e.at.Add(direction.Times(game.Px(6))).Pixel()
		bendX, bendY := e.at.Add((direction + game.Degrees(24)).Times(game.Px(9))).Pixel()
		toX, toY := e.at.Add(direction.Times(game.Px(10 + charge/25))).Pixel()
		c.Line(fromX, fromY, bendX, bendY, ice)
		c.Line(bendX, bendY, toX, toY, gold)
	}
}

// crackleRand gives lightning a new shape every few ticks, or a still one for a calm view.
func (w *world) crackleRand(place int, calm bool) game.Rand {
	if calm {
		return game.Rand(place)
	}
	return game.Rand(w.tick/3<<6 + place)
}

// ghostOf returns a mask of a sprite that is strong at its edges, and faint within.
func ghostOf(sprite *render.Canvas) *render.Canvas {
	ghost, ink := render.NewCanvas(sprite.W, sprite.H), paint.Ink(sprite, 0, 0)
	for x, y := range ink.Pixels() {
		ghost.Pix[y*ghost.W+x] = render.White.WithAlpha(200)
		if ink.Has(x-1, y) && ink.Has(x+1, y) && ink.Has(x, y-1) && ink.Has(x, y+1) {
			red, _, _, _ := sprite.At(x, y).Channels()
			ghost.Pix[y*ghost.W+x] = render.White.WithAlpha(red / 3) // which leaves the bones
		}
	}
	return ghost
}
