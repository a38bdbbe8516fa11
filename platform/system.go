package platform

import (
	"runtime"

	"github.com/veandco/go-sdl2/sdl"
)

// system is an operating system, as runtime.GOOS names it. It is a value, so
// that what we choose for each can be tested on any.
type system string

const thisSystem = system(runtime.GOOS)

// hasOwnDesktop is true of Windows and macOS. Neither has a console to draw on,
// nor the EGL from which SDL's offscreen driver takes its GL.
func (s system) hasOwnDesktop() bool { return s == "windows" || s == "darwin" }

func (s system) displayAdvice() string {
	if s.hasOwnDesktop() {
		return `Start Upright from a desktop that you are logged in to. "upright sim" needs none`
	}
	return displayAdvice
}

func (s system) windowFlags(offscreen bool) uint32 {
	if offscreen && s.hasOwnDesktop() {
		// It must have the pixels asked for: the desktop would shrink a window
		// with a frame to fit the screen, and a Retina screen would double them.
		return sdl.WINDOW_HIDDEN | sdl.WINDOW_BORDERLESS
	}
	return sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI
}

// backend is a way to open a screen.
type backend struct {
	name string
	open func(create func(flags uint32) error) (screen, error)
}

// backends lists the ways to draw, best first. Falling back gives a warning, so
// the first must be one that a healthy machine has.
func (w *window) backends(s system, warn func(string)) []backend {
	es := backend{"OpenGL ES 2", w.glOpener(false, warn)}
	desktop := backend{"desktop OpenGL 2.1", w.glOpener(true, warn)}
	plain := backend{"SDL's renderer, with simple scanlines", w.openPlain}
	switch s {
	case "darwin":
		return []backend{desktop, plain}
	case "windows": // only some of its drivers offer ES
		return []backend{desktop, es, plain}
	default:
		return []backend{es, desktop, plain}
	}
}
