package drift

import (
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/gamestate/game/skill"
	"upright/internal/ruletest"
)

func matchOf(t *testing.T, options game.Options) (*game.Match, *world) {
	t.Helper()
	match, err := game.NewMatch(Title, ruleSet2, options)
	if err != nil {
		t.Fatal(err)
	}
	return match, match.Game.(*world)
}

func median(figures []int) int {
	if len(figures) == 0 {
		return 0
	}
	slices.Sort(figures)
	return figures[len(figures)/2]
}

// outings is what some games of one pilot came to.
type outings struct {
	games, wins, pastFirstChapter int
	deaths                        [17]int // by level
	// These are of the games that were won.
	seconds, magpieSeconds, platforms []int
	tightLevels                       []int // that were cleared with under a third of their time
}

func fly(t *testing.T, s skill.Skill, difficulty game.Difficulty, seeds, lastLevel int) (o outings) {
	t.Helper()
	for o.games < seeds {
		o.games++
		options := campaignAt(1, uint64(o.games))
		options.Difficulty = difficulty
		match, w := matchOf(t, options)
		platforms, tight, lastClock := 0, 0, 0
		for pilot := skill.Pilot(match, s); !match.Over() && w.Level <= lastLevel; {
			match.Step(pilot.Next())
			o.deaths[w.Level] += len(ruletest.EventsOf[game.LifeLost](w))
			platforms += len(ruletest.EventsOf[TimeUp](w))
			if ruletest.EventsOf[game.LevelCleared](w) == nil {
				continue
			}
			lastClock = w.clock
			if 3*w.timeLeft < w.levelSeconds()*second {
				tight++
			}
		}
		if w.Level > 4 {
			o.pastFirstChapter++
		}
		if match.Status().Won {
			o.wins++
			o.seconds = append(o.seconds, match.Tick()/second)
			o.magpieSeconds = append(o.magpieSeconds, lastClock/second)
			o.platforms = append(o.platforms, platforms)
			o.tightLevels = append(o.tightLevels, tight)
		}
	}
	return o
}

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it plays many whole games")
	}
	t.Parallel()
}

func expectBetween(t *testing.T, what string, got, least, most int) {
	t.Helper()
	t.Logf("%s: %d", what, got)
	if got < least || got > most {
		t.Errorf("%s is not from %d to %d", what, least, most)
	}
}

// Run with -v for the figures in docs/drift.md.
func TestARegularMeetsItsTargets(t *testing.T) {
	skipIfShort(t)
	o := fly(t, skill.Regular, game.Normal, 30, 16)
	deaths := 0
	for _, count := range o.deaths {
		deaths += count
	}
	expectBetween(t, "percent won", 100*o.wins/o.games, 20, 50)
	expectBetween(t, "seconds of the quickest win", slices.Min(o.seconds), 20*60, 30*60)
	expectBetween(t, "seconds of the slowest", slices.Max(o.seconds), 20*60, 30*60)
	expectBetween(t, "the worst level's percent of the deaths", 100*slices.Max(o.deaths[:])/deaths, 0, 19)
	expectBetween(t, "seconds of the quickest Magpie", slices.Min(o.magpieSeconds), 90, 300)
	expectBetween(t, "levels with under a third of the time left", median(o.tightLevels), 9, 16)
	expectBetween(t, "platforms", median(o.platforms), 2, 5)
}

func TestANoviceUsuallyFinishesTheFirstChapterOnEasy(t *testing.T) {
	skipIfShort(t)
	expectBetween(t, "of 30", fly(t, skill.Novice, game.Easy, 30, 4).pastFirstChapter, 20, 30)
}

func TestAnExpertUsuallyWins(t *testing.T) {
	skipIfShort(t)
	expectBetween(t, "of 6", fly(t, skill.Expert, game.Normal, 6, 16).wins, 4, 6)
}

// The lazy pilots have no human limits, so that they do as well as their way of playing can.
func TestLazyPilotsNeverPassTheFirstChapter(t *testing.T) {
	seeds := 30
	if testing.Short() {
		seeds = 1
	}
	spin := func(w *world) game.Buttons { return game.Right | game.Fire*game.Buttons(w.tick/5%2) }
	for name, play := range map[string]func(w *world, sharpshooter game.Buttons) game.Buttons{
		"aiming well, and never thrusting": func(_ *world, aimed game.Buttons) game.Buttons { return aimed &^ game.Up },
		"spinning and firing":              func(w *world, _ game.Buttons) game.Buttons { return spin(w) },
		"the same, with the shield":        func(w *world, aimed game.Buttons) game.Buttons { return spin(w) | aimed&game.Alt },
		"the same, with the engine on":     func(w *world, aimed game.Buttons) game.Buttons { return spin(w) | aimed&game.Alt | game.Up },
	} {
		furthest := 0
		for seed := 1; seed <= seeds; seed++ {
			match, w := matchOf(t, campaignAt(1, uint64(seed)))
			for sharpshooter := newGunner(w, uint64(seed)); !match.Over(); {
				buttons := sharpshooter.Next().Players[0]
				if !w.stories.busy() {
					buttons = play(w, buttons)
				}
				match.Step(game.Press(buttons))
			}
			furthest = max(furthest, w.Level)
		}
		expectBetween(t, name, furthest, 1, 4)
	}
}

// A panel may have one button.
func TestTheCampaignCanBeWonWithAStickAndOneButton(t *testing.T) {
	skipIfShort(t)
	options := campaignAt(1, 1)
	options.Difficulty = game.Easy
	match, w := matchOf(t, options)
	for pilot := skill.Pilot(match, skill.Expert); !match.Over(); {
		buttons := pilot.Next().Players[0]
		if buttons.Has(game.Alt) && w.stories.busy() {
			buttons = game.Fire
		} else if buttons.Has(game.Alt) {
			buttons = game.Down | buttons&game.Fire
		}
		match.Step(game.Press(buttons))
	}
	expect(t, "won", match.Status().Won, true)
}

func TestNoMuddleLeavesALevelThatCannotBeFinished(t *testing.T) {
	skipIfShort(t)
	for seed := range uint64(3 * len(levels2)) {
		level := 1 + int(seed)%len(levels2)
		w := revision2.start(campaignAt(level, seed)).(*world)
		pilot, monkey := w.Autopilot(seed), &gametest.Monkey{Rand: game.Rand(seed)}
		for w.clearedFor == 0 {
			w.Lives, w.timeLeft = 3, never
			in := pilot.Next()
			if w.tick < 100*second && w.tick/(4*second)%2 == 1 {
				in = monkey.Next()
			}
			w.Step(in)
			if w.tick > 10*60*second {
				t.Fatalf("seed %d is stuck on level %d, with %+v", seed, level, *w.observeWork())
			}
		}
	}
}
