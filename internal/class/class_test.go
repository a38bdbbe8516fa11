package class

import (
	"os"
	"path/filepath"
	"testing"

	"upright/internal/quiz"
)

func write(t *testing.T, path string, contents []byte) {
	t.Helper()
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, contents, 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestResultsGoBesideAHandOutThatCanBeWrittenTo(t *testing.T) {
	program, data := t.TempDir(), t.TempDir()
	goTo := func(parent string) {
		t.Helper()
		if got := ResultsFolder(program, data); got != filepath.Join(parent, "results") {
			t.Errorf("they go to %s", got)
		}
	}
	goTo(data)

	write(t, filepath.Join(program, quiz.ShelfName, "a.gift"), []byte("One? {T}"))
	write(t, filepath.Join(program, quiz.MarkerName), quiz.EncodeMarker("a.gift", nil))
	goTo(program)

	beside := filepath.Join(program, "results")
	if err := os.Remove(beside); err != nil {
		t.Fatalf("the probe was left behind: %v", err)
	}
	write(t, beside, nil) // which stops even root
	goTo(data)
}
