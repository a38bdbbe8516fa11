package picture

import (
	"context"

	"upright/gamestate/game"
	"upright/internal/replay"
)

// All in ticks.
const (
	horizon = 30 * 60 * game.TicksPerSecond // no picture is taken later
	memory  = 2 * game.TicksPerSecond       // for which a hit adds to the heat
	bloom   = 5                             // from a hit until its explosion is worth seeing
	// A moment is passed over if a life is lost or a level ends this soon after it, or
	// before it. The field is then nearly empty, or has a banner over it.
	quietAhead  = 8 * game.TicksPerSecond
	quietBehind = 4 * game.TicksPerSecond
)

type moment struct{ tick, worth int }

// bestMoment finds the tick with the most scoring just before it, and leans to a late one.
// A game with no such moment gives its middle.
func bestMoment(ctx context.Context, recording *replay.Replay) (int, error) {
	player, err := replay.NewPlayer(recording)
	if err != nil {
		return 0, err
	}
	end := min(recording.Ticks(), horizon)
	best := moment{tick: end / 2}
	var (
		waiting   []moment // those that an upset could still spoil
		hits      []int
		lastUpset int
	)
	for before := player.Status().Current(); player.Tick() < end; {
		if err := advance(ctx, player); err != nil {
			return 0, err
		}
		tick, now := player.Tick(), player.Status().Current()
		if now.Level != before.Level || hasUpset(player.Events()) {
			waiting, lastUpset = waiting[:0], tick
		}
		for len(hits) > 0 && hits[0] < tick-memory {
			hits = hits[1:]
		}
		if now.Score > before.Score && tick-lastUpset > quietBehind {
			hits = append(hits, tick)
			waiting = append(waiting, moment{tick + bloom, len(hits) * (end + tick)})
		}
		if len(waiting) > 0 && waiting[0].tick+quietAhead <= tick {
			if waiting[0].worth > best.worth {
				best = waiting[0]
			}
			waiting = waiting[1:]
		}
		before = now
	}
	return best.tick, nil
}

func hasUpset(events []game.Event) bool {
	for _, event := range events {
		switch event.(type) {
		case *game.LifeLost, *game.LevelCleared:
			return true
		}
	}
	return false
}
