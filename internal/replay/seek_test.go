package replay

import (
	"errors"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

// longGame is played at random with unlimited lives, and so lasts unless it is won.
func longGame(title *game.Title, rules *game.RuleSet, ticks int) (r *Replay, hashes []uint64) {
	options := game.Defaults(title, rules)
	options.UnlimitedLives = true
	match, _ := game.NewMatch(title, rules, options)
	recorder, monkey := Record(match), &gametest.Monkey{Rand: 3}
	for hashes = append(hashes, match.Hash()); match.Tick() < ticks && !match.Over(); hashes = append(hashes, match.Hash()) {
		recorder.Step(monkey.Next())
	}
	return recorder.Replay(), hashes
}

func TestASeekAnywhereGivesTheGameAsItWas(t *testing.T) {
	ticks := 40_000 // enough for the far checkpoints to be halved
	if testing.Short() {
		ticks = 2000
	}
	for title, rules := range catalog.AllRevisions() {
		r, hashes := longGame(title, rules, ticks)
		player, _ := NewPlayer(r)
		random := game.Rand(1)
		for i := range 60 {
			if i == 10 {
				player.Use(r.Survey(t.Context()))
			}
			tick := [...]int{random.Below(len(hashes)), max(player.Tick()-random.Below(100), 0), 0, len(hashes) - 1}[random.Below(4)]
			budget := game.MaxTicks
			if i >= 10 {
				budget = max(r.Ticks()/(maxFar/2), firstFarGap)
			}
			if err := player.Seek(tick, budget); err != nil || player.Tick() != tick || player.Hash() != hashes[tick] {
				t.Fatalf("%s/%s: seek %d, to %d, gives %d: %v", title.ID, rules.ID, i, tick, player.Tick(), err)
			}
		}
		if restored, err := Restore(r.Options, player.SoFar()); err != nil || restored.Hash() != player.Hash() {
			t.Errorf("%s/%s cannot be taken over at %d: %v", title.ID, rules.ID, player.Tick(), err)
		}
	}
}

func TestASeekStopsWhereAReplayIsUntrue(t *testing.T) {
	r, _ := longGame(catalog.Titles[1], catalog.Titles[1].RuleSets[0], 2000)
	r.Checks[2].Hash++
	player, _ := NewPlayer(r)
	_, mismatch := errors.AsType[*Mismatch](player.Seek(1900, game.MaxTicks))
	if end := 3 * CheckInterval; !mismatch || player.End() != end || r.Survey(t.Context()).Err == nil {
		t.Errorf("it ends at %d, not %d", player.End(), end)
	}
}

func TestASurveyKnowsEachPlayersOwnTime(t *testing.T) {
	title, rules, _ := catalog.Find("swarm", "")
	match, _ := game.NewMatch(title, rules, game.Defaults(title, rules).For(2))
	recorder := Record(match)
	var turns [2][]int // the ticks that each has played
	for !match.Over() {
		active := match.Status().Active
		recorder.Step(game.Input{})
		turns[active] = append(turns[active], match.Tick())
		if match.Status().Active != active && recorder.LevelStart() != match.Tick() {
			t.Errorf("restarting the level at %d would undo the other's turn", match.Tick())
		}
	}
	survey := recorder.Replay().Survey(t.Context())
	for player, ticks := range turns {
		for i, tick := range ticks {
			if survey.TickOf(player, i+1) != tick || survey.OwnTicks(player, tick) != i+1 {
				t.Fatalf("player %d's tick %d is the game's %d, not %d", player+1, i+1, tick, survey.TickOf(player, i+1))
			}
		}
	}
}
