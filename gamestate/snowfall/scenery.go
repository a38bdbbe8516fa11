package snowfall

import (
	"sync"

	"upright/assets"
	"upright/gamestate/game"
	"upright/render"
)

var (
	ink    = render.RGB(0x201838)
	snow   = render.RGB(0xf0f8ff)
	shade  = render.RGB(0xa8c0e8)
	gold   = render.RGB(0xffe060)
	frost  = render.RGB(0x78d8f8)
	timber = render.RGB(0x8c5838)
	rock   = render.RGB(0x484068)
	berry  = render.RGB(0xf04848)
)

var sprites = func() render.Sheet {
	sheet := render.MustParseSheet(assets.SnowfallSprites)
	for _, name := range []string{"idle", "run", "jump", "fall", "snowball", "hare", "owl", "star", "life", "left-star", "right-star", "sack"} {
		for i, frame := range sheet[name] {
			sheet[name][i] = frame.Outlined(ink)
		}
	}
	return sheet
}()

const flakeTurns = 24

var (
	mirrored = sync.OnceValue(func() map[*render.Canvas]*render.Canvas {
		flipped := map[*render.Canvas]*render.Canvas{}
		for _, frames := range sprites {
			for _, frame := range frames {
				flipped[frame] = frame.Flipped()
			}
		}
		return flipped
	})
	flakeSprites = sync.OnceValue(func() (bySize [len(flakeReach)][]*render.Canvas) {
		for size, reach := range flakeReach {
			for turn := range flakeTurns {
				bySize[size] = append(bySize[size], paintFlake(reach, game.Degrees(360*turn/flakeTurns)))
			}
		}
		return bySize
	})
	tumbleSprites = sync.OnceValue(func() []*render.Canvas { return sprites["fall"][0].Turns(12) })
)

// paintFlake gives the smallest four arms, since six would run together.
func paintFlake(reach int, angle game.Angle) *render.Canvas {
	c, arms := render.NewCanvas(2*reach+1, 2*reach+1), min(4*reach, 6)
	for arm := range arms {
		dx, dy := (angle + game.Degrees(360*arm/arms)).Times(game.Px(reach)).Pixel()
		c.Line(reach, reach, reach+dx, reach+dy, render.White)
	}
	return c
}

type sky struct {
	top, horizon uint32
	aurora       bool
}

// sway is the most that a layer shifts as the hero crosses the stage.
const sway = 12

// layers is a stage's picture, from the back.
type layers struct {
	sky           *render.Canvas
	hills, ground *render.Layer
}

// hillsHeight is how far up the picture the hills may reach.
const hillsHeight = height / 2

func paintLayers(s *stage) layers {
	random := game.Rand(s.section)
	sky := paintSky(s, &random)
	hills := paintHills(s, &random)
	ground := paintGround(s, &random)
	return layers{sky, render.NewLayer(hills), render.NewLayer(ground)}
}

func paintSky(s *stage, random *game.Rand) *render.Canvas {
	c := render.NewCanvas(width+sway, height)
	top, horizon := render.RGB(s.sky.top), render.RGB(s.sky.horizon)
	c.Clear(horizon)
	c.Gradient(render.Rect(0, 0, c.W, 170), top, horizon)
	if s.sky.aurora {
		paintAurora(c, random)
	}
	x, y := 40+31*s.section, 44+3*(s.section-4)*(s.section-4)/2
	c.Glow(x, y, 44, snow.WithAlpha(70))
	c.Disc(x, y, 11, snow.Mix(horizon, 110))

	for far, color := range [...]render.Color{horizon.Mix(top, 110), horizon.Mix(top, 190)} {
		for x := -20; x < width+40; x += random.Between(44, 76) {
			paintPeak(c, x, random.Between(84, 112)+34*far, color, random)
		}
	}
	return c
}

func paintHills(s *stage, random *game.Rand) *render.Canvas {
	c := render.NewCanvas(width+sway, hillsHeight)
	top, horizon := render.RGB(s.sky.top), render.RGB(s.sky.horizon)
	for near, color := range [...]render.Color{top.Mix(ink, 70), top.Mix(ink, 150)} {
		for x := range c.W {
			ridge := 62 + 28*near + game.Wave(x+70*near+40*s.section, 230-60*near, game.Px(9)).Int()
			c.Fill(render.Rect(x, ridge, 1, height), color)
			if random.OneIn(13) {
				paintPine(c, x, ridge+3, random.Between(3, 5)+near, color, color.Mix(horizon, 80))
			}
		}
	}
	return c
}

func paintGround(s *stage, random *game.Rand) *render.Canvas {
	c := render.NewCanvas(width, height)
	for row := range s.rows {
		for column := range s.columns {
			paintTile(c, s, column, row, random)
		}
	}
	return c
}

func paintAurora(c *render.Canvas, random *game.Rand) {
	for x := range c.W {
		hem := 70 + (game.Wave(x, 210, game.Px(16)) + game.Wave(x, 67, game.Px(5))).Int()
		tall := random.Between(36, 48)
		for up := range tall {
			c.Plot(x, hem-up, render.RGB(0x50f0b0).Mix(render.RGB(0x9050f0), uint8(5*up)).WithAlpha(uint8(min(20*up, 80*(tall-up)/tall))))
		}
	}
}

func paintPeak(c *render.Canvas, x, y int, color render.Color, random *game.Rand) {
	const drop = 130
	kink := random.Between(-6, 8)
	c.Polygon(color, x, y, x+drop, y+drop+30, x-drop, y+drop+30)
	c.Polygon(color.Mix(snow, 70), x, y, x+18, y+22, x+9, y+17, x+4, y+26, x-4, y+18, x-10, y+24, x-16, y+20)
	c.Polygon(ink.WithAlpha(34), x, y, x+drop, y+drop+30, x+20, y+drop+30, x+kink, y+40, x+5, y+18)
}

func paintPine(c *render.Canvas, x, y, tiers int, color, dusting render.Color) {
	for tier := range tiers {
		half, base := 2+3*(tiers-tier)/2, y-5*tier
		c.Polygon(color, x-half, base, x, base-9, x+half+1, base)
		c.Line(x-half+1, base-2, x-1, base-6, dusting)
	}
}

func paintTile(c *render.Canvas, s *stage, column, row int, random *game.Rand) {
	x, y := column*tile, row*tile
	r := render.Rect(x, y, tile, tile)
	switch s.at(column, row) {
	case '#':
		c.Fill(r, rock.Mix(ink, 110))
		for stone := range 4 {
			color := rock.Mix(shade, uint8(random.Below(40)))
			c.Oval(x+4+stone%2*7+stone/2, y+3+stone/2*8, 3, 3, color)
			c.Fill(render.Rect(x+3+stone%2*7+stone/2, y+stone/2*8, 3, 1), color.Mix(shade, 70))
		}
		if !isSolid(s.at(column, row-1)) {
			paintSnow(c, x, y, tile, 3, random)
		}
	case 'i':
		c.Gradient(r, frost.Mix(snow, 110), render.RGB(0x3878c8))
		c.Frame(r, frost)
		c.Fill(render.Rect(x, y, tile, 1), snow)
		c.Line(x+3, y+9, x+8, y+4, snow)
		c.Line(x+7, y+11, x+12, y+6, frost.Mix(snow, 130))
	case '=':
		c.Fill(render.Rect(x, y, tile, 8), ink)
		c.Gradient(render.Rect(x, y+1, tile, 6), timber.Mix(gold, 50), timber.Mix(ink, 50))
		c.Fill(render.Rect(x+random.Below(9), y+5, 6, 1), timber.Mix(ink, 130))
		c.Fill(render.Rect(x+random.Below(tile), y+8, 1, random.Between(2, 4)), frost)
		paintSnow(c, x, y, tile, 1, random)
	case '^':
		for spike, tall := range [...]int{8, 12, 9} {
			left := x + 5*spike
			c.Polygon(ink, left-1, y+tile, left+3, y+tile-tall-3, left+7, y+tile)
			c.Polygon(frost, left, y+tile, left+3, y+tile-tall, left+6, y+tile)
			c.Line(left+2, y+tile-1, left+3, y+tile-tall+1, snow)
		}
	}
}

func paintSnow(c *render.Canvas, x, y, across, deep int, random *game.Rand) {
	for dx := 0; dx < across; dx += 2 {
		depth := deep + random.Below(3)
		c.Fill(render.Rect(x+dx, y, 2, depth+1), shade)
		c.Fill(render.Rect(x+dx, y, 2, depth), snow)
	}
}
