//go:build linux

package e2e

import (
	"image"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"upright/render"
)

// The window for Invaders gives each canvas pixel 4 across and 4 2/3 down.
const invadersW, invadersH = 896, 1194

func onScreen(x, y, w, h int) image.Rectangle {
	return image.Rect(4*x, y*invadersH/256, 4*(x+w), (y+h)*invadersH/256)
}

// cannonX is the cannon's place in canvas pixels, or -1 while there is none.
func cannonX(screen *render.Canvas) int {
	ink := inkBounds(screen, onScreen(0, 221, 224, 2))
	if ink.Dx() < 4*12 || ink.Dx() > 4*14 {
		return -1
	}
	return (ink.Min.X+2)/4 - 2
}

// hasScanlines looks along the solid middle of the last shield for a dip in
// every canvas column.
func hasScanlines(screen *render.Canvas) bool {
	r := onScreen(170, 199, 16, 1)
	for x := r.Min.X; x < r.Max.X; x += 4 {
		edge, centre := green(screen.At(x, r.Min.Y)), green(screen.At(x+1, r.Min.Y))
		if edge < 100 || centre < edge+15 {
			return false
		}
	}
	return true
}

func TestPlayWithRealKeys(t *testing.T) {
	d := newDesktop(t, invadersW, invadersH)
	game := upright(t, "play", "invaders", "--no-bombs", "--crt", "lite")
	sound := record(game)
	d.open(game)

	screen := d.sees("the cannon", func(s *render.Canvas) bool { return cannonX(s) == 16 })
	if !hasScanlines(screen) {
		t.Error("the picture has no scanlines")
	}
	d.do("keydown", "Right")
	d.sees("the cannon move", func(s *render.Canvas) bool { return cannonX(s) > 40 })
	d.do("keyup", "Right")

	eventually(t, "the march", func() bool { return sound.has("invaders/march2") })
	if sound.has("invaders/shot") {
		t.Fatal("a shot was heard before any was fired")
	}
	d.do("key", "--delay", "0", "space") // far shorter than a frame
	eventually(t, "the shot's sound", func() bool { return sound.has("invaders/shot") })

	must(t, game.Process.Signal(syscall.SIGTERM))
	game.exits(0)
	if said := game.stderr.String(); strings.Contains(said, "upright:") {
		t.Errorf("warnings in good surroundings: %s", said)
	}
}

func TestLosingFocusPauses(t *testing.T) {
	d := newDesktop(t, 640, 480)
	game := upright(t, "play", "invaders", "--no-bombs")
	sound := record(game)
	d.open(game)
	eventually(t, "the march", func() bool { return sound.has("invaders/march2") })

	d.do("windowfocus", "0") // X's name for no window
	sound.fallsSilent()
}

func TestResizingKeepsTheAspect(t *testing.T) {
	d := newDesktop(t, 900, 700)
	d.open(upright(t, "play", "invaders", "--no-bombs", "--crt", "off"))
	d.do("search", "--name", "Upright", "windowsize", "560", "400")
	// The ground runs the whole width of the picture. Further out is the side art.
	d.sees("a 300x400 picture", func(s *render.Canvas) bool {
		ground := inkBounds(s, render.Rect(124, 372, 312, 3))
		return ground.Min.X == 130 && ground.Max.X == 430
	})
}

func TestFallbacks(t *testing.T) {
	for name, c := range map[string]struct {
		serverArgs, env []string
		says, notSays   string
	}{
		"no ES 2": {env: []string{"MESA_GLES_VERSION_OVERRIDE=1.1"}, says: "falling back to desktop OpenGL 2.1", notSays: "SDL's renderer"},
		"no GL": {
			serverArgs: []string{"-extension", "GLX"}, env: []string{"__EGL_VENDOR_LIBRARY_FILENAMES=none"},
			says: "falling back to SDL's renderer", notSays: "shader",
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesktop(t, invadersW, invadersH, c.serverArgs...)
			game := d.open(upright(t, "play", "invaders", "--no-bombs", "--crt", "lite").with(c.env...))
			d.sees("scanlines", hasScanlines)
			if strings.Contains(game.said(c.says).stderr.String(), c.notSays) {
				t.Errorf("it also spoke of %q", c.notSays)
			}
		})
	}
}

func TestNoSoundDeviceIsOneWarning(t *testing.T) {
	d := newDesktop(t, invadersW, invadersH)
	game := d.open(upright(t, "play", "invaders", "--autopilot", "--crt", "off").with("SDL_AUDIODRIVER=none"))
	d.sees("play go on", func(s *render.Canvas) bool { return cannonX(s) > 20 })
	if said := game.said("no sound").stderr.String(); strings.Count(said, "upright:") != 1 {
		t.Errorf("want one warning, got %q", said)
	}
}

func TestNoDisplayExitsWithAdvice(t *testing.T) {
	if cards, _ := filepath.Glob("/dev/dri/card*"); len(cards) > 0 {
		t.Skip("SDL might find this machine's own screen")
	}
	upright(t).exits(1).said("no display", "DISPLAY")
	upright(t, "play", "invaders").with("SDL_VIDEODRIVER=x11").exits(1).said("no display")
}

func TestSignalsEndTheProgramCleanly(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		game := upright(t, "play", "invaders").with("SDL_VIDEODRIVER=dummy")
		sound := record(game)
		game.start()
		eventually(t, "the program start", func() bool { return len(sound.samples()) > 0 })
		must(t, game.Process.Signal(signal))
		game.exits(0)
	}
}

func TestDemoNeedsNoDisplay(t *testing.T) {
	demo := upright(t, "demo", "invaders", "--size", "448x597").exits(0)
	if said := demo.stderr.String(); said != "" {
		t.Errorf("it did not use the real shader: %s", said)
	}
	file, err := os.Open(filepath.Join(demo.Dir, "demo.gif"))
	must(t, err)
	defer file.Close()
	film, err := gif.DecodeAll(file)
	must(t, err)
	moves := slices.ContainsFunc(film.Image[len(film.Image)-1].Pix, func(index uint8) bool { return index != 0 })
	if first := render.FromImage(film.Image[0]); len(film.Image) < 60 || !moves || inkBounds(first, first.Bounds()).Dx() < 400 {
		t.Errorf("the film has %d frames; something moves: %v", len(film.Image), moves)
	}
}
