package main

import (
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/gamestate/swarm"
)

func balance(line string) (output string, code int) {
	var out strings.Builder
	code = run(strings.Fields(line), &out, &out)
	return out.String(), code
}

// rowsOf returns the cells under the heads of a single table.
func rowsOf(output string) (rows [][]string) {
	for line := range strings.Lines(output) {
		if !strings.HasPrefix(line, "|") {
			continue
		}
		cells := strings.Split(strings.Trim(line, "|\n"), "|")
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		rows = append(rows, cells)
	}
	return rows[2:]
}

func TestARowSumsUpItsGames(t *testing.T) {
	rules := swarm.Title.RuleSets[0]
	played := table{title: swarm.Title, rules: rules}
	got := played.cells(&row{options: game.Defaults(swarm.Title, rules), skill: skill.Expert, results: []result{
		{score: 900, level: 9, ticks: 9 * minute, won: true},
		{score: 100, level: 2, ticks: minute / 2, deaths: []death{{1, "bomb", 1}, {2, "crab", 3}}},
		{score: 500, level: 9, ticks: 5 * minute, won: true, deaths: []death{{2, "bomb", 1}}},
		{score: 700, level: 4, ticks: 40 * minute, capped: true},
	}})
	want := []string{"normal", "expert", "1", "2", "1", "1", "4 (2-9)", "5.0 (0.5-40.0)", "500 (100-900)", "2: 80%, 1: 20%", "crab: 60%, bomb: 40%"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestEveryLifeOfALostGameIsAccountedFor(t *testing.T) {
	wanted := request{game: "swarm", revision: "1", difficulty: "hard", skill: "novice", seeds: 1, minutes: 40}
	tables, err := wanted.tables()
	if err != nil {
		t.Fatal(err)
	}
	match := tables[0].start(&tables[0].rows[0], 0)
	lives := match.Status().Current().Lives
	r := playOut(match, skill.Novice, wanted.minutes)
	if r.capped || len(r.deaths) < lives || r.deaths[len(r.deaths)-1].level != match.Status().Current().Level {
		t.Errorf("%d lives gave %+v", lives, r)
	}
}

func TestEachMapHasARowAndALongGameIsStopped(t *testing.T) {
	const line = "--game bastion --revision 1 --difficulty easy --skill expert --seeds 3 --minutes 1"
	output, code := balance(line)
	rows := rowsOf(output)
	if code != 0 || len(rows) != 3 || rows[0][2] == rows[1][2] {
		t.Fatalf("exit %d:\n%s", code, output)
	}
	if stopped, minutes := rows[0][5], rows[0][7]; stopped != "3" || minutes != "1.0 (1.0-1.0)" {
		t.Errorf("no game was stopped:\n%s", output)
	}
	if again, _ := balance(line); again != output {
		t.Errorf("a second run gave\n%s", again)
	}
}

func TestWrongUsageNamesTheMend(t *testing.T) {
	for line, mend := range map[string]string{
		"swarm":                             "--game",
		"--game chess":                      "choose from invaders",
		"--game invaders --rules 1979":      "choose from 1978",
		"--rules rapid":                     "needs --game",
		"--game swarm --revision 99":        "choose from 1",
		"--skill perfect":                   "choose novice",
		"--difficulty cruel":                "choose easy",
		"--game snowfall --difficulty easy": "choose normal",
		"--game drift --level 99":           "a level from 1",
		"--seeds 0":                         "1 or more",
		"--players 2":                       "-seeds",
	} {
		if output, code := balance(line); code != 2 || !strings.Contains(output, mend) {
			t.Errorf("%s gave %d: %s", line, code, output)
		}
	}
}
