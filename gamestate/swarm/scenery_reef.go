package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	reefWater = paint.Ramp{0x0a0a28, 0x0e1034, 0x121840, 0x16204c, 0x1a2a56}
	reefRock  = paint.Ramp{0x060414, 0x120c28, 0x1e163a, 0x2c224c, 0x3c3060}

	reefGrowths = [...]paint.Ramp{
		{0x0a0418, 0x28103a, 0x441a50, 0x62285e, 0x803c6c},
		{0x04081a, 0x0a2438, 0x0e3c4c, 0x16565c, 0x28706c},
		{0x08061c, 0x1c1848, 0x2c2868, 0x403c84, 0x58549c},
		{0x0c0616, 0x301a2c, 0x4c2a36, 0x684040, 0x80584c},
		{0x04081c, 0x0c2048, 0x143464, 0x204a7c, 0x346490},
	}
)

// paintCrowdedReef is a channel between banks of coral, with pinnacles beyond.
func paintCrowdedReef() *seascape {
	water := render.NewCanvas(layerWidth, layerHeight)
	reefWater.Wash(water, func(x, y int) int { return 140 - game.Abs(x-layerWidth/2) + loopedMottle(2, x, y, 50, 36)/2 })
	far := paintCoralBanks(3, 58, 65, 13)
	middle := paintCoralBanks(5, 32, 80, 11)
	haze := reefWater.Color(1)
	near := paintCoralBanks(8, 2, 100, 9)
	return &seascape{
		far: []layer{newLayer(3, 2, water), newLayer(6, 1, paint.Veil(far, reefWater.Color(2), 208))},
		near: []layer{
			newLayer(12, 1, paint.Veil(middle, reefWater.Color(1), 150)),
			newLayer(22, 0, paint.Veil(near, haze, 84), paint.Veil(near, haze, 68), paint.Veil(near, haze, 52)),
		},
		between: func(c *render.Canvas, now seaTime) {
			drawFarShoal(c, now, 2, 5, render.RGB(0x303c78))
			drawFarShoal(c, now, 9, -4, render.RGB(0x402c64))
		},
		inFront: drawReefBubbles,
	}
}

// paintCoralBanks paints overgrown ledges down both sides, which stand so far into the picture.
func paintCoralBanks(seed, in, percent, ledges int) *render.Canvas {
	f := newLayerFigure()
	for side := range 2 {
		scatterDown(seed+20*side, ledges, func(_, y int, random *game.Rand) {
			p := layerPen(side == 1, in+random.Between(-10, 16), y+random.Below(14)+17*side).Scaled(percent)
			rock := p.Path("M-60 -4 Q-20 -8 8 -3 Q22 -3 19 5 Q14 12 6 15 Q2 30 -8 36 Q-10 56 -24 66 L-60 66")
			f.Plate(rock, reefRock, 120)
			f.Texture(rock, func(x, atY int) int { return paint.Mottle(seed, 50*x, 70*(atY-p.Y+99))/2 - 40 - 2*(atY-p.Y) })
			for _, x := range [...]int{-20, -5, 10} {
				growth := p.Joint(x+random.Below(5), 0, x+random.Below(14)).Scaled(random.Between(70, 110))
				paintGrowth(f, growth, random.Below(6), reefGrowths[random.Below(len(reefGrowths))])
			}
			paintGrowth(f, p.Joint(0, 22, 60).Scaled(60), 3+random.Below(3), reefGrowths[random.Below(len(reefGrowths))])
		})
	}
	return f.Canvas()
}

// paintGrowth paints one of six things that live on a reef, standing on the pen's origin.
func paintGrowth(f *paint.Figure, p paint.Pen, sort int, ramp paint.Ramp) {
	switch sort {
	case 0: // staghorn
		f.Plate(p.Stroke("M0 2 Q-2 -14 3 -28 M0 -6 Q-11 -9 -11 -22 M0 -10 Q10 -10 11 -22 M-8 -10 Q-15 -9 -17 -15 M0 -16 Q-5 -19 -5 -27", 4, 3), ramp, 170)
	case 1: // a sea fan
		fan := p.Symmetric("M0 -27 Q7 -30 10 -23 Q18 -22 16 -14 Q18 -8 2 -2 L0 3")
		f.Plate(fan, ramp, 100)
		f.Shade(p.Line("M0 2 L0 -26 M0 -2 L-7 -24 M0 -2 L7 -24 M0 -2 L-14 -19 M0 -2 L14 -19 M0 -2 L-15 -11 M0 -2 L15 -11").Within(fan), 100)
	case 2: // tube sponges
		for _, tube := range [...][2]int{{-12, 70}, {12, 58}, {0, 90}} {
			sponge := p.Joint(tube[0]/4, 0, 2*tube[0]).Scaled(tube[1])
			f.Solid(sponge.Symmetric("M0 -31 Q7 -31 6 -26 Q3 -22 4 -14 Q5 -4 2 2 L0 2"), ramp)
			f.Fill(sponge.Oval(0, -28, 5, 3), ramp, 255)
			f.Fill(sponge.Oval(0, -28, 3, 1), ramp, 0)
		}
	case 3: // brain coral
		dome := p.Symmetric("M0 -15 Q12 -15 12 -3 Q12 3 0 3")
		f.Solid(dome, ramp)
		f.Shade(p.Line("M-9 -2 Q-8 -10 -4 -6 Q-2 -2 0 -7 Q3 -12 5 -6 Q7 -1 10 -5 M-6 -11 Q-2 -9 -1 -13 M-5 0 L-3 -2 L2 0 L4 -2").Within(dome), -90)
	case 4: // an anemone
		for degrees := -66; degrees <= 66; degrees += 22 {
			arm := p.Joint(0, 0, degrees)
			f.Plate(arm.Stroke("M0 0 Q-3 -9 1 -16", 3, 2), ramp, 130)
			f.Fill(arm.Disc(1, -16, 1), ramp, 255)
		}
	default: // plate coral
		for tier := range 3 {
			f.Plate(p.Joint(tier%2*4-2, -6*tier, 0).Scaled(100-22*tier).Symmetric("M0 -7 Q14 -7 15 -4 Q8 -1 2 0 L0 3"), ramp, 120+30*tier)
		}
	}
}

// drawReefBubbles paints strings of bubbles, near the banks and too dim to be taken for bombs.
func drawReefBubbles(c *render.Canvas, now seaTime) {
	for i := range 16 {
		x := [...]int{22, 44, 184, 204}[i%4] + paint.Swing(now.tick+23*i, 90, 2)
		y := paint.Wrap(83*(i%4)+9*(i/4)-now.tick/3, height+30) - 10
		c.Ring(x, y, 1+i/12, render.RGB(0x6888c8).WithAlpha(80))
	}
}
