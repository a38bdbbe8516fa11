package catalog_test

// This part of the conformance test covers snapshots, events and the hash.

import (
	"encoding/json"
	"fmt"
	"hash/maphash"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/ruletest"
	"upright/render"
)

// unsteady is the autopilot with spells of pressing anything, which gets far and still goes wrong.
type unsteady struct {
	pilot  game.Pilot
	monkey gametest.Monkey
	wild   bool
}

func newUnsteady(match *game.Match) *unsteady {
	return &unsteady{pilot: match.Autopilot(1), monkey: gametest.Monkey{Rand: game.Rand(match.Options.Seed)}}
}

func (u *unsteady) Next() game.Input {
	if u.monkey.Rand.OneIn(100) {
		u.wild = u.monkey.Rand.OneIn(4)
	}
	if u.wild {
		return u.monkey.Next()
	}
	return u.pilot.Next()
}

var pictureSeed = maphash.MakeSeed()

// appearance is all that can be told of a match from outside.
func appearance(match *game.Match, view *game.View) string {
	canvas := render.NewCanvas(match.Title.Tube.W, match.Title.Tube.H)
	match.Draw(canvas, view)
	seen, _ := json.Marshal(match.Observe())
	return fmt.Sprint(match.Tick(), match.Hash(), match.Status(), match.Ambience(), match.Report(0),
		maphash.Bytes(pictureSeed, canvas.Image().Pix), maphash.Bytes(pictureSeed, seen))
}

// history plays the inputs, and describes the match before them, all along and after them.
func history(match *game.Match, inputs []game.Input, view *game.View) []string {
	lines := []string{appearance(match, view)}
	for i, in := range inputs {
		match.Step(in)
		events, _ := json.Marshal(match.Events())
		if len(match.Events()) == 0 {
			events = nil
		}
		lines = append(lines, fmt.Sprintf("%x %v %s", match.Hash(), match.Cues(), events))
		if i%70 == 5 {
			lines = append(lines, appearance(match, view))
		}
	}
	return append(lines, appearance(match, view))
}

func TestARestoredGameGoesOnAsTheOriginalDid(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		random, view := game.Rand(3), &game.View{Fonts: gametest.Fonts()}
		var checkpoint game.Checkpoint
		for played := 0; played < longRun(rules)/25; {
			options := varied(rules, options, &random)
			scout, match, other := start(t, options), start(t, options), start(t, options)
			inputs := ruletest.Inputs(scout, newUnsteady(scout), min(longRun(rules)/10, 10_000))
			for stretch := range slices.Chunk(inputs, random.Between(200, 600)) {
				if !match.Save(&checkpoint) {
					t.Fatal("the game has no snapshots")
				}
				want := history(match, stretch, view)
				for _, restored := range []*game.Match{other, match} {
					restored.Restore(&checkpoint)
					if len(restored.Cues())+len(restored.Events()) > 0 {
						t.Fatal("cues or events have outlasted a restore")
					}
					if !slices.Equal(history(restored, stretch, view), want) {
						t.Fatalf("%+v goes on differently from tick %d", options, checkpoint.Tick())
					}
				}
				// Other play must leave no trace in the next restore, nor touch the original.
				ruletest.Inputs(other, &gametest.Monkey{Rand: random}, 300)
				played += len(stretch)
			}
		}
	})
}

// midGame returns a match that the autopilot has played for up to a minute.
func midGame(t testing.TB, options game.Options) *game.Match {
	scout, match := start(t, options), start(t, options)
	inputs := ruletest.Inputs(scout, scout.Autopilot(1), 2*60*game.TicksPerSecond)
	for _, in := range inputs[:len(inputs)/2] {
		match.Step(in)
	}
	return match
}

func TestSnapshotsAllocateNothingInSteadyUse(t *testing.T) {
	for title, rules := range catalog.AllRevisions() {
		match := midGame(t, game.Defaults(title, rules))
		var checkpoint game.Checkpoint
		allocations := testing.AllocsPerRun(20, func() {
			match.Save(&checkpoint)
			match.Restore(&checkpoint)
		})
		if allocations > 0 {
			t.Errorf("%s allocates %v times", nameOf(title, rules), allocations)
		}
	}
}

// BenchmarkSnapshot times a save and a restore together.
func BenchmarkSnapshot(b *testing.B) {
	for title, rules := range catalog.AllRevisions() {
		b.Run(nameOf(title, rules), func(b *testing.B) {
			match := midGame(b, game.Defaults(title, rules).For(rules.MaxPlayers))
			var checkpoint game.Checkpoint
			b.ReportAllocs()
			for b.Loop() {
				match.Save(&checkpoint)
				match.Restore(&checkpoint)
			}
		})
	}
}

func TestEventsAccountForEveryPointLifeAndLevel(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		random, events := game.Rand(4), 0
		for played := 0; played < longRun(rules)/5; {
			match := start(t, varied(rules, options, &random))
			pilot, audit := newUnsteady(match), ruletest.NewAudit(match)
			for ; !match.Over() && match.Tick() < 20_000; played++ {
				match.Step(pilot.Next())
				events += len(match.Events())
				if err := audit.Tick(); err != nil {
					t.Fatalf("%+v: %v", match.Options, err)
				}
			}
		}
		if events == 0 {
			t.Error("nothing happened")
		}
	})
}

// Some first revisions were released with a hash that misses something. Each game's own
// tests run this check on the whole hash that its next revision will have.
func TestFromRevisionTwoTheHashCoversAllThatTheRulesUse(t *testing.T) {
	if testing.Short() {
		t.Skip("it is slow, and the same on every processor")
	}
	eachRuleSet(t, func(t *testing.T, rules *game.RuleSet, options game.Options) {
		if rules.Revision == 1 && !rules.Timed {
			return
		}
		random := game.Rand(5)
		for range gamesOf(rules, 4) {
			options := varied(rules, options, &random)
			scout := start(t, options)
			inputs := ruletest.Inputs(scout, newUnsteady(scout), 3000)
			if missed := ruletest.UnhashedFields(func() game.Game { return rules.New(options) }, inputs); missed != nil {
				t.Errorf("the hash leaves out %v", missed)
			}
		}
	})
}
