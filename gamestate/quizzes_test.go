package gamestate

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

// lecture writes a question file, with the lecturer's locks beside it.
func lecture(t *testing.T, locks string) string {
	path, text := filepath.Join(t.TempDir(), "Week 1.gift"), "An essay {}\n\n"
	for i := range 30 {
		text += fmt.Sprintf("Question %d? {=yes ~no ~maybe}\n\n", i)
	}
	for name, text := range map[string]string{path: text, strings.TrimSuffix(path, "gift") + "toml": locks} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func (r *rig) reads(text string) {
	r.t.Helper()
	r.expect("reader")
	if !strings.Contains(fmt.Sprint(r.top().(*reader).pages), text) {
		r.t.Fatalf("%q is not in %v", text, r.top().(*reader).pages)
	}
}

func TestAStudentsVisitFromADroppedFileToTheMissedQuestions(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.Drop(lecture(t, "questions = 12"))
	r.reads("30 questions loaded, 1 skipped")
	r.reads("Line 1: it is an essay")
	r.choose("Back")
	r.expect("welcome")
	if r.find("Questions: 12 (locked)") < 0 || r.find("Time limit") < 0 {
		t.Fatal("the wrong settings are locked")
	}
	r.choose("Start Game")
	first := r.game().match.Options
	if board := string(scores.BoardOf(first)); len(first.Quiz.Questions) != 12 || !strings.HasPrefix(board, "bastion/standard/normal/quiz=week-1~") {
		t.Fatalf("%d questions, on %s", len(first.Quiz.Questions), board)
	}
	r.pause()
	r.choose("Restart")
	if fmt.Sprint(r.game().match.Options.Quiz) == fmt.Sprint(first.Quiz) {
		t.Error("the same questions were drawn again")
	}

	r.finish()
	r.writer.Flush()
	if names, _ := r.fs.List("data/results"); len(names) != 1 {
		t.Fatalf("before the name is given, the results are %v", names)
	}
	r.until("the name", func() bool { return r.scene() == "textEntry" })
	r.expect("textEntry")
	for _, letter := range "Zoë K" {
		r.mapper.Feed(host.Event{Kind: host.Typed, Code: int(letter)})
		r.key(host.KeySpace)
	}
	r.key(host.KeyEnter)
	r.writer.Flush()
	names, _ := r.fs.List("data/results")
	if len(names) != 1 || strings.Count(string(r.fs.Get("data/results/"+names[0])), "Zoë K,Week 1,") != 12 {
		t.Fatalf("the results are %v", names)
	}
	r.reads(names[0])
	r.reads("Wrong: ")

	missed := 0
	for _, a := range r.stack[len(r.stack)-2].(*gameOver).game.marks.Answers {
		if a.Missed() {
			missed++
		}
	}
	r.choose("Play the missed")
	if options := r.game().match.Options; len(options.Quiz.Questions) != missed || scores.Ranked(options) {
		t.Errorf("%d were missed, and the new game is %+v", missed, options)
	}
}

func TestAFileOnTheShelfIsOfferedFirstAndABadOneIsExplained(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Pad)
	r.Portrait = true
	r.Quizzes.Shelf = func() []string { return []string{lecture(t, "minutes = 3")} }
	r.choose("Bastion")
	r.expect("welcome")
	r.choose("Start Game")
	r.reads("time_limit")
	r.choose("Back", "", "", "Start Game")
	if quiz := r.game().match.Options.Quiz; quiz.Pack != "science" {
		t.Errorf("%+v", quiz)
	}
}

func TestBastionsOwnPauseButtonOpensThePauseMenu(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.choose("Bastion", "Start Game")
	r.wait(second)
	r.clickAt(image.Pt(457, 12))
	r.expect("pause")
	r.choose("Resume")
	r.wait(3)
	if r.scene() != "play" || r.game().match.Game.(game.Pauser).Paused() {
		t.Errorf("it is still paused, in %s", r.scene())
	}
}
