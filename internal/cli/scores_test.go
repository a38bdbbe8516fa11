package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game/skill"
	"upright/internal/store/scores"
)

func TestScoresListsAStoredScoreBelowTheFactoryRows(t *testing.T) {
	const board = "invaders/rapid/normal"
	factory, _ := os.ReadFile("../../highscores.json")
	data := t.TempDir()
	stored := scores.Encode([]scores.Entry{{Board: board, Name: "OLD", Score: 150, Level: 1, Pilot: skill.Expert}})
	if err := os.WriteFile(filepath.Join(data, "highscores.json"), stored, 0o644); err != nil {
		t.Fatal(err)
	}
	list := func(flags ...string) string {
		var out strings.Builder
		program := Program{FactoryScores: factory, Stdout: &out, Stderr: &out}
		program.Run(t.Context(), append([]string{"scores", "invaders", "--data-dir", data}, flags...))
		return out.String()
	}

	if text := list(); !regexp.MustCompile(`11 +OLD +150`).MatchString(text) {
		t.Errorf("it prints %s", text)
	}
	var rows []scoreRow
	if err := json.Unmarshal([]byte(list("--json")), &rows); err != nil {
		t.Fatal(err)
	}
	rows = slices.DeleteFunc(rows, func(r scoreRow) bool { return r.Board != board })
	if len(rows) != 11 || rows[0].Pilot != skill.Expert || rows[0].Replay != nil || rows[10].Name != "OLD" || rows[10].Pilot != skill.None {
		t.Errorf("the rows are %+v", rows)
	}
}
