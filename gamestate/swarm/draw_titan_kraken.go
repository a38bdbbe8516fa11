package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	krakenVenomRamp = paint.Ramp{0x101808, 0x306018, 0x70b020, 0xb8e840, 0xf0ffb0}
	krakenPaintRamp = paint.Ramp{0x080410, 0x10081c, 0x20102c, 0x301840, 0x482858}
)

const krakenBreaths = 5

type krakenSprites struct {
	mantle              []titanSprite
	head, feeler        titanFrames
	clubs               [2]titanFrames
	arm, lesser, tendon *titanHide
}

var krakenArt = titanGallery(func(angry bool) *krakenSprites {
	return &krakenSprites{
		mantle: paintTitanSprites(58, krakenBreaths, func(f *paint.Figure, p paint.Pen, breath int) { paintKrakenMantle(f, p, breath, angry) }),
		head:   paintTitanFrames(34, 4, func(f *paint.Figure, p paint.Pen, gape, wear int) { paintKrakenHead(f, p, gape, wear, angry) }),
		clubs:  titanPair(paintTitanFrames(22, 3, paintKrakenClub)),
		feeler: paintTitanFrames(17, 3, paintKrakenFeeler),
		arm:    newKrakenHide(krakenRamp[:5], suckerRamp, angry),
		lesser: newKrakenHide(shadowRamp[:4], shadowRamp, false),
		tendon: newTitanHide(krakenRamp[0], func(along, _, level int) render.Color {
			return krakenRamp[:5].Cel(level + [...]int{-50, 10, 10, 10}[along%4])
		}),
	}
})

// newKrakenHide paints the skin of an arm, with a row of suckers along one side.
func newKrakenHide(skin, suckers paint.Ramp, banded bool) *titanHide {
	return newTitanHide(skin[0], func(along, across, level int) render.Color {
		dx, dy := 2*(along%8)-7, across-8
		switch cup := dx*dx + dy*dy; {
		case cup < 6:
			return suckers.Cel(90)
		case cup < 34:
			return suckers.Cel(level/3 + 160)
		case across > 2:
			return skin.Cel(level/2 + 10)
		case banded && (along+game.Abs(across)/3)%8 < 3:
			return krakenPaintRamp.Cel(level)
		}
		return skin.Cel(level + 30)
	})
}

func paintKrakenMantle(f *paint.Figure, p paint.Pen, breath int, angry bool) {
	for _, side := range p.Sides() {
		wing := side.Joint(4, -44, 5*breath-10)
		fin := wing.Path("M-4 -8 Q10 -6 20 -2 Q30 0 35 10 Q27 9 25 16 Q18 16 15 24 L0 22")
		f.Plate(fin, shadowRamp, 185)
		f.Shade(wing.Line("M8 2 L32 8 M8 6 L24 15").Within(fin), -60)
	}
	mantle := p.Symmetric("M0 -54 Q12 -46 18 -32 L18 -14 L0 -14").Plus(p.Oval(0, -24, 21+breath/2, 19))
	f.Solid(mantle, krakenRamp[:5])
	f.Texture(mantle, func(x, y int) int { return (paint.Mottle(3, 70*x, 70*y)-128)/5 + min(y-p.Y+22, 0) })
	for _, side := range p.Sides() {
		if angry {
			f.Dye(side.Path("M0 -30 L22 -41 L22 -35 L0 -25 M0 -39 L14 -49 L16 -44 L0 -35").Within(mantle), krakenPaintRamp)
		}
		for row, spot := range [...][3]int{{0, -28, 2}, {10, -29, 2}, {17, -26, 1}, {0, -36, 2}, {8, -38, 1}, {0, -44, 1}} {
			light := side.Disc(spot[0], spot[1], spot[2])
			f.Fill(light.Grown(1), krakenRamp, 70)
			f.Fill(light, titanIris(angry), 110+(row+breath)%3*40)
		}
	}
}

func paintKrakenHead(f *paint.Figure, p paint.Pen, gape, wear int, angry bool) {
	for _, side := range p.Sides() {
		f.Solid(side.Path("M16 -18 Q26 -19 28 -31 Q34 -15 23 -8"), titanBoneRamp[:4])
	}
	head := p.Symmetric("M0 -20 Q8 -26 18 -21 Q28 -13 26 2 Q24 12 19 16 Q16 24 8 25 L0 25")
	f.Solid(head, krakenRamp)
	f.Texture(head, func(x, y int) int { return (paint.Mottle(7, 80*x, 80*y) - 128) / 6 })
	f.Shade(p.Line("M-11 -16 Q-5 -18 0 -13 Q5 -18 10 -16 M-3 -10 L-1 -4 M2 -10 L0 -4"), -65)
	maw := p.Oval(0, 16+gape/2, 12, 4+gape)
	f.Shade(maw.Grown(2), -45)
	f.Flat(maw, pupilColor)
	f.Fill(p.Oval(0, 19+gape, 3+gape, 1+gape).Within(maw), titanWoundRamp, 90+25*gape)
	for _, side := range p.Sides() {
		f.Flat(side.Joint(0, 12-gape/2, 0).Path("M0 0 L3 0 L1 4 M4 0 L8 1 L6 8 M9 2 L12 3 L10 7"), titanBoneRamp[4])
		f.Flat(side.Joint(0, 20+3*gape/2, 0).Path("M1 0 L3 -4 L5 0"), titanBoneRamp[3])
		if angry {
			f.Dye(side.Path("M8 -3 L9 -23 L14 -22 L14 -6 M17 -8 L20 -20 L23 -16 L22 -10 M12 3 L24 0 L21 14 L18 7 L15 12").Within(head), krakenPaintRamp)
		}
	}
	f.Round(p.Joint(0, -gape/2, 0).Stroke("M-14 17 Q-10 9 0 11 Q10 9 14 17", 2, 2), krakenRamp[1:])
	paintTitanWounds(f, p, head, wear, "M-5 -22 L-8 -16 L-5 -12 L-8 -8 M24 5 L19 8 L18 13", "M3 -21 L12 -20 L9 -16 L13 -13 L5 -12 L6 -16 M-23 5 L-15 6 L-16 12 L-19 9")
	for _, side := range p.Sides() {
		eye := side.Path("M4 1 L21 -9 Q25 5 14 6 Q7 6 4 1")
		f.Shade(eye.Grown(3), -45)
		f.Flat(eye.Grown(1), pupilColor)
		f.Round(eye, titanIris(angry))
		f.Shade(eye, 40+20*gape)
		brow := side.Joint(2, -1, -2*gape).Stroke("M22 -11 Q13 -8 0 0", 5, 2)
		f.Shade(brow.Grown(1), -60)
		f.Round(brow, krakenRamp)
	}
}

// paintKrakenClub paints the end of a great arm, whose hooks spread before it strikes.
func paintKrakenClub(f *paint.Figure, p paint.Pen, spread, wear int) {
	for hook := range 7 {
		f.Solid(p.Joint(0, 0, 45+45*hook).Joint(0, -7-3*spread/2, 0).Path("M-2 0 Q-3 -5 2 -8 Q1 -4 3 0"), titanBoneRamp)
	}
	club := p.Oval(0, 0, 10, 11)
	f.Solid(club, krakenRamp)
	f.Shade(club, 25)
	for cup := range 6 {
		f.Fill(p.Joint(0, 0, 30+60*cup).Disc(0, -7, 1), suckerRamp, 250)
	}
	f.Solid(p.Disc(0, 0, 4), goldRamp[spread/2:])
	f.Flat(p.Disc(0, 0, 2-spread/2), goldRamp[1+2*spread])
	paintTitanWounds(f, p, club, wear, "M-3 -10 L-5 -4 L-8 -2 M4 2 L6 5 L4 9", "M2 -9 L8 -6 L7 0 L3 -3 M-8 2 L-2 4 L-3 9")
}

// paintKrakenFeeler paints a sac of venom, whose fangs part before it fires.
func paintKrakenFeeler(f *paint.Figure, p paint.Pen, gape, wear int) {
	for _, side := range p.Sides() {
		f.Solid(side.Joint(4, 2, -22*gape).Path("M-2 0 L3 -1 Q4 7 -3 11 Q0 5 -2 0"), titanBoneRamp)
	}
	sac := p.Oval(0, 0, 7+gape/2, 7)
	f.Solid(sac, krakenVenomRamp[gape/2:])
	f.Shade(p.Line("M-3 -2 L-3 4 M2 -2 L2 4"), -50)
	f.Solid(p.Symmetric("M0 -10 Q7 -9 8 -1 L4 -4 L0 -1"), krakenRamp)
	paintTitanWounds(f, p, sac, wear, "M-4 -4 L-1 0 L-3 5", "M0 -1 L6 -1 L4 5 L1 3")
}

func (s *titanScene) drawKraken() {
	art, body := krakenArt[s.voyage](), &s.pieces[0]
	for arm := range 6 {
		s.drawKrakenLesserArm(art, arm)
	}
	breath := paint.Pose(s.tick, 105, krakenBreaths)
	breath += (krakenBreaths - 1 - breath) * body.effort / titanFull
	s.put(&art.mantle[breath], body.at, s.gloom())
	for i := range 2 {
		s.drawKrakenFeeler(art, i)
	}
	for i := range 2 {
		s.drawKrakenArm(art, i)
	}
	s.putPiece(&art.head, max(paint.Pose(s.tick, 105, 2), body.pose(4)), body)
	x, y := body.at.Pixel()
	for i := range 2 {
		if s.sunk == 0 {
			s.c.Fill(render.Rect(x+15*titanSide(i)-1+s.gaze(body.at, 2), y-2, 2, 7), render.RGB(pupilColor))
		}
		s.drawKrakenClub(i)
	}
}

func (s *titanScene) drawKrakenLesserArm(art *krakenSprites, arm int) {
	const joints = 17
	side, pair := titanSide(arm), arm/2
	var k titanCurve
	k.add(s.pieces[0].at.Add(game.At(side*(4+7*pair), 18-11*pair)))
	degrees := [...]int{178, 140, 112}[pair] - s.pieces[0].effort/12
	for joint := range joints {
		// It curls more and more towards its tip.
		degrees += paint.Swing(s.tick+300-9*joint+47*arm, 160, 5+joint) - joint*joint*[...]int{0, 1, 2}[pair]/16
		k.add(k.end().Add(game.Degrees(side * degrees).Times(game.Px(6) - game.Px(joint)/5)))
	}
	s.limb(&k, titanStroke{hide: art.lesser, root: 11, tip: 2, mirrored: side < 0, tint: s.gloom()})
}

func (s *titanScene) drawKrakenFeeler(art *krakenSprites, index int) {
	side, feeler := titanSide(index), &s.pieces[3+index]
	stroke := titanStroke{hide: art.tendon, root: 8, tip: 5, tint: s.gloom()}
	var k titanCurve
	k.add(s.pieces[0].at.Add(game.At(side*10, 19)))
	if !feeler.alive {
		end := k.end().Add(game.At(side*5, 15)).Add(game.Vec{X: s.sway(30*index, 70, 3)})
		s.rod(k.end(), end, 3, stroke)
		s.putStump(end)
		return
	}
	top := feeler.at.Sub(game.At(0, 7))
	k.bend(k.end().Add(game.At(0, 16)), top.Sub(game.At(0, 16)), top, 9)
	k.ripple(s.tick+40*index, 80, 3)
	s.limb(&k, stroke)
	s.putPiece(&art.feeler, feeler.pose(3), feeler)
}

// krakenSweep says how far an arm has left its place to lie across a lane, up to titanFull.
// It also returns the way to the nearer side of the picture, as long as a half of that lane.
func krakenSweep(club *titanPiece) (reached int, outward game.Vec) {
	reached = min(club.at.Sub(club.home).Length().Int()*titanFull/40, titanFull)
	if club.lane.isOpen() && club.at.X == club.lane.x {
		reached = titanFull
	}
	half := game.Px(swipe.lane.reach)
	return reached, game.Vec{X: game.Clamp(2*(club.at.X-game.Px(width/2)), -half, half)}
}

func (s *titanScene) drawKrakenArm(art *krakenSprites, index int) {
	side, club := titanSide(index), &s.pieces[1+index]
	stroke := titanStroke{hide: art.arm, root: 16, tip: 12, mirrored: side < 0, tint: s.gloom()}
	var k titanCurve
	k.add(s.pieces[0].at.Add(game.At(side*14, 12)))
	if !club.alive {
		end := k.end().Add(game.At(side*25, 12)).Add(game.Vec{Y: s.sway(30*index, 64, 4)})
		k.bend(k.end().Add(game.At(side*8, 8)), end.Sub(game.At(side*8, 0)), end, 5)
		stroke.tip = 10
		s.limb(&k, stroke)
		s.putStump(end)
		return
	}
	reached, outward := krakenSweep(club)
	hang := game.At(side*8, -58).Part(titanFull-reached, titanFull)
	sweep := outward.Part(3*reached, 2*titanFull)
	k.bend(k.end().Add(game.At(side*30, 24)), club.at.Add(hang).Add(sweep), club.at, 20)
	k.ripple(s.tick+50*index, 120, 3)
	s.limb(&k, stroke)
}

// drawKrakenClub paints a great arm from its club on. Its tip unrolls across the lane that it will strike.
func (s *titanScene) drawKrakenClub(index int) {
	const joints = 14
	art, side, club := krakenArt[s.voyage](), titanSide(index), &s.pieces[1+index]
	if !club.alive {
		return
	}
	reached, outward := krakenSweep(club)
	var k titanCurve
	k.add(club.at)
	curled, degrees := club.at, 170
	for joint := 1; joint <= joints; joint++ {
		degrees += 3*joint + paint.Swing(s.tick+200-6*joint, 90, 7)
		curled = curled.Add(game.Degrees(side * degrees).Times(game.Px(4) - game.Px(joint)/6))
		straight := club.at.Sub(outward.Part(joint, joints)).Add(game.Vec{Y: s.sway(100-5*joint, 50, 3)})
		k.add(curled.Add(straight.Sub(curled).Part(reached, titanFull)))
	}
	s.limb(&k, titanStroke{hide: art.arm, root: 10 + 3*reached/titanFull, tip: 3, mirrored: side < 0, tint: s.gloom()})
	s.putPiece(&art.clubs[index], club.pose(3), club)
}
