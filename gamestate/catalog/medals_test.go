package catalog_test

import (
	"path/filepath"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/replay"
)

func eachMedal(t *testing.T, test func(*testing.T, *game.Title, *game.Medal)) {
	for _, title := range catalog.Titles {
		for _, medal := range title.Medals {
			t.Run(title.ID+"/"+medal.ID, func(t *testing.T) {
				t.Parallel()
				test(t, title, medal)
			})
		}
	}
}

func TestEachMedalHasARecordedGameThatEarnsIt(t *testing.T) {
	eachMedal(t, func(t *testing.T, title *game.Title, medal *game.Medal) {
		recording, err := replay.Load(filepath.Join("testdata", "medals", title.ID, medal.ID+replay.Extension))
		if err != nil {
			t.Fatal(err)
		}
		if !title.EarnsMedals(recording.Options) {
			t.Fatalf("a game with %+v earns none", recording.Options)
		}
		recorder, err := replay.Restore(recording.Options, recording.Track)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(recorder.Jury.Merits, func(m game.Merit) bool { return m.Medal == medal && m.Earned() }) {
			t.Error("the game does not earn it")
		}
	})
}

func TestEachMedalFitsTheTrophyRoom(t *testing.T) {
	eachMedal(t, func(t *testing.T, title *game.Title, medal *game.Medal) {
		if medal.Name == "" || len(medal.Name) > 18 || medal.About == "" || len(medal.About) > 90 || medal.Need < 1 {
			t.Errorf("it is %+v", medal)
		}
		if icon := medal.Icon(); max(icon.W, icon.H) > game.MedalIconSize {
			t.Errorf("its icon is %dx%d", icon.W, icon.H)
		}
		for _, other := range title.Medals {
			if other != medal && (other.ID == medal.ID || other.Name == medal.Name) {
				t.Errorf("it is named like %+v", other)
			}
		}
	})
}

func TestAnIdleGameEarnsNoMedal(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		random := game.Rand(6)
		for range gamesOf(rules, 6) {
			recorder := replay.Record(start(t, varied(rules, options, &random)))
			for !recorder.Over() && recorder.Tick() < 10*60*game.TicksPerSecond {
				recorder.Step(game.Input{})
			}
			for _, merit := range recorder.Jury.Merits {
				if merit.Earned() {
					t.Errorf("%+v earns %s", recorder.Options, merit.Medal.ID)
				}
			}
		}
	})
}
