// Package leaguetest has what the tests of the league and of its clients need.
package leaguetest

import (
	"log/slog"
	"path/filepath"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/daily"
	"upright/internal/league/server"
	"upright/internal/replay"
)

// NewServer returns a league on an empty database.
func NewServer(t testing.TB, limits server.Limits) (*server.Server, *server.Store) {
	store, err := server.OpenStore(filepath.Join(t.TempDir(), "league.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = store.Close() })
	return server.New(store, limits, slog.New(slog.DiscardHandler)), store
}

// Game returns a ranked game, which the autopilot played without saying so. Changes may edit its options.
func Game(t testing.TB, id, rulesID string, seed uint64, changes ...func(*game.Options)) *replay.Replay {
	title, rules, err := catalog.Find(id, rulesID)
	if err != nil {
		t.Fatal(err)
	}
	options := game.Defaults(title, rules)
	options.Seed = seed
	for _, change := range changes {
		change(&options)
	}
	match, err := game.NewMatch(title, rules, options)
	if err != nil {
		t.Fatal(err)
	}
	return replay.Autoplay(match)
}

// QuickGames returns so many games of Snowfall Single, which are over in moments. Each has some points, and many tie.
func QuickGames(t testing.TB, count int) (games []*replay.Replay) {
	for seed := uint64(1); len(games) < count; seed++ {
		if played := Game(t, "snowfall", "single", seed); played.Result.Scores[0] > 0 {
			games = append(games, played)
		}
	}
	return games
}

// Try returns a game of a date's challenge, which differs with the pilot's seed. Changes may edit its options.
func Try(t testing.TB, date daily.Date, pilotSeed uint64, changes ...func(*game.Options)) *replay.Replay {
	challenge := daily.On(date)
	options := challenge.Options()
	for _, change := range changes {
		change(&options)
	}
	match, err := game.NewMatch(challenge.Title, challenge.Twist, options)
	if err != nil {
		t.Fatal(err)
	}
	// Some pilots ignore their seed, so each also starts late by its own amount.
	const pause = 37 // ticks
	recorder := replay.Record(match)
	for range pause * pilotSeed {
		recorder.Step(game.Input{})
	}
	for pilot := match.Autopilot(pilotSeed); !match.Over(); {
		recorder.Step(pilot.Next())
	}
	return recorder.Replay()
}
