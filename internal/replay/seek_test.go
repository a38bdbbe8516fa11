package replay

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
)

const anHour = 60 * 60 * game.TicksPerSecond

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

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkSeek jumps about an hour's game, once it has been surveyed.
func BenchmarkSeek(b *testing.B) {
	for title, rules := range catalog.All() {
		b.Run(title.ID+"/"+rules.ID, func(b *testing.B) {
			r, _ := longGame(title, rules, anHour)
			player, _ := NewPlayer(r)
			before, began := heapInUse(), time.Now()
			player.Use(r.Survey(b.Context()))
			survey := time.Since(began)

			var worst time.Duration
			for random := game.Rand(1); b.Loop(); {
				began := time.Now()
				_ = player.Seek(random.Below(r.Ticks()), game.MaxTicks)
				worst = max(worst, time.Since(began))
			}
			b.ReportMetric(float64(r.Ticks())/anHour*60, "minutes")
			b.ReportMetric(survey.Seconds(), "survey-s")
			b.ReportMetric(worst.Seconds()*1000, "worst-ms")
			b.ReportMetric((heapInUse()-before)/1e6, "index-MB")
			runtime.KeepAlive(player)
		})
	}
}
