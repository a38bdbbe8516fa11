package swarm

import (
	"image"
	"sync"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
	"upright/render/cache"
)

var (
	titanWoundRamp = paint.Ramp{0x200810, 0x701020, 0xc82830, 0xff7048, 0xffc890}
	titanBoneRamp  = paint.Ramp{0x201418, 0x786058, 0xb8a488, 0xe8dcb8, 0xfffcec}
	titanEyeRamp   = paint.Ramp{0x280c18, 0xb05818, 0xf0a028, 0xffd848, 0xfff8b0}
	titanRageRamp  = paint.Ramp{0x280410, 0x980c20, 0xe82828, 0xff6838, 0xffc070}
)

const titanInk = 0x100818

// titanSprite is a painted piece of a titan.
type titanSprite struct {
	paint.Cutout
	layer *render.Layer // the same picture, which is quicker to draw
}

// titanFrames holds the frames of a piece, for each degree of wear.
type titanFrames [titanWears][]titanSprite

// titanGallery returns a painter for each voyage, which works when it is first called.
func titanGallery[T any](build func(angry bool) *T) [2]func() *T {
	return [2]func() *T{
		cache.Value(func() *T { return build(false) }),
		cache.Value(func() *T { return build(true) }),
	}
}

func newTitanSprite(cutout paint.Cutout) titanSprite {
	return titanSprite{cutout, render.NewLayer(cutout.Picture)}
}

// paintTitanSprites paints so many frames of a drawing, which is lit from above so that it can be mirrored.
func paintTitanSprites(reach, count int, draw func(f *paint.Figure, p paint.Pen, frame int)) []titanSprite {
	sprites := make([]titanSprite, count)
	for frame := range sprites {
		sprites[frame] = newTitanSprite(paint.Cut(func(f *paint.Figure, p paint.Pen) {
			f.Sun = image.Pt(-60, -190)
			draw(f, p, frame)
		}, reach, paint.Pen{}))
	}
	return sprites
}

func paintTitanFrames(reach, count int, draw func(f *paint.Figure, p paint.Pen, frame, wear int)) (frames titanFrames) {
	for wear := range frames {
		frames[wear] = paintTitanSprites(reach, count, func(f *paint.Figure, p paint.Pen, frame int) { draw(f, p, frame, wear) })
	}
	return frames
}

// titanPair returns frames as they are in a mirror, and as they are: the left and the right of a pair.
func titanPair(frames titanFrames) [2]titanFrames {
	var left titanFrames
	for wear := range frames {
		for _, s := range frames[wear] {
			left[wear] = append(left[wear], newTitanSprite(paint.Cutout{Picture: s.Picture.Flipped(), X: -s.X - s.Picture.W, Y: s.Y}))
		}
	}
	return [2]titanFrames{left, frames}
}

// paintTitanWounds paints the cracks of a worn piece. A broken one has gashes too.
func paintTitanWounds(f *paint.Figure, p paint.Pen, on paint.Shape, wear int, cracks, gashes string) {
	if wear >= 1 {
		crack := p.Line(cracks).Within(on)
		f.Fill(crack.Moved(0, 1).Within(on), titanWoundRamp, 200)
		f.Flat(crack, titanInk)
	}
	if wear >= 2 {
		gash := p.Path(gashes).Within(on)
		f.Shade(on, -16)
		f.Flat(gash.Grown(1).Within(on), titanInk)
		f.Fill(gash, titanWoundRamp, 130)
		f.Fill(gash.Edge(0, 1), titanWoundRamp, 210)
	}
}

// titanStump is the torn end of a limb, in two frames.
var titanStump = sync.OnceValue(func() []titanSprite {
	return paintTitanSprites(7, 2, func(f *paint.Figure, p paint.Pen, frame int) {
		f.Solid(p.Path("M-4 -2 L0 -4 L4 -2 L5 3 L2 2 L0 5 L-2 2 L-5 4"), titanWoundRamp[:3+frame])
		f.Fill(p.Disc(0, 0, 1), titanBoneRamp, 150)
	})
})

// titanIris is the colour of a titan's eyes.
func titanIris(angry bool) paint.Ramp {
	if angry {
		return titanRageRamp
	}
	return titanEyeRamp
}

// put paints a sprite under a tint, or in fragments if the titan is sinking.
func (s *titanScene) put(sprite *titanSprite, at game.Vec, tint render.Color) {
	x, y := at.Pixel()
	if s.sunk > 0 {
		s.shatter(sprite, x, y, tint)
		return
	}
	s.c.BlitLayer(sprite.layer, x+sprite.X, y+sprite.Y)
	s.c.Stamp(sprite.Picture, x+sprite.X, y+sprite.Y, 1, tint)
}

// putPiece paints the body or a part, which has a bright outline while it signals.
func (s *titanScene) putPiece(frames *titanFrames, frame int, p *titanPiece) {
	sprite := &frames[p.wear][frame]
	if p.charge > 0 {
		x, y := p.at.Pixel()
		rim := titanHot
		if !s.calm && s.tick/5%2 == 0 {
			rim = titanEmber
		}
		for _, d := range [...]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			s.c.Stamp(sprite.Picture, x+sprite.X+d.X, y+sprite.Y+d.Y, 1, rim)
		}
	}
	s.put(sprite, p.at, p.tint)
}

// putStump paints a torn end, from which blood drifts.
func (s *titanScene) putStump(at game.Vec) {
	s.put(&titanStump()[s.tick/20%2], at, s.gloom())
	if s.sunk > 0 {
		return
	}
	x, y := at.Pixel()
	for drop := range 3 {
		age := (s.tick + 20*drop) % 60
		s.c.Disc(x+paint.Swing(age+25*drop, 70, 3), y+3-age/4, age/25, titanWoundRamp.Color(2).WithAlpha(uint8(120-2*age)))
	}
}

// gloom is the tint of decoration, which darkens as the titan sinks but does not flash.
func (s *titanScene) gloom() render.Color {
	if s.sunk > 0 {
		return s.pieces[0].tint
	}
	return 0
}

// shatter paints a sprite as jagged fragments, which drift apart and then dissolve.
func (s *titanScene) shatter(sprite *titanSprite, x, y int, tint render.Color) {
	const size = 16 // of a fragment
	spread := max(s.sunk-24, 0)
	dissolved := uint8(game.Clamp(3*s.sunk-2*titanFull, 0, 255))
	for row := range sprite.Picture.H {
		down := sprite.Y + row
		for column, pixel := range sprite.Picture.Row(row) {
			if pixel == 0 || uint8(column*113+row*71) < dissolved {
				continue
			}
			across := sprite.X + column
			// The grid is slanted and notched, so that the breaks do not look ruled.
			i := (across + down/2 + game.Abs(down&7-4) + 8*size + 6) / size
			j := (down - across/3 + game.Abs(across&7-4) + 8*size + 6) / size
			dx := (i - 8 - (j-8)/2) * spread / 26
			dy := (j - 8 + (i*5+j*3)%3) * spread / 34
			s.c.Plot(x+across+dx, y+down+dy, pixel.Mix(tint, tint.Alpha()))
		}
	}
}
