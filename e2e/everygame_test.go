//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/host"
)

func TestEveryGameIsPlayedToAScoreInATurnedCabinetWithAStickAndOneButton(t *testing.T) {
	for title, rules := range catalog.All() {
		t.Run(title.ID+"/"+rules.ID, func(t *testing.T) {
			// A quiz with no right answer has no points, and leads on to unranked games of the
			// missed questions. So that is tried again from the start.
			tries, limit := 1, 2*time.Hour
			if rules.Packs != nil {
				tries, limit = 12, 12*time.Minute
			}
			for range tries {
				scored := false
				passed := t.Run("try", func(t *testing.T) { scored = playToAScore(t, title, rules, limit) })
				if scored || !passed {
					return
				}
			}
			t.Error("no game was scored")
		})
	}
}

func playToAScore(t *testing.T, title *game.Title, rules *game.RuleSet, limit time.Duration) (scored bool) {
	data := dataWith(t, "settings.toml", "[cabinet]\nset_up = true\nservice_button_only = true\n[won]\n'drift/standard' = true")
	r, random := newRig(t, "--cabinet", "--rotate", "90", "--data-dir", data), game.Rand(1)
	pad := r.plugPad()
	r.tap(pad, host.ButtonA) // out of attract mode
	const firstRow = 3       // of cabinets, on a turned screen
	place := slices.Index(catalog.Titles, title)
	if place >= firstRow {
		r.tap(pad, host.ButtonDown)
		place -= firstRow
	}
	for range place {
		r.tap(pad, host.ButtonRight)
	}
	r.tap(pad, host.ButtonA)
	for range slices.Index(title.RuleSets, rules) {
		r.tap(pad, host.ButtonDown, host.ButtonRight, host.ButtonUp)
	}
	r.tap(pad, host.ButtonA)
	if c := r.picture.Canvas; c.W != title.Tube.W || c.H != title.Tube.H {
		t.Fatalf("the picture is %dx%d", c.W, c.H)
	}
	// Seeds differ, and a game may end with no points. After a rest, the button starts another.
	for !scored && r.now < limit {
		if random.OneIn(30) {
			r.frames(70)
		}
		pad.SetAxis(host.AxisLeftX, int16(30000*random.Between(-1, 1)))
		r.hold(button(pad, host.ButtonA), random.Between(4, 30))
		file, _ := os.ReadFile(filepath.Join(data, "highscores.json"))
		scored = strings.Contains(string(file), `"score"`)
	}
	if !scored {
		return false
	}
	if rows := scoresOf(t, title.ID, data); len(rows) == 0 || !rows[0].Verified || !strings.HasPrefix(rows[0].Board, title.ID+"/"+rules.ID) {
		t.Errorf("the scores are %+v", rows)
	}
	return true
}
