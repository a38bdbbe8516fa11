package scenery

import (
	"image"

	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	basalt   = paint.Ramp{0x140e18, 0x261e2c, 0x382e3e, 0x4c4050, 0x645464, 0x806c78}
	scoria   = paint.Ramp{0x180e14, 0x301a20, 0x482628, 0x623430, 0x7c463a, 0x985c44}
	charcoal = paint.Ramp{0x100c12, 0x1c161c, 0x2c2228, 0x44343a}
)

var caldera = look{
	ground:   paint.Ramp{0x18121c, 0x221a26, 0x2c222e, 0x362a36, 0x42343e, 0x504048, 0x665258},
	road:     paint.Ramp{0x20141a, 0x3c2828, 0x543a36, 0x6a4c42, 0x78584c, 0x8e6e5c},
	mud:      paint.Ramp{0x2c2832, 0x48444e, 0x5c5862, 0x706c76, 0x7e7c84, 0x94929a},
	water:    lava,
	stone:    paint.Ramp{0x16121c, 0x3c3646, 0x564e60, 0x706878, 0x8c8490, 0xa49ca4},
	shadow:   render.RGBA(10, 4, 12, 90),
	relief:   crust,
	paved:    true,
	drifts:   true,
	molten:   true,
	sparse:   true,
	tall:     []paint.Drawing{columns(basalt), crag(scoria, scoria), columns(basalt), crag(basalt, basalt), snag(scoria), boulder(basalt, basalt, 90)},
	low:      []paint.Drawing{boulder(basalt, basalt, 44), boulder(scoria, scoria, 36), boulder(basalt, basalt, 30), geode(lava[:4])},
	blossoms: paint.Ramp{0x504048, 0x6e2c20, 0x665258},
	dress:    dressCaldera,
}

func dressCaldera(s *site) {
	foot := s.landmark(volcano, 0, 2)
	s.glow(foot, 50, 0xcc4c16)
	crater := foot.Add(image.Pt(0, -38))
	s.life = append(s.life, smoke(crater, 7, basalt.Color(5)), bubble(crater.Add(image.Pt(-2, 2)), lava))
	s.glow(s.settle(nest, 300, 130), 34, 0xe67820)
	s.settle(ribcage, 130, 296)
	for range 90 {
		s.crack(s.anywhere())
	}
	for _, at := range s.afloat(9) {
		s.glow(at, 30, 0xcc4c16)
		s.life = append(s.life, bubble(at, lava))
	}
	s.roam("salamander", 170, 250, 16, 3)
	s.roam("salamander", 390, 130, 14, 3)
	s.weather = append(s.weather,
		specks(paint.Specks{Count: 44, DX: 3, DY: -7, Sway: 6, Streak: 2}, lava.Color(4)),
		specks(paint.Specks{Count: 30, DX: 4, DY: 4, Sway: 8}, basalt.Color(5)))
}

// crack opens a glowing fissure, which stops at whatever is in its way.
func (s *site) crack(from image.Point) {
	corners := []image.Point{from}
	for range s.random.Between(4, 8) {
		next := corners[len(corners)-1].Add(image.Pt(s.random.Between(2, 6), s.random.Between(-4, 4)))
		if !next.In(whole) || !s.free(image.Rectangle{next, next}.Inset(-4)) {
			break
		}
		corners = append(corners, next)
	}
	if len(corners) < 4 {
		return
	}
	s.glow(corners[len(corners)/2], 20, 0xa42c16)
	s.reserve(image.Rectangle{from, corners[len(corners)-1]}.Canon().Inset(-3))
	for i, to := range corners[2:] {
		at := corners[i+1]
		s.picture.Line(at.X, at.Y-1, to.X, to.Y-1, charcoal.Color(0))
		s.picture.Line(at.X, at.Y+1, to.X, to.Y+1, lava.Color(1))
		s.picture.Line(at.X, at.Y, to.X, to.Y, lava.Color(2+min(i, len(corners)-3-i, 2)))
	}
}

func volcano(f *paint.Figure, p paint.Pen) {
	cone := p.Path("M-39 -5 Q-20 -16 -12 -38 L-6 -41 L5 -40 L12 -38 Q20 -16 38 -6 L26 -1 L10 2 L-8 2 L-26 0")
	f.Outline(cone, scoria)
	f.Paint(cone, scoria, func(x, y int) int {
		// Gullies fan out from the crater.
		around := (x - p.X) * 256 / max(y-p.Y+54, 1)
		return 125 - around/3 + (paint.Mottle(1, around*9+4096, y*10)-128)*2/3
	})
	f.Fill(p.Oval(0, -37, 10, 3), lava, 50)
	f.Fill(p.Oval(0, -36, 8, 2), lava, 210)
	for _, stream := range []string{"M-3 -35 Q-3 -27 -8 -22 Q-13 -16 -10 -11 L-15 -4", "M4 -35 Q7 -28 5 -22 Q5 -15 13 -11", "M-7 -22 Q-1 -16 -2 -7"} {
		f.Fill(p.Stroke(stream, 5, 2), lava, 70)
		f.Paint(p.Stroke(stream, 3, 1), lava, func(_, y int) int { return 130 + (p.Y-y)*3 })
	}
}

func nest(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Oval(0, -5, 13, 5), charcoal)
	for _, at := range [][2]int{{0, -12}, {-6, -8}, {6, -7}} {
		egg := p.Joint(at[0], at[1], at[0]*3).Symmetric("M0 -7 Q4 -6 5 1 Q4 5 0 5")
		f.Solid(egg, tiles)
		f.Texture(egg, func(x, y int) int { return 80 * paint.Bit(grain(x/2, y/2) > 70) })
	}
	f.Solid(p.Stroke("M-14 -6 Q-8 1 3 -1 M14 -6 Q9 1 -3 0", 2, 2), bone)
}
