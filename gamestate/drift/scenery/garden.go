package scenery

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// The greens are bluer than the spores', which are yellowish.
var (
	glassSky     = paint.Ramp{0x03080e, 0x050e14, 0x07161a, 0x0a2020, 0x0e2a26, 0x12362e, 0x184236}
	ironworkRamp = paint.Ramp{0x030a0a, 0x081816, 0x102824, 0x1a3832, 0x264840, 0x345850}
	fernRamp     = paint.Ramp{0x020a08, 0x06180f, 0x0a2616, 0x10361c, 0x184624, 0x24562c}
	palmRamp     = paint.Ramp{0x020a0a, 0x051616, 0x08241f, 0x0c322a, 0x124236, 0x1c5242}
	barkRamp     = paint.Ramp{0x040806, 0x0e140e, 0x1a2016, 0x282e1e, 0x343a26}
	marbleRamp   = paint.Ramp{0x060e0e, 0x12201e, 0x1e302c, 0x2a403a, 0x384e46, 0x465c52}
	tileRamp     = paint.Ramp{0x040a0a, 0x081412, 0x0e1e1a, 0x162822, 0x1e342c, 0x284036}
	bloomRamp    = paint.Ramp{0x08060e, 0x1a1224, 0x2a1c34, 0x3a2844, 0x4a3854}

	gardenMist = render.RGB(0x16402f).WithAlpha(130)
)

// starsThroughGlass paints what lies beyond the panes.
func (s *stage) starsThroughGlass(seed, lightX, horizon int) {
	s.haze = render.RGB(0x0c2620)
	s.sky(glassSky, seed, lightX, horizon)
	paint.Stars(s.canvas, seed+50, 120, render.RGB(0x80b0a8).WithAlpha(130))
}

// starlight adds shafts of light, which slant down to the right from x at the top.
func (s *stage) starlight(x int) {
	s.shine(light{
		bounds: whole,
		color:  0x14261c,
		strength: func(atX, y int) int {
			across := atX - x - y/2
			shaft := max(255-game.Abs(across)*18, 230-game.Abs(across-34)*28, 200-game.Abs(across+30)*34, 0)
			return min(2*shaft, 255) * min(5*y, 255, 2*(215-y)) >> 8
		},
		phase:    func(y int) int { return -y / 2 },
		slowness: 9,
	})
}

// pollen adds what drifts in the air of the glasshouse, and finishes the view.
func (s *stage) pollen() {
	s.dimEdges()
	s.specks(paint.Specks{Count: 34, DX: 2, DY: -1, Sway: 7}, render.RGB(0x607840).WithAlpha(170))
}

// composeNave is the view down the long walk, under one arch after another.
func composeNave(s *stage) {
	const x, y = 160, 146
	s.starsThroughGlass(2, x, y)
	s.glow(x, y-6, 90, 70, gardenMist.WithAlpha(230))
	s.plane(110, func(f *paint.Figure) {
		paintNaveGlazing(f, at(x, y, 100))
		paintRib(f, at(x, y, 28))
		paintRib(f, at(x, y, 39))
	})
	s.plane(30, func(f *paint.Figure) { paintFloor(f, x, y, y+13) })
	for i, percent := range [...]int{54, 80, 120} {
		p := at(x, y, percent)
		s.plane(uint8(120-50*i), func(f *paint.Figure) {
			paintRib(f, p)
			for _, side := range p.Sides() {
				paintThicket(f, side.Path("M70 54 L84 32 L120 24 L150 4 L190 8 L190 54"), palmRamp)
				paintTreeFern(f, side.Joint(102, 50, 0).Scaled(40), percent*70/100+hash(i, side.Joint(9, 0, 0).X, 0)%20, 0, palmRamp)
				paintFern(f, side.Joint(96, 56, 0).Scaled(48), fernRamp)
				paintLampPost(f, side.Joint(56, 52, 0).Scaled(76))
			}
		})
		if i == 1 {
			s.starlight(96)
		}
	}
	s.plane(0, func(f *paint.Figure) {
		paintFern(f, at(4, 250, 84), fernRamp[:5])
		paintFern(f, at(322, 252, 92), fernRamp[:5])
	})
	s.creeper(52, 70)
	s.creeper(230, 46)
	s.creeper(274, 84)
	s.pollen()
}

// composeFernery is the view of the side wall, with the planet far behind it.
func composeFernery(s *stage) {
	s.starsThroughGlass(5, 130, 180)
	s.plane(110, func(f *paint.Figure) { paintPlanet(f, 160, 128, 56, globeRamp, copperRamp) })
	s.plane(50, func(f *paint.Figure) {
		for x := 34; x < width+46; x += 92 {
			paintWindow(f, at(x, 186, 100))
		}
		paintVine(f, screen, "M80 190 C60 140 100 110 78 70 Q70 30 130 34", 2, 40, palmRamp)
		paintVine(f, screen, "M176 190 C160 150 186 120 170 84", 2, 36, palmRamp)
	})
	s.plane(100, func(f *paint.Figure) {
		paintThicket(f, below(paint.Hills(3, 184, 30, 40), 204), palmRamp)
		paintTreeFern(f, at(226, 190, 32), 56, -6, palmRamp)
	})
	s.plane(30, func(f *paint.Figure) { paintFloor(f, 150, 160, 198) })
	s.mist(196, 34, 12, gardenMist.WithAlpha(100))
	s.starlight(110)
	s.plane(30, func(f *paint.Figure) {
		paintSpiralStair(f, at(266, 210, 110), 52)
		paintLampPost(f, turned(188, 212, 84, 6))
		paintFern(f, at(92, 212, 44), palmRamp)
		paintFern(f, at(230, 216, 42), palmRamp)
	})
	s.plane(0, func(f *paint.Figure) {
		paintTreeFern(f, at(22, 240, 74), 140, 12, fernRamp)
		paintFern(f, at(44, 250, 70), fernRamp[:5])
		paintRhubarb(f, at(304, 250, 100))
	})
	s.creeper(214, 64)
	s.creeper(304, 96)
	s.pollen()
}

// composeRotunda is the view of the fountain, under the great dome.
func composeRotunda(s *stage) {
	s.starsThroughGlass(8, 160, 150)
	s.plane(70, func(f *paint.Figure) { paintDome(f, at(160, 126, 100)) })
	s.plane(110, func(f *paint.Figure) {
		paintThicket(f, below(paint.Hills(6, 180, 22, 30), 190), palmRamp)
		paintTreeFern(f, at(84, 186, 34), 62, 8, palmRamp)
		paintTreeFern(f, at(244, 186, 36), 74, -8, palmRamp)
	})
	s.plane(20, func(f *paint.Figure) { paintFloor(f, 160, 150, 186) })
	s.mist(184, 30, 12, gardenMist.WithAlpha(100))
	s.plane(36, func(f *paint.Figure) {
		paintFountain(f, at(160, 206, 92))
		paintLampPost(f, at(66, 206, 86))
		paintLampPost(f, at(256, 206, 86).Flipped())
		paintVine(f, screen, "M250 208 Q266 190 254 176 Q250 164 260 154", 1, 30, fernRamp)
	})
	s.starlight(84)
	s.plane(0, func(f *paint.Figure) {
		paintVine(f, screen, "M-6 90 Q20 30 96 -4", 4, 60, fernRamp[:5])
		paintTreeFern(f, at(320, 240, 66), 124, -12, fernRamp)
		paintRhubarb(f, at(14, 246, 110))
		paintFern(f, at(298, 252, 70), fernRamp[:5])
	})
	s.creeper(44, 92)
	s.creeper(236, 56)
	s.pollen()
}

// composeGreatVine is the view of the root of it all, which has broken out through the roof.
func composeGreatVine(s *stage) {
	const x, y = 70, 156
	s.starsThroughGlass(11, 200, y)
	s.plane(100, func(f *paint.Figure) {
		p := at(x, y, 130)
		paintNaveGlazing(f, p)
		for _, percent := range [...]int{28, 44, 68, 104, 150} {
			paintRib(f, p.Scaled(percent))
		}
	})
	s.plane(30, func(f *paint.Figure) { paintFloor(f, x, y, y+18) })
	s.plane(110, func(f *paint.Figure) {
		paintThicket(f, screen.Path("M104 182 L120 160 L180 150 L250 136 L326 130 L326 206"), palmRamp)
		paintVine(f, screen, "M170 180 C120 130 190 90 130 50 Q100 30 104 -6", 9, 70, palmRamp)
		paintLampPost(f, at(44, 184, 46))
		paintFern(f, at(14, 186, 40), palmRamp)
	})
	s.mist(184, 40, 16, gardenMist.WithAlpha(100))
	s.starlight(76)
	s.plane(26, func(f *paint.Figure) {
		paintLampPost(f, turned(150, 212, 90, -24))
		paintGreatVine(f)
		paintFern(f, at(196, 222, 44), palmRamp)
	})
	s.plane(0, func(f *paint.Figure) {
		paintFern(f, at(10, 252, 80), fernRamp[:5])
		paintRhubarb(f, at(312, 256, 100))
	})
	s.creeper(30, 80)
	s.creeper(182, 60)
	s.pollen()
}
