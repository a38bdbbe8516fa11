package scenery

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

// EndingPages is how many pictures the ending has.
const EndingPages = 3

// pageTicks is how long a page is shown. One that is shown for longer holds its last pose.
const pageTicks = 360

var endings = [EndingPages]func() func(c *render.Canvas, tick int){
	cache.Value(composeSummit), cache.Value(composeFlight), cache.Value(composeHome),
}

// Ending covers the canvas with a page of the ending. The tick counts from 0 on each page.
func Ending(c *render.Canvas, page, tick int) {
	endings[game.Clamp(page, 0, EndingPages-1)]()(c, max(tick, 0))
}

// composeSummit shows the hero winding her scarf round the North Wind, until he stops shivering.
func composeSummit() func(c *render.Canvas, tick int) {
	const coilTicks, warm = 70, 220
	art := title()
	c := sky{horizon: 210, stars: 240, hems: []int{104, 62}}.painted(screenWidth, screenHeight, Tooth.light(6))
	paintDistance(c, 208, 56, 90, fangRamp[1:], glacierRamp.Color(3))
	paintCloudSea(c, 190, 9, paint.Ramp{0x20386c, 0x284880, 0x386098, 0x5884b4})
	c.Blit(art.crag, -4, 160)
	still := keep(c)

	head := paint.Cut(drawWindHead, 96, screen)
	var coils [len(windNeck)]paint.Cutout
	for i, path := range windNeck {
		coils[i] = paint.Cut(func(f *paint.Figure, p paint.Pen) { drawCoil(f, p, path) }, 84, screen)
	}
	var faces [2]paint.Cutout
	for i, m := range [...]mood{shivering, snug} {
		faces[i] = paint.Cut(func(f *paint.Figure, p paint.Pen) { drawWindFeatures(f, p, m) }, 96, screen)
	}

	return func(c *render.Canvas, tick int) {
		still.cover(c)
		paint.Specks{Count: 50, DX: -22, DY: 6, Sway: 3, Streak: 2, Bottom: screenHeight}.Draw(c, render.RGB(0xa8c0f0), tick)
		wind := image.Pt(222+shiver(tick, warm), 90+paint.Swing(tick, 240, 2))
		hero := image.Pt(28, 78+paint.Swing(tick, 120, 1))
		head.Draw(c, wind.X, wind.Y)
		mitten := hero.Add(heroMitten)
		drawScarf(c, hero.Add(heroKnot), mitten, 14, tick)
		drawScarf(c, mitten, wind.Add(image.Pt(-46, 52)), -22+min(tick, warm)/8, tick)
		for i, coil := range coils {
			shown := game.Clamp((tick+coilTicks/2-i*coilTicks)*coil.Picture.W/coilTicks, 0, coil.Picture.W)
			blitLeft(c, coil.Picture, wind.X+coil.X, wind.Y+coil.Y, shown)
		}
		faces[paint.Bit(tick >= warm)].Draw(c, wind.X, wind.Y)
		c.Blit(art.hero, hero.X, hero.Y)
		drawBlink(c, hero, tick)
	}
}

// blitLeft paints so many of a sprite's columns.
func blitLeft(c, sprite *render.Canvas, x, y, columns int) {
	for line := range sprite.H {
		part := render.Canvas{W: columns, H: 1, Pix: sprite.Row(line)[:columns]}
		c.Blit(&part, x, y+line)
	}
}

func drawBlink(c *render.Canvas, hero image.Point, tick int) {
	if tick%160 >= 150 {
		c.Blit(title().blink, hero.X+heroEyes.X, hero.Y+heroEyes.Y)
	}
}

// drawScarf draws a rippling length of scarf, which sags so far between two points.
func drawScarf(c *render.Canvas, from, to image.Point, sag, tick int) {
	links := paint.Distance(to.X-from.X, to.Y-from.Y) + game.Abs(sag)
	for pass := range 2 {
		for i := range links + 1 {
			slack := 1024 * i * (links - i) / (links * links)
			x := from.X + (to.X-from.X)*i/links
			y := from.Y + (to.Y-from.Y)*i/links + slack*(sag+paint.Swing(tick+links-i, 50, 4))/256
			half := 3 + 2*i/links
			if pass == 0 {
				c.Oval(x, y, 3, half+1, woolRamp.Color(0))
				continue
			}
			ramp := woolRamp
			if i/6%4 == 3 {
				ramp = coatRamp
			}
			c.Oval(x, y, 2, half, ramp.Color(2))
			c.Oval(x, y-1, 2, half-1, ramp.Color(4))
		}
	}
}

// composeFlight shows him blowing her balloon home, over the four mountains at dawn.
func composeFlight() func(c *render.Canvas, tick int) {
	l := Hearth.light(0)
	c := sky{horizon: 160, sun: image.Pt(172, 150), radius: 15, stars: 16}.painted(screenWidth, screenHeight, l)
	paintWisp(c, 236, 104, 80, paint.Ramp{0xc890c0, 0xecb4c8, 0xffe0d8})
	paintDistance(c, 190, 40, 140, alpRamp, l.haze)
	paintFourMountains(c)
	paint.Cut(wrappedWind(blowing), 100, paint.Pen{Percent: 72, Flip: true}).Draw(c, 72, 58)
	still := keep(c)

	balloon, basket := paint.Cut(drawBalloon, 162, screen), paint.Cut(drawBasket, 40, screen)
	hero := bareHero()
	hero.H = 60 // the rest of her is in the basket
	hero.Pix = hero.Pix[:hero.W*hero.H]

	return func(c *render.Canvas, tick int) {
		still.cover(c)
		rim := image.Pt(214+min(tick, pageTicks)/12, 136+paint.Swing(tick, 200, 3))
		drawBreath(c, image.Pt(84, 80), tick)
		balloon.Draw(c, rim.X, rim.Y)
		at := rim.Sub(image.Pt(42, hero.H-1))
		c.Blit(hero, at.X, at.Y)
		drawBlink(c, at, tick)
		basket.Draw(c, rim.X, rim.Y)
	}
}

func paintFourMountains(c *render.Canvas) {
	peak{x: 26, y: 126, tall: 90, spread: 55, snowline: 26, colors: paint.Ramp{0x242450, 0x383464, 0x504878, 0x6870b0, 0xa8a0d0, 0xf8d8e0}}.paint(c)
	for _, pillar := range [...][3]int{{110, 160, 9}, {94, 142, 12}, {78, 164, 8}} {
		paintPillar(c, pillar[0], pillar[1], pillar[2], 70, redRockRamp)
	}
	paintDome(c, 168, 172, 76, 36, goldSnowRamp)
	paintWall(c, 176, 178, 20, 12, stoneRamp)
	hub := paintMill(c, 152, 179, 80, homeRamp)
	c.Stamp(sails()[sailTurns/2], hub.X-18, hub.Y-18, 1, homeRamp.Color(0))
	hill := paintDome(c, 282, 166, 76, 44, brightSnowRamp)
	for x, y := range hill.Pixels() {
		if y > 176 && scatter(x, y)%44 == 0 {
			paintFir(c, x, y, 9, brightFirRamp)
		}
	}
	paintCottage(c, 282, 186, 70, homeRamp)
	paintCloudSea(c, 194, 8, paint.Ramp{0xb890c4, 0xcca0c8, 0xe8b8d0, 0xffdcd8})
}

// drawBreath draws streams of air that fan out from a mouth.
func drawBreath(c *render.Canvas, mouth image.Point, tick int) {
	const long = 104
	for stream := range 5 {
		for along := range long {
			y := mouth.Y + (stream-3)*along*(along+60)/1400 + paint.Swing(along+30*stream, 70, along/26)
			pulse := paint.Wrap(along-tick+23*stream, 64)
			strength := min(max(pulse-12, 0)*5, (long-along)*10)
			c.Fill(render.Rect(mouth.X+along, y, 1, 1+paint.Bit(pulse > 44)), render.White.WithAlpha(uint8(strength)))
		}
	}
}

// composeHome shows the village at night, with the hero asleep and the snow falling straight down.
func composeHome() func(c *render.Canvas, tick int) {
	c, chimneys := paintVillage()
	paint.Cut(wrappedWind(snug), 100, paint.Pen{Percent: 40}).Draw(c, 250, 36)
	c.Oval(128, 197, 62, 5, render.RGB(0x8090c8))
	paint.Cut(drawSnowman, 110, paint.Pen{Flip: true}).Draw(c, 94, 194)
	paint.Cut(drawSleeper, 56, screen).Draw(c, 134, 198)
	still, head := keep(c), sleepingHead()

	return func(c *render.Canvas, tick int) {
		still.cover(c)
		for i, chimney := range chimneys {
			drawSmoke(c, chimney, maneRamp.Color(4), 0, tick+50*i)
		}
		paint.Specks{Count: 90, DY: 4, Bottom: screenHeight}.Draw(c, render.RGB(0xb8c8f0), tick)
		c.Blit(head, 88, 121+paint.Bit(tick%160 < 80))
		for i := range 26 {
			y := (scatter(i, 1) + tick*(5+i%3)/16) % screenHeight
			c.Fill(render.Rect(i*screenWidth/26+scatter(i, 2)%10, y, 2, 2), render.RGB(0xf0f6ff))
		}
	}
}

func paintVillage() (c *render.Canvas, chimneys []image.Point) {
	art := title()
	night := light{sky: [5]render.Color{0xff38140c, 0xff642c1c, 0xff944830, 0xffb87058, render.White}}
	c = sky{horizon: 130, stars: 130}.painted(screenWidth, screenHeight, night)
	paintDistance(c, 126, 76, 115, paint.Ramp{0x1c2458, 0x283470, 0x344488, 0x40549c, 0x6078b8, 0x90a4d8}, render.RGB(0x485ca0))
	slope := rolling(screenWidth, 124, 5, 2, 40)
	paintWood(c, slope, 16, 30, nearFirRamp)
	paintBank(c, slope, 120, paint.Ramp{0x485ca0, 0x586cb0, 0x7084c0, 0x8898d0})
	glow := paint.Halo(20, render.RGB(0xf8a030).WithAlpha(90))
	for _, house := range [...][3]int{{150, 133, 80}, {240, 131, 80}, {40, 137, 100}} {
		chimneys = append(chimneys, paintCottage(c, house[0], house[1], house[2], paint.Ramp{0x282040, 0x503848, 0x98a8d8, 0xd0dcf8}))
	}
	for _, foot := range [...]image.Point{{284, 156}, {240, 164}, {196, 158}} {
		paint.Stand(c, art.pine, foot.Add(image.Pt(-22, -8)))
		c.Oval(foot.X, foot.Y-1, 22, 3, render.RGB(0x8898d0))
		c.Put(glow, foot.X, foot.Y-4)
		paint.Stand(c, art.cabin, foot)
		chimneys = append(chimneys, foot.Add(image.Pt(8, -art.cabin.H-1)))
	}
	paintBank(c, rolling(screenWidth, 176, 5, 1, 200), 90, paint.Ramp{0x7080bc, 0x8898cc, 0xa0b0dc, 0xbcc8ec, 0xdce4f8})
	paint.Stand(c, art.bigPine, image.Pt(14, 190))
	paint.Stand(c, art.bigPine, image.Pt(316, 204))
	return c, chimneys
}
