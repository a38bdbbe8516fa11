package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/internal/daily"
	"upright/internal/replay"
)

func TestSimPlaysADatesChallengeHoweverThatIsWritten(t *testing.T) {
	date, _ := daily.Parse("2026-02-03")
	path := filepath.Join(t.TempDir(), "game.upr")
	spaced, _ := run(t, "20000 fire\n", "sim", "--daily", "2026-02-03", "--record", path)
	joined, _ := run(t, "20000 fire\n", "sim", "--daily=2026-02-03")
	var line struct {
		Tick  int
		Over  bool
		Daily struct{ Twist string }
	}
	if err := json.Unmarshal([]byte(spaced), &line); err != nil || spaced != joined {
		t.Fatalf("they print %s and %s", spaced, joined)
	}
	if !line.Over || line.Tick != 3*60*60 || line.Daily.Twist != daily.On(date).Twist.ID {
		t.Errorf("it ends with %+v", line)
	}
	if recording, err := replay.Load(path); err != nil || !recording.Options.Practice || recording.Verify() != nil {
		t.Errorf("a past date is not recorded as practice: %v", err)
	}
}

func TestAMistakenDailyNamesItsCause(t *testing.T) {
	for line, cause := range map[string]string{
		"sim --daily 2027-02-30":            "write it like",
		"sim --daily=":                      "write it like",
		"sim --daily swarm":                 "the date chooses the game",
		"sim --daily 2027-01-01 2027-01-02": "one date",
		"sim --daily=2027-01-01 swarm":      "one date",
		"sim --daily 2027-01-01 --seed 4":   "leave out --seed",
		"sim --daily --skill novice":        "add --autopilot",
		"play --daily 9999-01-01":           "still to come",
	} {
		if output, code := run(t, "", strings.Fields(line)...); code != exitUsage || !strings.Contains(output, cause) {
			t.Errorf("%s exits %d with %s", line, code, output)
		}
	}
}

func TestMedalsAreListedWithWhetherTheyAreEarned(t *testing.T) {
	output, code := run(t, "", "medals", "--json")
	var rows []map[string]any
	if err := json.Unmarshal([]byte(output), &rows); err != nil || code != 0 {
		t.Fatalf("it exits %d with %s", code, output)
	}
	all := 0
	for _, title := range catalog.Titles {
		all += len(title.Medals)
	}
	last := rows[len(rows)-1]
	if len(rows) != all || last["game"] != "catch" || last["id"] != "bushel" || last["name"] != "Bushel" || last["about"] == "" || last["earned"] != false {
		t.Errorf("the last of %d is %v", len(rows), last)
	}
	if output, code := run(t, "", "medals", "pong"); code != exitUsage || !strings.Contains(output, "choose from") {
		t.Errorf("an unknown game exits %d with %s", code, output)
	}
}
