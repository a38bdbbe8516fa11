// Package crt puts a canvas on the screen through OpenGL, looking like a picture
// tube. It is the only package that calls GL, and it needs a current context.
//
// Every tier makes one pass at the screen's size. All else that a tube does is
// done beforehand at the canvas's size or less, or by the shape of the mesh.
package crt

import (
	"fmt"
	"io/fs"
	"math"
	"sync"
	"unsafe"

	"upright/render"
)

// Config says how to reach the context.
type Config struct {
	// LookUp returns the address of a GL function.
	LookUp func(name string) unsafe.Pointer
	// Desktop is set for OpenGL 2.1, and clear for OpenGL ES 2.
	Desktop bool
	Shaders fs.FS
	// Warn is told when a tier cannot be drawn.
	Warn func(message string)
}

// Renderer draws pictures. What it makes is freed with the context.
type Renderer struct {
	config   Config
	clearing clearing
	programs map[variant]*program // nil for one that failed
	phosphor *phosphor            // made when a tier first needs it
	bezel    func() *bezel        // likewise; nil if it cannot be drawn

	canvas                *texture
	backdrop, sideArt     cachedTexture
	pictureMesh, sideMesh *strip
	meshShape             shape // what the meshes were last built for
}

// cachedTexture is a texture that is uploaded only when it is given a different canvas.
type cachedTexture struct {
	*texture
	shown *render.Canvas
}

// noBackdrop is a blank texture for the full tier to sample when there is no backdrop.
var noBackdrop = render.NewCanvas(1, 1)

func (s *cachedTexture) show(c *render.Canvas) *texture {
	if c != s.shown {
		s.shown = c
		s.upload(c)
	}
	return s.texture
}

// New fails if the context cannot draw even the plainest picture.
func New(config Config) (*Renderer, error) {
	if err := loadGL(config.LookUp); err != nil {
		return nil, err
	}
	programs := map[variant]*program{}
	for _, plain := range []variant{{tier: render.TierOff}, {tier: render.TierOff, wholeScale: true}} {
		shader, err := config.compile("picture.vert", "off.frag", plain)
		if err != nil {
			return nil, err
		}
		programs[plain] = shader
	}
	return &Renderer{
		config: config, clearing: clearingFor(describeGL()), programs: programs,
		canvas: newTexture(), backdrop: cachedTexture{texture: newTexture()}, sideArt: cachedTexture{texture: newTexture()},
		pictureMesh: newStrip(), sideMesh: newStrip(),
		bezel: sync.OnceValue(func() *bezel { return newBezel(config) }),
	}, nil
}

// Describe names the driver.
func (r *Renderer) Describe() string { return describeGL() }

// Finish waits until all drawing is done.
func (r *Renderer) Finish() { finish() }

// Draw paints the whole window.
func (r *Renderer) Draw(p render.Picture) {
	if !r.prepare(p) {
		p.Look.Tier = render.TierOff
	}
	hasBezel := p.Bezel.Width > 0 && !p.Look.Flat && r.bezel() != nil
	if !hasBezel {
		p.Bezel = render.Bezel{}
	}
	if wanted := (shape{p.Viewport, p.Look.Glass() && !p.Look.Flat, p.Bezel.Width}); wanted != r.meshShape {
		r.meshShape = wanted
		r.pictureMesh.set(wanted.pictureMesh())
		r.sideMesh.set(wanted.sideMesh())
	}
	source := r.canvas
	source.upload(p.Canvas)
	if p.Look.Glass() {
		source = r.phosphor.renderLight(source, p)
	}
	if p.Look.Tier == render.TierFull {
		r.prepareFullTier(p)
	}
	bezelLight, strength := r.canvas, 0.0
	if hasBezel && p.Look.Glass() {
		bezelLight, strength = r.phosphor.renderSpill(), 2*spill*p.Look.Glow
	}

	sideArt := p.SideArt != nil && !p.Look.Flat
	r.clearing.beginScreen(r.meshShape, sideArt)
	if sideArt {
		room := p.Viewport.Room()
		r.use(variant{tier: render.TierOff, wholeScale: isWholeScale(p.SideArt, room)}, r.sideArt.show(p.SideArt), room)
		r.sideMesh.draw()
	}
	if hasBezel {
		r.bezel().draw(p.Bezel, r.meshShape, bezelLight, strength)
	}
	setScanlineUniforms(r.use(variantFor(p), source, p.Viewport), p)
	r.pictureMesh.draw()
}

// use readies a program to stretch a texture over a viewport.
func (r *Renderer) use(which variant, source *texture, v render.Viewport) *program {
	w, h := float64(source.size.X), float64(source.size.Y)
	size := v.Size()
	shader := r.programs[which]
	shader.use()
	if which.wholeScale {
		shader.sample("canvas", 0, source, nearest)
	} else {
		shader.sample("canvas", 0, source, bilinear)
	}
	shader.set2("canvasSize", w, h)
	shader.set2("texel", 1/w, 1/h)
	shader.set2("scale", max(float64(size.X)/w, 1), max(float64(size.Y)/h, 1))
	return shader
}

// setScanlineUniforms works out what is the same for every pixel, so that the shaders need not.
func setScanlineUniforms(shader *program, p render.Picture) {
	loss := p.Scanlines().Loss()
	shader.set1("ripple", (1-math.Sqrt(1-2*loss))/2)
	shader.set1("brightness", math.Sqrt((1-loss)*(1-halation(p.Look))))
}

// halation is the share of the light that scatters in the glass.
func halation(look render.Look) float64 {
	if look.Tier != render.TierFull {
		return 0
	}
	return 0.16 * look.Glow * (1 - look.Withheld)
}

func (r *Renderer) prepareFullTier(p render.Picture) {
	backdrop := noBackdrop
	if p.Backdrop != nil && !p.Look.Flat {
		backdrop = p.Backdrop
	}
	shader := r.programs[variantFor(p)]
	lines := p.Scanlines()
	glass := r.phosphor.renderGlass(r.backdrop.show(backdrop), halation(p.Look), 1-p.Look.Withheld)
	shader.use()
	shader.sample("glass", 1, glass, bilinear)

	// A triad needs a whole screen pixel for each colour, and must be no wider than a line.
	dot := math.Floor(max(lines.Pitch/4, 1))
	mask := 0.3 * (1 - p.Look.Withheld)
	if p.Viewport.Tube.Mono || p.Look.Flat || lines.Pitch < 3 {
		mask = 0
	}
	shader.set1("mask", mask)
	if lines.Vertical != p.Viewport.Mount.Turned() {
		shader.set2("triads", 0, 1/dot)
	} else {
		shader.set2("triads", 1/dot, 0)
	}
}

// Read returns what has been drawn since the last swap.
func (r *Renderer) Read(w, h int) *render.Canvas {
	upsideDown, c := render.NewCanvas(w, h), render.NewCanvas(w, h)
	readScreen(upsideDown)
	for y := range h {
		for x, pixel := range upsideDown.Row(h - 1 - y) {
			c.Pix[y*w+x] = pixel | render.Black
		}
	}
	return c
}

// prepare makes what a tier needs, on its first use, and reports whether it can
// be drawn. A failure gives one warning, and is not tried again.
func (r *Renderer) prepare(p render.Picture) bool {
	which := variantFor(p)
	shader, tried := r.programs[which]
	var err error
	if !tried {
		shader, err = r.config.compile("picture.vert", string(which.tier)+".frag", which)
	}
	if shader != nil && p.Look.Glass() {
		if r.phosphor == nil {
			r.phosphor, err = newPhosphor(r.config, r.clearing)
		}
		if err == nil {
			err = r.phosphor.fit(p.Canvas.Bounds().Size())
		}
	}
	if err != nil {
		r.config.Warn(fmt.Sprintf("%v; drawing without it", err))
		shader = nil
	}
	r.programs[which] = shader
	return shader != nil
}
