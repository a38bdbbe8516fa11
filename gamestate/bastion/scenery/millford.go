package scenery

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	mire       = paint.Ramp{0x281c1a, 0x3c2a20, 0x523828, 0x684a32, 0x80603e, 0xa08460}
	rustLeaves = paint.Ramp{0x3c1a20, 0x682824, 0x90382a, 0xb05030, 0xc8703a, 0xdc9450}
	goldLeaves = paint.Ramp{0x44281e, 0x7a4a22, 0xa46c26, 0xc08c30, 0xd4aa44, 0xe4c668}
	wineLeaves = paint.Ramp{0x2c1420, 0x501c2a, 0x742832, 0x983838, 0xb45444}
	slates     = paint.Ramp{0x1e2234, 0x343e58, 0x4a5872, 0x62748c, 0x8294a4}
)

var millford = look{
	ground:   paint.Ramp{0x40402c, 0x545230, 0x686434, 0x7a7438, 0x8c823c, 0x9e9044, 0xb4a454},
	road:     paint.Ramp{0x403030, 0x645046, 0x88725e, 0xa08a70, 0xb29e80, 0xc4b496},
	mud:      mire,
	water:    pond,
	stone:    granite,
	shadow:   render.RGBA(44, 24, 36, 74),
	relief:   turf,
	grassy:   true,
	paved:    true,
	flow:     3,
	tall:     []paint.Drawing{oak(rustLeaves), oak(goldLeaves), birch(goldLeaves), oak(rustLeaves), oak(wineLeaves), fir(evergreen, nil)},
	low:      []paint.Drawing{bush(rustLeaves, 0xe0b050), bush(goldLeaves, 0xa03030), boulder(granite, granite, 42), bush(wineLeaves, 0xc8703a), toadstool(rustLeaves, 32)},
	blossoms: paint.Ramp{0xb85830, 0xcc9438, 0x943828, 0xc47430},
	dress:    dressMillford,
}

func dressMillford(s *site) {
	foot := s.landmark(watermill, 6, -4)
	axle := foot.Add(image.Pt(-25, -10))
	s.reserve(image.Rectangle{axle, axle}.Inset(-14))
	s.life = append(s.life,
		cycle(axle, 9, 6, func(n int) paint.Cutout { return paint.Cut(millWheel, 15, paint.Pen{Degrees: -n * 5}) }),
		froth(axle.Add(image.Pt(0, 13))),
		smoke(foot.Add(image.Pt(11, -46)), 3, plaster.Color(5)))

	s.sow(s.clearing(130, 66, 64, 36), gourd(rustLeaves), 9)
	s.sow(s.clearing(420, 272, 60, 36), wheat, 3)
	s.settle(cottage(tiles), 72, 56)
	s.settle(haystack, 384, 286)
	s.settle(haystack, 176, 286)
	s.settle(stump, 380, 110)
	s.roam("hen", 340, 176, 12, 5)
	s.roam("hen", 150, 98, 14, 5)
	s.roam("fox", 170, 304, 26, 3)
	s.fringe(reeds(goldLeaves, 0x583424), 700)
	s.fringe(boulder(granite, granite, 36), 400)
	for _, at := range s.afloat(5) {
		if at.Y < axle.Y-24 || at.Y > axle.Y+24 {
			s.life = append(s.life, fish(at))
		}
	}
	s.weather = append(s.weather, falling(creatures()["leaf"], 22, s.look.blossoms))
}

func watermill(f *paint.Figure, p paint.Pen) {
	cellar := p.Box(-17, -13, 35, 13)
	f.Plate(cellar, granite, 150)
	f.Texture(cellar, func(x, y int) int { return bricks(x, y, 6, 3) })
	f.Plate(p.Box(-18, -26, 37, 13), plaster, 195)
	f.Fill(p.Line("M-18 -26 L-18 -14 L18 -14 L18 -26 M-9 -26 L-9 -14 M9 -26 L9 -14 M-17 -15 L-10 -23 M17 -15 L10 -23"), timber, 80)
	roof := p.Path("M-21 -25 L-16 -41 L17 -41 L22 -25")
	f.Plate(roof, slates, 165)
	f.Texture(roof, func(x, y int) int { return bricks(x, y, 4, 3) - (x - p.X) })
	f.Plate(p.Box(9, -46, 5, 9), tiles, 160)
	f.Plate(p.Path("M-8 -24 L-8 -28 L0 -35 L8 -28 L8 -24"), plaster, 215)
	f.Solid(p.Stroke("M-9 -27 L0 -36 L9 -27", 2, 2), timber)
	window(f, p.Box(-1, -30, 2, 3))
	window(f, p.Box(-5, -21, 3, 4).Plus(p.Box(2, -21, 3, 4)))
	f.Plate(p.Symmetric("M0 -10 Q4 -10 4 -6 L4 0 L0 0").Moved(3, 0), timber, 130)
	f.Solid(p.Oval(13, -2, 3, 3), plaster)
}

func millWheel(f *paint.Figure, p paint.Pen) {
	rim := p.Disc(0, 0, 12).Minus(p.Disc(0, 0, 9))
	for i := range 8 {
		spoke := p.Joint(0, 0, i*45)
		f.Plate(spoke.Box(-1, -15, 3, 5), timber, 200)
		f.Fill(spoke.Stroke("M0 0 L0 -10", 2, 2), timber, 130)
	}
	f.Plate(rim, timber, 160)
	f.Solid(p.Disc(0, 0, 2), granite)
}

// froth is the white water under a wheel.
func froth(at image.Point) mover {
	return func(c *render.Canvas, tick int) {
		c.Oval(at.X, at.Y, 9, 2, pond.Color(4))
		for i := range 12 {
			age := (tick + i*17) % 48
			c.Fill(render.Rect(at.X-9+i*3/2, at.Y-2+age/5, 2, 1), paint.Faded(snow.Color(4), 255-age*5))
		}
	}
}
