package platform

import (
	"fmt"
	"image"
	"os"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
	"upright/render"
)

const displayAdvice = `Start Upright from a desktop, or from the console of a machine with a screen as a
user in the groups video, render and input. Over SSH, set DISPLAY.
"upright doctor" says more. "upright sim" and "upright demo" need no display`

// remeasureFrames covers the time after a window event in which its size in pixels
// may still change, as it does on Wayland. Asking on every frame would allocate.
const remeasureFrames = 10

// screen is one way to get pictures into a window.
type screen interface {
	size() image.Point
	draw(render.Picture)
	read() *render.Canvas
	finish()
	swap()
	describe() (renderer string, shaders bool)
	close()
}

// window implements host.Window.
type window struct {
	handle *sdl.Window
	screen screen
	pads   pads

	size         image.Point
	windowedSize image.Point // the size to take on first leaving the full screen, if it began there
	display      host.Display
	// remeasureLeft counts down the frames on which size and display are read again.
	remeasureLeft int
}

// OpenWindow implements host.Platform.
func (SDL) OpenWindow(options host.WindowOptions) (host.Window, error) {
	if err := startVideo(options.Offscreen); err != nil {
		sdl.Quit()
		return nil, err
	}
	w := &window{pads: pads{}}
	w.display.Driver, _ = sdl.GetCurrentVideoDriver()
	w.display.Console = w.display.Driver == "KMSDRM"
	if w.display.Console {
		w.chooseMode(options.Mode)
	}
	if err := w.openScreen(options); err != nil {
		sdl.Quit()
		return nil, err
	}
	w.SetTyping(false)
	w.display.Renderer, w.display.Shaders = w.screen.describe()
	w.measure()
	w.remeasureLeft = remeasureFrames
	if !options.Offscreen {
		if options.Cabinet {
			sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
		}
		if err := sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER); err != nil {
			options.Warn(fmt.Sprintf("pads will not work: %v", err))
		}
		addMappings(options.PadMappings)
		w.setIcon(options.Icon)
	}
	return w, nil
}

func startVideo(offscreen bool) error {
	// Go handles the signals. On the console SDL would take SIGSEGV too, and a
	// nil dereference would then kill the process before any defer had run.
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint(sdl.HINT_VIDEO_ALLOW_SCREENSAVER, "1")
	// Where SDL can, a swap then waits for its own refresh, and no frame is queued.
	sdl.SetHint(sdl.HINT_VIDEO_DOUBLE_BUFFER, "1")
	if offscreen && !thisSystem.hasOwnDesktop() {
		// Old versions of SDL have no hint for this.
		if err := os.Setenv("SDL_VIDEODRIVER", "offscreen"); err != nil {
			return err
		}
	}
	if err := sdl.InitSubSystem(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("no display: %w.\n%s", err, thisSystem.displayAdvice())
	}
	// With nothing better SDL picks a driver that has no screen, and the game
	// would run unseen.
	driver, _ := sdl.GetCurrentVideoDriver()
	if slices.Contains([]string{"offscreen", "dummy", "evdev"}, driver) && os.Getenv("SDL_VIDEODRIVER") == "" {
		return fmt.Errorf("no display was found.\n%s", thisSystem.displayAdvice())
	}
	return nil
}

// openScreen tries each way of drawing, best first. Each needs its own window.
func (w *window) openScreen(options host.WindowOptions) error {
	backends := w.backends(thisSystem, options.Warn)
	create := func(flags uint32) error { return w.create(options, flags) }
	var err error
	for i, backend := range backends {
		if i > 0 {
			options.Warn(fmt.Sprintf("no %s (%v); falling back to %s", backends[i-1].name, err, backend.name))
		}
		w.screen, err = backend.open(create)
		if err == nil {
			return nil
		}
		if w.handle != nil {
			_ = w.handle.Destroy() // the binding returns SDL's last error, even on success
			w.handle = nil
		}
	}
	return fmt.Errorf("cannot open a window: %w", err)
}

func (w *window) create(options host.WindowOptions, flags uint32) error {
	size := options.Size
	if size == (image.Point{}) {
		size = defaultSize()
	}
	flags |= thisSystem.windowFlags(options.Offscreen)
	takesScreen := w.display.Console && (options.Fullscreen || options.Size == image.Point{})
	if takesScreen {
		size = image.Pt(w.display.Mode.W, w.display.Mode.H)
	} else if options.Fullscreen {
		flags |= sdl.WINDOW_FULLSCREEN_DESKTOP
		// On a bare X server no window manager is there to enlarge the window.
		if screen, err := sdl.GetDisplayBounds(0); err == nil && screen.H > 0 {
			w.windowedSize = size
			size = image.Pt(int(screen.W), int(screen.H))
		}
	}
	handle, err := sdl.CreateWindow("Upright", sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED,
		int32(size.X), int32(size.Y), flags)
	if handle == nil {
		return failure(err)
	}
	w.handle = handle
	if takesScreen {
		return w.takeScreen()
	}
	return nil
}

func (w *window) setIcon(icon *render.Canvas) {
	if icon == nil {
		return
	}
	if surface, _ := sdl.CreateRGBSurfaceWithFormat(0, int32(icon.W), int32(icon.H), 32, sdl.PIXELFORMAT_ABGR8888); surface != nil {
		copy(surface.Pixels(), icon.Bytes())
		w.handle.SetIcon(surface)
		surface.Free()
	}
}

// defaultSize is a window that fills most of the desktop. It is 16:9 on a wide one, for the side art, and otherwise 4:3.
func defaultSize() image.Point {
	desktop, err := sdl.GetDisplayUsableBounds(0)
	if err != nil || desktop.H == 0 {
		return image.Pt(960, 720)
	}
	shape := image.Pt(4, 3)
	if 2*desktop.W >= 3*desktop.H {
		shape = image.Pt(16, 9)
	}
	const step = 36 // which both shapes divide
	height := min(int(desktop.H), int(desktop.W)*shape.Y/shape.X) * 9 / 10 / step * step
	return image.Pt(height*shape.X/shape.Y, height)
}

func (w *window) measure() {
	w.size = w.screen.size()
	index, _ := w.handle.GetDisplayIndex()
	mode, _ := sdl.GetCurrentDisplayMode(index) // on failure the rate is 0, which is "not known"
	w.display.RefreshRate = int(mode.RefreshRate)
}

func (w *window) Size() image.Point     { return w.size }
func (w *window) Display() host.Display { return w.display }

func (w *window) Render(p render.Picture) {
	w.screen.draw(p)
	w.screen.finish()
}

func (w *window) Present(p render.Picture) (swap time.Duration) {
	if w.Minimized() {
		return 0
	}
	w.Render(p)
	drawn := time.Now()
	w.screen.swap()
	// Left alone, a driver queues frames, and each one queued is a frame of lag.
	w.screen.finish()
	if !w.display.Shaders {
		return 0 // SDL's renderer does its drawing in the swap
	}
	return time.Since(drawn)
}

func (w *window) Capture(p render.Picture) *render.Canvas {
	w.screen.draw(p)
	return w.screen.read()
}

func (w *window) Minimized() bool { return w.handle.GetFlags()&sdl.WINDOW_MINIMIZED != 0 }

func (*window) SetTyping(on bool) {
	if on {
		sdl.StartTextInput()
	} else {
		sdl.StopTextInput()
	}
}

func (*window) KeepAwake(on bool) {
	if on {
		sdl.DisableScreenSaver()
	} else {
		sdl.EnableScreenSaver()
	}
}

func (w *window) SetFullscreen(on bool) {
	if w.display.Console {
		return
	}
	var flags uint32
	if on {
		flags = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	_ = w.handle.SetFullscreen(flags) // if the system refuses, the window just stays as it is
	if !on && w.windowedSize != (image.Point{}) {
		w.handle.SetSize(int32(w.windowedSize.X), int32(w.windowedSize.Y))
		w.handle.SetPosition(sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED)
		w.windowedSize = image.Point{}
	}
}

func (w *window) ShowPointer(show bool) {
	toggle := sdl.DISABLE
	if show {
		toggle = sdl.ENABLE
	}
	_, _ = sdl.ShowCursor(toggle) // it fails only where there is no pointer
}

func (w *window) Close() {
	w.screen.close()
	sdl.Quit() // on the console, this is what turns the keyboard back on
}
