package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

// wingedMagpie is the Magpie of the title art, in parts that move.
type wingedMagpie struct {
	body              actor
	nearWing, farWing flappingWing
}

// flappingWing has its origin at the shoulder, and may point either way.
type flappingWing paint.Cutout

// draw bends the wing, so that its tip follows its shoulder late. A stiffer one bends less.
func (w flappingWing) draw(c *render.Canvas, x, y, tick, stiffness int) {
	paint.BlitColumns(c, w.Picture, x+w.X, y+w.Y, func(column int) int {
		out := game.Abs(column + w.X)
		return game.Wave(tick-out/4, wingbeatTicks, game.Px(out).Part(1, stiffness)).Int()
	})
}

// cutFleeingMagpie heads right, which is the way that the tug follows.
func cutFleeingMagpie() wingedMagpie {
	farWing := paint.Cut(paintPinion, 90, paint.Pen{Degrees: -4, Percent: 72})
	return wingedMagpie{
		body:     newActor(mirrored(paint.Cut(paintThief, 92, paint.Pen{Degrees: -8}))),
		nearWing: flappingWing(mirrored(paint.Cut(paintPinion, 90, paint.Pen{Degrees: 24, Percent: 88}))),
		farWing:  flappingWing(mirrored(farWing.Veiled(midnightRamp.Color(1), 130))),
	}
}

// cutBroodingMagpie spreads a wing to each side, over its hoard.
func cutBroodingMagpie() wingedMagpie {
	wing := paint.Cut(paintPinion, 90, paint.Pen{Degrees: 26, Percent: 74})
	farWing := paint.Cut(paintPinion, 90, paint.Pen{Degrees: 52, Percent: 66})
	return wingedMagpie{
		body:     newActor(paint.Cut(paintThief, 92, paint.Pen{Percent: 76, Degrees: -8})),
		nearWing: flappingWing(wing),
		farWing:  flappingWing(mirrored(farWing.Veiled(duskRamp.Color(2), 110))),
	}
}

// paintRestingBody paints the body of paintThief, with an empty socket in its chest at the origin.
func paintRestingBody(f *paint.Figure, p paint.Pen) {
	body := p.Path("M-18 -28 L4 -34 Q10 -22 22 -14 Q36 -2 40 22 Q22 29 4 24 Q-18 17 -18 -8")
	f.Solid(body, plumeRamp)
	belly := p.Path("M-20 2 L10 -8 L16 -2 L18 -6 L24 4 L28 2 L34 26 L-8 30").Within(body)
	f.Round(belly, whiteRamp)
	f.Shade(belly, 36)
	f.Shade(p.Line("M8 17 Q18 21 29 11 M16 24 Q26 25 32 18").Within(belly), -70)
	f.Solid(p.Disc(0, 0, 14), hullRamp)
	f.Flat(p.Disc(0, 0, 11), lampRamp[0])
	for degrees := 45; degrees < 360; degrees += 90 {
		f.Plate(p.Joint(0, 0, degrees).Path("M10 0 L12 -3 L16 -2 L16 2 L12 3"), hullRamp, 110)
	}
}

// paintTail paints a tail that points right from its origin.
func paintTail(f *paint.Figure, p paint.Pen) {
	for i, degrees := range [...]int{11, -11, 5, -3} {
		paintQuill(f, p.Joint(0, 0, degrees), 100+12*i, sheenRamp, plumeRamp)
	}
}

// paintLens paints the great lamp, with a radius of 10.
func paintLens(f *paint.Figure, p paint.Pen) {
	for i, radius := range [...]int{10, 9, 8, 6} {
		f.Flat(p.Disc(0, 0, radius), lampRamp[2+i])
	}
	f.Flat(p.Line("M-8 -5 Q0 -3 7 -5 M-8 5 Q0 7 7 5"), lampRamp[2])
}

// mood is what the Magpie's face shows, once the fight has gone out of it.
type mood int

const (
	sorry mood = iota
	adoring
	blissful
)

// paintHead paints the head of paintThief with its beak shut. It faces left.
func (m mood) paintHead(f *paint.Figure, p paint.Pen) {
	crest := "M2 -8 Q10 -12 13 -20 M5 -5 Q15 -7 20 -14 M6 0 Q16 0 22 -5"
	if m == sorry {
		crest = "M2 -9 Q14 -15 22 -8 M5 -4 Q18 -7 22 2 M6 0 Q17 1 19 10"
	}
	f.Solid(p.Stroke(crest, 7, 1), plumeRamp)
	f.Solid(p.Path("M-5 2 L-30 3 Q-17 10 -4 9"), hullRamp[:5])
	f.Solid(p.Path("M-12 -6 Q-4 -15 7 -11 Q15 -6 13 6 L9 13 L5 10 L0 15 L-3 10 L-6 11 L-7 3"), plumeRamp)
	f.Solid(p.Path("M-10 -6 Q-24 -7 -34 3 Q-20 1 -7 4 Q-10 0 -10 -6"), hullRamp)
	f.Flat(p.Line("M-14 -3 L-17 -2"), hullRamp[1])
	f.Shade(p.Line("M-6 -10 Q0 -14 7 -10"), 90)
	f.Flat(p.Disc(9, 5, 1), ironRamp[4])
	if m == blissful {
		f.Flat(p.Stroke("M-5 0 Q0 -8 5 0", 2, 2), lampRamp[3])
		return
	}
	eye := p.Disc(0, -2, 6)
	f.Flat(eye.Grown(1), plumeRamp[0])
	if m == adoring {
		f.Flat(eye, lampRamp[2])
		f.Flat(p.Disc(-1, -2, 4), plumeRamp[0])
		f.Flat(p.Disc(-3, -4, 2), lampRamp[5])
		return
	}
	f.Flat(eye, redRamp[3])
	f.Flat(eye.Edge(0, 2), redRamp[4])
	f.Flat(p.Disc(-1, -2, 4), redRamp[0])
	f.Flat(p.Disc(-2, -3, 1).Plus(p.Box(1, 0, 1, 1)), lampRamp[5])
	f.Solid(p.Path("M-5 -10 Q6 -12 8 0 L2 -6"), plumeRamp)
}

// paintFallenMagpie paints all but the head, slumped, with one wing bent and the other trailing.
func paintFallenMagpie(f *paint.Figure, p paint.Pen) {
	paintTail(f, p.Joint(34, 12, -14))
	for i := range 4 {
		paintQuill(f, p.Joint(18+4*i, -32-4*i, 30-6*i), 62, glassRamp[:4], plumeRamp)
	}
	for _, quill := range [...][2]int{{34, 84}, {20, 96}, {6, 104}, {-26, 76}} { // degrees and percent
		paintQuill(f, p.Joint(34, -46, quill[0]), quill[1], whiteRamp[:5], plumeRamp)
	}
	f.Solid(p.Stroke("M12 -18 L20 -40 L34 -46", 10, 6), plumeRamp)
	f.Solid(p.Disc(34, -46, 4), hullRamp)
	f.Flat(p.Line("M20 -43 L14 -48 L19 -50 L13 -54 L18 -56 L12 -60"), ironRamp[4])
	for _, leg := range [...]paint.Pen{p.Joint(-2, 20, 62), p.Joint(14, 26, 54)} {
		f.Solid(leg.Stroke("M0 0 L2 10 L-2 20", 6, 4), ironRamp[:4])
		f.Solid(leg.Disc(2, 10, 2), hullRamp)
		f.Solid(leg.Stroke("M-2 20 Q-11 18 -14 24 M-2 20 Q-7 26 -5 32 M-2 20 Q4 24 4 29", 5, 1), ironRamp)
	}
	paintRestingBody(f, p)
	paintLens(f, p)
	paintTrailingWing(f, p.Joint(20, -12, 0))
	f.Rim(0, -1, plumeRamp[5])
	paintQuill(f, p.Joint(-42, 40, 192), 70, whiteRamp, plumeRamp)
}

// paintTrailingWing paints a wing that hangs from its shoulder, with gaps where feathers were.
func paintTrailingWing(f *paint.Figure, p paint.Pen) {
	for i, degrees := range [...]int{22, 36, 62, 74} {
		paintQuill(f, p.Joint(28-2*i, 4+i, degrees), 98-8*i, whiteRamp, plumeRamp[:5])
	}
	for i := range 3 {
		paintQuill(f, p.Joint(18-6*i, 2, 70+6*i), 74-4*i, glassRamp[:5], plumeRamp)
	}
	for i := range 5 {
		paintQuill(f, p.Joint(26-6*i, 1-i/2, 44+10*i), 40, plumeRamp, plumeRamp)
	}
	f.Solid(p.Stroke("M0 0 Q14 -7 28 2", 12, 7), plumeRamp)
	f.Solid(p.Disc(28, 2, 4), hullRamp)
	f.Flat(p.Disc(28, 2, 1), hullRamp[1])
}

// paintPerchedMagpie paints all but the head, with its wing bandaged and a night light in its chest.
// Its feet are 42 below its origin.
func paintPerchedMagpie(f *paint.Figure, p paint.Pen) {
	paintTail(f, p.Joint(32, 16, 44))
	for _, leg := range [...]paint.Pen{p.Joint(2, 20, 0), p.Joint(16, 20, 0)} {
		f.Solid(leg.Stroke("M0 0 L4 11 L-2 21", 6, 4), ironRamp[:4])
		f.Solid(leg.Disc(4, 11, 2), hullRamp)
		f.Solid(leg.Stroke("M-2 21 Q-10 18 -11 26 M-2 21 Q-4 24 -3 28 M-2 21 Q5 19 5 26", 5, 2), ironRamp)
	}
	paintRestingBody(f, p)
	f.Flat(p.Disc(0, 0, 8), lampRamp[1])
	f.Flat(p.Symmetric("M0 -7 Q6 1 4 4 Q2 6 0 6"), lampRamp[4])

	wing := p.Joint(15, -14, 44)
	for i := range 3 {
		paintQuill(f, wing.Joint(8, -4+4*i, 4*i-6), 104-10*i, whiteRamp, plumeRamp[:5])
	}
	for i := range 3 {
		paintQuill(f, wing.Joint(2, -4+4*i, 8*i-6), 68-4*i, glassRamp[:5], glassRamp[:4])
	}
	f.Solid(wing.Path("M-6 0 Q-4 -10 12 -9 L20 -5 L15 -2 L20 2 L14 4 L16 9 Q-4 10 -6 0"), plumeRamp)
	f.Plate(wing.Path("M4 -11 L12 -11 L10 11 L2 10"), whiteRamp, 220)
	f.Shade(wing.Line("M5 -8 L11 -4 M4 -1 L10 3 M3 5 L9 9"), -80)

	// Oda has knitted it a scarf.
	scarf := p.Stroke("M-18 -20 Q-6 -14 8 -24", 9, 9).Plus(p.Path("M4 -28 Q16 -36 26 -31 Q32 -29 38 -34 L41 -24 Q32 -20 24 -24 Q16 -26 8 -20"))
	f.Flat(p.Line("M38 -33 L44 -37 M39 -29 L46 -32 M40 -25 L47 -27"), whiteRamp[4])
	f.Plate(scarf, redRamp, 150)
	f.Dye(p.Stroke("M-12 -28 L-13 -10 M-1 -28 L1 -12 M15 -38 L17 -22 M30 -38 L30 -20", 3, 3).Within(scarf), whiteRamp[2:])
}
