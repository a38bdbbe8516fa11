package bastion

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

// siegePlan places the title picture, in which a question shields the castle from the
// Chicken's fire. Whatever stands is placed by the middle of its foot.
type siegePlan struct {
	horizon      int
	cloud, storm image.Point
	road         string // a drawing for paint.Pen
	props        []faceProp

	castle, shield, chicken image.Point
	goblin, kitty           image.Point
	slime, smallSlime       image.Point
	bee                     image.Point
	questions               [2]image.Point
}

var wideSiege = siegePlan{
	horizon: 120,
	cloud:   image.Pt(40, 122), storm: image.Pt(220, 120),
	road: "M34 162 L58 162 C80 170 130 160 180 154 C230 148 280 148 322 148 L322 182 C270 180 220 180 170 184 C110 190 46 188 34 162",
	props: []faceProp{
		{"freeze", 114, 166}, {"bush", 4, 174}, {"defense", 106, 188}, {"pond", 150, 234}, {"sniper", 16, 246},
		{"basic", 60, 234}, {"rock", 232, 232}, {"tuft", 96, 216}, {"tuft", 240, 228},
	},
	castle: image.Pt(48, 166), shield: image.Pt(128, 96), chicken: image.Pt(262, 176),
	goblin: image.Pt(194, 176), kitty: image.Pt(216, 208),
	slime: image.Pt(148, 166), smallSlime: image.Pt(140, 184),
	bee:       image.Pt(296, 40),
	questions: [2]image.Point{{101, 82}, {88, 72}},
}

var tallSiege = siegePlan{
	horizon: 150,
	cloud:   image.Pt(4, 156), storm: image.Pt(150, 154),
	road: "M32 232 L56 232 C90 244 130 226 170 216 C200 208 220 204 242 202 L242 240 C200 244 170 254 130 258 C80 262 42 254 32 232",
	props: []faceProp{
		{"sniper", 106, 222}, {"freeze", 100, 256}, {"defense", 128, 260}, {"pond", 128, 304},
		{"basic", 36, 298}, {"rock", 186, 286}, {"tuft", 72, 306}, {"tuft", 198, 290},
	},
	castle: image.Pt(44, 238), shield: image.Pt(62, 108), chicken: image.Pt(182, 180),
	goblin: image.Pt(178, 240), kitty: image.Pt(218, 228),
	slime: image.Pt(138, 232), smallSlime: image.Pt(206, 246),
	bee:       image.Pt(136, 166),
	questions: [2]image.Point{{30, 90}, {16, 108}},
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

	ground := render.NewCanvas(w, h)
	paintMeadow(ground, s.horizon, 3)
	paintDirtRoad(ground, paint.Pen{}.Path(s.road))
	paintGloom(ground, s.horizon)

	land := render.NewCanvas(w, h)
	paint.Stand(land, faceSprite("big-cloud"), s.cloud)
	paint.Stand(land, faceSprite("storm"), s.storm)
	land.Blit(ground, 0, 0)
	paintProps(land, []faceProp{{"castle", s.castle.X, s.castle.Y}})
	paintProps(land, s.props)
	land.Oval(s.chicken.X, s.chicken.Y-3, 42, 5, castShadow)
	land.Oval(s.goblin.X-3, s.goblin.Y-3, 18, 3, castShadow)
	land.Oval(s.kitty.X, s.kitty.Y-2, 18, 2, castShadow)
	ferns := faceSprite("ferns")
	land.Blit(ferns, -14, h-ferns.H+26)
	land.Blit(ferns.Flipped(), w-ferns.W, h-ferns.H)
	s.land = render.NewLayer(land)
	s.glow = render.NewLayer(paint.Halo(shieldGlowRadius, render.RGB(0xfff0a0).WithAlpha(230)))
	return s
})

func illustrate(c *render.Canvas, tick int, calm bool) {
	s := siegeFor(c)
	sheet := faceSheet()
	copy(c.Pix, s.sky.Pix)
	cloud := sheet["cloud"][0]
	for i := range 2 {
		c.Blit(cloud, paint.Wrap(50+150*i+tick/(14+5*i), c.W+cloud.W)-cloud.W, 4+22*i)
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
	drawHop(c, sheet["slime"], s.slime, tick)
	drawHop(c, sheet["small-slime"], s.smallSlime, tick+23)
	c.Put(sheet["bee"][tick/4%2], s.bee.X+paint.Swing(tick, 190, 5), s.bee.Y+paint.Swing(tick, 83, 3))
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

// drawShield draws the fire, the shield that stops it, and the questions behind it.
func (s *siege) drawShield(c *render.Canvas, tick int, calm bool) {
	at := s.shield.Add(image.Pt(0, paint.Swing(tick, 150, 2)))
	c.BlitLayer(s.glow, at.X-shieldGlowRadius, at.Y-shieldGlowRadius)
	fireTick := tick
	if calm {
		fireTick /= 4
	}
	drawFire(c, s.chicken.Add(chickenMouth), at.Add(image.Pt(10, 0)), fireTick)
	c.Put(faceSprite("shield"), at.X, at.Y)
	for i, mark := range s.questions {
		c.Put(faceSprite("question"), mark.X, mark.Y+paint.Swing(tick+45*i, 110, 3))
	}
	paint.Sparkle(c, at.X-13, at.Y-16, 3+paint.Swing(tick, 120, 3), render.White)
}
