package gamestate

// This half of the conformance test takes every rule set through the cabinet.
// The other half is in package catalog.

import (
	"slices"
	"testing"

	"upright/assets"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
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

func TestWholeVisitWithEachDeviceAlone(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		for name, device := range map[string]controls.Device{"keyboard": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse} {
			t.Run(name, func(t *testing.T) {
				r := switchOn(t, disktest.New(), device)
				r.Portrait = device == controls.Pad
				r.expect("mainMenu")
				r.choose(title.Caption(rules))
				r.expect("welcome")
				r.choose("Start Game")
				r.playFor(second)
				r.pause()
				r.choose("Settings", "Sound", "Back", "Back", "Resume")
				r.finish()
				r.expect("gameOver")
				r.choose("Enter Initials", "Z", "X", "←", "O", "9")
				r.expect("initials")
				r.choose("OK")

				table := r.top().(*leaderboard)
				r.until("the row verified", func() bool { return table.verified[table.rows[0]] })
				if row := table.rows[0]; row.Name != "ZO9" || row.Score != r.game().match.Status().Players[0].Score || !row.Same(table.lit[0]) {
					t.Errorf("the row is %+v", row)
				}
				r.expect("leaderboard")
				r.chooseItem(firstRow)
				r.until("the replay", func() bool { return r.scene() == "watch" })
				r.wait(second)
				r.expect("watch")
				r.choose("Leave", "Back", "Main Menu", "Quit")
				r.expect("none")
			})
		}
	})
}

func TestPauseStopsTheGameAndItsSound(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		match := r.game().match
		// Stop while a loop sounds, if the game has one.
		for r.playFor(second); r.ears.ambience.Loops[0].Name == "" && match.Tick() < 40*second && match.Status().Current().Lives > 1; {
			r.playFor(1)
		}
		silent := func(music string) bool {
			return r.ears.ambience.Loops == [4]host.Sound{} && r.ears.ambience.Music == music &&
				!slices.ContainsFunc(r.ears.ringing, func(s host.Sound) bool { return s.Bank == title.ID })
		}
		hash := match.Hash()
		r.mapper.Feed(host.Event{Kind: host.FocusLost})
		r.wait(2 * attractWait)
		if r.scene() != "pause" || match.Hash() != hash || !silent("") {
			t.Errorf("in %s, it sounds %+v", r.scene(), r.ears)
		}
		r.choose("Quit to menu")
		if r.scene() != "mainMenu" || !silent(assets.MenuMusic) {
			t.Errorf("in %s, it sounds %+v", r.scene(), r.ears)
		}
	})
}

func TestContinueAfterAPowerCutIsPausedExactAndRankedOnce(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		r.playFor(4 * second)
		hash := r.game().match.Hash()
		r.playFor(second)

		r = r.afterPowerCut()
		r.choose("Continue")
		r.expect("pause")
		if r.game().match.Tick() != 4*second || r.game().match.Hash() != hash {
			t.Fatalf("it came back at tick %d", r.game().match.Tick())
		}
		r.writer.Flush()
		path := "data/resume/" + r.game().log.ID + ".journal"
		journal := r.fs.Get(path)
		r.choose("Resume")
		r.finish()
		r.writer.Flush()
		r.fs.Put(path, journal) // as if the cut came before it was removed

		r = r.afterPowerCut()
		rows := r.Scores.Board(scores.BoardOf(game.Defaults(title, rules)))
		if r.find("Continue") >= 0 || len(rows) != 1 || rows[0].Name != scores.NoName || !r.Scores.Verified(rows[0]) {
			t.Errorf("Continue is item %d, and the table %+v", r.find("Continue"), rows)
		}
	})
}

func TestNewGameAndRestartResetEverything(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		fresh := r.game().match.Status()
		for _, again := range []func(){
			func() { r.finish(); r.choose("New Game") },
			func() { r.playFor(3 * second); r.pause(); r.choose("Restart") },
		} {
			seed := r.game().match.Options.Seed
			again()
			if match := r.game().match; r.scene() != "play" || match.Tick() != 0 || match.Status() != fresh || match.Options.Seed == seed {
				t.Errorf("%s starts at tick %d with %+v", r.scene(), match.Tick(), match.Status())
			}
		}
		r.writer.Flush()
		if replays, _ := r.fs.List("data/replays"); len(replays) != 2 || len(r.Unfinished.Logs()) != 0 {
			t.Errorf("the replays are %v, and %d games are unfinished", replays, len(r.Unfinished.Logs()))
		}
	})
}

func TestCreditsStartButtonsAndTheCocktailFlipOnAPortraitScreen(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := cabinetWith(t, "coins_per_credit = 2\ncocktail = true\n[screen]\nrotation = 270")
		r.Portrait = true
		r.key(host.Key5)
		r.expect("mainMenu")
		r.choose(title.Caption(rules))
		r.key(host.Key1)
		r.expect("welcome") // half a credit
		for range 2*rules.MaxPlayers - 1 {
			r.key(host.Key5)
		}
		r.key(host.Key2)
		r.expect("play")
		if r.Books.Credits != 0 || r.game().match.Options.Players != rules.MaxPlayers {
			t.Fatalf("%d credits are left after %+v", r.Books.Credits, r.game().match.Options)
		}

		r.game().pilot = &gametest.Monkey{}
		turns := map[int]bool{}
		for ; r.scene() == "play"; r.wait(1) {
			active := r.game().match.Status().Active
			turns[active] = true
			if r.Mount().Rotation != (270+180*active)%360 {
				t.Fatalf("player %d sees it at %d degrees", active+1, r.Mount().Rotation)
			}
		}
		r.wait(gameOverLock)
		r.choose("New Game")
		r.expect("gameOver")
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
		r.wait(patientWait + attractWait)
		r.expect("attract")
	})
}
