package cli

import (
	"bytes"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/example"
	"upright/internal/store/scores"
)

// The manual's example is the one game with two revisions.
func init() { catalog.Titles = append(catalog.Titles, example.Title) }

func run(t *testing.T, input string, args ...string) (output string, code int) {
	var out bytes.Buffer
	program := Program{FactoryScores: scores.Encode(nil), Stdin: strings.NewReader(input), Stdout: &out, Stderr: &out}
	code = program.Run(t.Context(), append(args, "--data-dir", t.TempDir()))
	return out.String(), code
}

func TestSimStaysOnRevisionOneUnlessItIsGivenAnother(t *testing.T) {
	for flag, board := range map[string]string{
		"--seed=1":          "catch/standard/normal,",
		"--revision=1":      "catch/standard/normal,",
		"--revision=2":      "catch/standard/normal/revision=2,",
		"--revision=latest": "catch/standard/normal/revision=2,",
	} {
		path := filepath.Join(t.TempDir(), "game.upr")
		run(t, "300\n", "sim", "catch", flag, "--record", path)
		if output, code := run(t, "", "replay", "--verify", path); code != 0 || !strings.Contains(output, board) {
			t.Errorf("%s gave %s", flag, output)
		}
	}
}

func TestPlayTakesTheNewestRevisionUnlessItIsGivenAnother(t *testing.T) {
	// A level that no revision has ends the command before it needs a window.
	for flag, cause := range map[string]string{
		"--seed=1":     "revision 2 of catch standard starts on a level from 1 to 2",
		"--revision=1": "revision 1 of catch standard starts on a level from 1 to 1",
	} {
		if output, code := run(t, "", "play", "catch", "--level=3", flag); code != exitUsage || !strings.Contains(output, cause) {
			t.Errorf("%s gave %d: %s", flag, code, output)
		}
	}
}

func TestALevelIsHeldToTheChosenRevision(t *testing.T) {
	if output, code := run(t, "1\n", "sim", "catch", "--level=2"); code != exitUsage {
		t.Errorf("revision 1 gave %s", output)
	}
	output, _ := run(t, "1\n", "sim", "catch", "--level=2", "--revision=2")
	var line struct{ Apple struct{ X int } }
	if err := json.Unmarshal([]byte(output), &line); err != nil || line.Apple.X != 161 {
		t.Errorf("the wind of revision 2 does not blow: %s", output)
	}
}

func TestABadRevisionIsWrongUsageAndNamesTheChoices(t *testing.T) {
	for _, revision := range []string{"0", "3", "-1", "new", ""} {
		if output, code := run(t, "", "sim", "catch", "--revision="+revision); code != exitUsage || !strings.Contains(output, "choose from 1, 2, latest") {
			t.Errorf("%q gave %d: %s", revision, code, output)
		}
	}
}
