//go:build linux

package e2e

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"upright/gamestate/game"
	"upright/internal/host"
)

func TestPlayDailyKeepsTodaysFirstTryAndNoPastOne(t *testing.T) {
	data := t.TempDir()
	for _, args := range [][]string{{"play", "--daily", "2026-01-01"}, {"play", "--daily"}} {
		t.Run(args[len(args)-1], func(t *testing.T) {
			r := newRig(t, append(args, "--data-dir", data)...)
			for range (game.TimedTicks + 10*game.TicksPerSecond) / 10 {
				r.key(host.KeySpace)
				r.frames(8)
			}
			r.quit()
			r.frames(2)
		})
	}
	var stored struct {
		Days map[string]struct{ Finished bool }
	}
	file, err := os.ReadFile(filepath.Join(data, "daily.json"))
	must(t, err)
	must(t, json.Unmarshal(file, &stored))
	tries := slices.Collect(maps.Values(stored.Days))
	if _, past := stored.Days["2026-01-01"]; past || len(tries) != 1 || !tries[0].Finished {
		t.Errorf("it has stored %s", file)
	}
}

func TestMedalsCountsTheGamesOfTheFirstReleaseAndWritesNothing(t *testing.T) {
	data := t.TempDir()
	must(t, os.CopyFS(data, os.DirFS("../internal/frozen/testdata/1")))
	var rows []struct {
		Earned   bool
		Progress int
		Replay   string
	}
	must(t, json.Unmarshal([]byte(upright(t, "medals", "--json", "--data-dir", data).exits(0).stdout.String()), &rows))
	progress := 0
	for _, row := range rows {
		progress += row.Progress
		if row.Earned {
			upright(t, "replay", "--verify", row.Replay).exits(0)
		}
	}
	if _, err := os.Stat(filepath.Join(data, "medals.json")); err == nil || progress == 0 {
		t.Errorf("the progress is %d, and looking for medals.json gives %v", progress, err)
	}
}
