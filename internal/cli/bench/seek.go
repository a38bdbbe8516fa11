package bench

import (
	"context"
	"runtime"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/replay"
)

// Seeking is the cost of jumping about a long replay, once it has been surveyed as the viewer does.
type Seeking struct {
	Minutes float64 `json:"seek_minutes"` // that the game lasted
	SlowMS  float64 `json:"seek_ms"`      // the slowest
	IndexMB float64 `json:"index_mb"`
}

// longGame is played at random with unlimited lives, and so lasts unless it ends some other way.
func longGame(title *game.Title, rules *game.RuleSet, ticks int) *replay.Replay {
	options := game.Defaults(title, rules)
	options.UnlimitedLives = true
	match, _ := catalog.Start(options) // they are always valid
	recorder, random := replay.Record(match), game.Rand(1)
	for in := (game.Input{}); match.Tick() < ticks && !match.Over(); recorder.Step(in) {
		if random.OneIn(10) {
			in = game.Press(game.Buttons(random.Below(64)))
		}
	}
	return recorder.Replay()
}

func measureSeeking(ctx context.Context, title *game.Title, rules *game.RuleSet, ticks int) Seeking {
	const seeks = 200
	recording := longGame(title, rules, ticks)
	player, _ := replay.NewPlayer(recording) // it has just been played
	before := heapInUse()
	player.Use(recording.Survey(ctx))

	var slowest time.Duration
	random := game.Rand(1)
	for range seeks {
		began := stopwatch.Now()
		_ = player.Seek(random.Below(recording.Ticks()), game.MaxTicks)
		slowest = max(slowest, stopwatch.Now()-began)
	}
	index := heapInUse() - before
	runtime.KeepAlive(player)
	return Seeking{
		Minutes: rounded(float64(recording.Ticks()) / 60 / game.TicksPerSecond),
		SlowMS:  rounded(slowest.Seconds() * 1000), IndexMB: rounded(index / 1e6),
	}
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
