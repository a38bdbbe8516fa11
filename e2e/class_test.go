//go:build linux

package e2e

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
)

// lecturer runs the program in a folder of their own.
type lecturer struct {
	t      *testing.T
	folder string
}

func (l lecturer) saves(name, text string) {
	path := filepath.Join(l.folder, name)
	must(l.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(l.t, os.WriteFile(path, []byte(text), 0o644))
}

func (l lecturer) runs(line string, more ...string) *process {
	p := upright(l.t, append(strings.Fields(line), more...)...)
	p.Dir = l.folder
	return p
}

func (l lecturer) reads(p *process, phrases ...string) {
	l.t.Helper()
	text := p.exits(0).stdout.String()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			l.t.Errorf("%v did not print %q:\n%s", p.Args[1:], phrase, text)
		}
	}
}

func newestBastion(t *testing.T) *game.RuleSet {
	_, rules, err := catalog.Find("bastion", "")
	must(t, err)
	return rules
}

func TestAHandOutCarriesItsProgramAndItsLocks(t *testing.T) {
	l, rules := lecturer{t, t.TempDir()}, newestBastion(t)
	l.saves("sums.csv", "Question,Answer,Option 1,Option 2\nWhat is 1+1?,2,5,7\n")
	l.saves("sums.toml", "time_limit = 5\ndifficulty = 'easy'\n")
	l.runs("quiz pack sums.csv --out class").exits(1).said("columns = ")
	const pack = "quiz pack sums.csv --columns question,right,wrong "
	l.runs(pack).exits(2).said("--out")
	l.runs(pack + "--out class --map Moon").exits(2).said(rules.LevelNames...)
	l.runs(pack + "--out class --program sums.csv").exits(1).said("not a build")
	l.runs(pack + "--out .").exits(1).said("holds other things")
	if entries, _ := os.ReadDir(l.folder); len(entries) != 2 {
		t.Errorf("refusals left %v", entries)
	}

	l.reads(l.runs(pack+"--out class --program", binary), "only runs on Linux", "Locked: 1 question a game")
	l.saves("class/results/ann.csv", "")
	again := l.runs(pack+"--out class --difficulty hard --map", strconv.Itoa(rules.MaxLevel))
	l.reads(again, "only runs on Linux", "--program")
	again.said("class/results is kept")
	questions, _ := quiz.HandOut(filepath.Join(l.folder, "class"))
	student := l.runs("quiz check", questions)
	student.Path = filepath.Join(l.folder, "class", "upright")
	l.reads(student, "right: 2", "5:00", "hard", rules.LevelName(rules.MaxLevel))
}

func TestAGameObeysALockedDifficultyAndMap(t *testing.T) {
	l := lecturer{t, t.TempDir()}
	l.saves("week.gift", "One? {=a ~b}")
	const sim = "sim bastion --revision latest --quiz week.gift "
	want := l.runs(sim + "--difficulty hard --level 2").reading("600\n").exits(0).stdout.String()

	l.saves("week.toml", "difficulty = 'hard'\nmap = '"+strings.ToUpper(newestBastion(t).LevelName(2))+"'")
	l.reads(l.runs(sim).reading("600\n"), want)
	l.reads(l.runs(sim+"--difficulty hard --level 2").reading("600\n"), want)
	l.runs(sim + "--difficulty easy").exits(2).said("locked the difficulty")
	l.runs(sim + "--level 1").exits(2).said("locked the map")

	l.saves("week.toml", "map = 'Moon'")
	l.runs(sim).exits(1).said("week.toml", "Moon")
	l.runs("quiz check week.gift").exits(1).said(newestBastion(t).LevelNames...)
}

func TestTheReportsPageCanLieAmongTheResults(t *testing.T) {
	l := lecturer{t, t.TempDir()}
	result := results.Result{Student: "Ann", Quiz: "Week", Game: "a1", Unfinished: true}
	result.Answers = []game.Answer{{Question: game.Question{Text: "One?", Choices: []string{"a", "b"}}}}
	l.saves("in/ann.csv", string(result.CSV()))
	for range 2 {
		p := l.runs("quiz report in --html in/class.html").exits(0)
		if p.stdout.String() != "The page is in in/class.html\n" || p.stderr.String() != "" {
			t.Errorf("it printed %q and %q", p.stdout.String(), p.stderr.String())
		}
	}
	if page, err := os.ReadFile(filepath.Join(l.folder, "in/class.html")); err != nil || !strings.Contains(string(page), "Unfinished") {
		t.Errorf("%v: %s", err, page)
	}
	l.reads(l.runs("quiz report in"), "Ann,Week,1,0,1,1,100%,0")
	l.runs("quiz report in --html in").exits(1).said("not an ordinary file")
	l.saves("marks.csv", "mine")
	l.runs("quiz report in --html marks.csv").exits(1).said("not a web page")
	l.runs("quiz report in --html=").exits(2)
}
