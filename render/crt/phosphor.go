package crt

import (
	"errors"
	"image"
	"math"

	"upright/render"
)

// longestHalfLife, in seconds, is of the afterimage with the fade slider at its top.
const longestHalfLife = 0.02

// phosphor makes the light that the tube gives off: the canvas, its glow, and
// what is left of the frames before.
type phosphor struct {
	blur, mix, scatter *program
	square             *strip

	near, wide       *target // the canvas blurred, at a quarter and at an eighth of its size
	now, past, glass *target
	size             image.Point
}

func newPhosphor(config Config) (*phosphor, error) {
	blur, blurErr := config.compile("pass.vert", "blur.frag", false)
	mix, mixErr := config.compile("pass.vert", "phosphor.frag", false)
	scatter, scatterErr := config.compile("pass.vert", "glass.frag", false)
	if err := errors.Join(blurErr, mixErr, scatterErr); err != nil {
		return nil, err
	}
	p := &phosphor{
		blur: blur, mix: mix, scatter: scatter, square: newStrip(),
		near: newTarget(), wide: newTarget(), now: newTarget(), past: newTarget(), glass: newTarget(),
	}
	// One triangle that covers the target has no seam to shade twice.
	p.square.set([]vertex{{x: -1, y: -1}, {x: 3, y: -1, u: 2}, {x: -1, y: 3, v: 2}})
	return p, nil
}

func (p *phosphor) fit(size image.Point) error {
	if size == p.size {
		return nil
	}
	err := errors.Join(p.near.resize(size.Div(4)), p.wide.resize(size.Div(8)), p.now.resize(size), p.past.resize(size), p.glass.resize(size))
	if err == nil {
		p.size = size
	}
	return err
}

// excite returns the lit phosphor for a frame.
func (p *phosphor) excite(canvas *texture, picture render.Picture) *texture {
	p.spread(canvas, p.near)
	remains := 0.0
	if halfLife := longestHalfLife * picture.Look.Fade; halfLife > 0 {
		remains = math.Exp2(-picture.Elapsed.Seconds() / halfLife)
	}
	p.now, p.past = p.past, p.now
	p.now.aim()
	p.mix.use()
	p.mix.sample("canvas", 0, canvas, nearest)
	p.mix.sample("blurred", 1, p.near.texture, bilinear)
	p.mix.sample("past", 2, p.past.texture, nearest)
	p.mix.set1("glow", 0.4*picture.Look.Glow)
	p.mix.set1("kept", 1-picture.Scanlines().Loss())
	p.mix.set1("depth", picture.Scanlines().Depth())
	p.mix.set1("remains", remains)
	p.square.draw()
	return p.now.texture
}

// haze returns the light in and behind the glass, after excite.
func (p *phosphor) haze(backdrop *texture, halation float64) *texture {
	p.spread(p.near.texture, p.wide)
	p.glass.aim()
	p.scatter.use()
	p.scatter.sample("canvas", 0, p.wide.texture, bilinear)
	p.scatter.sample("backdrop", 1, backdrop, bilinear)
	p.scatter.set1("halation", halation)
	p.square.draw()
	return p.glass.texture
}

// spread blurs into a smaller target.
func (p *phosphor) spread(source *texture, into *target) {
	into.aim()
	p.blur.use()
	p.blur.sample("canvas", 0, source, bilinear)
	p.blur.set2("texel", 1/float64(source.size.X), 1/float64(source.size.Y))
	p.square.draw()
}
