//go:build linux

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"upright/internal/replay"
)

type scoreRow struct {
	Game, Rules, Difficulty, Board, Name, Date string
	Score, Level                               int
	Verified                                   bool
	Replay                                     *string
}

func playersScores(t *testing.T, data string) []scoreRow { return scoresOf(t, "invaders", data) }

func scoresOf(t *testing.T, id, data string) (rows []scoreRow) {
	var all []scoreRow
	must(t, json.Unmarshal([]byte(upright(t, "scores", id, "--json", "--data-dir", data).exits(0).stdout.String()), &all))
	for _, row := range all {
		if row.Name != "CPU" {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestScoresShowsTheFactoryTableAndWritesNothing(t *testing.T) {
	p := upright(t, "scores", "invaders").exits(0)
	left, _ := os.ReadDir(p.Dir)
	if out := p.stdout.String(); !strings.Contains(out, "Invaders Rapid, hard") || !strings.Contains(out, "CPU") || strings.Contains(out, "unverified") || len(left) > 0 {
		t.Errorf("it left %v and printed %s", left, out)
	}
}

func TestSimRecordsAnUnfinishedGameThatVerifies(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.upr")
	upright(t, "sim", "invaders", "--record", path).reading("200 right\n300 fire\n").exits(0)
	if out := upright(t, "replay", "--verify", path).exits(0).stdout.String(); !strings.Contains(out, "unfinished, 500 ticks") {
		t.Errorf("it printed %q", out)
	}

	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	recording, err := replay.Decode(file)
	must(t, err)
	recording.Checks[1].Hash++
	must(t, os.WriteFile(path, recording.Encode(), 0o644))
	upright(t, "replay", "--verify", path).exits(1).said("tick 480")
	must(t, os.Truncate(path, 100))
	upright(t, "replay", path).exits(1).said("game.upr", "cut off")
	upright(t, "sim", "invaders", "--record", "no/such/folder.upr").exits(1).said("cannot save the replay")
}

func TestPlayRecordsUpToASignal(t *testing.T) {
	game := upright(t, "play", "invaders", "--rules", "rapid", "--record", "game.upr").with("SDL_VIDEODRIVER=dummy")
	sound := record(game)
	game.start()
	eventually(t, "the march", func() bool { return sound.has("rapid/bass-g2") })
	must(t, game.Process.Signal(syscall.SIGTERM))
	upright(t, "replay", "--verify", filepath.Join(game.exits(0).Dir, "game.upr")).exits(0)
	if journals, _ := filepath.Glob(filepath.Join(game.Dir, ".local/share/upright/resume/*.journal")); len(journals) != 1 {
		t.Errorf("the unfinished games are %v", journals)
	}
}

func TestMistypedSettingAndUnwritableFolderAreNamed(t *testing.T) {
	game := upright(t, "play", "invaders", "--rules", "rapid").with("SDL_VIDEODRIVER=dummy", "XDG_DATA_HOME=/proc/nowhere")
	must(t, os.MkdirAll(filepath.Join(game.Dir, ".config/upright"), 0o755))
	must(t, os.WriteFile(filepath.Join(game.Dir, ".config/upright/settings.toml"), []byte("[sound]\r\nmusik = 3\r\n"), 0o644))
	game.start()
	eventually(t, "a warning", func() bool { return strings.Contains(game.stderr.String(), "Cannot save") })
	must(t, game.Process.Signal(syscall.SIGTERM))
	if said := game.exits(0).said("sound.musik").stderr.String(); strings.Count(said, "Cannot save") != 1 {
		t.Errorf("it said %s", said)
	}
}
