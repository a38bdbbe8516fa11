package quiz

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
)

func write(t *testing.T, folder, name, text string) string {
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal("cannot write", path)
	}
	return path
}

func TestTheLecturersFileLocksTheGame(t *testing.T) {
	folder := t.TempDir()
	path := write(t, folder, "quizzes/Week 3.gift", "One? {=a ~b}\n\nTwo? {=c ~d}")
	write(t, folder, "quizzes/Week 3.toml", "\ufeffquestions = 1\r\ntime_limit = 1.5\r\n")
	f, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	if q := f.Deal(game.Quiz{Count: 2, Seconds: 600}, 1); len(q.Questions) != 1 || q.Seconds != 90 || !strings.HasPrefix(q.Pack, "week-3~") {
		t.Errorf("%+v", q)
	}
	if shelf := Shelf(folder, folder); !slices.Equal(shelf, []string{path}) {
		t.Errorf("the shelf has %v", shelf)
	}
	write(t, folder, "quizzes/Week 3.toml", "minutes = 5")
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "time_limit") {
		t.Errorf("a wrong key gives %v", err)
	}
}

func TestTheCommandLinesColumnsComeBeforeTheFilesOwn(t *testing.T) {
	folder := t.TempDir()
	path := write(t, folder, "sums.csv", "Question,Answer,Option 1,Option 2\nWhat is 1+1?,2,5,7\n")
	write(t, folder, "sums.toml", `columns = ["question", "right", "wrong"]`)
	for columns, want := range map[string]string{"": "2", "question, number, choice": "7"} {
		f, err := LoadAs(path, columns)
		if err != nil || f.Questions[0].Choices[f.Questions[0].Right] != want {
			t.Errorf("%q gives %+v, %v", columns, f, err)
		}
	}
}

// The ID names the file's score tables, and this one is what the first release gave it.
func TestFeedbackLeavesAQuizOnItsScoreTables(t *testing.T) {
	f, err := Load(write(t, t.TempDir(), "week.gift", "One? {=a#Good ~b#Bad ####More}"))
	if err != nil || f.ID != "week~0761244c" {
		t.Errorf("%+v, %v", f, err)
	}
}
