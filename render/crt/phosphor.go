package crt

import (
	"errors"
	"image"
	"math"

	"upright/render"
)

// longestHalfLife, in seconds, is the afterimage's half-life with the fade slider at its top.
const longestHalfLife = 0.02

// phosphor makes the light that the tube gives off: the canvas, its glow, and
// what is left of the frames before.
type phosphor struct {
	blur, mix, scatter *program
	cover              *strip
	clearing           clearing

	blurQuarter, blurEighth  *target // the canvas blurred, at a quarter and at an eighth of its size
	spill                    *target // and at a sixteenth, for the bezel
	current, previous, glass *target
	hasEighth                bool // of this frame
	size                     image.Point
}

func newPhosphor(config Config, clearing clearing) (*phosphor, error) {
	blur, blurErr := config.compile("blur.vert", "blur.frag", variant{})
	mix, mixErr := config.compile("pass.vert", "phosphor.frag", variant{})
	scatter, scatterErr := config.compile("pass.vert", "glass.frag", variant{})
	if err := errors.Join(blurErr, mixErr, scatterErr); err != nil {
		return nil, err
	}
	p := &phosphor{
		blur: blur, mix: mix, scatter: scatter, cover: newStrip(), clearing: clearing,
		blurQuarter: newTarget(), blurEighth: newTarget(), spill: newTarget(),
		current: newTarget(), previous: newTarget(), glass: newTarget(),
	}
	// One triangle that covers the target has no seam to shade twice.
	p.cover.set([]vertex{{x: -1, y: -1}, {x: 3, y: -1, u: 2}, {x: -1, y: 3, v: 2}})
	return p, nil
}

func (p *phosphor) fit(size image.Point) error {
	if size == p.size {
		return nil
	}
	err := errors.Join(
		p.blurQuarter.resize(size.Div(4)), p.blurEighth.resize(size.Div(8)), p.spill.resize(size.Div(16)),
		p.current.resize(size), p.previous.resize(size), p.glass.resize(size))
	if err == nil {
		p.size = size
	}
	return err
}

// renderLight draws the canvas with its glow and the earlier frames' afterimage, and returns the result.
func (p *phosphor) renderLight(canvas *texture, picture render.Picture) *texture {
	p.blurInto(canvas, p.blurQuarter)
	p.hasEighth = false
	remains := 0.0
	if halfLife := longestHalfLife * picture.Look.Fade; halfLife > 0 {
		remains = math.Exp2(-picture.Elapsed.Seconds() / halfLife)
	}
	p.current, p.previous = p.previous, p.current
	p.clearing.beginPass(p.current)
	p.mix.use()
	p.mix.sample("canvas", 0, canvas, nearest)
	p.mix.sample("blurred", 1, p.blurQuarter.texture, bilinear)
	p.mix.sample("past", 2, p.previous.texture, nearest)
	p.mix.set1("glow", 0.4*picture.Look.Glow)
	p.mix.set1("kept", 1-picture.Scanlines().Loss())
	p.mix.set1("depth", picture.Scanlines().Depth())
	p.mix.set1("remains", remains)
	p.cover.draw()
	return p.current.texture
}

// renderGlass returns the light in and behind the glass, and must follow renderLight.
func (p *phosphor) renderGlass(backdrop *texture, halation, lamp float64) *texture {
	scattered := p.eighth()
	p.clearing.beginPass(p.glass)
	p.scatter.use()
	p.scatter.sample("canvas", 0, scattered, bilinear)
	p.scatter.sample("backdrop", 1, backdrop, bilinear)
	p.scatter.set1("halation", halation)
	p.scatter.set1("lamp", lamp)
	p.cover.draw()
	return p.glass.texture
}

// renderSpill returns the light that falls on the bezel, and must follow renderLight.
func (p *phosphor) renderSpill() *texture {
	p.blurInto(p.eighth(), p.spill)
	return p.spill.texture
}

// eighth blurs the canvas further, once a frame.
func (p *phosphor) eighth() *texture {
	if !p.hasEighth {
		p.hasEighth = true
		p.blurInto(p.blurQuarter.texture, p.blurEighth)
	}
	return p.blurEighth.texture
}

// blurInto draws a blurred copy of source into a smaller target.
func (p *phosphor) blurInto(source *texture, into *target) {
	p.clearing.beginPass(into)
	p.blur.use()
	p.blur.sample("canvas", 0, source, bilinear)
	p.blur.set2("reach", 1/float64(source.size.X), 1/float64(source.size.Y))
	p.cover.draw()
}
