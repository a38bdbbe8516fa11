//go:build linux

package e2e

import (
	"bufio"
	endian "encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"upright/render"
)

// desktop is an X server of the test's own, with no window manager.
type desktop struct {
	t       *testing.T
	display string
	size    image.Point
	folder  string
}

func newDesktop(t *testing.T, w, h int, serverArgs ...string) *desktop {
	t.Helper()
	d := &desktop{t: t, size: image.Pt(w, h), folder: t.TempDir()}
	server := exec.Command("Xvfb", append(serverArgs, "-displayfd", "1", "-nolisten", "tcp", "-noreset",
		"-screen", "0", fmt.Sprintf("%dx%dx24", w, h), "-fbdir", d.folder)...)
	out, err := server.StdoutPipe()
	must(t, err)
	if err := server.Start(); err != nil {
		t.Fatalf("%v; `make test` installs what the tests need", err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	d.display = "DISPLAY=:" + strings.TrimSpace(number)
	return d
}

// open starts the program in a window that fills the desktop and has the keyboard.
func (d *desktop) open(p *process) *process {
	d.t.Helper()
	p.Args = append(p.Args, "--size", fmt.Sprintf("%dx%d", d.size.X, d.size.Y))
	p.with(d.display).start()
	d.sees("a picture", func(screen *render.Canvas) bool { return !inkBounds(screen, screen.Bounds()).Empty() })
	d.do("search", "--name", "Upright", "windowfocus", "--sync")
	return p
}

// do runs xdotool.
func (d *desktop) do(args ...string) {
	d.t.Helper()
	command := exec.Command("xdotool", args...)
	command.Env = append(os.Environ(), d.display)
	if out, err := command.CombinedOutput(); err != nil {
		d.t.Fatalf("xdotool %v: %v\n%s", args, err, out)
	}
}

// screenshot reads the server's frame buffer, which is an XWD file.
func (d *desktop) screenshot() *render.Canvas {
	d.t.Helper()
	file, err := os.ReadFile(filepath.Join(d.folder, "Xvfb_screen0"))
	must(d.t, err)
	field := func(i int) int { return int(endian.BigEndian.Uint32(file[4*i:])) }
	headerSize, stride, colormapSize := field(0), field(12), field(19)
	pixels := file[headerSize+12*colormapSize:]
	c := render.NewCanvas(d.size.X, d.size.Y)
	for i := range c.Pix {
		c.Pix[i] = render.RGB(endian.LittleEndian.Uint32(pixels[i/c.W*stride+i%c.W*4:]))
	}
	return c
}

// sees waits for a screenshot that passes the check, and returns it.
func (d *desktop) sees(what string, check func(*render.Canvas) bool) (screen *render.Canvas) {
	d.t.Helper()
	eventually(d.t, what, func() bool {
		screen = d.screenshot()
		return check(screen)
	})
	return screen
}

func green(c render.Color) int {
	_, g, _, _ := c.Channels()
	return int(g)
}

// inkBounds returns the box round all that is brightly lit in a rectangle.
func inkBounds(c *render.Canvas, within image.Rectangle) (bounds image.Rectangle) {
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if green(c.At(x, y)) > 150 {
				bounds = bounds.Union(render.Rect(x, y, 1, 1))
			}
		}
	}
	return bounds
}
