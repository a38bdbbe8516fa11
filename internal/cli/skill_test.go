package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestEachSkillPlaysAGameOfItsOwnThatReplays(t *testing.T) {
	played := map[string]string{}
	for _, flag := range []string{"--seed=1", "--skill=novice", "--skill=regular", "--skill=expert"} {
		path := filepath.Join(t.TempDir(), "game.upr")
		line, code := run(t, "1200\n", "sim", "swarm", "--autopilot", flag, "--record", path)
		if other, repeated := played[line]; code != 0 || repeated {
			t.Errorf("%s gave %d, or the game of %q: %s", flag, code, other, line)
		}
		played[line] = flag
		if output, code := run(t, "", "replay", "--verify", path); code != 0 {
			t.Errorf("%s gave %s", flag, output)
		}
	}
}

func TestABadSkillIsWrongUsageAndNamesTheMend(t *testing.T) {
	for line, mend := range map[string]string{
		"sim swarm --skill=novice":              "add --autopilot",
		"play swarm --skill=expert":             "add --autopilot",
		"sim swarm --autopilot --skill=perfect": "choose from novice, regular, expert",
		"play swarm --autopilot --skill=":       "choose from novice, regular, expert",
		"demo swarm --skill=Novice":             "choose from novice, regular, expert",
	} {
		if output, code := run(t, "", strings.Fields(line)...); code != exitUsage || !strings.Contains(output, mend) {
			t.Errorf("%s gave %d: %s", line, code, output)
		}
	}
}
