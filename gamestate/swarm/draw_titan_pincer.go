package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	pincerShellRamp    = paint.Ramp{0x200c10, 0x64201c, 0xa83c1c, 0xe06824, 0xf89c40, 0xffd488}
	pincerLegRamp      = paint.Ramp{0x180a10, 0x401820, 0x6c2820, 0x984024, 0xb86030}
	pincerBellyRamp    = paint.Ramp{0x281410, 0x805038, 0xc08c58, 0xe8c088, 0xffecc0}
	pincerWeedRamp     = paint.Ramp{0x081c18, 0x144838, 0x287858, 0x50a870, 0x98d898}
	pincerBarnacleRamp = paint.Ramp{0x101420, 0x3c4868, 0x7888a8, 0xb8c8d8, 0xf0f8ff}
	pincerPaintRamp    = paint.Ramp{0x100410, 0x1c0820, 0x300c30, 0x481440, 0x702858}
)

type pincerSprites struct {
	shell, barnacle titanFrames
	claws           [2]titanFrames
	eyes            [2]titanFrames // open, narrowed and shut
	knuckle         []titanSprite
	arm, leg        *titanHide
}

var pincerArt = titanGallery(func(angry bool) *pincerSprites {
	return &pincerSprites{
		shell:    paintTitanFrames(40, 4, func(f *paint.Figure, p paint.Pen, gape, wear int) { paintPincerShell(f, p, gape, wear, angry) }),
		claws:    titanPair(paintTitanFrames(24, 4, func(f *paint.Figure, p paint.Pen, gape, wear int) { paintPincerClaw(f, p, gape, wear, angry) })),
		eyes:     titanPair(paintTitanFrames(9, 3, func(f *paint.Figure, p paint.Pen, lid, _ int) { paintPincerEye(f, p, lid, angry) })),
		barnacle: paintTitanFrames(12, 3, paintPincerBarnacle),
		knuckle: paintTitanSprites(8, 1, func(f *paint.Figure, p paint.Pen, _ int) {
			f.Solid(p.Disc(0, 0, 5).Plus(p.Path("M-2 -3 L0 -8 L2 -3")), pincerShellRamp[:5])
		}),
		arm: newTitanHide(pincerShellRamp[0], func(along, _, level int) render.Color {
			return pincerShellRamp[:5].Cel(level + [...]int{-90, -10, 10, 10, 10, 10, 10, 40}[along%8])
		}),
		leg: newTitanHide(pincerLegRamp[0], func(along, _, level int) render.Color {
			if along%16 < 2 && angry {
				return pincerPaintRamp.Cel(level)
			}
			return pincerLegRamp.Cel(level + 20)
		}),
	}
})

func paintPincerShell(f *paint.Figure, p paint.Pen, gape, wear int, angry bool) {
	belly := p.Symmetric("M0 0 L26 0 Q25 14 12 17 L0 18")
	f.Solid(belly, pincerBellyRamp)
	shell := p.Symmetric("M0 -18 Q12 -20 20 -15 L26 -19 L26 -12 L33 -13 L30 -6 L37 -3 L29 2 Q24 9 16 7 L13 4 L9 5 L6 2 L0 4")
	for _, side := range p.Sides() {
		f.Shade(side.Line("M13 8 L13 17 M19 8 L18 15"), -70)
	}
	maw := p.Oval(0, 10, 7+gape, 4+gape/2)
	f.Flat(maw, titanInk)
	f.Fill(p.Oval(0, 12, 2+gape, gape).Within(maw), titanWoundRamp, 130)
	for _, side := range p.Sides() {
		f.Solid(side.Joint(8, 5, -14*gape).Path("M-4 0 L2 0 Q4 9 -6 13 L-4 9 L-7 8 L-4 6 L-7 4"), titanBoneRamp)
	}
	f.Solid(shell, pincerShellRamp)
	f.Texture(shell, func(x, y int) int { return (paint.Mottle(5, 90*x, 90*y) - 128) / 6 })
	for _, side := range p.Sides() {
		groove := side.Line("M5 -17 Q9 -9 4 -4 L0 -3 M8 -9 Q16 -10 20 -4 L21 3").Within(shell)
		f.Shade(groove, -75)
		f.Shade(groove.Moved(0, 1).Minus(groove), 40)
		for _, wart := range [...][2]int{{14, -13}, {22, -9}, {26, -3}, {12, -3}} {
			f.Shade(side.Disc(wart[0], wart[1]+1, 1), -60)
			f.Fill(side.Disc(wart[0], wart[1], 1), pincerShellRamp, 250)
		}
		if angry {
			f.Dye(side.Path("M0 -14 L6 -19 L8 -17 L0 -7 M0 -4 L16 -17 L20 -15 L0 3 M12 2 L28 -12 L30 -7 L17 5").Within(shell), pincerPaintRamp)
		}
	}
	f.Dye(shell.Edge(0, 2), pincerBellyRamp)
	f.Dye(p.Path("M-28 -14 L-12 -20 L-14 -13 L-17 -14 L-18 -8 L-21 -11 L-24 -6").Within(shell), pincerWeedRamp)
	star := p.Joint(19, -11, 12).Path("M0 -6 L2 -2 L6 -2 L3 1 L4 5 L0 3 L-4 5 L-3 1 L-6 -2 L-2 -2")
	f.Solid(star, pincerWeedRamp)
	paintTitanWounds(f, p, shell, wear, "M-4 -18 L-1 -12 L-6 -8 L-3 -2 M-6 -8 L-13 -7 L-16 -2 M28 0 L21 -3 L17 1 L11 -5", "M-3 -14 L3 -11 L9 -12 L5 -7 L7 -3 L0 -5 L-5 -4 L-2 -9 M-27 -2 L-20 -5 L-14 -2 L-19 0 L-21 4")
}

// paintPincerClaw paints the right claw, which points down.
func paintPincerClaw(f *paint.Figure, p paint.Pen, gape, wear int, angry bool) {
	hinge := p.Joint(-5, -2, 13*gape)
	thumb := hinge.Path("M-5 -3 Q-10 9 3 17 L1 12 L3 10 L0 8 L3 5 L1 3 L4 -1")
	f.Solid(thumb, pincerShellRamp)
	f.Dye(thumb.Within(hinge.Box(-12, 9, 24, 12)), titanBoneRamp)
	palm := p.Path("M-4 -14 Q4 -17 9 -12 L13 -13 L12 -8 L15 -6 L13 -3 Q15 11 0 17 L3 12 L0 10 L3 7 L0 5 L2 2 Q-10 2 -10 -6 Q-9 -12 -4 -14")
	f.Solid(palm, pincerShellRamp)
	f.Shade(p.Stroke("M-5 -9 Q-1 -13 4 -11", 2, 1), 60)
	f.Dye(palm.Within(p.Path("M-2 6 L4 8 L8 6 L10 9 L14 7 L14 20 L-2 20")), titanBoneRamp)
	for _, wart := range [...][2]int{{8, -6}, {9, -1}, {3, -4}} {
		f.Shade(p.Disc(wart[0], wart[1]+1, 1), -60)
		f.Fill(p.Disc(wart[0], wart[1], 1), pincerShellRamp, 250)
	}
	if angry {
		f.Dye(p.Path("M-10 -9 L1 -5 L13 -10 L13 -6 L1 0 L-10 -5").Within(palm), pincerPaintRamp)
	}
	paintTitanWounds(f, p, palm, wear, "M2 -15 L0 -9 L4 -6 L2 0 M4 -6 L11 -4", "M-6 -8 L-1 -10 L4 -8 L8 -9 L5 -4 L0 -3 L-2 -6")
}

func paintPincerBarnacle(f *paint.Figure, p paint.Pen, gape, wear int) {
	cone := p.Symmetric("M0 -7 Q6 -8 7 -4 L5 5 L0 5")
	f.Solid(cone, pincerBarnacleRamp)
	f.Shade(p.Line("M-4 -5 L-3 3 M0 -6 L0 3 M3 -5 L2 3"), -60)
	f.Solid(p.Oval(0, 4+gape/2, 4+gape, 2+gape/2), pincerBarnacleRamp[1:])
	f.Flat(p.Oval(0, 4+gape/2, 2+gape, 1+gape/2), titanInk)
	paintTitanWounds(f, p, cone, wear, "M-5 -6 L-1 -3 L-3 0", "M0 -6 L5 -5 L3 -1 L0 -2")
}

func paintPincerEye(f *paint.Figure, p paint.Pen, lid int, angry bool) {
	ball := p.Disc(0, 0, 5)
	f.Solid(ball, titanIris(angry))
	f.Shade(ball, 40)
	brow := p.Joint(0, [...]int{-3, -2, 4}[lid], [...]int{-14, -30, 0}[lid]).Box(-9, -12, 18, 12).Within(p.Disc(0, 0, 6))
	f.Solid(brow, pincerShellRamp)
}

func (s *titanScene) drawPincer() {
	art, body := pincerArt[s.voyage](), &s.pieces[0]
	for i := range 2 {
		s.drawPincerLegs(art, titanSide(i))
		s.drawPincerArm(art, i)
	}
	chew := paint.Pose(s.tick, 36, 2)
	s.putPiece(&art.shell, max(chew, body.pose(4)), body)
	for i := range 2 {
		s.drawPincerEye(art, i)
		if gun := &s.pieces[3+i]; gun.alive {
			s.putPiece(&art.barnacle, gun.pose(3), gun)
		} else {
			s.putStump(body.at.Add(game.At(19*titanSide(i), 15)))
		}
	}
	for i := range 2 {
		s.drawPincerClaw(i)
	}
}

func (s *titanScene) drawPincerLegs(art *pincerSprites, side int) {
	const strideTicks = 34
	at := s.pieces[0].at
	for leg, joints := range [...][4]int{{33, -31, 49, -34}, {44, -24, 63, -17}, {48, -13, 68, 2}, {42, -3, 62, 14}} {
		phase := leg*strideTicks*2/5 + (side+1)*strideTicks/4
		step := game.Vec{X: s.sway(phase, strideTicks, 3), Y: s.sway(phase+strideTicks/4, strideTicks, 4)}
		hip := at.Add(game.At(side*(16+2*leg), 5*leg-12))
		knee := at.Add(game.At(side*joints[0], joints[1])).Add(step.Part(1, 2))
		foot := at.Add(game.At(side*joints[2], joints[3])).Add(step)
		s.rod(foot, foot.Add(game.At(side*(4-2*leg), 10)), 2, titanStroke{hide: art.leg, root: 5, tip: 2, tint: s.gloom()})
		s.rod(knee, foot, 2, titanStroke{hide: art.leg, root: 6, tip: 5, tint: s.gloom()})
		s.rod(hip, knee, 2, titanStroke{hide: art.leg, root: 6, tip: 8, tint: s.gloom()})
	}
}

func (s *titanScene) drawPincerArm(art *pincerSprites, index int) {
	side, claw := titanSide(index), &s.pieces[1+index]
	stroke := titanStroke{hide: art.arm, root: 9, tip: 10, tint: s.gloom()}
	shoulder := s.pieces[0].at.Add(game.At(side*22, 3))
	if !claw.alive {
		end := shoulder.Add(game.At(side*14, 7)).Add(game.Vec{Y: s.sway(20*index, 50, 2)})
		s.rod(shoulder, end, 2, stroke)
		s.putStump(end)
		return
	}
	// The arm has two joints, which unfold as the claw reaches out.
	wrist := claw.at.Add(game.At(0, -12))
	span := wrist.Sub(shoulder)
	bow := min(claw.at.Sub(claw.home).Length()/4, game.Px(20))
	elbow := shoulder.Add(span.Part(2, 5)).Add(game.Vec{X: (game.Px(5) + bow).Part(side, 1), Y: -game.Px(6) - bow/2})
	fore := wrist.Add(game.Vec{X: bow.Part(side, 2), Y: -game.Px(3) - span.Y/4})
	s.rod(shoulder, elbow, 4, stroke)
	s.rod(elbow, fore, 6, stroke)
	s.rod(fore, wrist, 3, stroke)
	s.put(&art.knuckle[0], elbow, stroke.tint)
	s.put(&art.knuckle[0], fore, stroke.tint)
}

func (s *titanScene) drawPincerClaw(index int) {
	claw := s.pieces[1+index]
	if !claw.alive {
		return
	}
	gape := max(paint.Pose(s.tick+40*index, 80, 2), claw.pose(4))
	if claw.lane.isDeadly() {
		gape = 0
	} else if claw.charge > titanFull/2 && !s.calm {
		claw.at.X += s.sway(0, 4, 1)
	}
	s.putPiece(&pincerArt[s.voyage]().claws[index], gape, &claw)
}

func (s *titanScene) drawPincerEye(art *pincerSprites, index int) {
	side, body := titanSide(index), &s.pieces[0]
	effort := max(body.effort, s.pieces[1].effort, s.pieces[2].effort)
	root := body.at.Add(game.At(side*7, -12))
	at := root.Add(game.At(side*3, -13-effort/64)).Add(game.Vec{X: s.sway(30*index, 110, 2), Y: s.sway(17*index, 70, 1)})
	s.rod(root, at, 2, titanStroke{hide: art.arm, root: 6, tip: 5, tint: body.tint})
	lid := effort / (titanFull/2 + 1)
	if effort == 0 && s.tick%200 < 7 || s.sunk > 0 {
		lid = 2
	}
	s.put(&art.eyes[index][0][lid], at, body.tint)
	if lid < 2 {
		x, y := at.Pixel()
		s.c.Fill(render.Rect(x-1+s.gaze(at, 2), y, 2, 4), render.RGB(titanInk))
	}
}
