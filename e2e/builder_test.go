//go:build linux

package e2e

import (
	"image"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"upright/internal/ui"
	"upright/render"
)

func TestRealMouseWorksATurnedMenu(t *testing.T) {
	d := newDesktop(t, 640, 480)
	game := d.open(upright(t, "--rotate", "90", "--crt", "off"))
	d.do("key", "space")
	// Esc sends the highlight to Quit, in the row of buttons, which is now at the left.
	highlight := func(s *render.Canvas) (bounds image.Rectangle) {
		for i, pixel := range s.Pix {
			if pixel == ui.PaletteOf(nil).Highlight && i%s.W < 60 {
				bounds = bounds.Union(render.Rect(i%s.W, i/s.W, 1, 1))
			}
		}
		return bounds
	}
	d.do("key", "Escape")
	quit := highlight(d.sees("Quit lit", func(s *render.Canvas) bool { return highlight(s).Dy() > 30 }))
	d.do("key", "Up", "mousemove", strconv.Itoa(quit.Min.X+5), strconv.Itoa(quit.Min.Y+20), "click", "1")
	game.exits(0)
}

func TestDoctorNamesFaultsAndTheirMends(t *testing.T) {
	d := newDesktop(t, 640, 480)
	inRAM, err := os.MkdirTemp("/dev/shm", "upright")
	must(t, err)
	defer os.RemoveAll(inRAM)
	for folder, words := range map[string][]string{inRAM: {"lives in RAM", "--data-dir"}, "/proc/upright": {"cannot be written", "driver is x11"}} {
		out := upright(t, "doctor", "--data-dir", folder).with(d.display).exits(1).stdout.String()
		for _, word := range words {
			if !strings.Contains(out, word) {
				t.Errorf("no %q in\n%s", word, out)
			}
		}
	}
}

func TestManualPageHasEveryCommandAndFlag(t *testing.T) {
	page, err := os.ReadFile("../packaging/upright.6")
	must(t, err)
	manual := strings.ReplaceAll(string(page), `\-`, "-")
	for _, command := range regexp.MustCompile(`(?m)^  ([a-z]+)  +[A-Z]`).FindAllStringSubmatch(upright(t, "--help").exits(0).stdout.String(), -1) {
		help := upright(t, command[1], "--help").exits(0).stdout.String()
		for _, word := range append(regexp.MustCompile(`--[a-z-]+`).FindAllString(help, -1), command[1]) {
			if !strings.Contains(manual, word) {
				t.Errorf("%s is missing", word)
			}
		}
	}
}
