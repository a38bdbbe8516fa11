package rapid

import (
	"upright/gamestate/game"
	"upright/gamestate/invaders/art"
	"upright/render"
	"upright/render/cache"
)

// palette colours a place. It is kept dark, so that the game stands out from it.
type palette struct {
	zenith, horizon render.Color
	land            render.Color // the nearest; what is further off fades into the horizon
	light           render.Color // of its sun or moon, and of its lamps
}

func colors(zenith, horizon, land, light uint32) palette {
	return palette{render.RGB(zenith), render.RGB(horizon), render.RGB(land), render.RGB(light)}
}

// haze is the colour of land at a distance, from 0 to 255.
func (p palette) haze(distance uint8) render.Color { return p.land.Mix(p.horizon, distance) }

// place is a landscape. Its sky and land are painted once, and whatever moves is
// computed from the clock.
type place struct {
	sky, land       func(*render.Canvas, palette)
	behind, inFront func(c *render.Canvas, p palette, clock int) // the land
}

// scenery is a place in one palette.
type scenery struct {
	name string
	place
	palette
	painted func() backdrop
}

// tour has the scenery of each level. After the last it starts again.
var tour = [...]*scenery{
	newScenery("Windmill Downs", downs, colors(0x0c0c30, 0x70384c, 0x0c1418, 0xc88850)),
	newScenery("Lantern City", city, colors(0x040818, 0x243c70, 0x080c1c, 0xb09858)),
	newScenery("Red Mesa", mesa, colors(0x180828, 0x803c24, 0x200c10, 0xb88060)),
	newScenery("The Glacier", glacier, colors(0x020814, 0x143c54, 0x0c1830, 0x38b088)),
	newScenery("Beacon Point", coast, colors(0x080c1c, 0x3c4864, 0x060e1c, 0xa8a888)),
	newScenery("Owl Wood", forest, colors(0x041014, 0x245044, 0x04100c, 0x88a880)),
	newScenery("Mount Cinder", volcano, colors(0x100408, 0x5c1818, 0x100810, 0xc04818)),
	newScenery("Far Side", moon, colors(0x020208, 0x201848, 0x14142c, 0x8878b0)),
	newScenery("Downs by Moonlight", downs, colors(0x020414, 0x1c3460, 0x040c14, 0x8898b8)),
	newScenery("City at Dawn", city, colors(0x181038, 0x784050, 0x140c20, 0xb88868)),
	newScenery("Cold Mesa", mesa, colors(0x040418, 0x303070, 0x100c24, 0x8890c0)),
	newScenery("Rose Glacier", glacier, colors(0x0c0418, 0x48245c, 0x181030, 0xb04890)),
	newScenery("Beacon at Sunset", coast, colors(0x1c0c24, 0x78402c, 0x140c1c, 0xc09860)),
	newScenery("Autumn Wood", forest, colors(0x140810, 0x60401c, 0x140a06, 0xb88848)),
	newScenery("Blue Cinder", volcano, colors(0x040410, 0x182860, 0x080814, 0x3880d0)),
	newScenery("Their World", moon, colors(0x080208, 0x401430, 0x24101c, 0x60a060)),
}

// backdrop is what does not move.
type backdrop struct {
	sky  *render.Canvas
	land *render.Layer
}

func newScenery(name string, where place, p palette) *scenery {
	paint := func() backdrop {
		sky := render.NewCanvas(art.Width, art.Height)
		paintAir(sky, p)
		where.sky(sky, p)
		land := render.NewCanvas(art.Width, art.Height)
		where.land(land, p)
		paintGround(land, p)
		return backdrop{sky, render.NewLayer(land)}
	}
	return &scenery{name: name, place: where, palette: p, painted: cache.Value(paint)}
}

func sceneryOf(level int) *scenery { return tour[(level-1)%len(tour)] }

func (s *scenery) draw(c *render.Canvas, clock int) {
	still := s.painted()
	for y := range min(c.H, still.sky.H) {
		copy(c.Row(y), still.sky.Row(y))
	}
	twinkle(c, clock)
	s.behind(c, s.palette, clock)
	c.BlitLayer(still.land, 0, 0)
	s.inFront(c, s.palette, clock)
}

// twinkle paints the stars that brighten and dim.
func twinkle(c *render.Canvas, clock int) {
	random := game.Rand(3)
	for range 14 {
		x, y := random.Below(c.W), random.Between(34, 130)
		period := random.Between(110, 260)
		glint := 70 + game.Wave(clock+x, period, game.Px(60)).Int()
		c.Plot(x, y, slate.WithAlpha(uint8(glint+60)))
		c.Fill(render.Rect(x-1, y, 3, 1), slate.WithAlpha(uint8(glint/3)))
		c.Fill(render.Rect(x, y-1, 1, 3), slate.WithAlpha(uint8(glint/3)))
	}
}
