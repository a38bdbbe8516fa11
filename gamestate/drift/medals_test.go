package drift

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/internal/ruletest"
)

func medalNamed(id string) *game.Medal {
	return medals[slices.IndexFunc(medals, func(m *game.Medal) bool { return m.ID == id })]
}

func TestHowFarEventsGoTowardsAMedal(t *testing.T) {
	var (
		cleared, lost = &game.LevelCleared{}, &game.LifeLost{}
		smashed       = &EnemyDestroyed{By: ByLoad}
		bombed, shot  = &EnemyDestroyed{By: ByBomb}, &EnemyDestroyed{By: ByShot}
		bomb          = &GiftCollected{Gift: "bomb"}
		richCrate     = &LoadDocked{Outcome: game.Outcome{Points: 3000}, Cargo: "crate"}
	)
	for name, c := range map[string]struct {
		medal  string
		events []game.Event
		want   int
	}{
		"a level with a loss":       {"shipshape", []game.Event{lost, cleared}, 0},
		"a clean level after that":  {"shipshape", []game.Event{lost, cleared, cleared}, 1},
		"smashes in two levels":     {"wrecker", []game.Event{smashed, shot, smashed, cleared, smashed}, 2},
		"bank shots in two levels":  {"bank-shot", []game.Event{&ShotBanked{}, cleared, &ShotBanked{}}, 1},
		"two bombs":                 {"big-bang", []game.Event{bomb, bombed, bombed, shot, bomb, bombed}, 2},
		"a crate":                   {"salvage-rights", []game.Event{richCrate}, 0},
		"levels after a lost ship":  {"master-mariner", []game.Event{cleared, lost, cleared, cleared}, 1},
		"the same, for the lighter": {"lamplighter", []game.Event{cleared, lost, cleared, cleared}, 3},
	} {
		tally, best := medalNamed(c.medal).Tally(campaignAt(1, 1)), 0
		for _, event := range c.events {
			best = max(best, tally(event, game.Moment{}))
		}
		expect(t, name, best, c.want)
	}
}

func TestWhichGamesCanEarnAMedal(t *testing.T) {
	easy := campaignAt(1, 1)
	easy.Difficulty = game.Easy
	attack, endless := game.Defaults(Title, attackRuleSet), game.Defaults(Title, endlessRuleSet)
	for name, c := range map[string]struct {
		options game.Options
		barred  []string
	}{
		"the campaign":  {campaignAt(1, 1), []string{"piecework"}},
		"easy":          {easy, []string{"piecework", "lamplighter", "master-mariner"}},
		"a later start": {campaignAt(5, 1), []string{"piecework", "lamplighter", "master-mariner"}},
		"more lives":    {campaignAt(1, 1).With(game.MoreLives, 1), []string{"piecework", "lamplighter"}},
		"endless":       {endless, []string{"piecework", "lamplighter", "master-mariner"}},
		"score attack":  {attack, []string{"wrecker", "bank-shot", "salvage-rights", "lamplighter", "master-mariner"}},
		"revision 1":    {on(game.Normal, 1), []string{"full-train", "wrecker", "air-mail", "bank-shot", "salvage-rights", "piecework"}},
	} {
		for _, medal := range medals {
			expect(t, name+" bars "+medal.ID, medal.Tally(c.options) == nil, slices.Contains(c.barred, medal.ID))
		}
	}
}

func TestALoadThatIsHookedAgainWasNotThrown(t *testing.T) {
	w := towing([]fixtureSpec{put(dock, 280, 120)}, crate)
	w.hold(game.Down, 1)
	expectBetween(t, "the throw", w.loads[0].thrownFrom, 125, 135)
	holdUntil[LoadHooked](t, w, 0, 4)
	expect(t, "the throw, once it is towed in", holdUntil[LoadDocked](t, w, game.Up, 5).ThrownFrom, 0)
}

func TestOnlyAShotThatHasBouncedIsBanked(t *testing.T) {
	for x, want := range map[int]int{180: 0, 130: 1} {
		w := arena([]fixtureSpec{put(floe, 220, 120)})
		w.hull().heading = game.East
		w.still(rubble, small, x, 120)
		w.hold(game.Fire, 1)
		holdUntil[EnemyDestroyed](t, w, 0, 1)
		expect(t, "banked", len(ruletest.EventsOf[ShotBanked](w)), want)
	}
}
