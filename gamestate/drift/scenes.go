package drift

import (
	"sync"

	"upright/gamestate/drift/scenery"
	"upright/gamestate/game"
	"upright/render"
)

// painter paints the picture of a cut scene. Speech covers it from y = 170 down.
type painter func(c *render.Canvas, tick int)

type enlargement struct {
	sprite *render.Canvas
	times  int
}

var enlargements sync.Map

// enlarged returns a sprite at 2 or 4 times its size, with smooth slopes.
func enlarged(sprite *render.Canvas, times int) *render.Canvas {
	made, found := enlargements.Load(enlargement{sprite, times})
	if !found {
		large := sprite
		for large.W < sprite.W*times {
			large = large.Doubled()
		}
		made, _ = enlargements.LoadOrStore(enlargement{sprite, times}, large)
	}
	return made.(*render.Canvas)
}

// lazyRound returns a round thing that is painted when it is first wanted.
func lazyRound(radius, degrees int, shader func(spot) render.Color) func() *render.Canvas {
	return sync.OnceValue(func() *render.Canvas { return paintRound(radius, game.Degrees(degrees), shader) })
}

var (
	farthingRock = lazyRound(62, 75, shadeRubble)
	iceberg      = lazyRound(58, 12, shadeShard)
	bigGyre      = lazyRound(34, 10, shadeGyre)
	planet       = lazyRound(46, 0, func(s spot) render.Color {
		if s.out > 100 {
			return 0
		}
		bands := game.Wave(1000+s.y+s.x/4+s.x*s.x/160, 19, game.Px(9)).Int()
		return flesh.at(s.ball()-12+bands, s.x, s.y)
	})
)

func bob(tick, size int) int { return game.Wave(tick, 3*second, game.Px(size)).Int() }

// paintTug paints the ship from the side, heading right.
func paintTug(c *render.Canvas, x, y, times, flame, tick int) {
	sprite := enlarged(sprites["tug"][0], times)
	tail, axis := x-sprite.W/2, y+times
	flame += flame * (tick / 3 % 2) / 5
	for i, color := range [...]render.Color{coral, ember, amber, render.White} {
		c.Polygon(color, tail+1, axis-times*(4-i)/2, tail-flame*(4-i)/4, axis+1, tail+1, axis+1+times*(4-i)/2)
	}
	c.Glow(tail, axis, flame, ember.WithAlpha(90))
	c.Put(sprite, x, y)
}

func paintBird(c *render.Canvas, x, y, times, raised int) {
	paintWings(c, x, y, times, raised)
	c.Put(enlarged(sprites["magpie"][0], times), x, y)
	c.Glow(x, y+2*times, 16*times, amber.WithAlpha(130))
}

// paintTower paints the lighthouse on its rock, with the lamp at x, y.
func paintTower(c *render.Canvas, x, y int, lit bool, tick int) {
	if lit {
		sweep := game.Wave(tick+2*second, 12*second, game.Px(22)).Int()
		for spread := 8; spread <= 32; spread += 8 {
			c.Polygon(amber.WithAlpha(30), x, y, width, y+30+sweep-spread, width, y+30+sweep+spread)
			c.Polygon(amber.WithAlpha(24), x, y, 0, y-10-sweep/3-spread/3, 0, y-10-sweep/3+spread/3)
		}
	}
	c.Put(farthingRock(), x+4, y+146)
	for down := 10; down < 92; down++ {
		half, paint := 8+down/10, &chalk
		if down/16%2 == 1 {
			paint = &flesh
		}
		for dx := -half; dx <= half; dx++ {
			c.Plot(x+dx, y+down, paint.at(62-48*dx/half-20*dx*dx/(half*half), dx, down))
		}
	}
	c.Fill(render.Rect(x+14, y+76, 26, 17), chalk[1])
	c.Polygon(flesh[2], x+12, y+77, x+18, y+66, x+38, y+66, x+44, y+77)
	for _, window := range [...][2]int{{-2, 36}, {-2, 66}, {21, 81}, {31, 81}} {
		c.Fill(render.Rect(x+window[0]-1, y+window[1]-1, 6, 8), night)
		c.Fill(render.Rect(x+window[0], y+window[1], 4, 6), amber)
	}
	c.Fill(render.Rect(x-13, y+8, 27, 3), brass[2])
	if !lit {
		c.Polygon(frost[1], x-8, y+8, x-8, y-3, x-4, y+4, x, y+1, x+4, y+6, x+9, y-1, x+9, y+8)
		return
	}
	c.Fill(render.Rect(x-8, y-7, 17, 15), amber)
	for dx := -8; dx <= 8; dx += 8 {
		c.Fill(render.Rect(x+dx, y-7, 1, 15), brass[1])
	}
	c.Polygon(flesh[2], x-12, y-6, x, y-19, x+13, y-6)
	c.Glow(x, y, 30, render.White.WithAlpha(190))
}

func paintConvoy(c *render.Canvas, x, y, tick int) {
	for i := range 5 {
		shipX, shipY := x+26*i, y-9*i+i%2*16+bob(tick+40*i, 2)
		c.Polygon(chalk[1], shipX-9, shipY, shipX-4, shipY-3, shipX+9, shipY-3, shipX+9, shipY+3, shipX-5, shipY+3)
		c.Fill(render.Rect(shipX+3, shipY-6, 4, 3), chalk[2])
		for crate := range 3 {
			c.Fill(render.Rect(shipX-4+4*crate, shipY-1, 3, 2), tints[1+(i+crate)%5])
		}
		c.Glow(shipX+11, shipY, 5, ice)
	}
}

// scatter paints some of a kind, tumbling past.
func scatter(c *render.Canvas, k kind, count, slide, tick int) {
	random := game.Rand(k)
	for i := range count {
		const lap = width + 60 // which wraps out of sight
		s := small - size(i*3/count)
		x := (random.Below(lap)+lap-slide*(3-int(s))/3%lap)%lap - 30
		c.Put(shaded[k][s][(i*5+tick/12)%spinFrames](), x, random.Between(14, 190))
	}
}

func paintLighthouse(c *render.Canvas, tick int) {
	paintSky(c, 0, 0)
	c.Put(planet(), 268, 40)
	paintConvoy(c, 190, 140, tick)
	paintTower(c, 84, 46, true, tick)
}

func paintTheft(c *render.Canvas, tick int) {
	paintSky(c, 0, 0)
	c.Put(planet(), 268, 40)
	paintTower(c, 84, 46, false, tick)
	c.Fill(c.Bounds(), night.WithAlpha(110))
	paintBird(c, 204, 76+bob(3*tick, 4), 2, game.Wave(tick, second, game.Px(24)).Int())
}

func paintLaunch(c *render.Canvas, tick int) {
	paintSky(c, 0, 6*tick)
	scatter(c, rubble, 12, 2*tick, tick)
	paintTug(c, 180, 88+bob(tick, 4), 4, 70, tick)
}

func paintFeather(c *render.Canvas, tick int) {
	scenery.Ice.Draw(c, 3, tick)
	scatter(c, shard, 9, tick/5, tick)
	c.Put(iceberg(), 226, 132)
	c.Polygon(frost[0], 228, 134, 180, 78, 168, 14, 214, 56)
	c.Polygon(chalk[2], 188, 56, 175, 50, 168, 14, 196, 40)
	for barb := range 8 {
		x, y := 180+6*barb, 38+12*barb
		c.Line(x, y, x-12+barb, y-2, frost[2])
		c.Line(x, y, x+7-barb/2, y-11, frost[2])
		c.Disc(x, y, 1, brass[3])
	}
	c.Line(228, 134, 168, 14, chalk[3])
	y := 84 + bob(tick, 3)
	c.Polygon(amber.WithAlpha(45), 104, y+3, width, y-90, width, y+100)
	paintTug(c, 74, y, 2, 12, tick)
}

func paintIceAhead(c *render.Canvas, tick int) {
	scenery.IceAhead(c, tick)
	paintTug(c, 62, 70+bob(tick, 3), 2, 22, tick)
}

func paintGarden(c *render.Canvas, tick int) {
	scenery.GardenShip(c, tick)
	paintTug(c, 56, 70+bob(tick, 3), 2, 12, tick)
}

// paintHoard paints the nest: girders, gears and dead lamps.
func paintHoard(c *render.Canvas, x, y int) {
	c.Put(bigGyre(), x-62, y+8)
	c.Put(bigGyre(), x+70, y+16)
	c.Oval(x, y+24, 84, 30, stone[0])
	random := game.Rand(5)
	for i := range 220 {
		dx := random.Between(-84, 84)
		at := game.At(x+dx, y+random.Between(6, 54)-dx*dx/400)
		fromX, fromY := at.Pixel()
		toX, toY := at.Add(game.Degrees(90 - dx/3 + random.Between(-25, 25)).Times(game.Px(random.Sign() * 26))).Pixel()
		c.Line(fromX, fromY, toX, toY, [...]render.Color{stone[1], stone[2], brass[1], chalk[0]}[i%4])
		if i%7 == 0 {
			c.Disc(fromX, fromY, 3, chalk[0])
			c.Plot(fromX-1, fromY-1, chalk[3])
			c.Fill(render.Rect(fromX-1, fromY+3, 3, 2), brass[2])
		}
	}
}

func paintNest(c *render.Canvas, tick int) {
	scenery.Nest.Draw(c, 0, tick)
	scatter(c, gazer, 6, tick/6, tick)
	c.Glow(208, 84, 110, amber.WithAlpha(70))
	paintBird(c, 208, 78+bob(tick, 2), 2, 20+bob(tick, 8))
	paintHoard(c, 208, 112)
	paintTug(c, 40, 110+bob(tick, 3), 1, 8, tick)
}

func paintMercy(c *render.Canvas, tick int) {
	scenery.Nest.Draw(c, 0, tick)
	paintBird(c, 220, 92, 2, -55)
	paintHoard(c, 220, 126)
	y := 70 + bob(tick, 3)
	c.Polygon(amber.WithAlpha(45), 104, y+3, width, y-50, width, y+90)
	paintTug(c, 74, y, 2, 10, tick)
}

func paintHomecoming(c *render.Canvas, tick int) {
	paintSky(c, 0, 0)
	c.Put(planet(), 268, 40)
	paintConvoy(c, 166, 150, tick)
	paintTower(c, 84, 56, true, tick)
	paintWings(c, 84, 24, 1, bob(tick, 10)-20)
	c.Put(sprites["magpie"][0], 84, 24)
	paintTug(c, 32, 112+bob(tick, 2), 1, 0, tick)
}
