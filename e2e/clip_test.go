//go:build linux

package e2e

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/replay"
	"upright/render"
)

// recordWalk records 40 seconds of Invaders. The cannon stands at the left for
// the first 20, then walks to the right and stays there.
func recordWalk(t *testing.T) (recording *replay.Replay, path string) {
	path = filepath.Join(t.TempDir(), "walk.upr")
	upright(t, "sim", "invaders", "--no-bombs", "--record", path).reading("1200\n1200 right\n").exits(0)
	file, err := os.ReadFile(path)
	must(t, err)
	recording, err = replay.Decode(bytes.NewReader(file))
	must(t, err)
	return recording, path
}

// cannonIn finds the cannon's base in a picture of any size.
func cannonIn(c *render.Canvas) image.Rectangle {
	return inkBounds(c, image.Rect(0, c.H*218/256, c.W, c.H*223/256))
}

// cannonAt is how far across the picture the cannon is, in hundredths.
func cannonAt(c *render.Canvas) int {
	cannon := cannonIn(c)
	return 100 * (cannon.Min.X + cannon.Max.X) / 2 / c.W
}

// clip is a GIF as a viewer shows it.
type clip struct {
	first, last *render.Canvas
	hundredths  int
}

func readClip(t *testing.T, path string) (c clip) {
	t.Helper()
	file, err := os.ReadFile(path)
	must(t, err)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	must(t, err)
	screen := image.NewRGBA(film.Image[0].Bounds())
	for i, frame := range film.Image {
		draw.Draw(screen, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
		c.hundredths += film.Delay[i]
	}
	c.first, c.last = render.FromImage(film.Image[0]), render.FromImage(screen)
	return c
}

func filmClip(t *testing.T, path string, args ...string) clip {
	t.Helper()
	p := upright(t, append([]string{"replay", path, "--gif", "clip.gif", "--size", "224x299"}, args...)...).exits(0)
	if said := p.stderr.String(); said != "" {
		t.Errorf("it did not use the real shader: %s", said)
	}
	return readClip(t, filepath.Join(p.Dir, "clip.gif"))
}

func TestClipShowsTheStretchThatWasAskedFor(t *testing.T) {
	_, path := recordWalk(t)
	c := filmClip(t, path, "--from", "0:19", "--to", "0:24.02")
	if c.hundredths != 502 || cannonAt(c.first) > 20 || cannonAt(c.last) < 80 {
		t.Errorf("it lasts %d, and the cannon goes from %d to %d", c.hundredths, cannonAt(c.first), cannonAt(c.last))
	}
	c = filmClip(t, path)
	if c.hundredths != 1000 || cannonAt(c.first) < 80 {
		t.Errorf("with no times it lasts %d, and the cannon starts at %d", c.hundredths, cannonAt(c.first))
	}
}

func TestClipOpensOnItsVeryTick(t *testing.T) {
	recording, path := recordWalk(t)
	player, err := replay.NewPlayer(recording)
	must(t, err)
	for player.Tick() < 21*game.TicksPerSecond+1 {
		must(t, player.Advance())
	}
	want := render.NewCanvas(player.Title.Tube.W, player.Title.Tube.H)
	player.Draw(want, &game.View{Fonts: gametest.Fonts()})
	// The cannon moves a pixel on each tick, and the GIF is as wide as the canvas.
	got := filmClip(t, path, "--from", "21.02", "--to", "21.1", "--crt", "off").first
	if cannonIn(got).Min.X != cannonIn(want).Min.X {
		t.Errorf("the cannon is at %v, want %v", cannonIn(got), cannonIn(want))
	}
}

func TestClipOpensWithTheAfterimageOfWhatCameBefore(t *testing.T) {
	_, path := recordWalk(t)
	folder := t.TempDir()
	trail := func(fade string) (light int) {
		must(t, os.WriteFile(filepath.Join(folder, "settings.toml"), []byte("[picture]\nglow = 0\ncurvature = 0\nfade = "+fade+"\n"), 0o644))
		c := filmClip(t, path, "--from", "21", "--to", "21.05", "--data-dir", folder).first
		cannon := cannonIn(c)
		return green(c.At(cannon.Min.X-2, cannon.Max.Y-2))
	}
	if without, with := trail("0"), trail("100"); with < without+20 {
		t.Errorf("behind the moving cannon the light is %d with the slowest fade, and %d with none", with, without)
	}
}

func TestWrongUsageOfClipsIsRefusedBeforeTheFileIsRead(t *testing.T) {
	for line, words := range map[string]string{
		"--to 5":                           "needs --gif",
		"--gif a.gif --verify":             "not both",
		"--from 5 --verify":                "no --from",
		"--gif=":                           "name of a file",
		"--gif a.gif --from soon":          "1:30",
		"--gif a.gif --from 9 --to 8":      "later than 0:09",
		"--gif a.gif --from 9 --to 9":      "later than 0:09",
		"--gif a.gif --to 0":               "later than 0:00",
		"--gif a.gif --from 10 --to 40.02": "at most 30 seconds",
	} {
		upright(t, strings.Fields("replay absent.upr "+line)...).exits(2).said(words)
	}
}

func TestClipThatFailsLeavesEveryFileAsItWas(t *testing.T) {
	recording, path := recordWalk(t)
	folder := filepath.Dir(path)
	in := func(name string) string { return filepath.Join(folder, name) }
	recording.Checks[1].Hash++
	must(t, os.WriteFile(in("false.upr"), recording.Encode(), 0o644))
	must(t, os.WriteFile(in("old.gif"), []byte("precious"), 0o644))
	must(t, syscall.Mkfifo(in("pipe"), 0o644))

	upright(t, "replay", path, "--gif", in("old.gif"), "--from", "40").exits(1).said("ends at 0:40", "--from")
	upright(t, "replay", path, "--gif", in("old.gif"), "--to", "40.02").exits(1).said("ends at 0:40", "--to")
	upright(t, "replay", path, "--from", "41").exits(1).said("ends at 0:40")
	upright(t, "replay", in("false.upr"), "--from", "9").exits(1).said("tick 480")
	upright(t, "replay", in("false.upr"), "--gif", in("old.gif"), "--from", "7.5").exits(1).said("tick 480")
	upright(t, "replay", path, "--gif", in("no/such.gif")).exits(1).said("cannot write", "no/such.gif")
	upright(t, "replay", path, "--gif", folder).exits(1).said("not an ordinary file")
	upright(t, "replay", path, "--gif", in("pipe")).exits(1).said("not an ordinary file")
	upright(t, "replay", path, "--gif", path).exits(1).said("the replay itself")

	old, err := os.ReadFile(in("old.gif"))
	must(t, err)
	left, _ := filepath.Glob(in("*"))
	if string(old) != "precious" || !slices.Equal(left, []string{in("false.upr"), in("old.gif"), in("pipe"), path}) {
		t.Errorf("the old file holds %q, among %v", old, left)
	}
}

func TestClipIsWrittenThroughALink(t *testing.T) {
	_, path := recordWalk(t)
	target, link := filepath.Join(t.TempDir(), "target.gif"), filepath.Join(t.TempDir(), "link.gif")
	must(t, os.WriteFile(target, []byte("old"), 0o644))
	must(t, os.Symlink(target, link))
	upright(t, "replay", path, "--gif", link, "--to", "0.5", "--size", "224x299").exits(0)
	if c := readClip(t, target); c.hundredths != 50 {
		t.Errorf("it lasts %d", c.hundredths)
	}
}

func TestViewerStartsAtFrom(t *testing.T) {
	_, path := recordWalk(t)
	r := newRig(t, "replay", path, "--from", "0:25")
	r.frames(game.TicksPerSecond)
	field := render.NewCanvas(224, 256)
	field.Blit(r.picture.Canvas, (field.W-r.picture.Canvas.W)/2, -4) // out of the viewer's frame
	if at := cannonAt(field); at < 80 {
		t.Errorf("the cannon is at %d, so it has not walked yet", at)
	}
}
