package gamestate

// This half of the conformance test takes every rule set through the cabinet.
// The other half is in package catalog.

import (
	"fmt"
	"slices"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

func startPlaying(t *testing.T, title *game.Title, rules *game.RuleSet) *rig {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose(title.Caption(rules), "Start Game")
	r.expect("play")
	return r
}

// pauseOrStartAgain gets to the pause menu, even if a short game has been lost already.
func (r *rig) pauseOrStartAgain() {
	r.press(game.Input{})
	r.wait(1)
	if r.match().Over() {
		r.lose()
		r.wait(gameOverRest + 1)
		r.choose("New Game")
	}
	if r.scene() != "pause" {
		r.pause()
	}
}

// untilVerified waits for a tick beside a row. The column's head has one too.
func (r *rig) untilVerified() {
	r.t.Helper()
	r.until("a row verified", func() bool { return r.shows("2026-01-01✓") })
}

// expectPlayedWithDevice checks that the game behind a row was moved and fired by what the device has, and no more.
func (r *rig) expectPlayedWithDevice(title *game.Title, row scores.Entry) {
	r.t.Helper()
	recording, err := r.Scores.Replay(row)
	if err != nil {
		r.t.Fatal(err)
	}
	var buttons game.Buttons
	clicked := false
	for _, run := range recording.Runs {
		buttons |= run.Input.Players[0]
		clicked = clicked || run.Input.Pointer.Down
	}
	moved, fired := buttons.Has(game.Left|game.Right), buttons.Has(game.Fire)
	if r.device == controls.Mouse && title.Pointer {
		if !clicked || moved || fired {
			r.t.Errorf("clicked is %v, and the buttons were %06b", clicked, buttons)
		}
	} else if clicked || !moved || !fired {
		r.t.Errorf("clicked is %v, and the buttons were %06b", clicked, buttons)
	}
}

func TestWholeVisitWithEachDeviceAlone(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		for name, device := range map[string]controls.Device{"keyboard": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse} {
			t.Run(name, func(t *testing.T) {
				r := switchOn(t, disktest.New(), device)
				r.Portrait = device == controls.Pad
				r.expect("main menu")
				r.choose(title.Caption(rules))
				r.expect("welcome")
				r.choose("Start Game")
				for range 5 * second {
					r.playBadly()
				}
				r.pauseOrStartAgain()
				r.choose("Settings", "Sound", "Back", "Back", "Resume")
				r.finish()
				r.expect("game over")
				score := r.match().Status().Players[0].Score
				r.choose("Enter Initials", "Z", "X", "←", "O", "9")
				r.expect("initials")
				r.choose("OK")

				r.expect("leaderboard")
				r.untilVerified()
				r.expectPlayedWithDevice(title, r.Scores.Board(scores.BoardOf(game.Defaults(title, rules)))[0])
				r.choose(fmt.Sprint("ZO9 ", score))
				r.untilScene("viewer")
				r.wait(second)
				r.expect("viewer")
				r.choose("Leave", "Back", "Main Menu", "Quit")
				r.expect("none")
			})
		}
	})
}

func TestPauseStopsTheGameAndItsSound(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		match := r.match()
		// Stop while a loop sounds, if the game has one.
		r.playFor(second)
		r.playUntil(func(m *game.Match) bool {
			return r.speaker.ambience.Loops[0].Name != "" || m.Tick() >= 40*second || m.Status().Current().Lives <= 1
		})
		silent := func(music string) bool {
			return r.speaker.ambience.Loops == [4]host.Sound{} && r.speaker.ambience.Music == music &&
				!slices.ContainsFunc(r.speaker.started, func(s host.Sound) bool { return s.Bank == title.ID })
		}
		hash := match.Hash()
		r.mapper.Feed(host.Event{Kind: host.FocusLost})
		r.wait(2 * attractWait)
		if r.scene() != "pause" || match.Hash() != hash || !silent("") {
			t.Errorf("in %s, it sounds %+v", r.scene(), r.speaker)
		}
		r.choose("Quit to menu")
		if r.scene() != "main menu" || !silent(assets.MenuMusic) {
			t.Errorf("in %s, it sounds %+v", r.scene(), r.speaker)
		}
	})
}

func TestContinueAfterAPowerCutIsPausedExactAndRankedOnce(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		r.playFor(4 * second)
		hash := r.match().Hash()
		r.playFor(second)

		r = r.afterPowerCut()
		r.choose("Continue")
		r.expect("pause")
		if r.match().Tick() != 4*second || r.match().Hash() != hash {
			t.Fatalf("it came back at tick %d", r.match().Tick())
		}
		r.writer.Flush()
		path := "data/resume/" + r.Unfinished.Logs()[0].ID + ".journal"
		journal := r.fs.Get(path)
		r.choose("Resume")
		r.finish()
		r.writer.Flush()
		r.fs.Put(path, journal) // as if the cut came before it was removed

		r = r.afterPowerCut()
		rows := r.Scores.Board(scores.BoardOf(game.Defaults(title, rules)))
		if r.offers("Continue") || len(rows) != 1 || rows[0].Name != scores.NoName || !r.Scores.Verified(rows[0]) {
			t.Errorf("Continue is item %d, and the table %+v", r.menu().Find("Continue"), rows)
		}
	})
}

func TestNewGameAndRestartResetEverything(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		fresh, firstTick := r.match().Status(), 0
		if teller, ok := r.match().Game.(game.Storyteller); ok && teller.InPrologue() {
			firstTick = 1 // which skips the opening
		}
		for _, again := range []func(){
			func() { r.finish(); r.choose("New Game") },
			func() { r.playFor(3 * second); r.pause(); r.choose("Restart") },
		} {
			seed := r.match().Options.Seed
			again()
			if match := r.match(); r.scene() != "play" || match.Tick() != firstTick || match.Status() != fresh || match.Options.Seed == seed {
				t.Errorf("%s starts at tick %d with %+v", r.scene(), match.Tick(), match.Status())
			}
		}
		if replays := r.replays(); len(replays) != 2 || len(r.Unfinished.Logs()) != 0 {
			t.Errorf("there are %d replays, and %d games are unfinished", len(replays), len(r.Unfinished.Logs()))
		}
	})
}

func TestCreditsStartButtonsAndTheCocktailFlipOnAPortraitScreen(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := cabinetWith(t, "coins_per_credit = 2\ncocktail = true\n[screen]\nrotation = 270")
		r.Portrait = true
		r.key(host.Key5)
		r.expect("main menu")
		r.choose(title.Caption(rules))
		r.key(host.Key1)
		r.expect("welcome") // half a credit
		for range 2*rules.MaxPlayers - 1 {
			r.key(host.Key5)
		}
		r.key(host.Key2)
		r.expect("play")
		if r.Books.Credits != 0 || r.match().Options.Players != rules.MaxPlayers {
			t.Fatalf("%d credits are left after %+v", r.Books.Credits, r.match().Options)
		}

		r.secondPlayers = game.Left | game.Right | game.Fire
		turns := map[int]bool{}
		for ; r.scene() != "game over"; r.playBadly() {
			active := r.match().Status().Active
			turns[active] = true
			if r.Mount().Rotation != (270+180*active)%360 {
				t.Fatalf("player %d sees it at %d degrees", active+1, r.Mount().Rotation)
			}
		}
		r.press(game.Input{})
		r.wait(gameOverRest + 1)
		r.choose("New Game")
		r.expect("game over")
		if len(turns) != rules.MaxPlayers {
			t.Errorf("the turns were %v", turns)
		}
		r.wait(attractWait)
		r.expect("attract")
	})
}

func TestAbandonedGameLeavesACabinetInAttractMode(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := cabinetWith(t, "")
		r.tap(controls.Fire)
		r.choose(title.Caption(rules), "Start Game")
		r.wait(delayedWait + attractWait)
		r.expect("attract")
	})
}
