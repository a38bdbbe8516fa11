package platform

import (
	"os"
	"regexp"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

// bootMode finds a mode that the builder has put on the kernel's command line.
var bootMode = regexp.MustCompile(`\bvideo=\S*\d+x\d+`)

// chooseMode notes what the console's screen offers, and which mode is to be used.
func (w *window) chooseMode(wanted string) {
	commandLine, _ := os.ReadFile("/proc/cmdline") // with none, the builder has asked for nothing
	if wanted == host.AutoMode && bootMode.Match(commandLine) {
		wanted = host.SystemMode
	}
	count, _ := sdl.GetNumDisplayModes(0)
	for i := range count {
		if mode, err := sdl.GetDisplayMode(0, i); err == nil && !slices.Contains(w.display.Modes, modeOf(mode)) {
			w.display.Modes = append(w.display.Modes, modeOf(mode))
		}
	}
	current, _ := sdl.GetDesktopDisplayMode(0) // the driver would not have started without one
	w.display.Mode = host.ChooseMode(wanted, modeOf(current), w.display.Modes)
}

func modeOf(mode sdl.DisplayMode) host.Mode {
	return host.Mode{W: int(mode.W), H: int(mode.H), Hz: int(mode.RefreshRate)}
}

// takeScreen sets the chosen mode. A window's size alone would give that size's highest rate.
func (w *window) takeScreen() error {
	mode := w.display.Mode
	if err := w.handle.SetDisplayMode(&sdl.DisplayMode{W: int32(mode.W), H: int32(mode.H), RefreshRate: int32(mode.Hz)}); err != nil {
		return err
	}
	return w.handle.SetFullscreen(sdl.WINDOW_FULLSCREEN)
}
