package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	summerLeaves = paint.Ramp{0x16342c, 0x225234, 0x30703a, 0x4a8e40, 0x6eaa48, 0x9cc45c}
	limeLeaves   = paint.Ramp{0x24402a, 0x3e6630, 0x5c8836, 0x7ea63e, 0xa4c050, 0xc4d470}
	petals       = paint.Ramp{0x4c2c44, 0x844868, 0xb06884, 0xcc8c9c, 0xe0b0b4}
)

var meadow = look{
	ground:   paint.Ramp{0x28543c, 0x366a40, 0x448044, 0x549048, 0x66a04c, 0x7cb054, 0x98c060},
	road:     paint.Ramp{0x483428, 0x705236, 0x927048, 0xaa8856, 0xba9a64, 0xccb07c},
	mud:      mire,
	water:    pond,
	stone:    granite,
	shadow:   render.RGBA(14, 40, 48, 74),
	relief:   turf,
	grassy:   true,
	tall:     []paint.Drawing{oak(summerLeaves), oak(summerLeaves), oak(limeLeaves), birch(limeLeaves), oak(summerLeaves), fir(evergreen, nil)},
	low:      []paint.Drawing{bush(summerLeaves, 0xd06058), bush(limeLeaves, 0xe0dcc0), boulder(granite, granite, 42), bush(summerLeaves, 0xdcc450), reeds(limeLeaves, 0x9880c8)},
	blossoms: paint.Ramp{0xdcdcc0, 0xdcc450, 0xd08898, 0x90a8dc},
	dress:    dressMeadow,
}

func dressMeadow(s *site) {
	foot := s.landmark(windmill, 0, 4)
	hub := foot.Add(image.Pt(0, -40))
	s.reserve(image.Rectangle{hub, hub}.Inset(-28))
	s.life = append(s.life, cycle(hub, 15, 6, func(n int) paint.Cutout { return paint.Cut(sails, 30, paint.Pen{Degrees: n * 6}) }))

	s.sow(s.clearing(446, 160, 56, 44), wheat, 3)
	s.sow(s.clearing(44, 150, 46, 36), gourd(limeLeaves), 8)
	home := s.settle(cottage(straw), 190, 60)
	s.life = append(s.life, smoke(home.Add(image.Pt(7, -30)), 3, plaster.Color(5)))
	s.settle(haystack, 222, 62)
	s.settle(stump, 110, 200)
	s.settle(oak(petals), 158, 56)
	s.settle(oak(petals), 300, 170)

	pen := s.clearing(372, 292, 84, 34)
	s.fence(pen.Min.X, pen.Max.X, pen.Min.Y+6)
	s.fence(pen.Min.X, pen.Max.X, pen.Max.Y+2)
	for i := range 3 {
		s.stroll("sheep", pen.Min.Add(image.Pt(10+i*24, 18+i%2*8)), 14, 9)
	}
	s.roam("sheep", 290, 200, 12, 9)
	s.roam("hen", 230, 78, 10, 5)

	water := middle(s.extent(chart.Water))
	s.floatLilies(5)
	s.fringe(reeds(summerLeaves, 0x70482c), 900)
	s.stroll("duck", water.Add(image.Pt(-12, -8)), 22, 10)
	s.stroll("duck", water.Add(image.Pt(-9, 12)), 18, 12)
	s.life = append(s.life,
		butterfly(image.Pt(70, 140), 0xe8dc90),
		butterfly(image.Pt(290, 190), 0xe0e4e8),
		butterfly(image.Pt(200, 90), 0xe0a060),
		butterfly(image.Pt(420, 200), 0xa0c0f0))
}

func windmill(f *paint.Figure, p paint.Pen) {
	tower := p.Symmetric("M0 -38 L9 -38 L14 -2 Q8 2 0 2")
	f.Outline(tower, plaster)
	f.Paint(tower, plaster, func(x, y int) int { return 180 - (x-p.X+4)*(x-p.X+4)/3 + grain(x/3, y/2)/6 })
	plinth := p.Box(-15, -9, 30, 12).Within(tower)
	f.Dye(plinth, granite)
	f.Texture(plinth, func(x, y int) int { return bricks(x, y, 5, 3) })
	f.Plate(p.Symmetric("M0 -11 Q3 -11 3 -7 L3 2 L0 2"), timber, 120)
	window(f, p.Box(-1, -23, 3, 4))
	roof := p.Symmetric("M0 -52 Q9 -48 12 -37 Q6 -34 0 -34")
	f.Solid(roof, tiles)
	f.Texture(roof, func(x, y int) int { return bricks(x, y, 4, 3) })
}

func sails(f *paint.Figure, p paint.Pen) {
	for i := range 4 {
		arm := p.Joint(0, 0, i*90)
		cloth := arm.Box(0, -27, 8, 20)
		f.Outline(cloth, timber)
		f.Fill(cloth, plaster, 230)
		f.Fill(arm.Line("M0 -22 L7 -22 M0 -17 L7 -17 M0 -12 L7 -12"), plaster, 110)
		f.Fill(arm.Stroke("M0 0 L0 -28", 2, 2), timber, 80)
	}
	f.Solid(p.Disc(0, 0, 2), timber)
}
