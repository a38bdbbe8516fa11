package quiz

import (
	"reflect"
	"strings"
	"testing"

	"upright/gamestate/game"
)

func TestAMapIsLockedByItsNameOrItsNumber(t *testing.T) {
	rules := &game.RuleSet{MaxLevel: 2, LevelNames: []string{"Orchard", "Hilltop"}}
	for name, want := range map[string]int{"": 0, "hillTOP": 2, "1": 1} {
		if level, err := (Locks{Map: name}).Level(rules); level != want || err != nil {
			t.Errorf("%q gives %d, %v", name, level, err)
		}
	}
	for _, name := range []string{"Moon", "0", "3"} {
		if _, err := (Locks{Map: name}).Level(rules); err == nil || !strings.Contains(err.Error(), "Orchard, Hilltop") {
			t.Errorf("%q gives %v", name, err)
		}
	}
}

func TestSettingsThatAreWrittenOutReadTheSame(t *testing.T) {
	folder := t.TempDir()
	path := write(t, folder, "sums.csv", "Question,Answer,Option 1,Option 2\nWhat is 1+1?,2,5,7\n")
	write(t, folder, "sums.toml", "columns = ['question', 'right', 'wrong']\nquestions = 3\ntime-limit = 1.5\nDifficulty = 'Hard'\nmap = 2")
	first, err := Load(path)
	if err != nil || first.Difficulty != game.Hard || first.Map != "2" {
		t.Fatalf("%+v, %v", first, err)
	}
	write(t, folder, "sums.toml", string(first.SettingsText()))
	if second, err := Load(path); err != nil || !reflect.DeepEqual(first, second) {
		t.Errorf("%s gives %+v, %v", first.SettingsText(), second, err)
	}
	write(t, folder, "sums.toml", "difficulty = 'brutal'")
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "easy, normal, hard") {
		t.Errorf("a wrong difficulty gives %v", err)
	}
}

func TestOnlyASoundMarkerMakesAHandOut(t *testing.T) {
	folder := t.TempDir()
	questions := write(t, folder, "quizzes/week.gift", "One? {=a ~b}")
	write(t, folder, "outside.gift", "One? {=a ~b}")
	if _, ok := HandOut(folder); ok {
		t.Error("a quizzes folder alone is a hand-out")
	}
	for marker, want := range map[string]string{
		`{"format": 1, "quiz": "week.gift"}`:       questions,
		`{"format": 2, "quiz": "week.gift"}`:       "",
		`{"format": 1, "quiz": "gone.gift"}`:       "",
		`{"format": 1, "quiz": "../outside.gift"}`: "",
		`{"format": 1`: "",
	} {
		write(t, folder, MarkerName, marker)
		if path, ok := HandOut(folder); path != want || ok != (want != "") {
			t.Errorf("%s gives %q", marker, path)
		}
	}
}
