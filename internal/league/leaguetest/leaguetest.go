// Package leaguetest has what the tests of the league and of its clients need.
package leaguetest

import (
	"log/slog"
	"path/filepath"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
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
