package handout

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/internal/quiz"
)

const question = "One? {=a ~b}"

func put(t *testing.T, folder, name, text string) string {
	path := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal("cannot write", path)
	}
	return path
}

// contents has a folder's files by name, and its folders with a slash.
func contents(t *testing.T, folder string) map[string]string {
	all := map[string]string{}
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			all[name+"/"] = ""
			return err
		}
		data, err := os.ReadFile(filepath.Join(folder, name))
		all[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	delete(all, "./")
	return all
}

func holds(t *testing.T, folder, want string) {
	t.Helper()
	if got := strings.Join(slices.Sorted(maps.Keys(contents(t, folder))), " "); got != want {
		t.Errorf("the folder holds %s\nwant %s", got, want)
	}
}

func pack(t *testing.T, folder, source string, program Program) error {
	file, err := quiz.Load(source)
	if err != nil {
		t.Fatal(err)
	}
	return Pack(folder, source, file, program)
}

func build(t *testing.T, system string) Program {
	folder := t.TempDir()
	for _, name := range []string{"SDL2.DLL", "LICENSE", "licenses/go.txt", "marks.xlsx"} {
		put(t, folder, name, name)
	}
	return Program{put(t, folder, "upright (1)", "program"), system, "amd64"}
}

func TestPackingAgainReplacesOnlyWhatWasPacked(t *testing.T) {
	home := t.TempDir()
	out := filepath.Join(home, "new", "out")
	if err := pack(t, out, put(t, home, "one.gift", question), build(t, "windows")); err != nil {
		t.Fatal(err)
	}
	holds(t, out, "LICENSE README.txt SDL2.DLL handout.json licenses/ licenses/go.txt quizzes/ quizzes/one.gift quizzes/one.toml upright.exe")
	if readme := contents(t, out)["README.txt"]; !strings.Contains(readme, "upright.exe.\r\n") {
		t.Errorf("the README is %q", readme)
	}

	put(t, out, "results/ann.csv", "kept")
	packed := filepath.Join(out, "quizzes", "two.gift")
	for _, source := range []string{put(t, home, "two.gift", question), packed} {
		if err := pack(t, out, source, build(t, "linux")); err != nil {
			t.Fatal(err)
		}
		holds(t, out, "README.txt handout.json quizzes/ quizzes/two.gift quizzes/two.toml results/ results/ann.csv upright")
	}
	if path, _ := quiz.HandOut(out); path != packed {
		t.Errorf("it opens on %q", path)
	}
}

func TestARefusalLeavesEverythingAsItWas(t *testing.T) {
	home, program := t.TempDir(), build(t, "windows")
	good := put(t, home, "one.gift", question)
	for _, name := range []string{"packed", "blocked"} {
		if err := pack(t, filepath.Join(home, name), good, build(t, "linux")); err != nil {
			t.Fatal(err)
		}
	}
	put(t, home, "packed/LICENSE", "mine")
	put(t, home, "blocked/licenses", "a file, where the last moves need a folder")
	put(t, home, "thesis/draft.txt", "mine")
	put(t, home, "newer/handout.json", `{"format": 2}`)
	for _, c := range []struct {
		out, source string
		program     Program
		cause       string
	}{
		{"thesis", good, program, "holds other things"},
		{"one.gift", good, program, "new or empty folder"},
		{"newer", good, program, "newer Upright"},
		{"packed", good, program, "LICENSE is in the way"},
		{"blocked", good, program, "cannot make the hand-out"},
		{"fresh", put(t, home, "essay.gift", "Discuss. {}"), program, "no question"},
		{"fresh", put(t, home, "README.gift", question), program, "rename it"},
		{"fresh", good, Program{Path: filepath.Join(home, "gone")}, "cannot copy the program"},
		{"fresh/" + strings.Repeat("x", 300), good, program, "cannot make the hand-out"},
	} {
		before := contents(t, home)
		if err := pack(t, filepath.Join(home, c.out), c.source, c.program); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("want %q, got %v", c.cause, err)
		}
		if !maps.Equal(before, contents(t, home)) {
			t.Errorf("%q left %v", c.cause, slices.Sorted(maps.Keys(contents(t, home))))
		}
	}
}
