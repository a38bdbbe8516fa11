package gamestate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/replay"
	"upright/internal/session"
	"upright/internal/store/disk/disktest"
	"upright/render"
)

// launch starts a game on the same disk, as `upright play` does.
func (r *rig) launch(id, rules string, change func(*game.Options)) *rig {
	r.t.Helper()
	title, found, _ := catalog.Find(id, rules)
	options := game.Defaults(title, found)
	change(&options)
	match, err := catalog.Start(options)
	if err != nil {
		r.t.Fatal(err)
	}
	r.writer.Flush()
	next := build(r.t, r.fs.Reboots()[0], r.device, false)
	next.Play(match)
	return next
}

func TestAnAutopilotRunDoesNotTakeOverContinue(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.playFor(7 * second)
	r.Close()

	r = r.launch("swarm", "", func(o *game.Options) { o.Autopilot = true })
	r.wait(20 * second)
	for _, r := range []*rig{r.afterPowerCut(), r} {
		if r.scene() == "play" {
			r.pause()
			r.choose("Quit to menu")
		}
		if help := r.menu().Focused().Help; help != "Invaders Rapid, normal, from 0:07." || len(r.Unfinished.Logs()) != 1 {
			t.Errorf("%d games wait, and Continue offers %q", len(r.Unfinished.Logs()), help)
		}
	}
}

func TestAnAutopilotRunThatTheFirstReleaseKeptBecomesAReplay(t *testing.T) {
	title, rules, _ := catalog.Find("swarm", "")
	options := game.Defaults(title, rules.At(1))
	options.Autopilot = true
	match, _ := catalog.Start(options)
	recorder := replay.Record(match)
	for range 5 * second {
		recorder.Step(game.Input{})
	}
	fs := disktest.New()
	fs.Put("data/resume/1.journal", slices.Concat(replay.JournalHead(1, options), replay.JournalChunk(recorder.Since(0), 0)))

	r := switchOn(t, fs, controls.Keyboard)
	if replays := r.replays(); r.offers("Continue") || len(replays) != 1 || replays[0].Ticks() != 5*second {
		t.Errorf("there are %d replays, and the menu is %+v", len(replays), r.menu().Items)
	}
}

func TestContinuePreviewsTheSavedGameStandingStill(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.playFor(12 * second)
	r.pause()
	score := fmt.Sprint("PLAYER 1", r.match().Status().Current().Score)
	r.choose("Quit to menu")
	for _, r := range []*rig{r, r.afterPowerCut()} {
		r.until("the saved game's score", func() bool { return r.shows(score) })
		thumbnail := func() []render.Color {
			r.wait(5 * second)
			return r.screenOfCabinet("Invaders")
		}
		if before := thumbnail(); !slices.Equal(before, thumbnail()) {
			t.Error("the saved game moves")
		}
		r.photograph("saved")
		r.tap(controls.Up)
		if before := thumbnail(); slices.Equal(before, thumbnail()) {
			t.Error("away from Continue it has no demo")
		}
	}
}

func TestANinthUnfinishedGameSaysWhatBecameOfTheOldest(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	for level := 1; level <= session.MaxUnfinished+1; level++ {
		if len(r.overlays.toasts.waiting) > 0 {
			t.Fatalf("with %d games, it says %q", level-1, r.overlays.toasts.waiting)
		}
		r = r.launch("swarm", "", func(o *game.Options) { o.Level = level + 1 })
		r.playFor(2 * second)
		r.Close()
	}
	r = r.afterPowerCut()
	r.wait(second)
	r.expect("main menu")
	said := strings.Join(r.overlays.toasts.waiting, "\n")
	if !strings.Contains(said, "Only 8 unfinished games") || !strings.Contains(said, "Swarm, normal, level 2, from 0:02") {
		t.Errorf("it says %q", said)
	}
	if replays := r.replays(); len(r.Unfinished.Logs()) != session.MaxUnfinished || len(replays) != 1 || replays[0].Options.Level != 2 {
		t.Errorf("%d games wait, and there are %d replays", len(r.Unfinished.Logs()), len(replays))
	}
}

func TestADamagedGameIsNoLongerOfferedOnceContinueHasFailed(t *testing.T) {
	title, rules, _ := catalog.Find("swarm", "")
	wrong := replay.Track{Runs: []replay.Run{{Ticks: 9}}, Checks: []replay.Check{{Tick: 9}}}
	fs := disktest.New()
	fs.Put("data/resume/1.journal", slices.Concat(replay.JournalHead(1, game.Defaults(title, rules)), replay.JournalChunk(wrong, 0)))

	r := switchOn(t, fs, controls.Keyboard)
	r.choose("Continue")
	if said := r.notices.Take(); r.offers("Continue") || len(said) != 1 || r.menu().Focused().Label != "Swarm" {
		t.Errorf("it said %q, and the menu is %+v", said, r.menu().Items)
	}
}
