package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/gamestate/snowfall/props"
	"upright/gamestate/snowfall/scenery"
	"upright/render"
)

// Draw implements game.Game.
func (w *world) Draw(c *render.Canvas, view *game.View) {
	if w.ending > 0 {
		drawEnding(c, view, w.ending, &w.rules.course)
		return
	}
	w.drawBackdrop(c)
	w.drawBehindGround(c)
	w.drawLifts(c)
	w.drawBrittleLedges(c)
	w.drawGround(c)
	w.drawWorks(c)
	w.drawPrizes(c)
	w.drawBaddies(c)
	w.drawHero(c)
	w.drawPursuer(c)
	w.effects.Draw(c, view)
	w.drawStorm(c)
	w.drawHUD(c, view)
}

// pixel returns where a place on the stage is in the picture.
func (w *world) pixel(at game.Vec) (x, y int) { return w.onScreen(at).Pixel() }

func (w *world) drawBackdrop(c *render.Canvas) {
	if w.mountain != nil {
		x, y := w.camera.at.Pixel()
		w.mountain.Backdrop(c, scenery.View{
			Stage: w.skyNumber, X: x, Altitude: w.rows*tile - height - y, Wind: w.windDirection, Tick: w.tick,
		})
		return
	}
	l, shift := w.layers(), sway*w.feet.X.Int()/width
	for y := range height {
		copy(c.Row(y), l.sky.Row(y)[shift/3:])
	}
	c.BlitLayer(l.hills, -shift, height-hillsHeight)
}

func (w *world) drawGround(c *render.Canvas) {
	if w.mountain == nil {
		c.BlitLayer(w.layers().ground, 0, 0)
		return
	}
	x, y := w.camera.at.Pixel()
	w.mountain.Terrain(c, w.tiles, x, y, w.windDirection, w.tick)
}

func (w *world) drawPrizes(c *render.Canvas) {
	for i, s := range w.starsLeft {
		if w.rules.isArena() {
			w.drawArenaStar(c, &s, s.age/16%2)
		} else if x, y := w.pixel(s.at); isInView(x, y) {
			c.Glow(x, y, 11, gold.WithAlpha(90))
			c.Put(sprites["star"][(w.tick/16+i)%2], x, y)
		}
	}
	switch {
	case w.prizeIsOut():
		x, y := w.pixel(*w.prize)
		c.Glow(x, y, 16, snow.WithAlpha(110))
		props.Bell(c, x, y, w.tick)
	case w.carrying:
		x, y := w.pixel(w.feet)
		props.Bell(c, x, y-26, w.tick)
	}
}

// isInView has room for the largest thing that is drawn about its middle.
func isInView(x, y int) bool {
	const reach = 64
	return x > -reach && x < width+reach && y > -reach && y < height+reach
}

// drawStorm slides the flakes past as the camera moves, the near ones furthest.
func (w *world) drawStorm(c *render.Canvas) {
	cameraX, cameraY := w.camera.at.Pixel()
	for i := range w.storm {
		f := &w.storm[i]
		x, y := f.at.Pixel()
		if w.mountain != nil {
			margin := flakeReach[f.size] + 4
			x = paint.Wrap(x+margin-cameraX*(2+f.size)/4, width+2*margin) - margin
			y = paint.Wrap(y+margin-cameraY*(2+f.size)/4, height+2*margin) - margin
		}
		sprite := flakeSprites()[f.size][f.angle.Sector(flakeTurns)]
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, snow.WithAlpha(uint8(110+25*f.size)))
	}
	if w.shove > 0 {
		props.Gusts(c, min((100*w.shove).Int()+20, 100), w.windDirection, w.tick)
	}
}

func (w *world) drawLifts(c *render.Canvas) {
	liftWidth := w.rules.lift.width
	for i := range w.lifts {
		lift := &w.lifts[i]
		fromX, fromY := w.pixel(lift.from)
		toX, toY := w.pixel(lift.to)
		c.Line(fromX, fromY+4, toX, toY+4, ink)
		c.Ring(fromX, fromY+4, 2, shade)
		c.Ring(toX, toY+4, 2, shade)
		at, _ := lift.at(w.clock)
		x, y := w.pixel(at)
		deck := render.Rect(x-liftWidth/2, y, liftWidth, 7)
		c.Gradient(deck, berry.Mix(snow, 50), berry.Mix(ink, 80))
		c.Frame(deck, ink)
		c.Fill(render.Rect(deck.Min.X+1, y, liftWidth-2, 2), snow)
		c.Disc(x, y+5, 2, gold)
	}
}

func (w *world) drawBrittleLedges(c *render.Canvas) {
	for i, place := range w.brittle {
		x, y := w.pixel(game.At(place%w.columns*tile, place/w.columns*tile))
		if !isInView(x, y) {
			continue
		}
		age := int(w.crumbleAges[i])
		fallen := max(age-w.rules.ledges.crumbleTicks, 0)
		if fallen > 0 {
			c.Frame(render.Rect(x, y, tile, 6), shade.WithAlpha(uint8(150*fallen/w.rules.ledges.regrowTicks)))
		}
		for piece := range 3 {
			left, top := x+piece*16/3, y+fallen*fallen*(3+piece)/40+min(age, 1)*((age/3+piece)%2)
			c.Polygon(ink, left-1, top, left+6, top, left+6, top+6, left+2, top+11-piece, left-1, top+6)
			c.Polygon(render.RGB(0xc8a8d8), left, top, left+5, top, left+4, top+6, left+2, top+8-piece, left, top+4)
			c.Fill(render.Rect(left, top, 5, 2), snow)
		}
	}
}

// stand paints a sprite by its feet.
func stand(c *render.Canvas, sprite *render.Canvas, feet game.Vec, leftward bool) {
	if leftward {
		sprite = mirrored()[sprite]
	}
	x, y := feet.Pixel()
	c.Blit(sprite, x-sprite.W/2, y-sprite.H+1)
}

func (w *world) drawBaddies(c *render.Canvas) {
	for i := range w.baddies {
		b, frame := &w.baddies[i], w.clock/10%2
		feet, leftward := b.feet(w.clock)
		if b.hop.height > 0 {
			frame = min((b.path.from.Y-feet.Y).Int()/3, 1)
		}
		stand(c, sprites[b.name][frame], w.onScreen(feet), leftward)
	}
	for i := range w.burrs {
		if x, y := w.pixel(w.burrAt(i)); isInView(x, y) {
			props.Burr(c, x, y, game.Degrees(8*w.burrsAt[i].Int()))
		}
	}
}

// pose picks the hero's frame.
func (w *world) pose() *render.Canvas {
	switch {
	case w.cheering > 0 || w.motion.Y < 0:
		return sprites["jump"][0]
	case !w.grounded:
		return sprites["fall"][0]
	case w.held.Across() != 0:
		return sprites["run"][w.clock/6%4]
	default:
		return sprites["idle"][w.clock/30%2]
	}
}

func (w *world) drawHero(c *render.Canvas) {
	x, y := w.pixel(w.feet)
	if w.tumbling > 0 {
		t := w.tumbleTicks() - w.tumbling
		c.Put(tumbleSprites()[t/3%12], x, y-8-3*t+t*t/12)
		return
	}
	w.drawSack(c)
	// The scarf shows the wind on the hero, so that the player need not look away to the gauge.
	length, droop := 6+(6*w.wind).Int(), 0
	if w.sheltered(w.middle(), w.windDirection) {
		length, droop = 4, 1
	}
	for i := range length {
		flutter := game.Wave(w.tick*2+1000-5*i, 40, game.Px(i)/5).Int() + droop*i
		c.Fill(render.Rect(x+w.windDirection*(3+i), y-8+flutter, 1, 2), [...]render.Color{gold, berry}[i/3%2])
	}
	stand(c, w.pose(), w.onScreen(w.feet), w.leftward)
}

// DrawGhost implements game.Ghost.
func (w *world) DrawGhost(c *render.Canvas) { w.DrawGhostIn(c, w) }

// DrawGhostIn implements game.ScrollingGhost.
func (w *world) DrawGhostIn(c *render.Canvas, other game.Game) {
	seen, ok := other.(*world)
	if !ok || w.tumbling > 0 || w.ending > 0 || seen.ending > 0 {
		return
	}
	sprite := w.pose()
	if w.leftward {
		sprite = mirrored()[sprite]
	}
	x, y := seen.pixel(w.feet)
	left, top := x-sprite.W/2, y-sprite.H+1
	c.Stamp(sprite, left+1, top+1, 1, ink.WithAlpha(120)) // so that it shows against snow too
	c.Stamp(sprite, left, top, 1, frost.WithAlpha(170))
}
