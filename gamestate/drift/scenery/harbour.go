package scenery

import (
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	harbourSky = paint.Ramp{0x050818, 0x080e24, 0x0b1430, 0x0f1c3e, 0x14264c, 0x1a3058, 0x223c66}
	globeRamp  = paint.Ramp{0x0a122c, 0x101a3a, 0x182648, 0x223458, 0x2e4468, 0x3c5478}
	beltRamp   = paint.Ramp{0x0a122c, 0x141838, 0x202248, 0x2e2e56, 0x3e3c64, 0x504a72}

	harbourMist = render.RGB(0x1c3058).WithAlpha(130)
	hearthSmoke = render.RGB(0x48587c).WithAlpha(60)
)

const portLamp, starboardLamp = 0x9c4048, 0x3c8c68

// harbourNight paints the sky, the planet, the far coast and the sea that all the harbour's views share.
func (s *stage) harbourNight(planetX, planetY, radius, horizon int) {
	s.haze = render.RGB(0x101e40)
	s.sky(harbourSky, planetX, planetX, horizon)
	s.afloat(30, horizon, func(f *paint.Figure) { paintPlanet(f, planetX, planetY, radius, globeRamp, beltRamp) })
	s.mist(horizon, 34, 10, harbourMist)
	s.afloat(90, horizon, func(f *paint.Figure) {
		hills := paint.Hills(planetX, horizon+9, 24, 44)
		paintSlab(f, below(hills, horizon), stoneRamp, 110)
	})
	s.glitter(planetX-radius/3, horizon, 0x1c2838)
}

// composeInnerHarbour is the view from under the town.
func composeInnerHarbour(s *stage) {
	s.harbourNight(236, 76, 46, 166)
	s.afloat(110, 170, func(f *paint.Figure) {
		paintRobbedLighthouse(f, at(292, 163, 36))
		paintQuay(f, at(200, 170, 40), 270)
		paintCrane(f, at(222, 163, 42), copperRamp)
	})
	s.afloat(84, 176, func(f *paint.Figure) { paintHillTown(f, at(58, 166, 92)) })
	s.mist(166, 30, 12, harbourMist.WithAlpha(70))
	s.afloat(44, 182, func(f *paint.Figure) {
		paintCrane(f, at(176, 167, 66).Flipped(), ochreRamp)
		paintCargo(f, at(146, 166, 70))
		paintQuay(f, at(-8, 182, 90), 226)
	})
	s.moor(paintDrifter, at(112, 198, 80), 20)
	s.moor(smack(madderRamp, ochreRamp), at(40, 208, 84), 16)
	s.afloat(0, 226, func(f *paint.Figure) {
		paintCargo(f, at(286, 205, 120))
		paintStreetLamp(f, at(236, 206, 190))
		paintJetty(f, at(208, 226, 130), 5)
	})
	s.smoke(38, 56, 34, 4, hearthSmoke)
	s.gulls(150, 70)
	s.dimEdges()
}

// composeDocks is the view along the warehouses.
func composeDocks(s *stage) {
	s.harbourNight(150, 70, 52, 160)
	s.afloat(110, 164, func(f *paint.Figure) { paintHillTown(f, at(16, 164, 52)) })
	s.mist(162, 24, 10, harbourMist.WithAlpha(90))
	s.afloat(76, 180, func(f *paint.Figure) {
		for i, wall := range [...]paint.Ramp{limeRamp, madderRamp, ochreRamp, copperRamp} {
			paintWarehouse(f, at(208+34*i, 165, 84+i%2*14+4*i), wall)
		}
		paintQuay(f, at(330, 180, 90).Flipped(), 176)
	})
	s.afloat(30, 192, func(f *paint.Figure) { paintSchooner(f, at(96, 192, 100)) })
	s.afloat(10, 214, func(f *paint.Figure) {
		paintCrane(f, at(286, 192, 138), copperRamp)
		paintCargo(f, at(244, 192, 110))
		paintQuay(f, at(336, 214, 130).Flipped(), 90)
	})
	s.moor(paintDrifter, at(182, 208, 70).Flipped(), 20)
	s.plane(0, func(f *paint.Figure) {
		paintBunting(f, slack(-6, 52, 130, -6, 12))
		paintMooring(f, at(20, 240, 100))
	})
	s.gulls(220, 50)
	s.dimEdges()
}

// composeMole is the view of the lighthouse, at the end of the sea wall.
func composeMole(s *stage) {
	s.harbourNight(96, 84, 56, 168)
	s.afloat(130, 171, func(f *paint.Figure) {
		paintHillTown(f, at(4, 171, 34))
		paintCrane(f, at(58, 166, 30).Flipped(), ochreRamp)
		paintCrane(f, at(84, 166, 26).Flipped(), copperRamp)
		paintQuay(f, at(20, 171, 30), 260)
	})
	s.mist(170, 16, 10, harbourMist.WithAlpha(90))
	s.afloat(26, 194, func(f *paint.Figure) {
		paintQuay(f, at(226, 194, 90).Flipped(), 110)
		paintRobbedLighthouse(f, at(252, 160, 108))
		paintCrag(f, screen.Path("M196 194 L208 176 L222 170 L228 161 L292 160 L304 168 L324 172 L324 194"), 17)
		paintSlab(f, screen.Path("M206 180 L206 177 L212 177 L212 173 L218 173 L218 169 L224 169 L224 165 L230 165 L230 161 L238 161 L216 180"), stoneRamp, 150)
	})
	s.moor(smack(copperRamp, madderRamp), at(92, 204, 72).Flipped(), 24)
	s.afloat(0, 228, func(f *paint.Figure) {
		paintCargo(f, at(14, 208, 110))
		paintJetty(f, at(-20, 228, 125), 3)
	})
	s.smoke(283, 124, 40, 5, hearthSmoke)
	s.gulls(236, 40)
	s.dimEdges()
}

// composeHarbourMouth is the view out to sea, between the two heads.
func composeHarbourMouth(s *stage) {
	s.harbourNight(196, 92, 68, 170)
	s.afloat(120, 174, func(f *paint.Figure) {
		paintBeacon(f, at(158, 174, 34), madderRamp, portLamp)
		paintBeacon(f, at(188, 174, 34), copperRamp, starboardLamp)
	})
	s.afloat(60, 186, func(f *paint.Figure) {
		paintRobbedLighthouse(f, at(34, 146, 66))
		paintCrag(f, screen.Path("M-4 186 L-4 140 L14 147 L62 147 L70 160 L86 168 L100 186"), 13)
		paintBeacon(f, at(134, 186, 56), madderRamp, portLamp)
		paintBeacon(f, at(216, 186, 56), copperRamp, starboardLamp)
	})
	s.mist(184, 16, 12, harbourMist.WithAlpha(70))
	s.afloat(14, 212, func(f *paint.Figure) {
		paintCrag(f, screen.Path("M262 212 L278 184 L284 150 L298 138 L302 104 L324 88 L324 212"), 20)
		paintStreet(f, at(0, 0, 90), "M296 200 L370 196", 5)
		paintBeacon(f, at(256, 193, 110), copperRamp, starboardLamp)
		paintQuay(f, at(330, 212, 115).Flipped(), 76)
		paintBeacon(f, at(62, 193, 110), madderRamp, portLamp)
		paintQuay(f, at(-10, 212, 115), 76)
	})
	s.moor(smack(timberRamp, limeRamp), at(110, 180, 36), 80)
	s.gulls(70, 70)
	s.dimEdges()
}
