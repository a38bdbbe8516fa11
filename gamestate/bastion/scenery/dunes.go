package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	sandstone = paint.Ramp{0x40282c, 0x74503e, 0x9c7452, 0xb89468, 0xd0b484, 0xe2cea4}
	redRock   = paint.Ramp{0x42222a, 0x6c3632, 0x904c38, 0xac6640, 0xc4844c, 0xd49c5c}
	sand      = paint.Ramp{0x805038, 0x98643e, 0xac7846, 0xbc8a4e, 0xc89a58, 0xd2a864, 0xdcb874}
	scrub     = paint.Ramp{0x3c3424, 0x5c542c, 0x7c7438, 0x989048, 0xb0a85c}
	turquoise = paint.Ramp{0x143c50, 0x185c70, 0x1e7c88, 0x2e9a9c, 0x58b8ac, 0xa4dcc8}
)

var dunes = look{
	ground:   sand,
	road:     paint.Ramp{0x482c28, 0x623e32, 0x7c543e, 0x90664a, 0x9e7656, 0xb48e68},
	mud:      paint.Ramp{0x94683c, 0xa88048, 0xbc9858, 0xceb070, 0xdac082, 0xe4d098},
	water:    turquoise,
	stone:    paint.Ramp{0x382830, 0x645458, 0x8c7c74, 0xaca090, 0xc8bea8, 0xdcd6c0},
	shadow:   render.RGBA(72, 32, 48, 70),
	relief:   ridges,
	paved:    true,
	drifts:   true,
	sparse:   true,
	tall:     []paint.Drawing{mesa(redRock), mesa(redRock), boulder(redRock, redRock, 100), mesa(redRock), cactus, boulder(sandstone, sandstone, 80)},
	low:      []paint.Drawing{boulder(redRock, redRock, 42), boulder(sandstone, sandstone, 34), bush(scrub, 0xc89060), reeds(scrub, 0xb0a85c)},
	blossoms: paint.Ramp{0x98643e, 0xdcb874},
	dress:    dressDunes,
}

func dressDunes(s *site) {
	s.landmark(colossus, 0, 2)
	s.settle(stoneHand, 384, 56)
	for _, at := range []image.Point{{294, 56}, {412, 62}, {236, 172}, {110, 206}} {
		s.settle(pillar(sandstone), at.X, at.Y)
	}
	s.settle(ribcage, 50, 186)
	s.greenOasis()
	oasis := s.extent(chart.Water)
	for _, at := range []image.Point{{-12, 6}, {62, 14}, {58, 60}, {-12, 50}, {24, -18}, {-36, 56}, {20, 70}} {
		s.settle(palm, oasis.Min.X+at.X, oasis.Min.Y+at.Y)
	}
	s.settle(tent, 400, 292)
	s.fringe(reeds(fronds, 0x8c6038), 900)
	s.roam("lizard", 130, 120, 18, 2)
	s.roam("lizard", 280, 230, 24, 2)
	s.roam("lizard", 440, 70, 20, 2)
	s.life = append(s.life,
		vulture(image.Pt(170, 170), 1100, s.look.shadow.WithAlpha(56)),
		vulture(image.Pt(320, 150), 1450, s.look.shadow.WithAlpha(44)))
	s.weather = append(s.weather, specks(paint.Specks{Count: 26, DX: 22, DY: 2, Sway: 3, Streak: 3}, sand.Color(6).WithAlpha(170)))
}

// greenOasis grows grass on the damp sand round the water.
func (s *site) greenOasis() {
	for x, y := range s.wet.above(0) {
		if damp := s.wet.at(x, y); damp < shore-30 && damp > 14+grain(x, y/2)/8 {
			s.picture.Plot(x, y, fronds.Cel(200-damp/2+grain(x, y/2)/4))
		}
	}
}

// colossus is a crowned head, sunk to the chin and leaning.
func colossus(f *paint.Figure, p paint.Pen) {
	h := p.Joint(0, 0, 7)
	hood := h.Symmetric("M0 -38 L14 -36 L20 -22 L23 -3 L0 -3")
	f.Plate(hood, sandstone, 115)
	for i := range 5 {
		f.Dye(h.Box(-25, -31+i*6, 50, 2).Within(hood), turquoise)
	}
	for _, side := range h.Sides() {
		f.Solid(side.Oval(13, -19, 2, 5), sandstone)
	}
	f.Solid(h.Symmetric("M0 -33 L12 -33 L12 -14 Q10 -3 0 -2"), sandstone)
	f.Plate(h.Path("M-14 -30 L-15 -41 L-9 -37 L-5 -43 L0 -38 L4 -40 L7 -36 L14 -37 L14 -30"), sandstone, 185)
	f.Solid(h.Disc(0, -34, 2), turquoise)
	for _, side := range h.Sides() {
		f.Shade(side.Path("M2 -25 L10 -26 L10 -21 L3 -20"), -65)
		f.Fill(side.Path("M3 -22 L6 -24 L10 -22 L6 -21"), sandstone, 0)
	}
	f.Shade(h.Path("M1 -24 L5 -14 L0 -12 L-3 -13 L1 -14"), -85)
	f.Shade(h.Path("M-1 -25 L1 -25 L1 -14 L-3 -14"), 60)
	f.Fill(h.Line("M-5 -9 L0 -10 L5 -9"), sandstone, 30)
	f.Shade(h.Line("M-2 -7 L2 -7 M-9 -30 L-7 -27 M8 -20 L7 -16 L10 -12"), -65)
	drift(f, p)
}

// drift is the sand that has blown against something.
func drift(f *paint.Figure, p paint.Pen) {
	heap := p.Path("M-31 1 Q-20 -10 -9 -4 Q2 -1 12 -4 Q22 -6 31 1 Q0 7 -31 1")
	f.Paint(heap, sand, func(x, y int) int { return 185 - (y-p.Y)*8 - (x - p.X) })
}

func stoneHand(f *paint.Figure, p paint.Pen) {
	for _, finger := range []string{"M-4 -8 L-10 -13", "M-3 -12 L-5 -22", "M0 -12 L0 -25", "M3 -12 L4 -23", "M5 -10 L8 -18"} {
		f.Solid(p.Stroke(finger, 4, 3), sandstone)
	}
	f.Round(p.Path("M-4 0 L-6 -13 L7 -13 L5 0"), sandstone)
	drift(f, p.Scaled(42))
}

func tent(f *paint.Figure, p paint.Pen) {
	cloth := p.Symmetric("M0 -22 Q6 -14 15 -10 L17 0 L0 1")
	f.Outline(cloth, tiles)
	f.Paint(cloth, plaster, func(x, y int) int { return 200 - (x-p.X)*4 - 45*paint.Bit(y > p.Y-9) })
	for _, side := range p.Sides() {
		f.Dye(side.Path("M0 -22 L3 -9 L3 1 L7 1 L7 -9 M0 -22 L11 -9 L12 1 L17 1 L15 -11").Within(cloth), tiles)
	}
	f.Fill(p.Symmetric("M0 -10 L4 1 L0 1"), timber, 0)
}
