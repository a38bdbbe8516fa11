package swarm

import (
	"upright/render"
)

var bombSpriteNames = [...]string{
	plainBomb: "bomb-plain", spineBomb: "bomb-spine", bubbleBomb: "bomb-bubble", eggBomb: "bomb-egg", moteBomb: "bomb-mote", inkBomb: "bomb-ink",
}

const spineDirections = 16

// drawSeaBombs paints each bomb with a dark edge, which parts it from whatever is behind.
func (w *world) drawSeaBombs(c *render.Canvas, calm bool) {
	g, frame := art(), w.tick/6%2
	if calm {
		frame = 0
	}
	for i := range w.bombs {
		b := &w.bombs[i]
		if !b.flying || b.at.Y.Int() > chainTop { // past the ships, it goes behind the gauges
			continue
		}
		sprite := g.bombs[b.look][frame]
		if b.look == plainBomb && b.big {
			sprite = g.bombs[inkBomb][frame]
		} else if b.look == spineBomb {
			sprite = g.spines[frame][b.motion.Angle().Sector(spineDirections)]
		}
		x, y := b.at.Pixel()
		c.Put(sprite, x, y)
	}
}

func (w *world) drawBolts(c *render.Canvas, calm bool) {
	for i := range w.lanes {
		switch l := &w.lanes[i]; {
		case !l.isOpen() || l.kind != boltLane:
		case l.isDeadly():
			w.drawBolt(c, l, calm)
		default:
			w.drawBoltWarning(c, l)
		}
	}
}

// boltSpan is where a bolt starts and ends.
func (w *world) boltSpan(l *lane) (top, foot int) {
	return w.enemies[l.owner].at.Y.Int() + 8, w.rules.ship.y + 10
}

// drawBoltWarning marks the lane's edges, and fills it from the top as the time runs out.
func (w *world) drawBoltWarning(c *render.Canvas, l *lane) {
	x, reach := l.x.Int(), l.reach.Int()
	top, foot := w.boltSpan(l)
	whole := max(w.rules.bolt.warningTicks, l.warning)
	charged := whole - l.warning
	c.Fill(render.Rect(x-reach, top, 2*reach+1, foot-top), gold.WithAlpha(26))
	c.Fill(render.Rect(x-reach, top, 2*reach+1, (foot-top)*charged/whole), gold.WithAlpha(50))
	edge := gold.WithAlpha(uint8(140 + 115*charged/whole))
	for y := top + charged/2%8; y < foot-3; y += 8 {
		c.Fill(render.Rect(x-reach, y, 1, 4), edge)
		c.Fill(render.Rect(x+reach, y, 1, 4), edge)
	}
	c.Fill(render.Rect(x-reach, foot, 2*reach+1, 1), gold)
}

func (w *world) drawBolt(c *render.Canvas, l *lane, calm bool) {
	const kink = 9 // pixels down
	x, reach := l.x.Int(), l.reach.Int()
	top, foot := w.boltSpan(l)
	c.Fill(render.Rect(x-reach-2, top, 2*reach+5, foot-top), ice.WithAlpha(50))
	c.Fill(render.Rect(x-reach, top, 2*reach+1, foot-top), ice.WithAlpha(120))
	c.Glow(x, foot, 14, ice.WithAlpha(200))
	random := w.crackleRand(l.owner, calm)
	from := x
	for y := top; y < foot; y += kink {
		to, end := x+random.Between(1-reach, reach-1), min(y+kink, foot)
		c.Line(2*x-from, y, 2*x-to, end, gold)
		for dx := -1; dx <= 1; dx++ {
			c.Line(from+dx, y, to+dx, end, render.White)
		}
		from = to
	}
}
