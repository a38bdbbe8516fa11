package scenery

import (
	"image"

	"upright/gamestate/bastion/chart"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	bogwood      = paint.Ramp{0x161424, 0x2c2434, 0x443640, 0x5c4a4c, 0x76625c}
	willowLeaves = paint.Ramp{0x122428, 0x1e3e38, 0x2e5a44, 0x447850, 0x64945c, 0x88ac6c}
	duskLeaves   = paint.Ramp{0x12162c, 0x1c2a40, 0x264050, 0x325860, 0x46746e}
	plumCap      = paint.Ramp{0x241434, 0x48204c, 0x70305c, 0x94446c, 0xb46880, 0xd8a8ac}
	blueCap      = paint.Ramp{0x141c38, 0x1e3860, 0x285884, 0x387c9c, 0x54a0b0, 0x9cd0cc}
)

var fen = look{
	ground:   paint.Ramp{0x1a2434, 0x20323c, 0x284044, 0x304e48, 0x3a5c4c, 0x486c52, 0x5c8058},
	road:     paint.Ramp{0x241e30, 0x3e3444, 0x584a56, 0x6e5e64, 0x7e6e70, 0x968680},
	mud:      paint.Ramp{0x181a1a, 0x34361e, 0x4c5026, 0x62662e, 0x7c823a, 0xa0ac50},
	water:    paint.Ramp{0x14182e, 0x20244a, 0x30346a, 0x484884, 0x6c629c, 0xb090b8},
	stone:    paint.Ramp{0x181c2c, 0x384058, 0x566078, 0x748094, 0x94a0ac, 0xb0bcc0},
	shadow:   render.RGBA(10, 10, 32, 84),
	relief:   turf,
	grassy:   true,
	tall:     []paint.Drawing{willow(duskLeaves), oak(duskLeaves), toadstool(plumCap, 100), snag(bogwood), willow(willowLeaves), oak(duskLeaves), toadstool(blueCap, 85)},
	low:      []paint.Drawing{reeds(willowLeaves, 0x6c4840), reeds(willowLeaves, 0x6c4840), toadstool(blueCap, 34), toadstool(plumCap, 38), boulder(slates, willowLeaves, 44)},
	blossoms: paint.Ramp{0x54a0a0, 0x8c6ca0, 0x64945c},
	dress:    dressFen,
}

func dressFen(s *site) {
	foot := s.landmark(witchHut, 12, 2)
	s.glow(foot, 44, lamplight)
	s.life = append(s.life, smoke(foot.Add(image.Pt(13, -50)), 4, willowLeaves.Color(5)))
	pot := s.settle(cauldron, foot.X-6, foot.Y+14)
	s.glow(pot, 22, 0x88d060)
	s.life = append(s.life, bubble(pot.Add(image.Pt(0, -9)), limeLeaves))
	s.hangCanopy()
	for _, at := range []image.Point{{176, 186}, {380, 72}, {412, 284}, {400, 230}, {160, 284}} {
		s.glow(s.settle(lantern, at.X, at.Y).Add(image.Pt(3, -4)), 32, lamplight)
	}
	s.glow(s.settle(toadstool(blueCap, 135), 372, 290), 36, 0x54c0d0)
	s.glow(s.settle(toadstool(plumCap, 130), 196, 300), 36, 0xd070b0)
	s.floatLilies(11)
	s.fringe(reeds(willowLeaves, 0x6c4840), 1100)
	for _, at := range []image.Point{{70, 96}, {262, 168}, {340, 280}, {170, 236}} {
		s.roam("frog", at.X, at.Y, 8, 2)
	}
	s.life = append(s.life, mist(8, s.look.water.Color(5).WithAlpha(15)))
	s.weather = append(s.weather, fireflies(30))
}

// hangCanopy stands old willows either side of the covered road. The nearer ones lean over it.
func (s *site) hangCanopy() {
	cells := s.extent(chart.Cover)
	for x, y := range s.patchOf(chart.Cover).above(patchEdge - 30) {
		if paint.Mottle(1, x*50+y*20, y*70) < 195 {
			s.picture.Plot(x, y, s.look.shadow.WithAlpha(120))
		}
	}
	boughs := render.NewCanvas(width, cells.Max.Y+20)
	for i := range cells.Dx()/20 + 1 {
		foot := image.Pt(cells.Min.X+11+i*19, cells.Min.Y+grain(i, 0)/50)
		if i%2 == 1 {
			s.stand(cut(willow(willowLeaves), 140), foot)
			continue
		}
		foot.Y += cells.Dy() + 8 - i%4*2
		cut(willow(willowLeaves), 138).Draw(boughs, foot.X, foot.Y)
		s.picture.Oval(foot.X+2, foot.Y-1, 10, 3, s.look.shadow)
	}
	for i, color := range boughs.Pix {
		if color != 0 {
			// Over the road the leaves thin out, so that enemies show through.
			s.cover.Pix[i] = paint.Faded(color, max(s.fromRoad.at(i%width, i/width+3)*8-220, 118))
		}
	}
	s.reserve(cells.Inset(-10))
	s.weather = append(s.weather, strands(cells))
}

// strands is willow twigs that hang across a stretch of road, and stir.
func strands(over image.Rectangle) mover {
	return func(c *render.Canvas, tick int) {
		for x := over.Min.X; x < over.Max.X; x += 7 {
			long := 26 + grain(x, 1)/14
			sway := paint.Swing(tick+x*2, 200, 3)
			for down := 0; down < long; down += 3 {
				c.Fill(render.Rect(x+sway*down/long+down/3%2, over.Min.Y-8+down, 1, 3), willowLeaves.Color(3+(down/3+x)%2))
			}
		}
	}
}

func witchHut(f *paint.Figure, p paint.Pen) {
	f.Solid(p.Stroke("M-12 -12 L-14 0 M11 -12 L14 0 M-2 -12 L-3 -3", 3, 2), bogwood)
	walls := p.Path("M-14 -13 L-16 -32 L15 -32 L13 -13")
	f.Plate(walls, timber, 105)
	f.Texture(walls, func(x, y int) int { return bricks(y, x, 30, 4) })
	f.Plate(p.Box(-18, -14, 36, 2), timber, 150)
	window(f, p.Disc(-7, -22, 3))
	f.Fill(p.Line("M-7 -25 L-7 -19 M-10 -22 L-4 -22"), timber, 30)
	window(f, p.Path("M3 -15 L3 -24 L6 -26 L9 -24 L8 -15"))
	f.Fill(p.Line("M3 -12 L2 1 M9 -12 L9 1 M3 -9 L9 -9 M3 -5 L9 -5 M2 -1 L9 -1"), timber, 170)
	f.Solid(p.Stroke("M10 -36 L14 -43 L13 -49", 4, 4), slates)
	roof := p.Path("M-23 -28 Q-10 -35 -6 -49 Q-6 -56 -14 -56 Q0 -64 4 -50 Q8 -36 22 -29 Q0 -25 -23 -28")
	f.Solid(roof, plumCap)
	f.Texture(roof, func(x, y int) int { return bricks(x, y, 4, 3) - 25 })
	f.Dye(p.Oval(-13, -30, 7, 3).Plus(p.Oval(8, -34, 4, 2)).Within(roof), willowLeaves)
}

func cauldron(f *paint.Figure, p paint.Pen) {
	f.Fill(p.Oval(0, -1, 5, 2), lava, 200)
	f.Solid(p.Oval(0, -6, 6, 4), slates)
	f.Plate(p.Oval(0, -9, 5, 2), limeLeaves, 170)
}

// mist is thin banks of it, which creep along the ground.
func mist(banks int, color render.Color) mover {
	return func(c *render.Canvas, tick int) {
		for i := range banks {
			x := (i*173+tick*(2+i%3)/32)%(width+120) - 60
			y := 50 + i*36
			c.Oval(x, y, 44, 3, color)
			c.Oval(x+16, y+3, 26, 2, color)
		}
	}
}
