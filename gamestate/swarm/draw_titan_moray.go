package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	moraySkinRamp  = paint.Ramp{0x081410, 0x144028, 0x28742c, 0x58a830, 0x9cd440, 0xe0f888}
	morayBellyRamp = paint.Ramp{0x201808, 0x786020, 0xb8a038, 0xe8d868, 0xfff8b0}
	morayFinRamp   = paint.Ramp{0x081420, 0x103848, 0x186068, 0x289088, 0x58c0a0}
	morayRageRamp  = paint.Ramp{0x180410, 0x480c20, 0x801828, 0xb83030, 0xe06038}
	moraySacRamp   = paint.Ramp{0x200828, 0x682080, 0xb040b8, 0xf080d8, 0xffe0f8}
)

const (
	morayTiltStep = 15 // degrees between two pictures of the head, from straight up to straight down
	morayTilts    = 180/morayTiltStep + 1
	morayGapes    = 3
	morayTurns    = 8 // pictures of a coil, in half a turn
)

type moraySprites struct {
	heads           [2]titanFrames // facing left and right, by tilt and gape
	coil            titanFrames    // by turn, at rest and then bristling
	body, fin, scar *titanHide
}

var morayArt = titanGallery(func(angry bool) *moraySprites {
	fin, spots := morayFinRamp, moraySkinRamp[:3]
	if angry {
		fin, spots = morayRageRamp, morayRageRamp
	}
	skin := func(along, across, level int) render.Color {
		dx, dy := (along+(across+16)/11*4)%8-4, (across+16)%11-5
		if 5*dx*dx+dy*dy < 16 {
			return spots.Cel(level - 20)
		}
		return moraySkinRamp[:5].Cel(level)
	}
	return &moraySprites{
		heads: titanPair(paintTitanFrames(28, morayTilts*morayGapes, func(f *paint.Figure, p paint.Pen, frame, wear int) {
			paintMorayHead(f, p.Joint(0, 0, frame/morayGapes*morayTiltStep-90), frame%morayGapes, wear, angry)
		})),
		coil: paintTitanFrames(18, 2*morayTurns, func(f *paint.Figure, p paint.Pen, frame, wear int) {
			paintMorayCoil(f, p.Joint(0, 0, frame/2*180/morayTurns), frame%2, wear, spots)
		}),
		body: newTitanHide(moraySkinRamp[0], skin),
		scar: newTitanHide(moraySkinRamp[0], func(along, across, level int) render.Color {
			if along%4 == 0 || game.Abs(across) < 3 {
				return titanBoneRamp[:4].Cel(level + 30)
			}
			return titanWoundRamp[:3].Cel(level - 20)
		}),
		fin: newTitanHide(fin[3], func(along, across, _ int) render.Color {
			if (along+32-game.Abs(across)/2)%4 == 0 {
				return fin.Color(2)
			}
			return fin.Color(1)
		}),
	}
})

// paintMorayHead paints the head facing right.
func paintMorayHead(f *paint.Figure, p paint.Pen, gape, wear int, angry bool) {
	fin := morayFinRamp
	if angry {
		fin = morayRageRamp
	}
	crest := p.Path("M2 -11 L-3 -20 L-6 -15 L-12 -21 L-13 -14 L-20 -17 L-18 -10 L-23 -9 L-14 -2")
	f.Plate(crest, fin, 170)
	upper, lower := p.Joint(-5, 3, -5*gape), p.Joint(-5, 3, 6+14*gape)
	f.Fill(upper.Path("M0 -3 L21 -3 L14 4 L0 4").Plus(lower.Path("M0 -6 L12 -6 L20 2 L0 2")), titanWoundRamp, 70)
	f.Fill(lower.Stroke("M3 0 Q9 -3 14 -1", 3, 2), titanWoundRamp, 140)
	f.Flat(lower.Path("M9 1 L11 -3 L12 1 M14 1 L16 -4 L17 1 M20 1 L22 -6 L23 1"), titanBoneRamp[4])
	f.Flat(upper.Path("M11 -2 L12 3 L14 -2 M16 -2 L17 4 L19 -2 M22 -3 L23 4 L25 -3"), titanBoneRamp[4])
	jaw := lower.Path("M-8 -2 L6 0 L24 0 Q24 5 16 6 Q4 11 -8 7")
	f.Solid(jaw, morayBellyRamp)
	skull := upper.Path("M-12 -9 Q-6 -18 6 -17 Q13 -16 16 -11 L24 -8 Q28 -6 26 -2 L8 -2 Q3 -1 1 2 Q-3 9 -11 6 Q-15 -1 -12 -9")
	f.Solid(skull, moraySkinRamp)
	f.Shade(upper.Line("M-4 -8 Q-7 -3 -4 2 M-7 -8 Q-10 -3 -7 3").Within(skull), -80)
	f.Shade(upper.Disc(0, -13, 1).Plus(upper.Disc(-4, -12, 1), upper.Disc(2, -5, 1), upper.Disc(22, -6, 1)), -85)
	if angry {
		f.Dye(upper.Path("M9 -11 L-8 -15 L-3 -10 L-12 -7 L-2 -6 L-4 -1 L9 -6").Within(skull), morayRageRamp)
	}
	paintTitanWounds(f, upper, skull, wear, "M1 -16 L3 -11 L0 -8 L3 -4 M18 -10 L16 -4", "M-9 -8 L-2 -12 L0 -7 L-5 -2")
	eye := upper.Disc(10, -9, 3)
	f.Flat(eye.Grown(1), titanInk)
	f.Fill(eye, titanIris(angry), 210)
	f.Flat(upper.Box(10, -11, 2, 4), titanInk)
	f.Fill(upper.Stroke("M5 -15 L15 -11", 3, 2), moraySkinRamp, 60)
}

// paintMorayCoil paints an armoured ring with a sac of venom. It swells and bristles before it fires.
func paintMorayCoil(f *paint.Figure, p paint.Pen, swell, wear int, bands paint.Ramp) {
	for _, half := range [...]paint.Pen{p, p.Joint(0, 0, 180)} {
		f.Plate(half.Scaled(100+28*swell).Path("M-7 -6 L-6 -11 L-3 -8 L0 -13 L3 -8 L6 -11 L7 -6"), morayBellyRamp, 190)
	}
	ring := p.Oval(0, 0, 8, 9)
	f.Solid(ring, moraySkinRamp)
	f.Shade(ring, 20)
	f.Dye(ring.Minus(p.Box(-6, -12, 12, 24)), bands)
	f.Solid(p.Disc(0, 0, 4+swell), moraySacRamp[swell:])
	x, y := p.Pixel(0, 0)
	f.Flat(paint.Pen{X: x, Y: y}.Box(-2, -3, 2, 1), 0xffffff)
	paintTitanWounds(f, p, ring, wear, "M-3 -9 L-1 -4 L1 0 L-1 4 L2 8", "M-5 -2 L-1 -5 L4 -3 L2 1 L4 5 L-2 3")
}

// morayCourse is the points that the serpent passes through.
type morayCourse struct {
	heading game.Vec
	// points are the head, the coils that are left, and two for the tail.
	points titanCurve
	places [titanRoom]int // of the head and those coils
}

func (w *world) morayCourse(s *titanScene) (m morayCourse) {
	const tailTicks = 20
	m.heading = w.pathAt(s.tick + 2).Sub(w.pathAt(s.tick - 8))
	then := s.tick
	for place := range 1 + len(w.stage.titan.parts) {
		if !s.pieces[place].alive {
			continue
		}
		m.places[m.points.count] = place
		m.points.add(s.pieces[place].at)
		if place > 0 {
			then -= w.stage.titan.parts[place-1].lagTicks
		}
	}
	last := m.points.end().Sub(w.pathAt(then))
	for i := 1; i <= 2; i++ {
		wag := game.Vec{X: s.sway(12*(2-i), 48, 2*i-1), Y: s.sway(12*(3-i), 48, 2*i-1)}
		m.points.add(last.Add(w.pathAt(then - i*tailTicks)).Add(wag))
	}
	return m
}

// tangent is the direction of the body at a point, as long as a Bézier curve's handle should be.
func (m *morayCourse) tangent(i int) game.Vec {
	return m.points.joints[min(i+1, m.points.count-1)].Sub(m.points.joints[max(i-1, 0)]).Part(1, 6)
}

// through returns a smooth curve from one point to a later one.
func (m *morayCourse) through(first, last int) (k titanCurve) {
	k.add(m.points.joints[first])
	for i := first; i < last; i++ {
		to := m.points.joints[i+1]
		k.bend(k.end().Add(m.tangent(i)), to.Sub(m.tangent(i+1)), to, 4)
	}
	return k
}

func (s *titanScene) drawMoray(course morayCourse) {
	art, last := morayArt[s.voyage](), course.points.count-3
	trunk, tail := course.through(0, last), course.through(last, last+2)
	fin := trunk
	fin.ripple(s.tick, 30, 1)
	s.limb(&tail, titanStroke{hide: art.fin, root: 22, tip: 4, tint: s.gloom()})
	s.limb(&fin, titanStroke{hide: art.fin, root: 24, tip: 22, tint: s.gloom()})
	s.limb(&tail, titanStroke{hide: art.body, root: 14, tip: 2, tint: s.gloom()})
	s.limb(&trunk, titanStroke{hide: art.body, root: 17, tip: 14, tint: s.gloom()})
	// Each lost coil strips more of the tail to the bone.
	if lost := titanRoom - 1 - last; lost > 0 {
		tail.count = 2 + lost*3/4
		s.limb(&tail, titanStroke{hide: art.scar, root: 14, tip: 14 - 3*(tail.count-1)/2, tint: s.gloom()})
	}
	for i := last; i > 0; i-- {
		coil := &s.pieces[course.places[i]]
		turn := (course.tangent(i).Angle() - game.East).Sector(2*morayTurns) % morayTurns
		s.putPiece(&art.coil, 2*turn+coil.pose(2), coil)
	}
	s.drawMorayHead(art, course.heading)
}

// drawMorayHead paints the head facing where it swims. It turns down at the ship to spit.
func (s *titanScene) drawMorayHead(art *moraySprites, heading game.Vec) {
	head, facing := &s.pieces[0], 1
	if heading.X < 0 {
		facing = 0
	}
	degrees := game.Vec{X: game.Abs(heading.X), Y: heading.Y}.Angle().Degrees()
	gape := morayGapes - 1
	if s.sunk == 0 {
		degrees += (150 - degrees) * head.effort / titanFull
		gape = max(paint.Pose(s.tick, 56, 2), head.pose(morayGapes))
	}
	tilt := min((degrees+morayTiltStep/2)/morayTiltStep, morayTilts-1)
	s.putPiece(&art.heads[facing], tilt*morayGapes+gape, head)
}
