package props

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
)

// drawTurret paints the stonework of a basic tower.
func drawTurret(f *paint.Figure, p paint.Pen, grade int) {
	floor := 5 - muzzles[basic][grade]
	radius := [grades]int{9, 9, 10, 11}[grade]
	stone := [grades]paint.Ramp{stoneRamp, stoneRamp, marbleRamp, slateRamp}[grade]
	trim := [grades]paint.Ramp{redRamp, redRamp, goldRamp, goldRamp}[grade]
	if grade > 0 {
		plinth := drum(f, p, -5, radius+2, 3, stone)
		brick(f, plinth)
		moss(f, plinth)
	}
	sill := -1 - 3*paint.Bit(grade > 0)
	shaft := drum(f, p, sill-4, radius, sill-floor-6, stone)
	brick(f, shaft)
	switch grade {
	case 0:
		moss(f, shaft)
		door(f, p, sill, 2, 7)
	case 1:
		banner(f, p, floor+8, 4, 12, redRamp)
	case volley:
		door(f, p, sill, 2, 7)
		for _, side := range p.Sides() {
			banner(f, side.Joint(6, 0, 0), floor+7, 2, 13, redRamp)
		}
		window(f, p, floor+16, 4)
	case mortar:
		for _, side := range p.Sides() {
			f.Plate(side.Path("M9 -19 L11 -19 L13 -4 L9 -2"), ironRamp, 3*shade)
		}
		banner(f, p, floor+8, 5, 15, redRamp)
	}
	battlement(f, p, floor, radius+2, stone, trim)
}

// drawGun paints a basic tower's weapon, which is thrown back when it has fired.
func drawGun(f *paint.Figure, s swivel, grade int, fired bool) {
	kick := 10 * paint.Bit(fired)
	f.Plate(s.pen.Oval(0, 14, 22, 11), woodRamp, 3*shade)
	switch grade {
	case 0:
		drawBarrel(f, s, spot{-10 - kick, 0, 0}, spot{48 - kick, 0, 8}, 30, steelRamp)
	case 1:
		drawBarrel(f, s, spot{-10 - kick, 0, 0}, spot{54 - kick, 0, 10}, 36, goldRamp)
	case volley:
		drawVolley(f, s, kick)
	case mortar:
		drawMortar(f, s, kick)
	}
}

// drawBarrel paints a cannon that tapers to a flared mouth, with a knob behind its breech.
func drawBarrel(f *paint.Figure, s swivel, breech, mouth spot, width int, trim paint.Ramp) {
	flare := width*3/8 + 1
	lip := s.disc(mouth, flare, 9)
	knob := s.ball(spot{breech.ahead - width/2 - 2, 0, breech.up - 2}, 6)
	if s.facing() {
		f.Solid(knob, trim)
	} else {
		f.Plate(lip, trim, 3*shade)
	}
	neck := spot{mouth.ahead - 7, 0, mouth.up - 1}
	barrel := s.rod(breech, neck, width, width/2+2)
	f.Solid(barrel, ironRamp)
	f.Fill(s.rod(breech, neck, 4, 4).Moved(-1, -1).Within(barrel), ironRamp, 4*shade)
	f.Fill(s.ball(breech, 4).Moved(-1, -2), ironRamp, 5*shade)
	f.Dye(s.hoop(breech, width/2+3).Within(barrel), trim)
	if s.facing() {
		f.Plate(lip, trim, 3*shade)
		f.Fill(s.disc(mouth, flare-5, 4), ironRamp, 0)
		return
	}
	f.Fill(lip.Minus(s.rod(breech, spot{neck.ahead - 4, 0, neck.up}, width, width/2+2)), trim, 3*shade)
	f.Shade(lip.Edge(0, -2), shade)
	f.Solid(knob, trim)
}

// drawVolley paints three barrels in a red mantlet, the farthest first.
func drawVolley(f *paint.Figure, s swivel, kick int) {
	mantlet := func() {
		shell := s.rod(spot{-12, -16, 2}, spot{-12, 16, 2}, 34, 34)
		f.Solid(shell, redRamp)
		f.Dye(s.rod(spot{-34, 0, 8}, spot{14, 0, 14}, 8, 8).Within(shell), goldRamp)
	}
	behind := s.aim.Cos() < game.One/4
	if behind {
		mantlet()
	}
	step := 24
	if s.aim > game.South {
		step = -step
	}
	for _, right := range [...]int{-step, 0, step} {
		mouth := spot{46 - kick + 8*paint.Bit(right == 0), right, 8}
		barrel := s.rod(spot{4, right * 3 / 4, 4}, mouth, 14, 14)
		f.Plate(barrel, ironRamp, 4*shade)
		f.Plate(s.ball(mouth, 8), goldRamp, 3*shade)
		if s.facing() {
			f.Fill(s.ball(mouth, 4), ironRamp, 0)
		}
	}
	if !behind {
		mantlet()
	}
}

// drawMortar paints a pot that points so steeply that its mouth always shows.
func drawMortar(f *paint.Figure, s swivel, kick int) {
	breech, mouth := spot{-6, 0, 0}, spot{20 - kick/2, 0, 30 - kick}
	pot := s.rod(breech, mouth, 56, 44)
	f.Solid(pot, ironRamp)
	f.Dye(s.ball(spot{8, 0, 17}, 31).Minus(s.ball(spot{11, 0, 23}, 30)).Within(pot), goldRamp)
	at := s.project(mouth)
	lip := s.pen.Joint(at.X, at.Y-4, s.aim.Sin().Part(35, 1).Int())
	depth := 18 - s.aim.Cos().Part(4, 1).Int()
	f.Solid(lip.Oval(0, 0, 26, depth), goldRamp)
	f.Fill(lip.Oval(0, 0, 18, depth-7), ironRamp, 0)
	f.Fill(lip.Oval(0, 0, 18, depth-7).Within(lip.Oval(0, 12, 14, 9)), fireRamp, (1+kick/4)*shade)
}
