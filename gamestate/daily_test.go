package gamestate

import (
	"fmt"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/daily"
	"upright/internal/league/leaguetest"
	"upright/internal/league/server"
	"upright/internal/scenes/widget"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
	"upright/internal/ui"
)

// playToTheEnd scores, lets the clock run out, and waits for Game Over's menu.
func (r *rig) playToTheEnd() {
	r.t.Helper()
	r.playUntil(hasScored)
	r.lose()
	r.wait(gameOverRest + 1)
	r.expect("game over")
}

// playDays starts each date's challenge on its own day, from the main menu, and gives it up. Then it is the usual day.
func (r *rig) playDays(dates ...daily.Date) {
	for _, r.day = range dates {
		r.wait(1)
		r.choose("Daily", "Play")
		r.playFor(second)
		r.pause()
		r.choose("Give up", "Yes, end my ranked try")
		r.pause()
		r.choose("Quit to menu")
	}
	r.day = usualDay
	r.wait(1)
}

func TestTheFirstTryOfTheDayIsRankedAndTheNextRacesItsGhost(t *testing.T) {
	for _, device := range []controls.Device{controls.Keyboard, controls.Mouse, controls.Pad} {
		r := switchOn(t, disktest.New(), device)
		r.choose("Daily")
		r.expectWords("Only your first")
		r.choose("Play")
		r.expectWords("your one ranked try")
		if options := r.match().Options; options.Seed != daily.On(usualDay).Seed || !scores.Ranked(options) {
			t.Fatalf("the first try has %+v", options)
		}
		r.playToTheEnd()
		r.expectWords("TIME UP")
		r.expectWords("1-day streak")
		first := r.match().Status().Current().Score

		r.choose("Practise")
		r.playFor(2 * second)
		r.expectWords("PRACTICE")
		r.expectWords("FIRST TRY")
		if seed := r.match().Options.Seed; seed != daily.On(usualDay).Seed {
			t.Errorf("the second try has the seed %d", seed)
		}
		r.playFor(game.TimedTicks / 6)
		r.playToTheEnd()

		r = r.afterPowerCut()
		r.choose("Daily")
		r.expectWords(fmt.Sprint("You scored ", first))
		r.choose("Watch")
		r.untilScene("viewer")
		if len(r.Scores.Boards()) != len(scores.StandardBoards()) {
			t.Error("the day has a table of its own")
		}
	}
}

func TestAFirstTryCannotBeTakenBack(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Daily", "Play")
	r.playFor(2)
	r = r.afterPowerCut()
	r.choose("Daily", "Continue")
	r.expect("pause")
	if r.offers("Rewind") || !scores.Ranked(r.match().Options) {
		t.Error("it is not the same ranked try")
	}
	r.choose("Give up", "Yes, end my ranked try")
	if !r.match().Options.Practice {
		t.Error("a restart is ranked")
	}
}

func TestATryThatIsContinuedAfterMidnightCountsForItsOwnDay(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Daily", "Play")
	r.playFor(second)
	r.pause()
	r.choose("Quit to menu")
	r.day++
	r.choose("Continue", "Resume")
	r.playToTheEnd()
	if try, _ := r.Days.Find(usualDay); !try.Finished || len(r.Days.Dates()) != 1 {
		t.Errorf("it is kept as %+v, among %v", try, r.Days.Dates())
	}
	r.choose("Main Menu", "Daily", "Play")
}

func TestAPastDayIsPracticeAndAFutureOneIsShut(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.choose("Daily")
	if r.offers("18") {
		t.Error("tomorrow can be chosen")
	}
	r.choose("9", "Practise")
	r.playFor(second)
	if options := r.match().Options; options.Daily != "2027-03-09" || !options.Practice || len(r.Days.Dates()) > 0 {
		t.Errorf("it has %+v, and %v are played", options, r.Days.Dates())
	}
}

func TestAWrongClockCostsNoResult(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.playDays(usualDay-2, usualDay-1, 0, usualDay+30_000)
	r = r.afterPowerCut()
	r.choose("Daily")
	r.expectWords("2-day streak")
	r.expectWords("Last try: 2109")
	if dates := r.Days.Dates(); len(dates) != 4 {
		t.Errorf("only %v are kept", dates)
	}
}

func TestACabinetSellsAnotherGoThoughItAllowsNoPractice(t *testing.T) {
	r := cabinetWith(t, "coins_per_credit = 1\n")
	r.credits.Insert(2)
	r.tap(controls.Fire)
	r.choose("Daily", "Play")
	r.playToTheEnd()
	r.choose("Practise")
	r.expect("play")
	if r.credits.Count() != 0 {
		t.Errorf("%d credits are left", r.credits.Count())
	}
}

func TestAWithdrawnGameTakesItsScoreAttackAndItsDailyWithIt(t *testing.T) {
	title := daily.On(usualDay).Title
	lines := "[withdrawn]\n"
	for _, rules := range title.RuleSets {
		if !rules.Timed {
			lines += fmt.Sprintf("%q = true\n", title.ID+"/"+rules.ID)
		}
	}
	r := cabinetWith(t, lines)
	r.tap(controls.Fire)
	if r.offers(title.Name) || r.offers("Daily") {
		t.Errorf("%s is still on offer", title.Name)
	}
}

func TestADailyGoesToTheLeagueUnderItsInitials(t *testing.T) {
	league, _ := leaguetest.NewServer(t, server.UsualLimits())
	web := httptest.NewServer(league)
	defer web.Close()
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.day = daily.DateOf(time.Now())
	r.Settings.League.Address = web.URL
	r.wait(1)
	r.choose("Daily", "Play")
	r.playToTheEnd()
	row := fmt.Sprint("Z ", r.match().Status().Current().Score)
	r.choose("Enter Initials", "Z", "OK")
	r.until("the outbox empty", func() bool {
		r.writer.Flush()
		files, _ := r.fs.List("data/outbox")
		return len(files) == 0
	})
	r.choose("League")
	r.until("the day's table", func() bool { return r.offers(row) })
	r.choose(row)
	r.untilScene("viewer")
}

func TestTwoCopiesShareOneFirstTry(t *testing.T) {
	fs := disktest.New()
	one, other := switchOn(t, fs, controls.Keyboard), switchOn(t, fs, controls.Keyboard)
	other.choose("Daily", "Play")
	one.choose("Daily", "Play")
	one.playFor(second)
	one.writer.Flush()
	other.playFor(second)
	other.expectWords("PRACTICE")
}

func TestTheRulesListShortensNoName(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := switchOn(t, disktest.New(), controls.Keyboard)
		r.choose(title.Caption(rules))
		if r.shows("…") {
			t.Error("some words are cut short")
		}
	})
}

func TestATwistListsNoControlThatItHasTakenAway(t *testing.T) {
	for _, c := range []struct{ game, twist, gone string }{
		{"drift", "kickback", "Thrust"}, {"drift", "wrecking-ball", "Fire"}, {"drift", "battering-ram", "Fire"}, {"snowfall", "weathercock", "Turn the wind"},
	} {
		title, rules, _ := catalog.Find(c.game, c.twist)
		hints := widget.ControlHints(title, rules, &controls.Labels{})
		if slices.ContainsFunc(hints, func(h ui.Hint) bool { return h.Verb == c.gone }) {
			t.Errorf("%s lists %q", c.twist, c.gone)
		}
	}
}
