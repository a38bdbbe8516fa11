package gamestate

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"upright/internal/controls"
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

func TestAStudentsVisitFromADroppedFileToTheMissedQuestions(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.Drop(lecture(t, "questions = 12"))
	r.expectWords("30 questions loaded, 1 skipped")
	r.expectWords("Line 1: it is an essay")
	r.choose("Back")
	r.expect("welcome")
	r.choose("Options")
	if !r.offers("Questions: 12 (locked)") || !r.offers("Time limit") {
		t.Fatal("the wrong settings are locked")
	}
	r.choose("Start Game")
	r.giveName("Zoë K")
	first := r.match().Options
	if board := string(scores.BoardOf(first)); len(first.Quiz.Questions) != 12 || !strings.HasPrefix(board, "bastion/standard/normal/revision=2/quiz=week-1~") {
		t.Fatalf("%d questions, on %s", len(first.Quiz.Questions), board)
	}
	r.pause()
	r.choose("Restart")
	if fmt.Sprint(r.match().Options.Quiz) == fmt.Sprint(first.Quiz) {
		t.Error("the same questions were drawn again")
	}

	r.finish()
	result := r.finishedResult()
	if strings.Count(result, "Zoë K,Week 1,") != 12 {
		t.Fatalf("the result is %s", result)
	}
	r.choose("Results")
	r.expectWords("Saved as data/results/week-1-")

	missed := strings.Count(result, ",wrong,")
	r.expectWords(fmt.Sprintf("%dWrong", missed))
	r.choose("Play missed")
	if options := r.match().Options; len(options.Quiz.Questions) != missed || scores.Ranked(options) {
		t.Errorf("%d were missed, and the new game is %+v", missed, options)
	}
}

func TestAFileOnTheShelfIsOfferedFirstAndABadOneIsExplained(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Pad)
	r.Portrait = true
	r.shelved = []string{lecture(t, "minutes = 3")}
	r.choose("Bastion")
	r.expect("welcome")
	r.choose("Start Game")
	r.expectWords("time_limit")
	r.choose("Back", "Options", "", "", "Start Game")
	if quiz := r.match().Options.Quiz; quiz.Pack != "science" {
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
	if r.scene() != "play" || r.match().Paused() {
		t.Errorf("it is still paused, in %s", r.scene())
	}
}

func rewrite(t *testing.T, path, text string) {
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestAFileThatIsCorrectedOnDiskCanBePlayedAtOnce(t *testing.T) {
	for name, c := range map[string]struct{ extension, broken, mended string }{
		"questions": {"gift", "An essay {}", "One? {=yes ~no}"},
		"settings":  {"toml", "minutes = 3", "time_limit = 3"},
	} {
		t.Run(name, func(t *testing.T) {
			r := switchOn(t, disktest.New(), controls.Keyboard)
			r.shelved = []string{lecture(t, "")}
			path := strings.TrimSuffix(r.shelved[0], "gift") + c.extension
			rewrite(t, path, c.broken)
			r.choose("Bastion", "Start Game", "Back")
			r.expectWords("Week 1 cannot be played")

			rewrite(t, path, c.mended)
			r.wait(second)
			if r.shows("cannot be played") {
				t.Error("the title screen has not noticed")
			}
			r.choose("Start Game")
			r.giveName("Ann")
		})
	}
}

func TestEditsToAGoodFileReachTheNextGame(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	path := lecture(t, "")
	asks := func(text string) {
		t.Helper()
		if questions := r.match().Options.Quiz.Questions; len(questions) != 1 || questions[0].Text != text {
			t.Fatalf("it asks %+v, want %q", questions, text)
		}
	}
	r.Drop(path)
	r.choose("Back")
	rewrite(t, path, "Started? {=yes ~no}")
	r.choose("Start Game")
	r.giveName("Ann")
	asks("Started?")

	rewrite(t, path, "Restarted? {=yes ~no}")
	r.pause()
	r.choose("Restart")
	asks("Restarted?")

	rewrite(t, path, "Half typed {")
	r.pause()
	r.choose("Restart")
	asks("Restarted?")
	r.expectWords("are asked again")

	rewrite(t, path, "Kept? {=yes ~no}")
	r.pause()
	r.choose("Quit to menu", "Bastion")
	if err := os.Remove(path); err != nil { // as when a USB stick is pulled out
		t.Fatal(err)
	}
	r.choose("Start Game")
	r.giveName("")
	asks("Kept?")
}

func TestAFileThatIsTakenOffTheShelfIsNoLongerOffered(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.shelved = []string{lecture(t, "")}
	r.choose("Bastion")
	r.expectWords("Week 1")
	r.shelved = nil
	r.choose("Back", "Bastion")
	r.expectWords("General knowledge")
}

func TestTheReportOnABadFileFollowsItsCorrection(t *testing.T) {
	for name, open := range map[string]func(r *rig, path string){
		"dropped": func(r *rig, path string) { r.Drop(path) },
		"on the shelf": func(r *rig, path string) {
			r.shelved = []string{path}
			r.choose("Bastion", "Start Game")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, path := switchOn(t, disktest.New(), controls.Keyboard), lecture(t, "")
			good, _ := os.ReadFile(path)
			_ = os.WriteFile(path, nil, 0o644)
			open(r, path)
			if r.shows("30 questions") {
				t.Fatal("the bad file has questions")
			}
			_ = os.WriteFile(path, good, 0o644)
			r.wait(second)
			r.expectWords("30 questions loaded")
			r.choose("Back", "Start Game")
			r.giveName("Ann")
			if quiz := r.match().Options.Quiz; quiz.Name != "Week 1" {
				t.Errorf("it plays %q", quiz.Name)
			}
		})
	}
}

func TestTheWindowAsksHowToReadASheetAndKeepsTheAnswer(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Pad)
	folder := t.TempDir()
	path, settings := filepath.Join(folder, "sums.csv"), filepath.Join(folder, "sums.toml")
	rewrite(t, path, "Question,Answer,Option 1,Option 2\nWhat is 1+1?,2,5,7\n")
	rewrite(t, settings, "time_limit = 3 # minutes\n")
	r.Drop(path)
	r.expectWords("Right: 7")
	r.choose("No")
	r.expectWords("Right: 2")
	r.choose("No")
	r.expectWords("Question, Right, Wrong")
	r.choose("Back", "Start Game", "No", "Yes")
	r.expectWords("1 question loaded")
	r.expectWords("column B")
	r.choose("Back", "Start Game", "a", "OK")
	if quiz := r.match().Options.Quiz; quiz.Questions[0].Choices[quiz.Questions[0].Right] != "2" || quiz.Seconds != 180 {
		t.Errorf("%+v", quiz)
	}
	if text, _ := os.ReadFile(settings); string(text) != "columns = \"header: question, right, wrong, wrong\"\ntime_limit = 3 # minutes\n" {
		t.Errorf("the settings are %q", text)
	}
}

func TestResultsShowTheFeedbackOnAWrongAnswer(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	path, text := filepath.Join(t.TempDir(), "notes.gift"), ""
	for i := range 20 {
		text += fmt.Sprintf("Question %d? {=yes#Good ~no#Reread}\n\n", i)
	}
	rewrite(t, path, text)
	r.Drop(path)
	r.choose("Back", "Start Game")
	r.giveName("Ann")
	r.finish()
	r.choose("Results")
	for page := 0; page < 20 && !r.shows("Wrong: no"); page++ {
		r.choose("Next ▶")
	}
	if !r.shows("Reread") || r.shows("Good") {
		t.Error("the wrong feedback is shown")
	}
}
