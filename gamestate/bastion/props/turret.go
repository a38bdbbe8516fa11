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
	f.Plate(s.pen.Oval(0, 14, 22, 11), redRamp, 2*shade)
	switch grade {
	case 0:
		drawBarrel(f, s, spot{-12 - kick, 0, 0}, spot{40 - kick, 0, 10}, 32, ironRamp, steelRamp)
	case 1:
		drawBarrel(f, s, spot{-14 - kick, 0, 0}, spot{48 - kick, 0, 12}, 38, ironRamp, goldRamp)
	case volley:
		drawVolley(f, s, kick)
	case mortar:
		drawMortar(f, s, kick)
	}
}

func drawBarrel(f *paint.Figure, s swivel, breech, mouth spot, width int, metal, trim paint.Ramp) {
	bore := width * 3 / 8
	barrel := s.rod(breech, mouth, width, 2*bore-2).Plus(s.ball(mouth, bore+1))
	f.Solid(barrel, metal)
	f.Shade(s.rod(breech, mouth, 4, 4).Moved(-1, -1).Within(barrel), shade)
	f.Dye(s.hoop(breech, width/2+3).Within(barrel), trim)
	if s.facing() {
		f.Solid(s.ball(mouth, bore), trim)
		f.Fill(s.ball(mouth, bore-5), ironRamp, 0)
		return
	}
	f.Dye(s.hoop(mouth, bore+2).Within(barrel), trim)
}

// drawVolley paints three barrels in a red mantlet, the farthest first.
func drawVolley(f *paint.Figure, s swivel, kick int) {
	mantlet := func() {
		shell := s.rod(spot{-8, -14, 2}, spot{-8, 14, 2}, 36, 36)
		f.Solid(shell, redRamp)
		f.Dye(s.rod(spot{-30, 0, 8}, spot{14, 0, 14}, 8, 8).Within(shell), goldRamp)
	}
	if s.facing() {
		mantlet()
	}
	step := 18
	if s.aim > game.South {
		step = -step
	}
	for _, right := range [...]int{-step, 0, step} {
		length := 46 - kick + 6*paint.Bit(right == 0)
		drawBarrel(f, s, spot{10, right, 4}, spot{length, right, 8}, 18, steelRamp, goldRamp)
	}
	if !s.facing() {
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
