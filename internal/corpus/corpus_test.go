package corpus

import (
	"errors"
	"path/filepath"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/internal/ruletest"
)

func init() { catalog.Titles = append(catalog.Titles, example.Title) }

func archiveOf(t *testing.T, title *game.Title, rules *game.RuleSet) []Game {
	t.Helper()
	games, err := Read(filepath.Join("testdata", ArchiveName(title, rules)))
	if err != nil {
		t.Fatalf("%v: `make corpus` records a new revision", err)
	}
	return games
}

func eachArchive(t *testing.T, test func(*testing.T, *game.RuleSet, []Game)) {
	for title, rules := range catalog.Everything() {
		t.Run(ArchiveName(title, rules), func(t *testing.T) {
			t.Parallel()
			test(t, rules, archiveOf(t, title, rules))
		})
	}
}

// A failure here means that a released revision has changed. Undo the change, or make it in a new revision.
func TestReleasedGamesPlayAsTheyDid(t *testing.T) {
	eachArchive(t, func(t *testing.T, _ *game.RuleSet, games []Game) {
		for i, g := range games {
			// An emulator has time for only some.
			if testing.Short() && i%13 != 0 {
				continue
			}
			if err := g.Check(); err != nil {
				t.Errorf("%s: %v", g.Name, err)
			}
		}
	})
}

// The corpus reaches rules that no other test does, so it is the best place to look for a missing event.
func TestEventsAccountForEveryRecordedGame(t *testing.T) {
	eachArchive(t, func(t *testing.T, _ *game.RuleSet, games []Game) {
		for i, g := range games {
			if testing.Short() && i%13 != 0 {
				continue
			}
			player, err := replay.NewPlayer(g.Replay)
			if err != nil {
				t.Fatal(err)
			}
			audit := ruletest.NewAudit(player.Match)
			for err == nil && !player.Done() {
				err = errors.Join(player.Advance(), audit.Tick())
			}
			if err != nil {
				t.Fatalf("%s: %v", g.Name, err)
			}
		}
	})
}

func TestEveryOptionIsRecorded(t *testing.T) {
	eachArchive(t, func(t *testing.T, rules *game.RuleSet, games []Game) {
		expect := func(what string, which any, has func(game.Options) bool) {
			for _, g := range games {
				if has(g.Replay.Options) {
					return
				}
			}
			t.Errorf("no game has %s %v", what, which)
		}
		for level := 1; level <= rules.MaxLevel; level++ {
			expect("level", level, func(o game.Options) bool { return o.Level == level })
		}
		for _, difficulty := range rules.Difficulties() {
			for players := 1; players <= rules.MaxPlayers; players++ {
				expect(string(difficulty)+" for", players, func(o game.Options) bool { return o.Difficulty == difficulty && o.Players == players })
			}
			expect(string(difficulty)+" together", rules.Together, func(o game.Options) bool { return o.Difficulty == difficulty && o.Together == rules.Together })
		}
		for _, s := range rules.Switches {
			for _, value := range s.Values {
				expect(s.ID, value, func(o game.Options) bool { return s.Position(o) == value })
			}
		}
		for _, pack := range rules.Packs {
			expect("all of the pack", pack.ID, func(o game.Options) bool {
				played, _ := rules.BuiltIn(o.Quiz)
				return played == pack && o.Quiz.Count == min(len(pack.Questions), game.MaxQuestions)
			})
		}
	})
}

func TestDriftsCampaignIsRecordedFromLevel1ToTheFinale(t *testing.T) {
	title, rules, _ := catalog.Find("drift", "standard")
	games := archiveOf(t, title, rules.At(2))
	player, err := replay.NewPlayer(games[slices.IndexFunc(games, func(g Game) bool { return g.Name == "drift-campaign.upr" })].Replay)
	for err == nil && !player.Done() {
		err = player.Advance()
	}
	if err != nil {
		t.Fatal(err)
	}
	if status := player.Status(); player.Options.Level != 1 || !status.Won {
		t.Errorf("it goes from level %d to %+v", player.Options.Level, status)
	}
}
