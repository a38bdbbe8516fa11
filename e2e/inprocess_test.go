//go:build linux

package e2e

import (
	"context"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"upright/internal/cli"
	"upright/internal/host"
	"upright/platform"
	"upright/platform/virtualpad"
	"upright/render"
)

// rig runs the whole program on real SDL inside the test's process, because
// that is the only place where a virtual pad exists. Time is make-believe, and
// the test and the program take turns, a frame at a time.
type rig struct {
	platform.SDL
	t       *testing.T
	now     time.Duration
	picture render.Picture // the last one presented
	stderr  log
	code    int
	// What the window pretends, besides having shaders.
	frameCost, swapCost time.Duration
	events              []host.Event
	pointerHidden       bool
	driver              string
	minimized           bool
	cards               *soundCards // in place of SDL's, if set
	ended               bool

	yield  func(struct{}) bool
	resume func() (struct{}, bool)
	quit   context.CancelFunc
}

func newRig(t *testing.T, args ...string) *rig { return startRig(t, &rig{}, args...) }

func startRig(t *testing.T, r *rig, args ...string) *rig {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	t.Setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
	r.t = t
	var ctx context.Context
	ctx, r.quit = context.WithCancel(t.Context())
	program := cli.Program{Platform: r, Time: r, Stdout: &r.stderr, Stderr: &r.stderr}
	program.FactoryScores, _ = os.ReadFile("../highscores.json")

	folder := t.TempDir()
	runtime.LockOSThread() // SDL wants one thread, and a coroutine shares its caller's
	resume, stop := iter.Pull(func(yield func(struct{}) bool) {
		r.yield = yield
		r.code = program.Run(ctx, append([]string{"--size", "320x240", "--data-dir", folder}, args...))
		r.ended = true
	})
	r.resume = resume
	t.Cleanup(func() {
		stop()
		runtime.UnlockOSThread()
	})
	r.frames(1)
	return r
}

func (r *rig) Now() time.Duration    { return r.now }
func (r *rig) Sleep(d time.Duration) { r.now += d }

func (r *rig) OpenWindow(options host.WindowOptions) (host.Window, error) {
	window, err := r.SDL.OpenWindow(options)
	return riggedWindow{window, r}, err
}

func (r *rig) OpenSpeaker(options host.SpeakerOptions) (host.Speaker, error) {
	if r.cards != nil {
		return r.cards.openSpeaker(options.Output)
	}
	return r.SDL.OpenSpeaker(options)
}

func (r *rig) SoundOutputs() (driver string, outputs []host.SoundOutput) {
	if r.cards == nil {
		return r.SDL.SoundOutputs()
	}
	for _, id := range r.cards.present {
		outputs = append(outputs, host.SoundOutput{ID: id, Name: id})
	}
	return "test", outputs
}

type riggedWindow struct {
	host.Window
	rig *rig
}

func (w riggedWindow) Render(render.Picture) { w.rig.now += w.rig.frameCost }

func (w riggedWindow) Present(p render.Picture) time.Duration {
	w.rig.picture = p
	w.rig.now += w.rig.frameCost + w.rig.swapCost
	if !w.rig.yield(struct{}{}) {
		w.rig.quit()
	}
	return w.rig.swapCost
}

func (w riggedWindow) Display() host.Display {
	return host.Display{Shaders: true, Driver: w.rig.driver}
}
func (w riggedWindow) Minimized() bool { return w.rig.minimized }

func (w riggedWindow) Poll(events []host.Event) []host.Event {
	events, w.rig.events = append(w.Window.Poll(events), w.rig.events...), nil
	return events
}

func (r *rig) key(key host.Key) {
	r.events = []host.Event{{Kind: host.KeyChanged, Code: int(key), Value: 1}, {Kind: host.KeyChanged, Code: int(key)}}
	r.frames(2)
}

func (w riggedWindow) ShowPointer(show bool) { w.rig.pointerHidden = !show }

// frames lets the program run.
func (r *rig) frames(count int) {
	for range count {
		r.resume()
	}
}

func (r *rig) plugPad() *virtualpad.Pad {
	r.t.Helper()
	pad, err := virtualpad.PlugStandard()
	must(r.t, err)
	r.frames(2)
	return pad
}

func (r *rig) tap(pad *virtualpad.Pad, buttons ...int) {
	for _, button := range buttons {
		pad.SetButton(button, true)
		r.frames(2)
		if r.ended {
			return
		}
		pad.SetButton(button, false)
		r.frames(2)
	}
}

// cannonX is where the cannon's cell is on the canvas.
func (r *rig) cannonX() int {
	return inkBounds(r.picture.Canvas, render.Rect(0, 222, 224, 1)).Min.X - 2
}

func TestPadWorksWhenPluggedInMidGame(t *testing.T) {
	r := newRig(t, "play", "invaders", "--no-bombs")
	r.frames(176 + 130)
	pad := r.plugPad()

	pad.SetButton(host.ButtonRight, true)
	r.frames(30)
	pad.SetButton(host.ButtonRight, false)
	if x := r.cannonX(); x != 46 {
		t.Errorf("after 30 ticks of the D-pad the cannon is at %d", x)
	}
	pad.SetAxis(host.AxisLeftX, -32768)
	r.frames(30)
	if x := r.cannonX(); x != 16 {
		t.Errorf("after 30 ticks of the stick the cannon is at %d", x)
	}
	r.tap(pad, host.ButtonA)
	if inkBounds(r.picture.Canvas, render.Rect(24, 190, 1, 24)).Empty() {
		t.Error("A fired no shot")
	}
}

// loseWithAScore sweeps and fires until Game Over has its menu up.
func (r *rig) loseWithAScore(pad *virtualpad.Pad, data string) {
	for len(glob(data, "highscores.json")) == 0 && r.now < 30*time.Minute {
		pad.SetAxis(host.AxisLeftX, int16(30000-r.now/time.Second%2*60000))
		r.tap(pad, host.ButtonA)
		r.frames(4)
	}
	pad.SetAxis(host.AxisLeftX, 0)
	// Game Over waits for the buttons to rest.
	r.frames(130)
}

func TestPadAloneFromLaunchThroughAGameAndInitialsToQuit(t *testing.T) {
	const a, b, up, down, right = host.ButtonA, host.ButtonB, host.ButtonUp, host.ButtonDown, host.ButtonRight
	data := t.TempDir()
	r := newRig(t, "--data-dir", data)
	pad := r.plugPad()
	r.tap(pad, a, a, down, right, up, a) // past the splash, and into Invaders Rapid
	r.loseWithAScore(pad, data)
	r.tap(pad, a, a, right, a, down, a, a) // A, B and L
	r.tap(pad, b, b, b, b, a)              // the table, Game Over, the menu, Quit
	if rows := playersScores(t, data); !r.ended || r.code != 0 || len(rows) != 1 || rows[0].Name != "ABL" || !rows[0].Verified {
		t.Errorf("ended %v, with the scores %+v", r.ended, rows)
	}
}

func TestContinueAfterAKill(t *testing.T) {
	data := t.TempDir()
	killed := upright(t, "play", "invaders", "--data-dir", data).with("SDL_VIDEODRIVER=dummy")
	killed.start()
	eventually(t, "a journal", func() bool { return len(glob(data, "resume/*.journal")) > 0 })
	must(t, killed.Process.Kill())
	killed.exits(-1)

	r := newRig(t, "--data-dir", data)
	pad := r.plugPad()
	r.tap(pad, host.ButtonA, host.ButtonA, host.ButtonStart) // past the splash, Continue, resume
	// A new game would have no cannon for five seconds.
	if r.picture.Canvas.W != 224 || r.cannonX() != 16 {
		t.Error("the game did not come back where it stopped")
	}
}

func glob(folder, pattern string) []string {
	names, _ := filepath.Glob(filepath.Join(folder, pattern))
	return names
}

func TestPanicShutsSDLDown(t *testing.T) {
	r := newRig(t, "play", "invaders")
	if !virtualpad.SDLIsRunning() {
		t.Fatal("SDL is not running")
	}
	r.yield = func(struct{}) bool { panic("a bug") }
	defer func() {
		if cause := recover(); cause != "a bug" || virtualpad.SDLIsRunning() {
			t.Errorf("after panic %v, SDL runs: %v", cause, virtualpad.SDLIsRunning())
		}
	}()
	r.frames(1)
}
