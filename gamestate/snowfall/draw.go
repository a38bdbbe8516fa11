package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// Draw implements game.Game.
func (w *world) Draw(c *render.Canvas, view *game.View) {
	l, shift := w.layers(), sway*w.feet.X.Int()/width
	for y := range height {
		copy(c.Row(y), l.sky.Row(y)[shift/3:])
	}
	c.BlitLayer(l.hills, -shift, height-hillsHeight)
	w.drawLifts(c)
	w.drawBrittleLedges(c)
	c.BlitLayer(l.ground, 0, 0)
	for i, s := range w.starsLeft {
		x, y := s.at.Pixel()
		c.Glow(x, y, 11, gold.WithAlpha(90))
		c.Put(sprites["star"][(w.tick/16+i)%2], x, y)
	}
	w.drawBaddies(c)
	w.drawHero(c)
	w.effects.Draw(c, view)
	w.storm.draw(c)
	w.drawGauges(c, view)
}

func (s *storm) draw(c *render.Canvas) {
	for _, f := range s {
		x, y := f.at.Pixel()
		sprite := flakeSprites()[f.size][f.angle.Sector(flakeTurns)]
		c.Stamp(sprite, x-sprite.W/2, y-sprite.H/2, 1, snow.WithAlpha(uint8(110+25*f.size)))
	}
}

func (w *world) drawLifts(c *render.Canvas) {
	liftWidth := w.rules.lift.width
	for i := range w.lifts {
		lift := &w.lifts[i]
		fromX, fromY := lift.from.Pixel()
		toX, toY := lift.to.Pixel()
		c.Line(fromX, fromY+4, toX, toY+4, ink)
		c.Ring(fromX, fromY+4, 2, shade)
		c.Ring(toX, toY+4, 2, shade)
		at, _ := lift.at(w.clock)
		x, y := at.Pixel()
		deck := render.Rect(x-liftWidth/2, y, liftWidth, 7)
		c.Gradient(deck, berry.Mix(snow, 50), berry.Mix(ink, 80))
		c.Frame(deck, ink)
		c.Fill(render.Rect(deck.Min.X+1, y, liftWidth-2, 2), snow)
		c.Disc(x, y+5, 2, gold)
	}
}

func (w *world) drawBrittleLedges(c *render.Canvas) {
	for i, place := range w.brittle {
		x, y := place%columns*tile, place/columns*tile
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
		stand(c, sprites[b.name][frame], feet, leftward)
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
	x, y := w.feet.Pixel()
	if w.tumbling > 0 {
		t := w.rules.pauses.tumbleTicks - w.tumbling
		c.Put(tumbleSprites()[t/3%12], x, y-8-3*t+t*t/12)
		return
	}
	// The scarf shows the wind on the hero, so that the player need not look away to the gauge.
	for i := range 6 + (6 * w.wind).Int() {
		flutter := game.Wave(w.tick*2+1000-5*i, 40, game.Px(i)/5).Int()
		c.Fill(render.Rect(x+w.windDirection*(3+i), y-8+flutter, 1, 2), [...]render.Color{gold, berry}[i/3%2])
	}
	stand(c, w.pose(), w.feet, w.leftward)
}

// DrawGhost implements game.Ghost.
func (w *world) DrawGhost(c *render.Canvas) {
	if w.tumbling > 0 {
		return
	}
	sprite := w.pose()
	if w.leftward {
		sprite = mirrored()[sprite]
	}
	x, y := w.feet.Pixel()
	left, top := x-sprite.W/2, y-sprite.H+1
	c.Stamp(sprite, left+1, top+1, 1, ink.WithAlpha(120)) // so that it shows against snow too
	c.Stamp(sprite, left, top, 1, frost.WithAlpha(170))
}

func (w *world) drawGauges(c *render.Canvas, view *game.View) {
	text, figures := render.Pen{Face: view.Text, Color: snow}, render.Pen{Face: view.Bold, Color: snow}
	c.Fill(render.Rect(0, 0, width, 18), ink.WithAlpha(150))
	figures.Left(c, 12, 7, fx.Digits(w.Score))
	c.Put(sprites["star"][0], 66, 10)
	text.Left(c, 76, 7, fx.Digits(int64(len(w.starsLeft))))
	wind := "WIND ▶"
	if w.windDirection < 0 {
		wind = "◀ WIND"
	}
	button := view.AltName
	if view.Keyboard {
		button = "R"
	}
	text.In(shade).Right(c, width/2-16, 7, button)
	text.In(frost).Left(c, width/2-10, 7, wind)
	if !w.rules.showsProgress {
		text.Right(c, width-12, 7, "BEST "+fx.Digits(max(view.HighScore, w.Score)))
		return
	}
	for n := range w.Lives {
		c.Put(sprites["life"][0], width-16-11*n, 10)
	}
	figures.In(gold).Left(c, text.Left(c, 204, 7, "TIME "), 7, fx.Digits(int64(game.Seconds(w.timeLeft))))
	switch age := w.seconds*second - w.timeLeft; {
	case w.over || w.tick == 0:
	case w.cheering > 0:
		fx.Banner(c, view, 90, w.rules.pauses.cheerTicks-w.cheering, gold, "ALL STARS!", "Time bonus "+fx.Digits(int64(w.timeBonus())))
	case age < 5*second:
		alpha := uint8(min(8*(5*second-age), 255))
		heading := fx.Digits(int64(w.Level)) + ". " + w.name + "  "
		c.Fill(render.Rect(0, height-13, width, 13), ink.WithAlpha(alpha))
		x := text.In(gold.WithAlpha(alpha)).Left(c, (width-text.Width(heading)-text.Width(w.hint))/2, height-11, heading)
		text.In(snow.WithAlpha(alpha)).Left(c, x, height-11, w.hint)
	}
}
