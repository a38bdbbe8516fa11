package platform

import (
	"errors"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"upright/render"
	"upright/render/crt"
	"upright/shaders"
)

// glScreen draws through the shaders.
type glScreen struct {
	window   *sdl.Window
	context  sdl.GLContext
	renderer *crt.Renderer
}

func (w *window) glOpener(desktop bool, warn func(string)) func(create func(flags uint32) error) (screen, error) {
	return func(create func(flags uint32) error) (screen, error) {
		if err := setGLAttributes(desktop); err != nil {
			return nil, err
		}
		if err := create(sdl.WINDOW_OPENGL); err != nil {
			return nil, err
		}
		context, err := w.handle.GLCreateContext()
		if context == nil {
			return nil, failure(err)
		}
		renderer, err := crt.New(crt.Config{LookUp: sdl.GLGetProcAddress, Desktop: desktop, Shaders: shaders.Files, Warn: warn})
		if err != nil {
			sdl.GLDeleteContext(context)
			return nil, err
		}
		_ = sdl.GLSetSwapInterval(1) // the clock copes without vsync
		return &glScreen{window: w.handle, context: context, renderer: renderer}, nil
	}
}

func setGLAttributes(desktop bool) error {
	profile, minor := sdl.GL_CONTEXT_PROFILE_ES, 0 // ES 2.0
	if desktop {
		profile, minor = 0, 1 // 2.1, which has no profiles
	}
	return errors.Join(
		sdl.GLSetAttribute(sdl.GL_CONTEXT_PROFILE_MASK, profile),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_MAJOR_VERSION, 2),
		sdl.GLSetAttribute(sdl.GL_CONTEXT_MINOR_VERSION, minor),
		// SDL's default allows a 16-bit window, in which scanlines would band.
		sdl.GLSetAttribute(sdl.GL_RED_SIZE, 8),
		sdl.GLSetAttribute(sdl.GL_GREEN_SIZE, 8),
		sdl.GLSetAttribute(sdl.GL_BLUE_SIZE, 8),
		sdl.GLSetAttribute(sdl.GL_DEPTH_SIZE, 0),
	)
}

func (s *glScreen) size() image.Point {
	w, h := s.window.GLGetDrawableSize()
	return image.Pt(max(int(w), 1), max(int(h), 1))
}

func (s *glScreen) draw(p render.Picture) { s.renderer.Draw(p) }

func (s *glScreen) read() *render.Canvas {
	size := s.size()
	return s.renderer.Read(size.X, size.Y)
}

func (s *glScreen) swap() { s.window.GLSwap() }

func (s *glScreen) finish() { s.renderer.Finish() }

func (s *glScreen) describe() (string, bool) { return s.renderer.Describe(), true }

func (s *glScreen) close() { sdl.GLDeleteContext(s.context) }
