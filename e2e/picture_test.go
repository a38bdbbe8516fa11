//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/internal/host"
	"upright/render"
)

func TestMissedFramesStepTheTierDownUnlessItWasChosen(t *testing.T) {
	for flag, want := range map[string][]render.Tier{
		"--mute":     {render.TierFull, render.TierTube, render.TierLite, render.TierOff, render.TierOff},
		"--crt=tube": {render.TierTube, render.TierTube, render.TierTube, render.TierTube, render.TierTube},
	} {
		t.Run(flag, func(t *testing.T) {
			r := newRig(t, "play", "invaders", "--no-bombs", flag)
			r.frames(300)
			r.frameCost = time.Second / 20
			var tiers []render.Tier
			for range want {
				tiers = append(tiers, r.picture.Look.Tier)
				r.frames(46)
			}
			said := r.stderr.String()
			if !slices.Equal(tiers, want) || strings.Contains(said, `stepped down to "lite"`) != (flag == "--mute") || strings.Contains(said, `"tube"`) {
				t.Errorf("the tiers were %v, and it said %s", tiers, said)
			}
		})
	}
}

func TestTheMoonRisesAtTheStartOfAGameOnlyWhereThereIsTime(t *testing.T) {
	for cost, rises := range map[time.Duration]bool{2 * time.Millisecond: true, 9 * time.Millisecond: false} {
		t.Run(cost.String(), func(t *testing.T) {
			r := startRig(t, &rig{frameCost: cost}, "play", "invaders", "--no-bombs")
			r.frames(150)
			if (r.picture.Backdrop != nil) != rises || strings.Contains(r.stderr.String(), "missed") {
				t.Errorf("it is in %s, and said %s", r.picture.Look.Tier, r.stderr.String())
			}
		})
	}
}

func TestPressReachesTheVeryNextFrameAndPlayAllocatesNothing(t *testing.T) {
	r := newRig(t, "play", "invaders", "--no-bombs")
	r.frames(176 + 130)
	r.events = []host.Event{{Kind: host.KeyChanged, Code: int(host.KeyRight), Value: 1}}
	r.frames(1)
	if r.cannonX() != 17 {
		t.Errorf("the cannon is at %d", r.cannonX())
	}
	if allocs := testing.AllocsPerRun(100, func() { r.frames(1) }); allocs > 0 {
		t.Errorf("%v allocations a frame", allocs)
	}
}

func TestF3ShowsFrameTimesAndF12SavesTheScreen(t *testing.T) {
	data := t.TempDir()
	r := newRig(t, "pattern", "white", "--data-dir", data)
	r.key(host.KeyF3)
	if r.picture.Canvas.At(14, 14) == render.White {
		t.Error("F3 shows nothing")
	}
	for count := 1; count <= 2; count++ {
		r.key(host.KeyF12)
		eventually(t, "a screenshot", func() bool { return len(glob(data, "screenshots/*.png")) == count })
	}
}

func TestSideArtIsOursTheOwnersOrNone(t *testing.T) {
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, render.NewCanvas(3000, 90).Image(), nil))
	for name, c := range map[string]struct {
		file, content string
		check         func(art *render.Canvas, said string) bool
	}{
		"ours":   {"side-art-swarm.png", "", func(art *render.Canvas, _ string) bool { return art.H == 360 }},
		"owners": {"Side-Art.JPG", file.String(), func(art *render.Canvas, _ string) bool { return art.W == 2048 && art.H == 90 }},
		"broken": {"side-art-invaders.png", "text", func(art *render.Canvas, said string) bool { return art.H == 360 && strings.Contains(said, "not a PNG") }},
		"none":   {"settings.toml", "[picture]\nside_art = false", func(art *render.Canvas, _ string) bool { return art == nil }},
	} {
		t.Run(name, func(t *testing.T) {
			data := t.TempDir()
			must(t, os.WriteFile(filepath.Join(data, c.file), []byte(c.content), 0o644))
			r := newRig(t, "play", "invaders", "--size", "640x360", "--data-dir", data)
			r.frames(2)
			hasBezel := name == "ours" || name == "broken"
			if !c.check(r.picture.SideArt, r.stderr.String()) || (r.picture.Bezel.Width > 0) != hasBezel {
				t.Errorf("it said %s", r.stderr.String())
			}
		})
	}
}

func TestFlatPatternFillsTheGamesTubeAndNothingElse(t *testing.T) {
	d := newDesktop(t, 1280, 720)
	d.open(upright(t, "pattern", "white", "--game", "invaders", "--flat", "--crt", "full"))
	d.sees("the tube lit to its corners", func(s *render.Canvas) bool {
		return inkBounds(s, s.Bounds()) == render.Rect(370, 0, 540, 720) && green(s.At(370, 0)) > 150 && s.At(100, 600) == render.Black
	})
}

func TestBenchNeedsNoDisplay(t *testing.T) {
	var report struct {
		Renderer string
		CRT      map[string]float64
		Games    map[string]map[string]float64
	}
	must(t, json.Unmarshal([]byte(upright(t, "bench", "--json", "--quick").exits(0).stdout.String()), &report))
	if report.Renderer == "" || len(report.CRT) != 4 || report.CRT["tube"] <= 0 || report.Games["invaders"]["ticks_per_s"] <= 0 || report.Games["swarm"]["index_mb"] <= 0 {
		t.Errorf("the report is %+v", report)
	}
	for id, figures := range report.Games {
		if allocs, given := figures["allocs_per_frame"]; !given || allocs > 0.1 {
			t.Errorf("%s allocates %v times a frame", id, allocs)
		}
	}
}
