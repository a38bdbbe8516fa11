package props

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// drawWatchtower paints the stonework of a sniper.
func drawWatchtower(f *paint.Figure, p paint.Pen, grade int) {
	eye := -muzzles[sniper][grade]
	plinth := drum(f, p, -4, 8+min(grade, 2), 2, stoneRamp)
	brick(f, plinth)
	moss(f, plinth)
	switch grade {
	case 0, 1:
		brick(f, drum(f, p, -5, 5+grade, -eye-8, marbleRamp))
		if grade == 1 {
			banner(f, p, eye+9, 3, 11, purpleRamp)
		} else {
			f.Fill(arch(p, -3, 2, 6), woodRamp, shade)
		}
		drum(f, p, eye+5, 8+grade, 1, [...]paint.Ramp{woodRamp, goldRamp}[grade])
		drum(f, p, eye+3, 7+grade, 8, purpleRamp)
		spire(f, p, eye-7, 9+2*grade, 9+grade, purpleRamp)
	case ballista:
		brick(f, drum(f, p, -6, 7, 22, marbleRamp))
		door(f, p, -3, 2, 6)
		window(f, p, -15, 4)
		spire(f, p, eye+13, 12, 12, purpleRamp)
		drum(f, p, eye+7, 6, 2, ironRamp)
	case beacon:
		drawLighthouse(f, p)
	}
}

func drawLighthouse(f *paint.Figure, p paint.Pen) {
	shaft := p.Symmetric("M0 -32 L5 -32 L8 -6 Q5 -3 0 -3")
	turned(f, shaft, marbleRamp)
	f.Dye(shaft.Within(paint.Where(shaft.Bounds(), func(x, y int) bool { return (y+x/2)%10 < 5 })), purpleRamp)
	door(f, p, -3, 2, 6)
	drum(f, p, -30, 9, 2, purpleRamp)
	bowl := p.Symmetric("M0 -39 L8 -39 Q7 -34 2 -33 L4 -31 L0 -30")
	turned(f, bowl, goldRamp)
	f.Plate(p.Oval(0, -39, 8, 2), goldRamp, 4*shade)
	f.Fill(p.Oval(0, -39, 6, 1), fireRamp, 2*shade)
}

// drawSight paints the part of a sniper that follows its target.
func drawSight(f *paint.Figure, p paint.Pen, grade int, aim game.Angle, fired bool) {
	switch grade {
	case 0:
		drawEye(f, p, 5, aim, fired)
	case 1:
		drawEye(f, p, 6, aim, fired)
	case ballista:
		drawCrossbow(f, swivel{fine(p), aim}, fired)
	case beacon:
		drawEye(f, p.Joint(0, 19, 0), 4, aim, fired)
	}
}

func drawEye(f *paint.Figure, p paint.Pen, half int, aim game.Angle, fired bool) {
	white := p.Oval(0, 1, half, min(half-1, 4))
	f.Fill(white.Grown(1), goldRamp, shade*paint.Bit(half != 5))
	f.Fill(white, plumeRamp, 5*shade)
	f.Fill(white.Edge(0, -1), plumeRamp, 2*shade)
	gaze := aim.Times(game.Px(half - 2))
	look := p.Joint((gaze.X + game.One/2).Int(), 1+(gaze.Y.Part(1, 2)+game.One/2).Int(), 0)
	iris := [...]paint.Ramp{tealRamp, redRamp}[paint.Bit(fired)]
	f.Fill(fine(look).Disc(0, 0, 2*half).Within(white), iris, 2*shade)
	f.Fill(look.Box(-1, -1, 2, 2), iris, 0)
}

func drawCrossbow(f *paint.Figure, s swivel, fired bool) {
	tip, nock := spot{2, 54, 8}, spot{-28, 0, 8}
	if fired {
		tip, nock = spot{14, 58, 8}, spot{14, 0, 8}
	}
	other := spot{tip.ahead, -tip.right, tip.up}
	f.Plate(s.pen.Box(-8, 0, 16, 18), woodRamp, 2*shade)
	f.Solid(s.rod(spot{-38, 0, 2}, spot{36, 0, 4}, 18, 14), woodRamp)
	var bow paint.Shape
	for _, side := range [...]int{-1, 1} {
		bow = bow.Plus(s.pen.Stroke(s.through(spot{30, 0, 8}, spot{28, 20 * side, 8}, spot{20, 40 * side, 8}, spot{tip.ahead, tip.right * side, 8}), 15, 8))
	}
	f.Fill(s.pen.Line(s.through(tip, nock, other)).Moved(0, 1), ironRamp, 0)
	f.Fill(s.pen.Line(s.through(tip, nock, other)), marbleRamp, 5*shade)
	f.Solid(bow, purpleRamp)
	f.Shade(bow.Edge(0, -1), shade)
	f.Dye(s.ball(tip, 12).Plus(s.ball(other, 12)).Within(bow), goldRamp)
	if fired {
		return
	}
	f.Fill(s.rod(nock, spot{40, 0, 10}, 6, 6), goldRamp, 4*shade)
	f.Plate(s.rod(spot{40, 0, 10}, spot{58, 0, 10}, 15, 2), steelRamp, 4*shade)
}

func drawBeaconFire(c *render.Canvas, at image.Point, tick int) {
	c.Glow(at.X, at.Y-4, 20+paint.Swing(tick, 50, 2), fireRamp.Color(4).WithAlpha(130))
	drawBlaze(c, at.Add(image.Pt(0, 1)), tick, true)
}
