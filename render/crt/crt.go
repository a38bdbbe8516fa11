// Package crt puts a canvas on the screen through OpenGL, looking like a picture
// tube. It is the only package that calls GL, and it needs a current context.
package crt

import (
	"fmt"
	"io/fs"
	"strings"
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
	// Warn is told when a shader will not compile.
	Warn func(message string)
}

// Renderer draws pictures. What it makes is freed with the context.
type Renderer struct {
	config   Config
	programs map[render.Tier]*program
	canvas   *texture
	screen   *strip
	shaped   render.Viewport // what screen was last built for
}

// New fails if the context cannot draw even the plainest picture.
func New(config Config) (*Renderer, error) {
	if err := loadGL(config.LookUp); err != nil {
		return nil, err
	}
	r := &Renderer{config: config, canvas: newTexture(), screen: newStrip()}
	plain, err := r.compile("picture.vert", "off.frag")
	if err != nil {
		return nil, err
	}
	r.programs = map[render.Tier]*program{render.TierOff: plain}
	return r, nil
}

// Describe names the driver.
func (r *Renderer) Describe() string { return describeGL() }

// Finish waits until all drawing is done.
func (r *Renderer) Finish() { finish() }

// Draw paints the whole window.
func (r *Renderer) Draw(p render.Picture) {
	r.canvas.upload(p.Canvas)
	if p.Viewport != r.shaped {
		r.shaped = p.Viewport
		r.screen.set(quad(p.Viewport))
	}
	w, h := float64(p.Canvas.W), float64(p.Canvas.H)
	size, lines := p.Viewport.Size(), p.Scanlines()

	shader := r.programFor(p.Look.Tier)
	shader.use()
	shader.set2("canvasSize", w, h)
	shader.set2("texel", 1/w, 1/h)
	shader.set2("scale", max(float64(size.X)/w, 1), max(float64(size.Y)/h, 1))
	shader.set1("depth", lines.Depth())
	if lines.Vertical {
		shader.set2("scanAxis", float64(lines.Count), 0)
	} else {
		shader.set2("scanAxis", 0, float64(lines.Count))
	}
	clearScreen(p.Viewport.Screen)
	r.screen.draw()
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

// programFor compiles a tier on first use. One that fails is drawn unshaded.
func (r *Renderer) programFor(tier render.Tier) *program {
	if r.programs[tier] == nil {
		compiled, err := r.compile("picture.vert", string(tier)+".frag")
		if err != nil {
			r.config.Warn(fmt.Sprintf("%v; drawing without it", err))
			compiled = r.programs[render.TierOff]
		}
		r.programs[tier] = compiled
	}
	return r.programs[tier]
}

func (r *Renderer) compile(vertex, fragment string) (*program, error) {
	version := "#version 100\n"
	if r.config.Desktop {
		version = "#version 120\n"
	}
	var sources [3]string
	for i, name := range [...]string{vertex, "common.glsl", fragment} {
		text, err := fs.ReadFile(r.config.Shaders, name)
		if err != nil {
			return nil, err
		}
		sources[i] = string(text)
	}
	compiled, err := newProgram(version+sources[0], version+sources[1]+sources[2])
	if err != nil {
		return nil, fmt.Errorf("shader %s does not compile: %s", fragment, strings.TrimSpace(err.Error()))
	}
	return compiled, nil
}

// quad covers the picture's rectangle, turned as the viewport says.
func quad(v render.Viewport) []vertex {
	var corners []vertex
	for _, uv := range [...][2]float64{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
		x, y := v.ToScreen(uv[0], uv[1])
		corners = append(corners, vertex{
			x: float32(2*x/float64(v.Screen.X) - 1), y: float32(1 - 2*y/float64(v.Screen.Y)),
			u: float32(uv[0]), v: float32(uv[1]),
		})
	}
	return corners
}
