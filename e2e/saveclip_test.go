//go:build linux

package e2e

import (
	"context"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"upright/gamestate"
	"upright/internal/app"
	"upright/internal/clock"
	"upright/internal/host"
	"upright/internal/store/settings"
	"upright/platform"
)

// clipStudio runs the main loop inside the test, with the real binary to film its clips.
type clipStudio struct {
	t       *testing.T
	config  app.Config
	folder  string // of clips
	ctx     context.Context
	signal  context.CancelFunc
	machine *gamestate.Machine
	notices []string
	// onNotice, if set, is called on the frame loop.
	onNotice func(text string)
}

func newClipStudio(t *testing.T) *clipStudio {
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	t.Setenv("HOME", t.TempDir())
	data := t.TempDir()
	s := &clipStudio{t: t, folder: filepath.Join(data, "clips")}
	s.ctx, s.signal = context.WithTimeout(t.Context(), patience)
	t.Cleanup(s.signal)
	factoryScores, err := os.ReadFile("../highscores.json")
	must(t, err)
	s.config = app.Config{
		Platform: platform.SDL{}, Time: clock.Real(), Window: host.WindowOptions{Size: image.Pt(320, 240)}, Steady: true,
		Folders: app.FindFolders(data), FactoryScores: factoryScores, Executable: binary,
		Override: func(*settings.Settings) {},
		Warn: func(text string) {
			s.notices = append(s.notices, text)
			if s.onNotice != nil {
				s.onNotice(text)
			}
		},
	}
	return s
}

// run calls start before the first frame, and returns when the program has ended.
func (s *clipStudio) run(start func(*gamestate.Machine)) {
	runtime.LockOSThread() // SDL wants one thread
	defer runtime.UnlockOSThread()
	s.config.Start = func(m *gamestate.Machine) {
		s.machine = m
		m.Boot()
		start(m)
	}
	must(s.t, app.Run(s.ctx, s.config))
}

func (s *clipStudio) said(words ...string) {
	s.t.Helper()
	for _, word := range words {
		if !strings.Contains(strings.Join(s.notices, "\n"), word) {
			s.t.Errorf("no %q in %q", word, s.notices)
		}
	}
}

// saved returns the files in the folder of clips, of which there must be so many.
func (s *clipStudio) saved(count int) []string {
	s.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(s.folder, "*"))
	if len(paths) != count {
		s.t.Fatalf("the clips are %v, want %d; it said %q", paths, count, s.notices)
	}
	return paths
}

func TestGameSavesClipsOneAtATime(t *testing.T) {
	recording, _ := recordWalk(t)
	s := newClipStudio(t)
	done := 0
	s.onNotice = func(text string) {
		if !strings.HasPrefix(text, "Saved ") {
			return
		}
		done++
		if done == 1 {
			s.machine.SaveClip(recording, 1801, 1831)
		} else {
			s.signal()
		}
	}
	s.run(func(m *gamestate.Machine) {
		m.SaveClip(recording, 1801, 1831)
		m.SaveClip(recording, 0, 60)
	})
	s.said("Saving a clip", "still being saved")
	for _, path := range s.saved(2) {
		s.said("Saved " + path)
		c := readClip(t, path)
		if !strings.HasPrefix(filepath.Base(path), "invaders-") || c.hundredths != 50 || cannonAt(c.first) < 80 {
			t.Errorf("%s lasts %d, with the cannon at %d", path, c.hundredths, cannonAt(c.first))
		}
	}
}

func TestQuittingWaitsForAClip(t *testing.T) {
	recording, _ := recordWalk(t)
	s := newClipStudio(t)
	s.run(func(m *gamestate.Machine) {
		t.Setenv("SDL_VIDEODRIVER", "kmsdrm") // the child inherits this, and must not ask for the screen
		m.SaveClip(recording, 0, 30)
		m.Close()
	})
	s.said("Saved " + s.saved(1)[0])
}

func TestASignalGivesUpAClip(t *testing.T) {
	recording, _ := recordWalk(t)
	s := newClipStudio(t)
	s.onNotice = func(text string) {
		if strings.HasPrefix(text, "Saving") {
			s.signal()
		}
	}
	s.run(func(m *gamestate.Machine) { m.SaveClip(recording, 0, 1800) })
	s.said("not saved: the game was closed first")
	s.saved(0)
}

func TestACabinetDoesNotWaitForAClip(t *testing.T) {
	recording, _ := recordWalk(t)
	s := newClipStudio(t)
	s.config.Window.Cabinet = true
	s.run(func(m *gamestate.Machine) {
		m.SaveClip(recording, 0, 1800)
		m.Close()
	})
	s.said("not saved: the game was closed first")
	s.saved(0)
}

func TestAClipThatFailsSaysWhy(t *testing.T) {
	recording, _ := recordWalk(t)
	recording.Checks[1].Hash++ // only a clip that gets as far as playing finds this
	for cause, spoil := range map[string]func(*clipStudio){
		"not a directory":        func(s *clipStudio) { must(t, os.WriteFile(s.folder, nil, 0o644)) },
		"this program is a test": func(s *clipStudio) { s.config.Executable = "" },
		"no such file":           func(s *clipStudio) { s.config.Executable = filepath.Join(s.folder, "gone") },
		"mismatch at tick 480":   func(*clipStudio) {},
		"holds 100 clips": func(s *clipStudio) {
			must(t, os.Mkdir(s.folder, 0o755))
			for n := range 100 {
				must(t, os.WriteFile(filepath.Join(s.folder, fmt.Sprintf("%d.gif", n)), nil, 0o644))
			}
		},
	} {
		s := newClipStudio(t)
		spoil(s)
		s.run(func(m *gamestate.Machine) {
			m.SaveClip(recording, 600, 630)
			m.Close()
		})
		s.said("The clip was not saved", cause)
	}
}
