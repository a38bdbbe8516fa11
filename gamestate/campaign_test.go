package gamestate

import (
	"fmt"
	"slices"
	"testing"

	"upright/gamestate/bastion"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/league/api"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
	"upright/internal/store/stars"
	"upright/internal/ui"
)

var (
	bastionTitle = bastion.Title
	bastionRules = bastion.Title.RuleSets[0]
)

func bastionStars(level int) stars.Key { return stars.KeyOf(bastionTitle, bastionRules, level) }

// playBastion starts a short game, as the command line would.
func playBastion(t *testing.T, change func(*game.Options)) *rig {
	options := game.Defaults(bastionTitle, bastionRules)
	options.Difficulty, options.Quiz.Count = game.Easy, 10
	change(&options)
	match, err := game.NewMatch(bastionTitle, bastionRules, options)
	if err != nil {
		t.Fatal(err)
	}
	r := build(t, disktest.New(), controls.Keyboard, false)
	r.Play(match)
	r.wait(1)
	return r
}

// win plays as the autopilot would, and waits for Game Over's menu.
func (r *rig) win() {
	r.t.Helper()
	r.playUntil(func(*game.Match) bool { return false })
	if !r.match().Status().Won {
		r.t.Fatal("the game was lost")
	}
	r.untilScene("game over")
	r.wait(gameOverRest + 1)
}

func (r *rig) expectLevel(level int) {
	r.t.Helper()
	r.expect("play")
	if got := r.match().Options.Level; got != level {
		r.t.Fatalf("it plays level %d, want %d", got, level)
	}
}

func TestAWinShowsItsStarsAndOpensTheNextMapForGood(t *testing.T) {
	r := playBastion(t, func(*game.Options) {})
	r.win()
	for _, words := range append(bastionRules.Campaign.Goals[:], "New!", "Won: the base stands.") {
		r.expectWords(words)
	}
	won := stars.Set(r.match().Game.(game.Starred).Stars())
	r.choose("Next Map")
	r.expectLevel(2)

	r = r.afterPowerCut()
	r.choose("Bastion", "Campaign")
	r.expectWords(fmt.Sprintf("%d/18", won.Count()))
	r.choose("Back", "Start Game")
	r.expectLevel(2)
}

func TestAnyDeviceCanChooseAnOpenMapAndNoOther(t *testing.T) {
	for _, device := range []controls.Device{controls.Keyboard, controls.Pad, controls.Mouse} {
		for _, portrait := range []bool{false, true} {
			r := switchOn(t, disktest.New(), device)
			r.Portrait = portrait
			r.Stars.Add(bastionStars(1), stars.Set{true})
			r.choose("Bastion", "Campaign", bastionRules.LevelName(3))
			r.expect("campaign")
			r.expectWords("Win " + bastionRules.LevelName(2) + " first")
			r.choose("Back", "Campaign", bastionRules.LevelName(1))
			r.expectLevel(1)

			r.wait(second)
			r.pause()
			r.choose("Quit to menu", "Bastion", "Start Game")
			r.expectLevel(1)
		}
	}
}

func TestOptionsOfferOnlyOpenMapsUnlessTheQuestionsAreALecturers(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Bastion", "Options", "Map", "Map", "Start Game")
	r.expectLevel(1)

	r.pause()
	r.choose("Quit to menu")
	r.Drop(lecture(t, ""))
	r.choose("Back")
	if r.offers("Campaign") {
		t.Error("a lecturer's game has a campaign")
	}
	r.choose("Options", "Map", "Map", "Start Game")
	r.giveName("Ann")
	r.expectLevel(3)

	r.pause()
	r.choose("Quit to menu", "Bastion", "Options", "", "Start Game")
	r.expectLevel(1)
}

func TestACabinetHasEveryMapOpen(t *testing.T) {
	r := cabinetWith(t, "")
	r.stack.StandBy()
	r.choose("Bastion", "Campaign", bastionRules.LevelName(6))
	r.expectLevel(6)
	r.stack.StandBy()
	r.choose("Bastion", "Start Game")
	r.expectLevel(1)
}

func TestSomeWinsEarnNoStars(t *testing.T) {
	questions := bastionRules.Packs[0].Questions[:5]
	for name, change := range map[string]func(*game.Options){
		"practice":  func(o *game.Options) { o.Practice = true },
		"autopilot": func(o *game.Options) { o.Autopilot = true },
		"missed":    func(o *game.Options) { o.Quiz = game.Quiz{Pack: "missed", Questions: questions, Retry: true} },
		"lecturer":  func(o *game.Options) { o.Quiz = game.Quiz{Pack: "file", Questions: questions} },
	} {
		t.Run(name, func(t *testing.T) {
			r := playBastion(t, change)
			if name == "lecturer" {
				r.giveName("Ann")
			}
			r.win()
			if r.offers("Next Map") || r.Stars.Find(bastionStars(1)).Count() > 0 {
				t.Error("it does")
			}
		})
	}
}

func TestAWaveIsShownAsOneAndNeverTakenForAMap(t *testing.T) {
	r := playBastion(t, func(*game.Options) {})
	r.win()
	wave := r.match().Status().Current().Level
	r.expectWords("Map" + bastionRules.LevelName(1))
	r.expectWords(fmt.Sprint("Wave", wave))
	if reached := r.sessions.Reached("bastion/standard"); wave < 2 || reached != 1 {
		t.Errorf("wave %d counts as level %d", wave, reached)
	}
	r.choose("Enter Initials", "Z", "OK")
	r.expectWords("ScoreWave")

	for board, want := range map[scores.Board]string{"bastion/standard/normal": "Map", "drift/standard/normal": "Level"} {
		if got := board.LevelHeading(); got != want {
			t.Errorf("%s has %q", board, got)
		}
	}
}

func TestRunningOutOfTimeWithTooFewRightIsToldApart(t *testing.T) {
	r := playBastion(t, func(o *game.Options) {
		o.Quiz = game.Quiz{Pack: "file", Questions: bastionRules.Packs[0].Questions[:5], Seconds: 5}
	})
	r.giveName("Ann")
	r.untilScene("game over")
	r.wait(gameOverRest + 1)
	r.expectWords("too few answers were right")
	r.choose("Results")
	r.expectWords("too few answers were right")
}

func TestTheNextGameAsksUnseenAndMissedQuestionsAndIsRankedAsAnyOther(t *testing.T) {
	r := playBastion(t, func(*game.Options) {})
	first := r.match().Options
	r.win()
	recording := r.replays()[0]
	if err := api.Eligible(recording); err != nil || recording.Verify() != nil || len(recording.Options.Quiz.Picked) != 10 {
		t.Fatalf("%v: %+v", err, recording.Options)
	}

	missed := bastionRules.Packs[0].Questions[first.Quiz.Picked[0]]
	r.Recall.Note("", []game.Answer{{Question: missed, Given: (missed.Right + 1) % len(missed.Choices)}})
	r.choose("New Game")
	next := r.match().Options
	again := slices.DeleteFunc(slices.Clone(next.Quiz.Picked), func(i int) bool { return !slices.Contains(first.Quiz.Picked, i) })
	if !slices.Equal(again, first.Quiz.Picked[:1]) {
		t.Errorf("after %v it asks %v", first.Quiz.Picked, next.Quiz.Picked)
	}
	first.Quiz.Picked = nil
	if scores.BoardOf(next) != scores.BoardOf(first) {
		t.Errorf("it is ranked on %s", scores.BoardOf(next))
	}
}

func TestNothingIsPickedForAChosenSeedOrTheAutopilot(t *testing.T) {
	for _, change := range []func(*game.Options){func(o *game.Options) { o.SeedChosen = true }, func(o *game.Options) { o.Autopilot = true }} {
		r := playBastion(t, change)
		first := r.match().Options
		r.pause()
		r.choose("Restart")
		if first.Quiz.Picked != nil || r.match().Options.Quiz.Picked != nil {
			t.Errorf("they are picked for %+v", first)
		}
	}
}

func TestTheCampaignsWordsAreWholeOnEitherScreen(t *testing.T) {
	for _, portrait := range []bool{false, true} {
		r := playBastion(t, func(o *game.Options) { o.Difficulty = game.Normal })
		r.Portrait = portrait
		r.win()
		r.photograph(fmt.Sprint("over-", portrait))
		r.choose("New Game")
		r.playFor(second)
		r.pause()
		r.choose("Quit to menu", "Bastion")
		r.expectWords("0:01.")
		r.photograph(fmt.Sprint("title-", portrait))

		r.choose("Campaign")
		r.wait(fadeTicks)
		r.photograph(fmt.Sprint("map-", portrait))
		picture, bottom := r.look().Image(), r.Tube().H
		for y := bottom - ui.FooterHeight + 3; y < bottom; y++ {
			if red, _, _, _ := picture.At(ui.Margin+4, y).RGBA(); red > 0x3000 { // the panel is dark green
				t.Fatal("a goal's star lies among the hints")
			}
		}
	}
}
