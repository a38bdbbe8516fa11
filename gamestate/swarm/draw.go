package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

const flashTicks = 4

// Draw implements game.Game.
func (w *world) Draw(c *render.Canvas, view *game.View) {
	if w.inEnding() {
		w.drawEnding(c, view)
		return
	}
	w.drawScenery(c)
	w.drawWaters(c)
	if w.stage.titan != nil {
		w.drawTitan(c, view)
	}
	w.drawCaptive(c)
	w.drawBonds(c)
	for i := range w.enemies {
		if e := &w.enemies[i]; e.present() && !e.isTitan() {
			w.drawCreature(c, e, view.Calm)
		}
	}
	w.drawBlob(c, view)
	w.drawNet(c)
	crew := w.crew()
	for i := range crew {
		w.drawShots(c, &crew[i])
		w.drawStrays(c, &crew[i])
		w.drawShip(c, &crew[i])
		w.drawGrazeMarks(c, &crew[i])
	}
	w.effects.Draw(c, view)
	if w.inOpenSpace() {
		w.drawBombs(c) // after the effects, so that none hides one
		w.drawScores(c, view)
		w.drawStock(c, view)
		w.drawNews(c, view)
		return
	}
	w.drawSeaHUD(c, view)
	// What can hurt comes last, so that nothing hides it.
	w.drawBolts(c, view.Calm)
	w.drawTitanLanes(c, view)
	w.drawSeaBombs(c, view.Calm)
}

func (w *world) frameOf(e *enemy) int {
	if e.state != settled && e.state != looming {
		return w.tick / 8 % 2
	}
	return (w.tick + 5*(e.place/columns)) / 24 % 2
}

func (w *world) isHurt(e *enemy) bool {
	return e.health < w.spec(e).toughness[w.tuning.grade] && !w.stage.challenge
}

func (w *world) drawEnemy(c *render.Canvas, e *enemy, calm bool) {
	x, y := e.at.Pixel()
	sprite := w.spriteOf(e, w.frameOf(e))
	switch e.state {
	case beaming:
		w.drawBeam(c, e, calm)
	case looming:
		w.drawArms(c, e, sprite)
	default:
	}
	if e.kind == angler {
		c.Glow(x, y+6, 8, gold.WithAlpha(90))
	}
	switch {
	case e.struck > 0 && w.tick-e.struck < flashTicks && !calm:
		c.PutTinted(sprite, x, y, render.White.WithAlpha(190))
	case e.state == looming && w.reeling():
		c.PutTinted(sprite, x, y, slate.WithAlpha(130))
	case e.kind == eel && w.isHurt(e):
		c.PutTinted(sprite, x, y, orchid.WithAlpha(110))
	case e.kind < kraken && w.isHurt(e):
		whole := w.spec(e).toughness[w.tuning.grade]
		c.PutTinted(sprite, x, y, coral.WithAlpha(uint8(120*(whole-e.health)/whole)))
	default:
		c.Put(sprite, x, y)
	}
}

func (w *world) spriteOf(e *enemy, frame int) *render.Canvas {
	hurt := w.isHurt(e)
	switch {
	case e.kind == eel && e.state == coiling && e.wait > 0:
		return sprites["eel-coiled"][frame]
	case e.kind == puffer && hurt:
		return sprites["puffer-swollen"][frame]
	case e.kind == snail && hurt && 2*e.health < w.spec(e).toughness[w.tuning.grade]:
		return sprites["snail-broken"][frame]
	case e.kind == snail && hurt:
		return sprites["snail-cracked"][frame]
	case looks[e.kind].turns:
		return art().turned[e.kind][frame][e.heading.Sector(directions)]
	case e.kind == crab && hurt && e.health == 1:
		return sprites["crab-bare"][frame]
	case e.kind == crab && hurt:
		return sprites["crab-cracked"][frame]
	case e.kind == angler && hurt:
		return art().hurt[frame]
	case e.kind == kraken && w.stage.bossIsOld:
		return art().oldKraken[frame]
	default:
		return sprites[w.spec(e).name][frame]
	}
}

// drawArms paints the kraken's arms in the colours of its skin. It loses a pair with each phase.
func (w *world) drawArms(c *render.Canvas, e *enemy, body *render.Canvas) {
	shade, skin := body.At(10, 14), body.At(16, 14)
	for arm := 2*(len(w.stage.boss)-w.boss.phase) + 1; arm >= 0; arm-- {
		out, pair := arm%2*2-1, arm/2
		for pass, color := range [...]render.Color{shade, skin} {
			at, direction := e.at.Add(game.At(out*(5+2*pair), 13)), game.South-game.Degrees(out*(6+22*pair))
			for joint := range 15 {
				direction += game.Degrees(out * game.Wave(w.tick+200-7*joint+23*arm, 100, game.Px(4+joint)).Int())
				at = at.Add(direction.Times(2 * game.One)).Sub(e.motion.Part(joint, 24))
				x, y := at.Pixel()
				c.Disc(x, y-pass, (17-joint)/5-pass, color)
				if pass == 1 && joint%3 == 1 {
					c.Plot(x, y, gold)
				}
			}
		}
	}
}

func (w *world) drawBeam(c *render.Canvas, e *enemy, calm bool) {
	x, y := e.at.Pixel()
	rules := &w.rules.beam
	length := w.rules.ship.y + 8 - rules.y
	flow := w.tick / 2
	if calm {
		flow /= 4
	}
	for down := 8; down < length*rules.length(e.wait)/rules.openingTicks; down++ {
		half := 2 + (rules.reach+2)*down/length
		c.Fill(render.Rect(x-half, y+down, 2*half+1, 1), mint.WithAlpha(36))
		if (down+flow)%7 == 0 {
			for dx := -half; dx <= half; dx++ {
				c.Plot(x+dx, y+down+(half*half-dx*dx)/(6*half), gold.Mix(mint, uint8(255*down/length)).WithAlpha(210))
			}
		}
	}
}

func (w *world) drawCaptive(c *render.Canvas) {
	x, y := w.captive.at.Pixel()
	spinning := art().spinning[w.captive.owner]
	switch w.captive.state {
	case noCaptive:
	case held:
		c.PutTinted(spinning[0], x, y, coral.WithAlpha(120))
	case rising, freed:
		c.Put(spinning[w.tick%directions], x, y)
	}
}

func (w *world) drawShip(c *render.Canvas, p *player) {
	if p.state != flying {
		return
	}
	hulls, count := w.hullsOf(&p.ship)
	for _, hull := range hulls[:count] {
		x, y := hull.Pixel()
		if p.gun.rested < 3 && p.gun.inFlight() > 0 {
			c.Glow(x, y-9, 7, ice.WithAlpha(220))
			y++
		}
		c.Put(art().ships[p.index][w.tick/4%2], x, y)
		if p.shield > 0 {
			c.Ring(x, y, 11, playerColors[p.index].WithAlpha(uint8(min(60+4*p.shield, 220))))
			c.Glow(x, y, 16, playerColors[p.index].WithAlpha(uint8(min(2*p.shield, 80))))
		}
	}
}

// DrawGhost implements game.Ghost.
func (w *world) DrawGhost(c *render.Canvas) {
	p := &w.players[0]
	if p.state != flying {
		return
	}
	hulls, count := w.hullsOf(&p.ship)
	for _, hull := range hulls[:count] {
		x, y := hull.Pixel()
		c.PutShape(art().ships[0][0], x, y, ice.WithAlpha(80))
	}
}

func (w *world) drawShots(c *render.Canvas, p *player) {
	for _, s := range &p.gun.shots {
		if !s.flying {
			continue
		}
		if w.hasHarpoons() {
			drawHarpoon(c, &s)
			continue
		}
		length, color := 7, playerColors[p.index]
		if s.weapon == lance {
			length = min(8*s.age, 26)
		}
		x, y := s.at.Pixel()
		if s.hot {
			length, color = max(length, 14), flame
			c.Glow(x, y+4, 8, flame.WithAlpha(150))
		}
		tailX, tailY := s.at.Sub(s.heading.Times(game.Px(length))).Pixel()
		c.Line(x-1, y+1, tailX-1, tailY, color.WithAlpha(150))
		c.Line(x+1, y+1, tailX+1, tailY, color.WithAlpha(150))
		c.Line(x, y, tailX, tailY, render.White.Mix(color, 60))
		if s.weapon == seeker {
			c.Ring(x, y, 2, color)
		}
	}
}

func (w *world) drawBombs(c *render.Canvas) {
	small, big := sprites["bomb"][w.tick/6%2], sprites["orb"][w.tick/6%2]
	for _, b := range &w.bombs {
		x, y := b.at.Pixel()
		if b.flying && b.big {
			c.Put(big, x, y)
		} else if b.flying {
			c.Put(small, x, y)
		}
	}
}

func (w *world) drawBlob(c *render.Canvas, view *game.View) {
	switch {
	case !w.blob.falling:
	case w.blob.divided > 0:
		w.drawDrops(c, view)
	case w.rules.blob.offer.pitch > 0:
		w.drawDrop(c, w.blob.at, sprites["four-dots"][0])
	default:
		// It shows what it would give the nearer ship.
		w.drawDrop(c, w.blob.at, sprites["marks"][w.nextWeapon(w.nearerTo(w.blob.at.X))])
	}
}

// drawDrops paints the guns that are still on offer, and names them once they have parted.
func (w *world) drawDrops(c *render.Canvas, view *game.View) {
	rules := &w.rules.blob
	parted := game.Clamp(w.blob.divided-rules.offer.spreadTicks*2/3, 0, 12)
	// The names have faded by the time that the drops are out of reach.
	inReach := w.rules.ship.y + rules.reach.Y.Int() - w.blob.at.Y.Int()
	pen := render.Pen{Face: view.Text, Color: mint.WithAlpha(uint8(255 * game.Clamp(inReach, 0, parted) / 12))}
	for i, gun := range rules.gives {
		if w.blob.taken>>i&1 == 0 {
			at := w.dropAt(i)
			w.drawDrop(c, at, sprites["marks"][gun])
			fx.Centered(c, pen, at.X.Int(), at.Y.Int()-17, weaponLabels[gun])
		}
	}
}

func (w *world) drawDrop(c *render.Canvas, at game.Vec, mark *render.Canvas) {
	x, y := at.Pixel()
	// One that is missed sinks behind the gauges.
	above := min(c.H, chainTop)
	water := render.Canvas{W: c.W, H: above, Pix: c.Pix[:c.W*above]}
	water.Glow(x, y, 16, mint.WithAlpha(110))
	water.Put(sprites["blob"][[...]int{0, 1, 0, 2}[w.tick/8%4]], x, y)
	water.Put(mark, x, y)
}
