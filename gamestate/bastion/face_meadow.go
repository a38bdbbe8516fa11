package bastion

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	daySkyRamp  = paint.Ramp{0x2458b8, 0x2c6cd0, 0x3c88e4, 0x54a4f0, 0x74c0f8, 0xa0d8f4, 0xd0ecec, 0xf8f4d0}
	farHillRamp = paint.Ramp{0x60a498, 0x70b49c, 0x88c4a0}
	midHillRamp = paint.Ramp{0x50a070, 0x68b470, 0x88c878, 0xa8d888}
	meadowRamp  = paint.Ramp{0x1c4c48, 0x286844, 0x388444, 0x50a044, 0x70b848, 0x98d058, 0xc0e470}
	dirtRamp    = paint.Ramp{0x845434, 0xac7c48, 0xcca060, 0xe4c07c, 0xf4dca0}
)

// castShadow is what a thing that stands on the meadow lays over the grass.
var castShadow = render.RGB(0x143040).WithAlpha(90)

func paintDaySky(c *render.Canvas, horizon int) {
	daySkyRamp.Wash(c, func(_, y int) int { return 255 * y / horizon })
}

// paintMeadow paints the land from the mountains on the horizon down to the bottom edge.
func paintMeadow(c *render.Canvas, horizon, seed int) {
	paint.Tile(c, faceSprite("mountains"), 47*seed, horizon-38)
	paintHill(c, paint.Hills(seed, horizon+4, 12, 44), farHillRamp)
	ridge := paint.Hills(seed+2, horizon+16, 14, 60)
	random := game.Rand(seed)
	for x := 0; x < c.W; x += random.Between(12, 48) {
		paint.Stand(c, faceSprite("copse"), image.Pt(x, ridge(x)+4))
	}
	paintHill(c, ridge, midHillRamp)
	paintGrass(c, paint.Hills(seed+4, horizon+26, 10, 90), seed)
}

// paintHill paints as much of a hill as shows above the next one.
func paintHill(c *render.Canvas, skyline func(x int) int, ramp paint.Ramp) {
	const depth = 32
	for x := range c.W {
		top := skyline(x)
		for down := range depth {
			c.Plot(x, top+down, ramp.Band(x, top+down, 255-18*down))
		}
	}
}

// paintGrass paints the nearest field, whose patches and blades grow towards the viewer.
func paintGrass(c *render.Canvas, skyline func(x int) int, seed int) {
	level := func(x, down int) int {
		patch := paint.Mottle(seed, 4096+(x-c.W/2)*500/(down+50), 5000*down/(down+90))
		return 190 - 175*down/(down+70) + patch/4
	}
	for x := range c.W {
		top := skyline(x)
		for y := top; y < c.H; y++ {
			ragged := paint.Mottle(seed, 150*x, 60*y) / 16 // breaks the edge of a patch into blades
			c.Plot(x, y, meadowRamp.Cel(level(x, y-top)+ragged))
		}
		c.Plot(x, top, meadowRamp.Cel(255))
	}
	random := game.Rand(seed)
	for range c.W * c.H / 130 {
		x, y := random.Below(c.W), random.Below(c.H)
		down := y - skyline(x)
		if down < 6 {
			continue
		}
		blade := meadowRamp.Cel(level(x, down) + 45*random.Sign())
		tall := min(down/24, 3)
		c.Line(x, y, x, y-tall-1, blade)
		c.Line(x-1, y, x-2, y-tall, blade)
		c.Line(x+2, y, x+3, y-tall, blade)
		if random.OneIn(5) && down > 16 {
			paint.Stand(c, faceSheet()["flower"][random.Below(3)], image.Pt(x, y+3))
		}
	}
}

// paintDirtRoad paints a road that is sunk a little below the grass.
func paintDirtRoad(c *render.Canvas, road paint.Shape) {
	for x, y := range road.Pixels() {
		ragged := paint.Noise(3, x+c.W, 2) / 90
		switch {
		case !road.Has(x, y-ragged), !road.Has(x, y+ragged):
		case !road.Has(x, y-ragged-1):
			c.Plot(x, y, meadowRamp.Color(1))
		case !road.Has(x, y-ragged-3):
			c.Plot(x, y, dirtRamp.Color(1))
		default:
			c.Plot(x, y, dirtRamp.Cel(125+paint.Mottle(5, 14*(x+c.W), 60*y)/3))
		}
	}
	random := game.Rand(c.W)
	for range c.W * c.H / 90 {
		x, y := random.Below(c.W), random.Below(c.H)
		if road.Has(x, y-5) && road.Has(x, y+4) {
			size := random.Between(1, 3)
			c.Fill(render.Rect(x, y, size, 1), dirtRamp.Color(4))
			c.Fill(render.Rect(x, y+1, size+1, 1), dirtRamp.Color(1))
		}
	}
}

// paintGloom lays the storm's shadow over the land, deepest at the right edge.
func paintGloom(c *render.Canvas, horizon int) {
	const reach = 190
	shade := render.RGB(0x202858)
	for y := horizon - 38; y < c.H; y++ {
		row := c.Row(y)
		for x := max(c.W-reach, 0); x < c.W; x++ {
			depth := (x-c.W+reach)*3/4 - max(y-horizon, 0)/2 + paint.Mottle(9, 5*x, 22*y)/8 - 16
			if row[x] != 0 && depth > 0 {
				row[x] = row[x].Mix(shade, uint8(depth/24*24))
			}
		}
	}
}

// faceProp is a still sprite, placed by the middle of its foot.
type faceProp struct {
	name string
	x, y int
}

// paintProps paints each prop in turn, over its shadow if it stands above the ground.
func paintProps(c *render.Canvas, props []faceProp) {
	for _, prop := range props {
		sprite := faceSprite(prop.name)
		if prop.name != "pond" {
			c.Oval(prop.x+3, prop.y-2, sprite.W*2/5, 1+sprite.W/20, castShadow)
		}
		paint.Stand(c, sprite, image.Pt(prop.x, prop.y))
	}
}
