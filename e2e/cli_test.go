//go:build linux

package e2e

import (
	"bufio"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"upright/render"
)

func TestWrongUsageNamesTheChoices(t *testing.T) {
	for line, words := range map[string][]string{
		"dance":                          {`"dance"`, "play", "sim"},
		"--nonsense":                     {"--nonsense", "--crt", "--fullscreen"},
		"play":                           {"invaders"},
		"play pong":                      {`"pong"`, "invaders"},
		"play invaders --crt shiny":      {"shiny", "off, lite"},
		"play invaders --size big":       {"1280x720"},
		"sim invaders --rules 1979":      {`"1979"`, "1978"},
		"sim invaders --players 3":       {"1 to 2"},
		"sim invaders --seed -1":         {"whole number"},
		"pattern plaid":                  {"white, grey, grid, bars"},
		"--rotate 45":                    {"0, 90, 180, 270"},
		"scores pong":                    {"invaders"},
		"replay":                         {"one replay file"},
		"sim invaders --level 0":         {"level"},
		"sim invaders --difficulty hard": {"one difficulty"},
		"sim invaders --fullscreen":      {"--fullscreen", "--every-tick"},
	} {
		if out := upright(t, strings.Fields(line)...).exits(2).said(words...).stdout.String(); out != "" {
			t.Errorf("%q printed %q", line, out)
		}
	}
}

func TestHelpAndVersionWorkEverywhere(t *testing.T) {
	for _, command := range []string{"", "play", "sim", "demo", "replay", "scores", "pattern", "bench", "doctor"} {
		for flag, expected := range map[string]string{"--help": "--data-dir", "--version": "upright dev"} {
			if out := upright(t, strings.Fields(command+" "+flag)...).exits(0).stdout.String(); !strings.Contains(out, expected) {
				t.Errorf("%s %s printed %q", command, flag, out)
			}
		}
	}
}

func TestSimAnswersEachLineBeforeTheNext(t *testing.T) {
	sim := upright(t, "sim", "invaders")
	input, err := sim.StdinPipe()
	must(t, err)
	output, writer := io.Pipe()
	sim.Stdout = writer
	sim.start()
	answers := bufio.NewReader(output)
	for _, tick := range []string{`"tick":1,`, `"tick":2,`} {
		_, err := io.WriteString(input, "1\n")
		must(t, err)
		if answer, _ := answers.ReadString('\n'); !strings.Contains(answer, tick) {
			t.Errorf("the answer was %q", answer)
		}
	}
	must(t, sim.Process.Signal(syscall.SIGINT))
	sim.exits(0)
}

func TestSimBadLineExitsWithItsNumber(t *testing.T) {
	upright(t, "sim", "invaders").reading("10\n\n5 jump\n").exits(2).said("line 3", `"jump"`)
}

func TestSimScreenshot(t *testing.T) {
	sim := upright(t, "sim", "invaders", "--screenshot", "last.png").reading("130\n").exits(0)
	file, err := os.Open(filepath.Join(sim.Dir, "last.png"))
	must(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	must(t, err)
	c := render.FromImage(picture)
	if cannon := inkBounds(c, render.Rect(0, 216, 224, 8)); cannon != render.Rect(18, 216, 13, 8) {
		t.Errorf("the cannon's ink is at %v", cannon)
	}
	if inkBounds(c, render.Rect(0, 8, 224, 8)).Empty() {
		t.Error("the headings are missing")
	}
	upright(t, "sim", "invaders", "--screenshot", "no/such/folder.png").exits(1).said("screenshot")
}
