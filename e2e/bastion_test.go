//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/render"
)

func TestRealMouseAndNumberKeyPlaceATower(t *testing.T) {
	folder := t.TempDir()
	questions, record := filepath.Join(folder, "one.gift"), filepath.Join(folder, "game.upr")
	must(t, os.WriteFile(questions, []byte("Is this true? {T}\n\nAnd this? {T}"), 0o644))
	d := newDesktop(t, 480, 360)
	p := d.open(upright(t, "play", "bastion", "--quiz", questions, "--record", record, "--crt", "off", "--mute"))
	// The shop's dark strip reaches the picture's edge, and a small question does not.
	shopShows := func(want bool) func(*render.Canvas) bool {
		return func(screen *render.Canvas) bool {
			return (green(screen.At(2, 340)) < 40) == want && green(screen.At(240, 60)) > 40
		}
	}
	isLit := func(x int, want bool) func(*render.Canvas) bool {
		return func(screen *render.Canvas) bool { return (green(screen.At(x, 338)) > 65) == want }
	}
	click := func(button string, x, y int) { d.do("mousemove", strconv.Itoa(x), strconv.Itoa(y), "click", button) }

	d.sees("the map, with no band across it", func(screen *render.Canvas) bool { return green(screen.At(228, 198)) > 110 })
	click("1", 370, 336)
	d.sees("the Sniper in hand", isLit(405, true))
	click("3", 200, 200)
	d.sees("the Sniper put back", isLit(405, false))
	click("1", 110, 336)
	d.sees("the Basic in hand", isLit(150, true))
	click("1", 84, 60)
	d.sees("the question", shopShows(false))
	d.sees("the shop again", func(screen *render.Canvas) bool {
		d.do("key", "1") // which is ignored for a moment after the question appears
		return shopShows(true)(screen)
	})
	must(t, p.Process.Signal(syscall.SIGTERM))
	p.exits(0)

	file, err := os.Open(record)
	must(t, err)
	defer file.Close()
	recording, err := replay.Decode(file)
	must(t, err)
	player, err := replay.NewPlayer(recording)
	for must(t, err); !player.Done(); {
		must(t, player.Advance())
	}
	if seen, _ := json.Marshal(player.Observe()); !strings.Contains(string(seen), `"towers":[{"kind":"basic","x":84,"y":60`) {
		t.Errorf("%s", seen)
	}
}

func TestBastionIsWonWithButtonsAlone(t *testing.T) {
	title, rules, err := catalog.Find("bastion", "")
	must(t, err)
	match, err := catalog.Start(game.Defaults(title, rules))
	must(t, err)
	names := map[game.Buttons]string{game.Left: "left", game.Right: "right", game.Up: "up", game.Down: "down", game.Fire: "fire", game.Alt: "alt"}
	var script strings.Builder
	for _, run := range replay.Autoplay(match).Runs {
		fmt.Fprint(&script, run.Ticks)
		for button, name := range names {
			if run.Input.Players[0].Has(button) {
				fmt.Fprint(&script, " ", name)
			}
		}
		fmt.Fprintln(&script)
	}
	p := upright(t, "sim", "bastion", "--revision", "latest").reading(script.String())
	lines := strings.Split(strings.TrimSpace(p.exits(0).stdout.String()), "\n")
	if last := lines[len(lines)-1]; !strings.Contains(last, `"won":true`) {
		t.Errorf("it ended as %s", last)
	}
}

func TestQuizCheckListsQuestionsAndSkips(t *testing.T) {
	path := filepath.Join(t.TempDir(), "q.txt")
	must(t, os.WriteFile(path, []byte("Red? {=a ~b}\n\nEssay {}"), 0o644))
	got := strings.Join(strings.Fields(upright(t, "quiz", "check", "--json", path).exits(0).stdout.String()), "")
	if !strings.HasPrefix(got, `{"questions":[{"text":"Red?","right":"a","wrong":["b"]}],"skipped":[{"line":3,"reason":"itisanessay`) {
		t.Error(got)
	}
	sheet := filepath.Join(t.TempDir(), "sums.csv")
	must(t, os.WriteFile(sheet, []byte("Question,Answer,Option 1,Option 2\nWhat is 1+1?,2,5,7\n"), 0o644))
	if got := upright(t, "quiz", "check", sheet).exits(1).stderr.String(); strings.Count(got, "columns = ") != 2 {
		t.Error(got)
	}
	upright(t, "quiz", "check", sheet, "--columns", "question, rite").exits(2)
	got = upright(t, "quiz", "check", sheet, "--columns", "question, right, wrong").exits(0).stdout.String()
	if !strings.Contains(got, "column B has the right answer") || !strings.Contains(got, `"What is 1+1?" has the answer "2"`) {
		t.Error(got)
	}
	for _, pack := range []string{"general", "science", "computing"} {
		path, err := filepath.Abs("../assets/rules/bastion/1/" + pack + ".tsv")
		must(t, err)
		if got := upright(t, "quiz", "check", path).exits(0).stdout.String(); !strings.Contains(got, "32 questions loaded, 0 skipped") {
			t.Error(got)
		}
	}
}
