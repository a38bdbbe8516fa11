package catalog_test

// This is the half of the conformance test that needs no cabinet. The other half
// is in package gamestate.

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"testing"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/replay"
	"upright/render"
)

// The manual's example is the one game with two revisions.
func init() { catalog.Titles = append(catalog.Titles, example.Title) }

func nameOf(title *game.Title, rules *game.RuleSet) string {
	return fmt.Sprintf("%s/%s/r%d", title.ID, rules.ID, rules.Revision)
}

func eachRuleSet(t *testing.T, test func(*testing.T, *game.RuleSet, game.Options)) {
	for title, rules := range catalog.Everything() {
		t.Run(nameOf(title, rules), func(t *testing.T) {
			t.Parallel()
			test(t, rules, game.Defaults(title, rules))
		})
	}
}

// longRun is shorter for the many timed rule sets, whose code is nearly all that of the others.
func longRun(rules *game.RuleSet) int {
	if rules.Timed {
		return gametest.LongRun() / 30
	}
	return gametest.LongRun()
}

// gamesOf likewise plays just one game of a timed rule set.
func gamesOf(rules *game.RuleSet, usual int) int {
	if rules.Timed {
		return 1
	}
	return usual
}

func start(t testing.TB, options game.Options) *game.Match {
	t.Helper()
	match, err := catalog.Start(options)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

// varied picks every option by chance.
func varied(rules *game.RuleSet, options game.Options, random *game.Rand) game.Options {
	difficulties := rules.Difficulties()
	options.Seed, options.Difficulty = random.Uint64(), difficulties[random.Below(len(difficulties))]
	options.Players, options.Level = random.Between(1, rules.MaxPlayers), random.Between(1, rules.MaxLevel)
	options.Together = rules.Together && options.Players > 1 && random.OneIn(2)
	for _, s := range rules.Switches {
		if !s.Practice {
			options = options.With(s, s.Values[random.Below(len(s.Values))])
		}
	}
	return options
}

func TestSameSeedGivesTheSameHashesWhateverIsLookedAt(t *testing.T) {
	ticks := 3000
	if testing.Short() {
		ticks = 600
	}
	eachRuleSet(t, func(t *testing.T, _ *game.RuleSet, options game.Options) {
		watched, unseen := start(t, options), start(t, options)
		canvas, view := render.NewCanvas(watched.Title.Tube.W, watched.Title.Tube.H), &game.View{Fonts: gametest.Fonts()}
		pilot, hashes := watched.Autopilot(1), map[uint64]bool{}
		for watched.Tick() < ticks && !watched.Over() {
			in := pilot.Next()
			watched.Step(in)
			unseen.Step(in)
			view.Calm = watched.Tick()%2 == 0
			watched.Draw(canvas, view)
			watched.Observe()
			hashes[watched.Hash()] = true
			if watched.Hash() != unseen.Hash() {
				t.Fatalf("the games part at tick %d", watched.Tick())
			}
		}
		if len(hashes) < watched.Tick()*9/10 {
			t.Errorf("only %d hashes in %d ticks", len(hashes), watched.Tick())
		}
	})
}

// nullList finds a plural, which "boss" is not.
var nullList = regexp.MustCompile(`"[a-z_]*[a-rt-z]s":null`)

func TestAMillionTicksOfRandomInput(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		monkey, sounds := &gametest.Monkey{Rand: 1}, map[string]bool{}
		view := &game.View{Fonts: gametest.Fonts()}
		for played := 0; played < longRun(rules); {
			match := start(t, varied(rules, options, &monkey.Rand))
			canvas := render.NewCanvas(match.Title.Tube.W, match.Title.Tube.H)
			for ; !match.Over(); played++ {
				match.Step(monkey.Next())
				for _, cue := range match.Cues() {
					sounds["sfx/"+options.Game+"/"+cue.Name+".*"] = true
				}
				if match.Tick() > 60*60*game.TicksPerSecond {
					t.Fatalf("%+v has stalled", match.Options)
				}
				if played%251 == 0 {
					inspect(t, match, canvas, view, sounds)
				}
			}
			inspect(t, match, canvas, view, sounds)
		}
		for pattern := range sounds {
			if files, _ := fs.Glob(assets.Sounds, pattern); len(files) != 1 {
				t.Errorf("%s matches %v", pattern, files)
			}
		}
	})
}

func inspect(t *testing.T, match *game.Match, canvas *render.Canvas, view *game.View, sounds map[string]bool) {
	canvas.Clear(0)
	match.Draw(canvas, view)
	if canvas.Pix[0].Alpha() != 255 || canvas.Pix[len(canvas.Pix)-1].Alpha() != 255 {
		t.Fatal("the canvas was not painted over")
	}
	if seen, err := json.Marshal(match.Observe()); err != nil || nullList.Match(seen) {
		t.Fatalf("it shows a bot %s: %v", seen, err)
	}
	if now := match.Status().Current(); now.Score < 0 || now.Lives < 0 || now.Level < 1 {
		t.Fatalf("the standing is %+v", now)
	}
	ambience := match.Ambience()
	for _, name := range ambience.Loops {
		if name != "" {
			sounds["sfx/"+match.Title.ID+"/"+name+".*"] = true
		}
	}
	if ambience.Music != "" {
		sounds[ambience.Music] = true
	}
}

func TestAnyGameReplaysFromItsFile(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		monkey := &gametest.Monkey{Rand: 2}
		for range gamesOf(rules, 10) {
			recorder := replay.Record(start(t, varied(rules, options, &monkey.Rand)))
			for stop := monkey.Rand.Below(20000); recorder.Tick() < stop && !recorder.Over(); {
				recorder.Step(monkey.Next())
			}
			read, err := replay.Decode(bytes.NewReader(recorder.Replay().Encode()))
			if err == nil {
				err = read.Verify()
			}
			if err != nil {
				t.Fatalf("%+v: %v", recorder.Options, err)
			}
		}
	})
}

func TestAutopilotFinishesAndBeatsAMonkey(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		var skill, luck int64
		for options.Seed = range uint64(gamesOf(rules, 5)) {
			game := replay.Autoplay(start(t, options))
			if game.Ticks() > 2*60*60*60 {
				t.Fatalf("seed %d took %d ticks", options.Seed, game.Ticks())
			}
			match := start(t, options)
			for monkey := (&gametest.Monkey{}); !match.Over(); {
				match.Step(monkey.Next())
			}
			skill, luck = skill+game.Result.Scores[0], luck+match.Status().Players[0].Score
		}
		if skill <= luck {
			t.Errorf("the autopilot made %d and the monkey %d", skill, luck)
		}
	})
}

func TestEveryRuleSetIntroducesItself(t *testing.T) {
	for title, rules := range catalog.All() {
		if rules.Blurb == "" || rules.About == "" || len(rules.Prizes) == 0 || len(title.Controls) == 0 {
			t.Errorf("%s lacks something for its title screen", title.Caption(rules))
		}
	}
}
