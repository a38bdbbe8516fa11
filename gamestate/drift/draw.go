package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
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
	paintSky(c, w.rules.campaign.chapterOf(w.Level), 40*w.Level)
	w.drawGauges(c, view) // beneath, so that they hide nothing
	for i := w.bodies.used - 1; i >= 0; i-- {
		if b := &w.bodies.slots[i]; b.alive() {
			w.drawWrapped(c, b, view.Calm)
		}
	}
	w.effects.Draw(c, view)
	switch {
	case w.stories.busy() || w.over:
	case w.clearedFor > 0:
		fx.Banner(c, view, 44, w.clearedFor, mint, "CLEAR", "Time bonus "+fx.Digits(int64(w.timeBonus)))
	case w.clock < 2*second:
		color := amber.WithAlpha(uint8(min(8*(2*second-w.clock), 255)))
		fx.Centered(c, render.Pen{Face: view.Bold, Color: color, Scale: 2}, width/2, 50, "LEVEL "+fx.Digits(int64(w.Level)))
		fx.Centered(c, render.Pen{Face: view.Text, Color: color}, width/2, 70, w.level().name)
	}
}

// drawWrapped paints a body, and again beyond each edge that it is near.
func (w *world) drawWrapped(c *render.Canvas, b *body, calm bool) {
	const widest = 48
	atX, atY := b.at.Pixel()
	for y := atY - height; y < height+widest; y += height {
		for x := atX - width; x < width+widest && y > -widest; x += width {
			if x > -widest {
				w.drawBody(c, b, x, y, calm)
			}
		}
	}
}

func (w *world) drawBody(c *render.Canvas, b *body, x, y int, calm bool) {
	switch b.kind {
	case tug:
		w.drawShip(c, x, y)
	case shot:
		dx, dy := b.heading.Times(game.Px(min(3+2*w.ship.speed, 3*b.age))).Pixel()
		c.Line(x, y, x-dx, y-dy, ember)
		c.Fill(render.Rect(x-1, y-1, 2, 2), amber.Mix(render.White, 150))
	case bolt:
		c.Disc(x, y, 2, coral)
		c.Fill(render.Rect(x-1, y, 3, 1), render.White)
		c.Fill(render.Rect(x, y-1, 1, 3), render.White)
	case pickup:
		radius := min(7, 3+(w.rules.gifts.lifeTicks-b.age)/40) // it shrinks as its time runs out
		c.Glow(x, y, 14, mint.WithAlpha(uint8(90+game.Wave(w.tick, second, game.Px(40)).Int())))
		c.Disc(x, y, radius, night)
		c.Ring(x, y, radius, mint)
		c.Put(sprites["gifts"][b.gift], x, y)
	default:
		w.drawEnemy(c, b, x, y, calm)
	}
}

func (w *world) drawEnemy(c *render.Canvas, b *body, x, y int, calm bool) {
	var sprite *render.Canvas
	tint := render.Color(0)
	switch b.kind {
	case gazer:
		sprite = shaded[gazer][b.size][b.heading.Sector(spinFrames)]()
	case rubble, shard, spore, gyre:
		turned := b.age / (8 - 2*int(b.size)) % spinFrames
		if b.kind != shard {
			turned = (spinFrames + b.spin*turned) % spinFrames
		}
		sprite = shaded[b.kind][b.size][turned]()
	case beetle:
		sprite = beetleTurns()[b.age/8%2][b.heading.Sector(spinFrames)]
		tint = coral.WithAlpha(uint8(18 * (w.rules.kinds[beetle].health - b.health)))
		if moment := b.age % w.rules.beetle.cycleTicks; moment >= w.rules.beetle.rearsAt && moment < w.rules.beetle.chargesAt {
			x += b.age / 2 % 2
			c.Glow(x, y, 20, coral.WithAlpha(130))
		}
	case magpie:
		sprite = sprites["magpie"][0]
		w.drawBossWingsAndAura(c, b, x, y)
	default:
		sprite = sprites[w.kindName(b)][b.age/10%2]
	}
	switch {
	case w.arriving(b):
		c.Ring(x, y, 10+w.rules.enemies.arrivalTicks-b.age, coral)
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, render.White.WithAlpha(uint8(5*b.age)))
		return
	case b.struckAt > 0 && b.age-b.struckAt < 3 && !calm:
		tint = render.White.WithAlpha(150)
	}
	c.PutTinted(sprite, x, y, tint)
	if b.kind == platform {
		dx, dy := b.heading.Times(game.Px(14)).Pixel()
		c.Line(x, y, x+dx, y+dy, render.White)
		c.Line(x+1, y+1, x+dx+1, y+dy+1, slate)
	}
}

func (w *world) drawBossWingsAndAura(c *render.Canvas, b *body, x, y int) {
	c.Glow(x, y, 40, amber.WithAlpha(70))
	moment, swoop := w.swoopMoment(), &w.rules.boss.swoop
	if w.boss.phase == swooping && moment >= swoop.rearsAt && moment < swoop.divesAt {
		for along := 26; along < 160; along += 8 {
			dx, dy := wrap(b.at.Add(b.heading.Times(game.Px(along)))).Pixel()
			c.Disc(dx, dy, 1, coral)
		}
	}
	paintWings(c, x, y, 1, game.Wave(b.age, 60-15*w.boss.phase, game.Px(26)).Int())
	if w.attackClock() < 0 {
		c.Ring(x, y, 26, ice)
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
