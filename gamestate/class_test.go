package gamestate

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/quiz"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

func handOut(t *testing.T, fs *disktest.Memory, device controls.Device, path string) *rig {
	r := build(t, fs, device, false)
	r.BootHandOut(path)
	r.wait(1)
	return r
}

// inClass starts Ann's game on a hand-out.
func inClass(t *testing.T, locks string) (r *rig, path string) {
	path = lecture(t, locks)
	r = handOut(t, disktest.New(), controls.Keyboard, path)
	r.typeName("Ann")
	r.choose("Start Game")
	r.expect("play")
	return r, path
}

// nextRun closes a hand-out, and opens one on the same machine.
func (r *rig) nextRun(path string) *rig {
	r.Close()
	r.writer.Flush()
	next := build(r.t, r.fs.Reboots()[0], r.device, false)
	next.BootHandOut(path)
	next.wait(1)
	return next
}

func (r *rig) typeName(name string) {
	r.t.Helper()
	r.expect("text entry")
	r.typeText(name)
	r.key(host.KeyEnter)
}

func (r *rig) giveName(name string) {
	r.t.Helper()
	r.typeName(name)
	r.expect("play")
}

func (r *rig) savedResults() (files []string) {
	r.writer.Flush()
	names, _ := r.fs.List("data/results")
	for _, name := range names {
		files = append(files, string(r.fs.Get("data/results/"+name)))
	}
	return files
}

func isUnfinished(result string) bool { return strings.Contains(result, "unfinished") }

// finishedResult returns the only one.
func (r *rig) finishedResult() string {
	r.t.Helper()
	files := slices.DeleteFunc(r.savedResults(), isUnfinished)
	if len(files) != 1 {
		r.t.Fatalf("the finished results are %q", files)
	}
	return files[0]
}

// gatherResults copies them to a real folder, as a lecturer would.
func (r *rig) gatherResults() (folder string) {
	folder = r.t.TempDir()
	for i, result := range r.savedResults() {
		if err := os.WriteFile(filepath.Join(folder, string(rune('a'+i))+".csv"), []byte(result), 0o644); err != nil {
			r.t.Fatal(err)
		}
	}
	return folder
}

func answersGiven(m *game.Match) []game.Answer {
	return slices.DeleteFunc(m.Game.(game.Examiner).Answers(), func(a game.Answer) bool { return a.Given == game.Unanswered })
}

// answer plays on until so many have been, and for a moment more.
func (r *rig) answer(count int) {
	r.playUntil(func(m *game.Match) bool { return len(answersGiven(m)) >= count })
	r.wait(second / 4)
}

func TestAHandOutOpensOnItsQuizAndOffersNoOtherGame(t *testing.T) {
	r := build(t, disktest.New(), controls.Keyboard, false)
	path := lecture(t, "")
	other := filepath.Join(t.TempDir(), "Other.gift")
	rewrite(t, other, "One? {=yes ~no}")
	r.shelved = []string{other, path}
	r.BootHandOut(path)
	r.wait(1)
	r.typeName("Ann")
	r.wait(2 * attractWait)
	r.key(host.KeyEscape)
	r.expect("welcome")
	r.expectWords("Week 1")
	if r.offers("Back") || r.offers("Results") || r.offers("Practice") || !r.offers("Settings") {
		t.Error("it offers the wrong things")
	}

	r.Drop(other)
	r.choose("Options", "", "Start Game")
	if name := r.match().Options.Quiz.Name; name != "Week 1" {
		t.Errorf("it plays %q", name)
	}
	r.playFor(second)
	r.pause()
	if r.offers("Rewind") {
		t.Error("the game can be made practice")
	}
	r.choose("Quit to menu", "Quit")
	r.expect("none")
}

func TestAHandOutDoesNotOfferToContinueAnotherQuiz(t *testing.T) {
	r, _ := inClass(t, "")
	r.playFor(second)
	other := filepath.Join(t.TempDir(), "Other.gift")
	rewrite(t, other, "One? {=yes ~no}")
	r = r.nextRun(other)
	r.typeName("Ann")
	if r.offers("Continue") {
		t.Error("it does")
	}
}

func TestLocksAreShownAndObeyedOnEveryPath(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	path := lecture(t, "difficulty = 'hard'\nmap = 3\nquestions = 3")
	settings := quiz.SettingsPath(path)
	plays := func(difficulty game.Difficulty, level int) {
		t.Helper()
		if o := r.match().Options; o.Difficulty != difficulty || o.Level != level {
			t.Fatalf("it plays %s on map %d", o.Difficulty, o.Level)
		}
	}
	r.Drop(path)
	r.choose("Back", "Options")
	if !r.offers("Difficulty: Hard (locked)") || !r.offers("Map: "+bastionRules.LevelName(3)+" (locked)") {
		t.Fatal("the locks are not shown")
	}
	r.choose("Start Game")
	r.giveName("Ann")
	plays(game.Hard, 3)

	rewrite(t, settings, "difficulty = 'easy'\nmap = 2\nquestions = 3\n\n")
	r.pause()
	r.choose("Restart")
	plays(game.Easy, 2)

	r.finish()
	rewrite(t, settings, "difficulty = 'hard'\nmap = 3")
	r.choose("New Game")
	r.giveName("")
	plays(game.Hard, 3)

	r.playFor(second)
	r.pause()
	r = r.afterPowerCut()
	r.shelved = []string{path}
	rewrite(t, settings, "difficulty = 'easy'\nmap = 2")
	r.choose("Continue", "Restart")
	plays(game.Easy, 2)

	r.pause()
	r.choose("Quit to menu", "Bastion", "Practice", "Start practice")
	plays(game.Easy, 2)

	r.pause()
	r.choose("Quit to menu", "Bastion", "Options", "", "Start Game")
	plays(game.Normal, 1)
}

func TestALockOnAMapThatIsNotThereIsExplained(t *testing.T) {
	r := handOut(t, disktest.New(), controls.Keyboard, lecture(t, "map = 'Atlantis'"))
	r.typeName("Ann")
	r.choose("Start Game")
	r.expectWords("Atlantis")
}

func TestTheNameComesFirstAndMustBeSeen(t *testing.T) {
	r := handOut(t, disktest.New(), controls.Keyboard, lecture(t, ""))
	for _, name := range []string{"", "  ", "\u3164", "\u200b\u2800", "-."} {
		r.typeName(name)
		r.expectWords("Give your name first.")
		r.key(host.KeyEscape)
		r.expectWords("No name is given yet")
		r.choose("Start Game")
	}
	if files := r.savedResults(); files != nil {
		t.Errorf("a game that never began left %q", files)
	}
}

func TestAnyDeviceCanGiveANameOrGoBack(t *testing.T) {
	for _, device := range []controls.Device{controls.Pad, controls.Mouse} {
		r := handOut(t, disktest.New(), device, lecture(t, ""))
		r.choose("a", "Back")
		r.expect("welcome")
		r.choose("Start Game", "a", "OK")
		r.expect("play")
	}
}

func TestGoingBackFromTheNameKeepsTheUnfinishedGame(t *testing.T) {
	r := onOwnComputer(t)
	r.choose("Start Game")
	r.key(host.KeyEscape)
	r.choose("Continue")
	r.expect("pause")
}

func TestTwoStudentsShareAHandOutAndEachKeepsAGame(t *testing.T) {
	r, path := inClass(t, "")
	r.answer(1)
	r = r.nextRun(path)
	r.typeName("")
	r.expectWords("Give your name first.")
	r.typeName("Bo")
	r.expectWords("Playing as Bo")
	r.key(host.KeyEnter)
	r.expect("play")
	r.playFor(second)
	r.pause()
	if files := strings.Join(r.savedResults(), ""); !strings.Contains(files, "\nBo,Week 1,") {
		t.Errorf("the results are %s", files)
	}

	r.choose("Quit to menu", "Change name")
	r.typeName("aNN")
	r.key(host.KeyEnter)
	r.expect("pause")
	if len(answersGiven(r.match())) != 1 {
		t.Error("this is not Ann's game")
	}
	r.choose("Quit to menu", "Start Game")
	if len(r.replays()) != 1 || r.sessions.UnfinishedExam("Bo", "Week 1") == nil {
		t.Error("starting again must give up Ann's game, and no other")
	}
}

// onOwnComputer leaves Ann's game on a dropped file, for the title screen.
func onOwnComputer(t *testing.T) *rig {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.Drop(lecture(t, ""))
	r.choose("Back", "Start Game")
	r.giveName("Ann")
	r.answer(1)
	r.pause()
	r.choose("Quit to menu", "Bastion")
	return r
}

func TestOutsideAHandOutAStudentFindsAGameAgainByName(t *testing.T) {
	r := onOwnComputer(t)
	r.expectWords("Ann: Week 1")
	r.choose("Start Game")
	r.expectWords("Ann")
	r.giveName("Bo")
	r.playFor(second)
	r.pause()

	r = r.afterPowerCut()
	r.Drop(lecture(t, ""))
	r.choose("Back", "Start Game")
	r.typeName("")
	r.expectWords("Give your name first.")
	r.typeName("ann")
	r.expect("UNFINISHED GAME")
	r.choose("Continue")
	if len(answersGiven(r.match())) != 1 {
		t.Error("this is not Ann's game")
	}
}

func TestPracticeOnALecturersFileSaysThatItLeavesNoResult(t *testing.T) {
	r := onOwnComputer(t)
	r.choose("Practice")
	r.expect("PRACTICE")
	r.expectWords("saves no result")
}

func TestOneStudentsAnswersDoNotChooseAnothersQuestions(t *testing.T) {
	dealToBo := func(answers int) []game.Question {
		r, _ := inClass(t, "")
		r.answer(answers)
		r.pause()
		options := r.match().Options
		options.Seed = 1
		match, _ := game.NewMatch(bastionTitle, bastionRules, options)
		return r.sessions.Begin(match, "Bo").Match.Options.Quiz.Questions
	}
	if !slices.EqualFunc(dealToBo(0), dealToBo(3), func(a, b game.Question) bool { return a.Text == b.Text }) {
		t.Error("they do")
	}
}

func TestAStudentsScoreIsSignedFromTheName(t *testing.T) {
	for name, want := range map[string]string{"Annabel": "ANN", "zoë van-Émst Jr": "ZVÉ", "李明": scores.NoName} {
		r := handOut(t, disktest.New(), controls.Keyboard, lecture(t, "questions = 3"))
		r.typeName(name)
		r.expect("welcome")
		r.choose("Start Game")
		r.finish()
		got := r.Scores.Board(scores.BoardOf(r.match().Options))[0].Name
		if got != want || r.offers("Enter Initials") != (want == scores.NoName) {
			t.Errorf("%s is signed %s", name, got)
		}
	}
}

func TestCodeIsShownInTheFaceOfAFixedWidth(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Code.csv")
	rewrite(t, path, "Question,Right,Wrong\n\"What is printed?\nfor i in range(2):\n    print(i)\n\nprint(9)\",0 1 9,1 2 9\n")
	r := switchOn(t, disktest.New(), controls.Keyboard)
	var code []rune
	r.Fonts.Code = loggingFace{r.Fonts.Code, &code}
	expectCode := func(scene string) {
		t.Helper()
		r.expect(scene)
		code = []rune{}
		r.look()
		if !strings.Contains(string(code), "    print(i)") || strings.Contains(string(code), "What") {
			t.Errorf("on %s the code is %q", scene, string(code))
		}
	}
	r.wait(1)
	r.Drop(path)
	expectCode("QUESTION FILE")
	r.choose("Back", "Start Game")
	r.giveName("Ann")
	r.finish()
	r.choose("Results")
	expectCode("RESULTS")
}

func TestFastTypingLosesNothing(t *testing.T) {
	r := handOut(t, disktest.New(), controls.Keyboard, lecture(t, ""))
	const name = "Maximiliana Featherstonehaugh-Smythe"
	for _, letter := range "Maxx\b" + name[3:] + "\n" {
		key := cmp.Or(map[rune]host.Key{'\b': host.KeyBackspace, '\n': host.KeyEnter}[letter], host.KeyA)
		r.keyDown(key)
		if key == host.KeyA {
			r.mapper.Feed(host.Event{Kind: host.Typed, Code: int(letter)})
		}
		r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(key)})
	}
	r.wait(2 * second)
	r.expect("welcome")
	if got := r.sessions.LastStudent(); got != name {
		t.Errorf("the name is %q", got)
	}
}

// playLecture starts a game on a lecturer's file, as the command line would.
func playLecture(t *testing.T, autopilot bool, record func(*replay.Replay)) *rig {
	file, err := quiz.Load(lecture(t, ""))
	if err != nil {
		t.Fatal(err)
	}
	options := game.Defaults(bastionTitle, bastionRules)
	options.Quiz, options.Autopilot = file.Deal(game.Quiz{Count: 3}, 1), autopilot
	match, _ := game.NewMatch(bastionTitle, bastionRules, options)
	r := build(t, disktest.New(), controls.Keyboard, false)
	r.Record = record
	r.Play(match)
	r.wait(1)
	return r
}

func TestTheCommandLinesGameAsksForTheNameOfAPersonOnly(t *testing.T) {
	playLecture(t, false, nil).giveName("Ann")
	playLecture(t, true, nil).expect("play")

	r := playLecture(t, false, func(*replay.Replay) {})
	r.expect("play")
	r.finish()
	r.untilScene("text entry")
	r.typeText("Ann")
	r.key(host.KeyEnter)
	if files := r.savedResults(); len(files) != 1 || !strings.Contains(files[0], "\nAnn,") {
		t.Errorf("the results are %q", files)
	}
}

func TestLeavingEarlyLeavesAnUnfinishedResult(t *testing.T) {
	for name, leave := range map[string]func(*rig){
		"quit":    func(r *rig) { r.pause(); r.choose("Quit to menu") },
		"restart": func(r *rig) { r.pause(); r.choose("Restart") },
		"close":   (*rig).Close,
		"crash":   func(*rig) {},
	} {
		t.Run(name, func(t *testing.T) {
			r, _ := inClass(t, "")
			r.answer(2)
			leave(r)
			files := r.savedResults()
			if len(files) != 1 || !isUnfinished(files[0]) || strings.Count(files[0], "\nAnn,") != 20 || strings.Count(files[0], ",not asked,") != 18 {
				t.Errorf("the results are %q", files)
			}
		})
	}
}

func TestAContinuedGameKeepsItsNameAndReplacesItsResult(t *testing.T) {
	r, path := inClass(t, "questions = 4")
	r.answer(1)
	r.writer.Flush()
	r = handOut(t, r.fs.Reboots()[0], controls.Keyboard, path)
	r.typeName("Ann")
	r.expectWords("Ann: Week 1")
	r.choose("Continue", "Resume")
	if len(answersGiven(r.match())) != 1 {
		t.Error("a crash took the answer back")
	}
	r.finish()
	if result := r.finishedResult(); len(r.savedResults()) != 1 || !strings.Contains(result, "\nAnn,") {
		t.Errorf("the results are %q", r.savedResults())
	}
}

func TestAButtonOpensTheResultsFolderOrElseNamesIt(t *testing.T) {
	r, _ := inClass(t, "questions = 3")
	r.finish()
	r.choose("Results", "Open folder", "Back", "Done", "Results")
	if !slices.Equal(r.shown, []string{"data/results", "data/results"}) {
		t.Fatalf("the desktop was handed %q", r.shown)
	}
	r.showErr = errors.New("there is no desktop")
	r.choose("Results")
	r.expect("RESULTS FOLDER")
	r.expectWords("data/results")
}

func TestACabinetOpensNoFolder(t *testing.T) {
	r := cabinetWith(t, "")
	r.Drop(lecture(t, "questions = 3"))
	r.choose("Back", "Start Game", "a", "OK")
	r.finish()
	r.choose("Results")
	if r.offers("Open folder") {
		t.Error("it offers to")
	}
}

func TestADroppedFolderIsSummedUp(t *testing.T) {
	r, path := inClass(t, "")
	r.answer(1)
	folder := r.gatherResults()
	rewrite(t, filepath.Join(folder, "essay.txt"), "Dear Sir")
	r.Drop(folder)
	r.expect("play")

	r = r.nextRun(path) // a lecturer need give no name
	page := filepath.Join(folder, results.PageName)
	for range 2 { // the second time, the page is there too
		r.Drop(folder)
		r.untilScene("CLASS REPORT")
		for _, words := range []string{"1Students", "1Games", "1Notices", "essay.txt is not counted"} {
			r.expectWords(words)
		}
	}
	if html, _ := os.ReadFile(page); !strings.Contains(string(html), "Ann") || !slices.Equal(r.shown, []string{page, page}) {
		t.Errorf("the desktop was handed %q, which holds %.80q", r.shown, html)
	}
}

func TestADroppedFolderWithNoResultsIsLeftAlone(t *testing.T) {
	r, folder := switchOn(t, disktest.New(), controls.Keyboard), t.TempDir()
	r.Drop(folder)
	r.untilScene("CLASS REPORT")
	r.expectWords("There are no results in")
	if files, _ := os.ReadDir(folder); len(files) > 0 || r.shown != nil {
		t.Errorf("it holds %v, and the desktop was handed %q", files, r.shown)
	}
}

func TestALecturersUnseenQuestionsComeFirstAfterAGameThatWasLeft(t *testing.T) {
	r, _ := inClass(t, "questions = 28")
	r.answer(2)
	known := answersGiven(r.match())
	r.pause()
	r.choose("Restart")
	for _, q := range r.match().Options.Quiz.Questions {
		if slices.ContainsFunc(known, func(a game.Answer) bool { return a.Text == q.Text && !a.Missed() }) {
			t.Errorf("%q is asked again", q.Text)
		}
	}
}
