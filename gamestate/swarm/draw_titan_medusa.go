package swarm

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

var (
	medusaBellRamp  = paint.Ramp{0x100c38, 0x2c2078, 0x4838b0, 0x7060e0, 0xa898f8, 0xe0dcff}
	medusaFrillRamp = paint.Ramp{0x180c30, 0x582070, 0xa040a8, 0xe070d0, 0xffc0f0}
	medusaVeilRamp  = paint.Ramp{0x0c0824, 0x201444, 0x38205c, 0x583078, 0x784890}
	medusaLampRamp  = paint.Ramp{0x042028, 0x107878, 0x28c8b0, 0x88f8d8, 0xe8fff8}
)

const (
	medusaPulses     = 6
	medusaPulseTicks = 75 // two to each bob
)

type medusaSprites struct {
	bell, lantern titanFrames
	eye           []titanSprite
	veil, tendril *titanHide
	halo, gleam   *render.Layer
}

const medusaHaloRadius, medusaGleamRadius = 50, 19

var medusaArt = titanGallery(func(angry bool) *medusaSprites {
	trim := medusaFrillRamp
	if angry {
		trim = titanRageRamp
	}
	return &medusaSprites{
		bell: paintTitanFrames(42, medusaPulses, func(f *paint.Figure, p paint.Pen, pulse, wear int) {
			paintMedusaBell(f, p, pulse, wear, trim, angry)
		}),
		lantern: paintTitanFrames(16, 4, func(f *paint.Figure, p paint.Pen, gape, wear int) { paintMedusaLantern(f, p, gape, wear, trim) }),
		eye:     paintTitanSprites(14, 5, func(f *paint.Figure, p paint.Pen, gape int) { paintMedusaEye(f, p, gape, angry) }),
		veil: newTitanHide(medusaVeilRamp[3], func(along, across, level int) render.Color {
			return medusaVeilRamp.Cel(level/2 + 10 + paint.Swing(along+game.Abs(across)/2, 8, 50))
		}),
		tendril: newTitanHide(medusaBellRamp[0], func(along, _, level int) render.Color {
			if along%8 == 0 {
				return medusaLampRamp.Color(2)
			}
			return medusaBellRamp.Cel(level - 20)
		}),
		halo:  render.NewLayer(paint.Halo(medusaHaloRadius, trim.Color(2).Mix(medusaBellRamp.Color(3), 150).WithAlpha(190))),
		gleam: render.NewLayer(paint.Halo(medusaGleamRadius, medusaLampRamp.Color(2).WithAlpha(150))),
	}
})

// medusaHem is half the width of the bell, which narrows as it pulses.
func medusaHem(pulse int) int { return 33 - pulse }

func paintMedusaBell(f *paint.Figure, p paint.Pen, pulse, wear int, trim paint.Ramp, angry bool) {
	hem, crown := medusaHem(pulse), 29+pulse
	f.Solid(p.Oval(0, 12, hem-3, 6), medusaVeilRamp)
	for lobe := range 9 {
		across := (lobe - 4) * (hem - 2) / 4
		f.Solid(p.Oval(across, 14-across*across/220+(lobe+pulse/2)%2, 4, 4), trim)
	}
	bell := p.Oval(0, 8, hem, crown).Within(p.Oval(0, -28, 62, 41))
	f.Solid(bell, medusaBellRamp)
	// A jelly is brightest at its edge, where the eye looks through most of it.
	f.Shade(p.Oval(0, 9, hem-4, crown-3).Within(bell), -50)
	f.Shade(p.Oval(0, 8, hem-10, crown-10).Within(bell), -25)
	for _, side := range p.Sides() {
		for _, out := range [...]int{3, 6, 8} {
			rib := side.Oval(0, 8, hem*out/9, crown-1)
			f.Shade(rib.Edge(1, 0).Plus(rib.Edge(-1, 0)).Within(bell), 26)
		}
		for _, organ := range [...][3]int{{7, -11 - pulse/2, 4}, {18 - pulse/2, -2, 4}} {
			loop := side.Disc(organ[0], organ[1], organ[2])
			f.Shade(loop.Grown(1), 30)
			f.Round(loop.Minus(side.Disc(organ[0]-1, organ[1]+1, 2)), trim[1:])
		}
		if angry {
			f.Fill(side.Path("M0 -26 L3 -24 L0 -12 M11 -22 L17 -19 L12 -9 L12 -15 M23 -12 L28 -5 L22 5 L25 -4").Within(bell), trim, 150)
		}
	}
	f.Dye(bell.Edge(0, 3), medusaLampRamp[:4])
	f.Shade(bell.Edge(0, 3), 50)
	f.Flat(p.Joint(pulse/2, -pulse*2/3, 0).Stroke("M-23 -8 Q-19 -16 -10 -18", 1, 2).Within(bell), 0xf0f0ff)
	paintTitanWounds(f, p, bell, wear, "M5 -24 L2 -17 L5 -13 L2 -8 M-29 2 L-23 0 L-20 6 L-14 8", "M13 -17 L20 -14 L18 -9 L24 -5 L15 -6 L16 -11 M-17 -12 L-10 -7 L-13 -3 L-16 -7 L-21 -6")
}

// paintMedusaEye paints her eye, from shut to wide open. Its pupil is drawn apart.
func paintMedusaEye(f *paint.Figure, p paint.Pen, gape int, angry bool) {
	eye := p.Oval(0, 0, 10, 1+3*gape/2).Within(p.Path("M-11 0 L-4 -9 L4 -9 L11 0 L4 9 L-4 9"))
	f.Flat(eye.Grown(1).Plus(p.Line("M-7 0 L-12 -5 M6 0 L11 -5")), titanInk)
	if gape == 0 {
		return
	}
	f.Round(eye, titanIris(angry))
	f.Shade(eye, 50)
}

func paintMedusaLantern(f *paint.Figure, p paint.Pen, gape, wear int, trim paint.Ramp) {
	bulb := p.Oval(0, 1, 6, 7)
	f.Solid(bulb, medusaLampRamp)
	f.Fill(p.Oval(0, 2, 3+gape/2, 4+gape/2), medusaLampRamp, 190)
	f.Fill(p.Oval(0, 2, 1+gape, 2+gape), medusaLampRamp, 255)
	paintTitanWounds(f, p, bulb, wear, "M-2 -3 L1 1 L-1 4 L1 7", "M0 0 L5 -1 L4 5 L1 4")
	for _, side := range p.Sides() {
		f.Solid(side.Joint(2, -6, -17*gape).Path("M-1 -1 Q8 0 5 14 L3 9 Q4 4 -1 2"), trim)
	}
	f.Solid(p.Oval(0, -7, 3, 2), medusaBellRamp)
}

func (s *titanScene) drawMedusa() {
	art, body := medusaArt[s.voyage](), &s.pieces[0]
	x, y := body.at.Pixel()
	pulse := paint.Pose(s.tick, medusaPulseTicks, medusaPulses)
	pulse += (medusaPulses - 1 - pulse) * body.effort / titanFull
	if s.sunk == 0 {
		s.c.BlitLayer(art.halo, x-medusaHaloRadius, y-medusaHaloRadius-2)
	}
	s.drawMedusaThreads(art, medusaHem(pulse))
	for i := range 4 {
		s.drawMedusaLantern(art, i)
	}
	s.putPiece(&art.bell, pulse, body)
	gape := 2 + body.pose(3)
	if body.effort == 0 && s.tick%240 < 8 || s.sunk > 0 {
		gape = 0
	}
	s.put(&art.eye[gape], body.at.Add(game.At(0, 1)), body.tint)
	if gape > 0 {
		pupil := x + s.gaze(body.at, 3)
		s.c.Fill(render.Rect(pupil-2, y-1, 4, 4), render.RGB(titanInk))
		s.c.Fill(render.Rect(pupil-1, y-gape, 2, 2*gape+2), render.RGB(titanInk))
	}
}

// drawMedusaThreads paints what trails from the bell and does no harm.
func (s *titanScene) drawMedusaThreads(art *medusaSprites, hem int) {
	at := s.pieces[0].at
	x, y := at.Pixel()
	for thread := range 12 {
		root, length := (2*thread-11)*(hem-2)/11, 46+thread*17%38
		spark := (s.tick/2 + 23*thread) % 110
		for down := range length {
			across := root + root*down/140 + game.Wave(s.tick+600-2*down+13*thread, 100, game.Px(down)/11).Int()
			color, alpha := medusaBellRamp.Color(3), 150-120*down/length
			if down <= spark && down > spark-4 {
				color = medusaLampRamp.Color(2)
			}
			s.c.Plot(x+across, y+14+down, color.WithAlpha(uint8(alpha*(titanFull-s.sunk)/titanFull)))
		}
	}
	for _, side := range [...]int{-1, 1, 0} {
		var k titanCurve
		k.add(at.Add(game.At(8*side, 12)))
		tip := at.Add(game.At(11*side, 74-18*side*side)).Add(game.Vec{X: s.sway(40*side+40, 150, 6)})
		k.bend(k.end().Add(game.At(0, 16)), tip.Sub(game.At(0, 16)), tip, 12)
		k.ripple(s.tick+25*side+25, 100, 4)
		s.limb(&k, titanStroke{hide: art.veil, root: 11, tip: 2, tint: s.gloom()})
	}
}

func (s *titanScene) drawMedusaLantern(art *medusaSprites, index int) {
	lantern, out := &s.pieces[1+index], [...]int{-26, -14, 14, 26}[index]
	stroke := titanStroke{hide: art.tendril, root: 6, tip: 4, tint: s.gloom()}
	var k titanCurve
	k.add(s.pieces[0].at.Add(game.At(out, 11)))
	if !lantern.alive {
		end := k.end().Add(game.At(out/2, 18)).Add(game.Vec{X: s.sway(30*index, 80, 4)})
		k.bend(k.end().Add(game.At(out/4, 6)), end.Sub(game.At(0, 6)), end, 4)
		s.limb(&k, stroke)
		s.putStump(end)
		return
	}
	top := lantern.at.Sub(game.At(0, 8))
	k.bend(k.end().Add(game.At(out*2/3, 16)), top.Sub(game.At(0, 30)), top, 12)
	k.ripple(s.tick+31*index, 110, 3)
	if s.sunk == 0 {
		x, y := lantern.at.Pixel()
		s.c.BlitLayer(art.gleam, x-medusaGleamRadius, y-medusaGleamRadius)
	}
	s.limb(&k, stroke)
	s.putPiece(&art.lantern, lantern.pose(4), lantern)
}
