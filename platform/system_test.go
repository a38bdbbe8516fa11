package platform

import (
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestEachSystemFirstTriesTheGLThatItHas(t *testing.T) {
	for s, want := range map[system]string{
		"linux":   "OpenGL ES 2; desktop OpenGL 2.1; SDL's renderer",
		"windows": "desktop OpenGL 2.1; OpenGL ES 2; SDL's renderer",
		"darwin":  "desktop OpenGL 2.1; SDL's renderer",
	} {
		var names []string
		for _, b := range new(window).backends(s, nil) {
			names = append(names, b.name)
		}
		if got := strings.Join(names, "; "); !strings.HasPrefix(got, want) {
			t.Errorf("%s tries %s, not %s", s, got, want)
		}
	}
}

func TestOffscreenIsAHiddenWindowOnWindowsAndMac(t *testing.T) {
	const changesSize = sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI
	for _, s := range []system{"windows", "darwin"} {
		if flags := s.windowFlags(true); flags&sdl.WINDOW_HIDDEN == 0 || flags&changesSize != 0 {
			t.Errorf("on %s an offscreen window has the flags %#x", s, flags)
		}
		if flags := s.windowFlags(false); flags != changesSize {
			t.Errorf("on %s the game's window has the flags %#x", s, flags)
		}
	}
}

func TestOnlyLinuxIsToldOfGroups(t *testing.T) {
	for s, want := range map[system]bool{"linux": true, "windows": false, "darwin": false} {
		if advice := s.displayAdvice(); strings.Contains(advice, "groups") != want {
			t.Errorf("%s is told: %s", s, advice)
		}
	}
}
