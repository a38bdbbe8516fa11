package bastion

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// siegePlan places the title picture, in which a question shields the castle from the
// Chicken's fire. Whatever stands is placed by the middle of its foot.
type siegePlan struct {
	horizon int
	clouds  []image.Point
	road    string // a drawing for paint.Pen
	props   []faceProp

	castle, shield, chicken image.Point
	goblin, kitty           image.Point
	slimes, smallSlimes     []image.Point
	bees                    []image.Point
}

var wideSiege = siegePlan{
	horizon: 116,
	clouds:  []image.Point{{30, 100}, {290, 92}},
	road:    "M36 158 L60 158 C80 168 130 158 180 152 C230 146 280 146 322 146 L322 178 C270 176 220 178 170 182 C110 188 50 184 36 158",
	props: []faceProp{
		{"oak", 312, 146}, {"sniper", 108, 152}, {"bush", 4, 172}, {"freeze", 100, 190}, {"defense", 128, 186},
		{"basic", 26, 224}, {"rock", 226, 222}, {"bush", 304, 240}, {"bush", 280, 246}, {"bush", 8, 244}, {"tuft", 66, 232}, {"tuft", 250, 238},
	},
	castle: image.Pt(48, 164), shield: image.Pt(138, 94), chicken: image.Pt(262, 168),
	goblin: image.Pt(190, 174), kitty: image.Pt(282, 200),
	slimes:      []image.Point{{150, 166}},
	smallSlimes: []image.Point{{222, 180}},
	bees:        []image.Point{{296, 34}},
}

var tallSiege = siegePlan{
	horizon: 146,
	clouds:  []image.Point{{36, 132}, {214, 120}},
	road:    "M32 232 L56 232 C90 244 130 226 170 216 C200 208 220 204 242 202 L242 240 C200 244 170 254 130 258 C80 262 42 254 32 232",
	props: []faceProp{
		{"oak", 4, 182}, {"sniper", 106, 214}, {"freeze", 104, 252}, {"defense", 128, 258},
		{"basic", 22, 304}, {"rock", 190, 290}, {"bush", 226, 318}, {"bush", 204, 326}, {"bush", 4, 324}, {"tuft", 62, 314}, {"tuft", 170, 318},
	},
	castle: image.Pt(44, 238), shield: image.Pt(72, 114), chicken: image.Pt(182, 184),
	goblin: image.Pt(176, 238), kitty: image.Pt(218, 226),
	slimes:      []image.Point{{140, 232}},
	smallSlimes: []image.Point{{206, 244}},
	bees:        []image.Point{{22, 88}},
}

// siege is the title picture's plan with its still parts painted.
type siege struct {
	*siegePlan
	sky  *render.Canvas
	land *render.Layer
	glow *render.Layer
}

const shieldGlowRadius = 44

var siegeFor = paint.PerScreen(func(w, h int) *siege {
	s := &siege{siegePlan: &wideSiege, sky: render.NewCanvas(w, h)}
	if h > w {
		s.siegePlan = &tallSiege
	}
	paintDaySky(s.sky, s.horizon)

	land := render.NewCanvas(w, h)
	for _, foot := range s.clouds {
		paint.Stand(land, faceSprite("big-cloud"), foot)
	}
	paintMeadow(land, s.horizon, 3)
	paintDirtRoad(land, paint.Pen{}.Path(s.road))
	paintProps(land, []faceProp{{"castle", s.castle.X, s.castle.Y}})
	paintProps(land, s.props)
	land.Oval(s.chicken.X, s.chicken.Y-3, 42, 5, castShadow)
	land.Oval(s.goblin.X-3, s.goblin.Y-3, 18, 3, castShadow)
	land.Oval(s.kitty.X, s.kitty.Y-2, 18, 2, castShadow)
	s.land = render.NewLayer(land)
	s.glow = render.NewLayer(paint.Halo(shieldGlowRadius, render.RGB(0xfff0a0).WithAlpha(230)))
	return s
})

func illustrate(c *render.Canvas, tick int, calm bool) {
	s := siegeFor(c)
	sheet := faceSheet()
	copy(c.Pix, s.sky.Pix)
	cloud := sheet["cloud"][0]
	for i := range 3 {
		c.Blit(cloud, paint.Wrap(140*i+tick/(14+5*i), c.W+cloud.W)-cloud.W, 4+24*i)
	}
	c.BlitLayer(s.land, 0, 0)
	c.Blit(sheet["flag"][tick/8%4], s.castle.X-12, s.castle.Y-124)

	paint.Stand(c, paint.PingPong(sheet["chicken"], tick, 9), s.chicken)
	s.drawHorde(c, tick)
	s.drawShield(c, tick, calm)
	paint.Specks{Count: 14, DX: 5, DY: -1, Sway: 6, Top: s.horizon, Bottom: c.H}.Draw(c, render.RGB(0xfff8c0), tick)
}

func (s *siege) drawHorde(c *render.Canvas, tick int) {
	sheet := faceSheet()
	paint.Stand(c, sheet["kitty"][tick/24%2], s.kitty)
	paint.Stand(c, sheet["goblin"][tick/14%2], s.goblin)
	for i, foot := range s.slimes {
		drawHop(c, sheet["slime"], foot, tick+17*i)
	}
	for i, foot := range s.smallSlimes {
		drawHop(c, sheet["small-slime"], foot, tick+23+13*i)
	}
	for i, at := range s.bees {
		c.Put(sheet["bee"][tick/4%2], at.X+paint.Swing(tick+70*i, 190, 5), at.Y+paint.Swing(tick+30*i, 83, 3))
	}
}

// drawHop draws a slime that squats, stretches as it jumps, and lands. Its frames are from flat to tall.
func drawHop(c *render.Canvas, frames []*render.Canvas, foot image.Point, tick int) {
	const period = 56
	lift := paint.Swing(tick, period, frames[0].H/4)
	frame := frames[1]
	switch {
	case lift > 0:
		frame = frames[2]
	case lift < -frames[0].H/8:
		frame = frames[0]
	}
	c.Oval(foot.X, foot.Y-2, frame.W*2/5-max(lift, 0)/2, 2, castShadow)
	paint.Stand(c, frame, foot.Sub(image.Pt(0, max(lift, 0))))
}

// drawShield draws the fire, the shield that stops it, and the questions that fly off.
func (s *siege) drawShield(c *render.Canvas, tick int, calm bool) {
	at := s.shield.Add(image.Pt(0, paint.Swing(tick, 150, 2)))
	c.BlitLayer(s.glow, at.X-shieldGlowRadius, at.Y-shieldGlowRadius)
	fireTick := tick
	if calm {
		fireTick /= 3
	}
	drawFire(c, s.chicken.Add(chickenMouth), at.Add(image.Pt(12, 0)), fireTick)
	c.Put(faceSprite("shield"), at.X, at.Y)
	for i, offset := range [...]image.Point{{-26, -16}, {-23, 17}} {
		c.Put(faceSprite("question"), at.X+offset.X, at.Y+offset.Y+paint.Swing(tick+45*i, 110, 3))
	}
	paint.Sparkle(c, at.X-13, at.Y-16, 3+paint.Swing(tick, 120, 3), render.White)
}
