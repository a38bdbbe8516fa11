package drift

import (
	"cmp"
	"iter"

	"upright/gamestate/game"
	"upright/render"
)

// Draw implements game.Game.
func (w *world) Draw(c *render.Canvas, view *game.View) {
	switch {
	case w.won && w.over:
		paintHomecoming(c, w.tick)
		return
	case w.inScene():
		w.currentPage().picture(c, w.tick)
	default:
		w.drawField(c, view)
	}
	if w.stories.busy() {
		w.drawPage(c, view)
	}
}

func (w *world) drawField(c *render.Canvas, view *game.View) {
	w.drawBackdrop(c)
	w.drawFixtures(c, true)
	w.drawHUD(c, view) // beneath all that it could hide
	w.drawFixtures(c, false)
	w.drawLoads(c)
	w.drawTwistMarks(c, view)
	w.drawBossMarks(c)
	for i := w.bodies.used - 1; i > 0; i-- {
		if b := &w.bodies.slots[i]; b.alive() {
			for x, y := range copiesOf(b.at, 48) {
				w.drawBody(c, b, x, y, view.Calm)
			}
		}
	}
	w.effects.Draw(c, view)
	if hull := w.hull(); hull.alive() {
		for x, y := range copiesOf(hull.at, 16) {
			w.drawShip(c, x, y) // last, so that no label or blast covers it
		}
	}
	if dark := w.darkness(); dark > 0 {
		c.Fill(c.Bounds(), render.Black.WithAlpha(dark))
	}
}

func (w *world) drawBackdrop(c *render.Canvas) {
	campaign, here := &w.rules.campaign, w.level().setting
	if here == nil {
		paintSky(c, campaign.chapterOf(w.Level), 40*w.Level)
		return
	}
	here.place.Draw(c, (w.layout.row+w.shift.view)%campaign.chapterLength, w.tick)
}

// darkness hides the change from one layout to the next.
func (w *world) darkness() uint8 {
	const ticks = 16
	campaign := &w.rules.campaign
	if !campaign.laidOut || !w.hull().alive() {
		return 0
	}
	lit := min(campaign.clearedTicks-w.clearedFor, ticks)
	if w.clock < w.tick { // a game that opens on a level is faded in by the cabinet
		lit = min(lit, w.clock)
	}
	return uint8(255 - 255*max(lit, 0)/ticks)
}

// copiesOf yields the pixel of a place, and its like beyond each edge that is within reach.
func copiesOf(at game.Vec, reach int) iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		atX, atY := at.Pixel()
		for y := atY - height; y < height+reach; y += height {
			for x := atX - width; x < width+reach && y > -reach; x += width {
				if x > -reach && !yield(x, y) {
					return
				}
			}
		}
	}
}

func (w *world) drawBody(c *render.Canvas, b *body, x, y int, calm bool) {
	switch b.kind {
	case shot:
		dx, dy := b.heading.Times(game.Px(min(3+2*w.ship.speed, 3*b.age))).Pixel()
		c.Line(x, y, x-dx, y-dy, ember)
		c.Fill(render.Rect(x-1, y-1, 2, 2), amber.Mix(render.White, 150))
	case bolt:
		c.Disc(x, y, 3, night.WithAlpha(150))
		c.Disc(x, y, 2, coral)
		c.Fill(render.Rect(x-1, y, 3, 1), render.White)
		c.Fill(render.Rect(x, y-1, 1, 3), render.White)
	case pickup:
		radius := min(7, 3+(w.rules.gifts.lifeTicks-b.age)/40) // it shrinks as its time runs out
		c.Glow(x, y, 14, mint.WithAlpha(uint8(90+game.Wave(w.tick, second, game.Px(40)).Int())))
		c.Disc(x, y, radius, night)
		c.Ring(x, y, radius, mint)
		c.Put(sprites["gifts"][b.gift], x, y)
	case dredger, rime, creeper, bud, magpie:
		w.drawBoss(c, b, x, y, flash(b, calm))
	default:
		w.drawEnemy(c, b, x, y, calm)
	}
}

// flash is the tint of an enemy that has just been hurt, or else 0.
func flash(b *body, calm bool) render.Color {
	if b.struckAt > 0 && b.age-b.struckAt < 3 && !calm {
		return render.White.WithAlpha(150)
	}
	return 0
}

func (w *world) drawEnemy(c *render.Canvas, b *body, x, y int, calm bool) {
	sprite, tint := w.spriteOf(b), flash(b, calm)
	if b.arrivesIn > 0 {
		c.Ring(x, y, b.radius.Int()+2+b.arrivesIn/4, coral.WithAlpha(uint8(max(255-2*b.arrivesIn, 40))))
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, render.White.WithAlpha(uint8(max(150-2*b.arrivesIn, 20))))
		return
	}
	if b.kind == beetle {
		tint = cmp.Or(tint, coral.WithAlpha(uint8(18*(w.rules.kinds[beetle].health-b.health))))
		if moment := b.age % w.rules.beetle.cycleTicks; moment >= w.rules.beetle.rearsAt && moment < w.rules.beetle.chargesAt {
			x += b.age / 2 % 2
			c.Glow(x, y, 20, coral.WithAlpha(130))
		}
	}
	c.PutTinted(sprite, x, y, tint)
	if b.kind == platform {
		dx, dy := b.heading.Times(game.Px(14)).Pixel()
		c.Line(x, y, x+dx, y+dy, render.White)
		c.Line(x+1, y+1, x+dx+1, y+dy+1, slate)
	}
}

func (w *world) spriteOf(b *body) *render.Canvas {
	switch b.kind {
	case gazer:
		return shaded[gazer][b.size][b.heading.Sector(spinFrames)]()
	case rubble, shard, spore, gyre, hulk:
		turned := b.age / (8 - 2*int(b.size)) % spinFrames
		if b.kind != shard {
			turned = (spinFrames + b.spin*turned) % spinFrames
		}
		return shaded[b.kind][b.size][turned]()
	case beetle:
		return beetleTurns()[b.age/8%2][b.heading.Sector(spinFrames)]
	default:
		return sprites[w.kindName(b)][b.age/10%2]
	}
}

// DrawGhost implements game.Ghost.
func (w *world) DrawGhost(c *render.Canvas) {
	if hull := w.hull(); hull.alive() {
		x, y := hull.at.Pixel()
		c.PutShape(shipTurns()[hull.heading.Sector(shipDirections)], x, y, ice.WithAlpha(90))
	}
}

func (w *world) drawShip(c *render.Canvas, x, y int) {
	s, heading, shieldRadius := &w.ship, w.hull().heading, w.rules.shield.radius
	if s.thrusting {
		for i, color := range [...]render.Color{amber, ember, coral} {
			dx, dy := heading.Times(game.Px(7 + i*(2+w.clock/2%2))).Pixel()
			c.Disc(x-dx, y-dy, 2-i, color)
		}
	}
	c.Put(shipTurns()[heading.Sector(shipDirections)], x, y)
	if s.shielded {
		c.Disc(x, y, shieldRadius, ice.WithAlpha(60))
		c.Ring(x, y, shieldRadius, render.White)
		c.Ring(x, y, shieldRadius+1, ice)
	} else if s.grace > 0 {
		c.Ring(x, y, shieldRadius, amber.WithAlpha(uint8(min(60+3*s.grace, 200))))
	}
}
