package gamestate

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"golang.org/x/image/draw"

	"upright/gamestate/catalog"
	"upright/gamestate/game/gametest"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/render"
)

var screensFolder = flag.String("screens", "", "save contact sheets of every scene in this folder")

// tour goes round every scene on one shape of screen, and takes a picture of each.
type tour struct {
	t        *testing.T
	portrait bool
	shots    []shot
	seen     map[string]bool // the scenes' types
}

type shot struct {
	name    string
	tube    render.Tube
	picture *render.Canvas
}

func (tr *tour) take(r *rig, name string) {
	r.t.Helper()
	r.Portrait = tr.portrait
	r.stack.fade = 0
	picture := &render.Canvas{}
	r.Draw(picture)
	for _, pixel := range picture.Pix {
		if pixel.Alpha() != 255 {
			r.t.Fatalf("%s leaves some of the canvas unpainted", name)
		}
	}
	tr.shots = append(tr.shots, shot{name, r.Tube(), picture})
	tr.seen[reflect.TypeOf(r.stack.top()).Elem().String()] = true
}

// visit chooses each item in turn, takes its scene, and goes back.
func (tr *tour) visit(r *rig, labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		if r.offers(label) {
			r.choose(label)
			r.wait(fadeTicks)
			tr.take(r, label)
			r.key(host.KeyEscape)
		}
	}
}

func (tr *tour) front() {
	r := build(tr.t, disktest.New(), controls.Keyboard, false)
	r.Boot()
	tr.take(r, "Splash")
	r.untilScene("intro")
	r.wait(4 * second)
	tr.take(r, "Intro")
	r.untilScene("main menu")
	r.wait(second)
	tr.take(r, "Main menu")
	r.choose("Settings")
	tr.take(r, "Settings")
	tr.visit(r, "Sound", "Picture", "Screen", "Controls", "Assists", "League")
}

func (tr *tour) games() {
	r := switchOn(tr.t, disktest.New(), controls.Keyboard)
	for title, rules := range catalog.All() {
		r.choose(title.Caption(rules))
		r.wait(2 * second)
		tr.take(r, title.Caption(rules))
		if rules == title.RuleSets[0] {
			tr.visit(r, "Options", "How to Play", "Story")
		}
		r.choose("Start Game")
		r.playFor(14 * second)
		tr.take(r, "Play")
		r.pauseOrStartAgain()
		r.choose("Quit to menu")
	}
	r.wait(second)
	tr.take(r, "Main menu, with Continue")
}

func (tr *tour) oneGame() {
	r := withCoach(tr.t, controls.Keyboard)
	r.choose(invaders1978)
	tr.visit(r, "Practice", "Lessons")
	r.choose("Lessons", "The 300-point saucer")
	tr.take(r, "Lesson")
	r.choose("Lessons", "Back", "Start Game")
	r.playFor(30 * second)
	r.Tell("A notice, such as the league's answer.")
	r.playFor(second / 2)
	tr.take(r, "Coach and notice")
	r.playFor(5 * second)
	r.finish()
	tr.take(r, "Game over")
	tr.visit(r, "Review")
	r.choose("Enter Initials", "Z")
	tr.take(r, "Initials")
	r.choose("OK")
	r.untilVerified()
	tr.take(r, "High scores")
	r.chooseItem(firstScoreRow)
	r.untilScene("viewer")
	r.wait(10 * second)
	tr.take(r, "Viewer")
	tr.visit(r, "Save a clip")

	r = playRapid(tr.t, controls.Keyboard)
	r.playFor(8 * second)
	r.pause()
	tr.take(r, "Pause")
	r.choose("Rewind")
	tr.take(r, "Rewind?")
	r.choose("Yes, rewind")
	tr.take(r, "Rewind")
	r.choose("Play on")
	tr.take(r, "Count")
}

func (tr *tour) maps() {
	for title, rules := range catalog.All() {
		if rules.Atlas == nil {
			continue
		}
		r := switchOn(tr.t, disktest.New(), controls.Keyboard)
		r.choose(title.Caption(rules), rules.Atlas.Name)
		r.tap(controls.Fire)
		r.winTrial()
		r.expect("result")
		tr.take(r, "Result")
		r.choose("Again")
		r.hold(controls.Right, second)
		tr.take(r, "Trial, with a ghost")
		r.pause()
		tr.take(r, "Trial, paused")
		r.choose("Map")
		r.wait(2 * second)
		tr.take(r, rules.Atlas.Name)

		r.Settings.Reached[title.ID+"/"+rules.ID] = rules.MaxLevel
		r.choose("Back", rules.Atlas.Name)
		for range rules.Atlas.Regions[1:] {
			r.turnPage(controls.Right)
			tr.take(r, rules.Atlas.Name)
		}
		r.tap(controls.Down)
		r.tap(controls.Down)
		r.tap(controls.Fire)
		r.winTrial()
		tr.take(r, "Ending")
	}
}

func (tr *tour) campaign() {
	r := switchOn(tr.t, disktest.New(), controls.Keyboard)
	r.choose("Bastion", "Start Game")
	r.win()
	tr.take(r, "Game over, with stars")
	r.choose("Main Menu", "Bastion", "Campaign")
	tr.take(r, "Campaign")
	r.tap(controls.Right)
	r.wait(second)
	tr.take(r, "Campaign, on a locked map")
}

func (tr *tour) trophies() {
	r := switchOn(tr.t, disktest.New(), controls.Keyboard)
	r.choose(invaders1978, "Start Game")
	r.earnMedal()
	r.playFor(second / 2)
	tr.take(r, "A medal is earned")
	r.playFor(40 * second)
	for game := range 3 {
		r.finish()
		if game == 0 {
			tr.take(r, "Game over, with a medal")
		}
		r.choose("New Game")
	}
	r.pauseOrStartAgain()
	r.choose("Quit to menu", "Trophies")
	r.tap(controls.Down)
	tr.take(r, "Trophies")
	tr.visit(r, "Figures")
}

func (tr *tour) daily() {
	r := switchOn(tr.t, disktest.New(), controls.Keyboard)
	r.playDays(usualDay-6, usualDay-5, usualDay-4, usualDay-2, usualDay-1)
	r.wait(second)
	tr.take(r, "Main menu, with a streak")
	r.choose("Daily")
	tr.take(r, "Daily")
	r.choose("Play")
	tr.take(r, "Briefing")
	r.playFor(20 * second)
	tr.take(r, "Daily, in play")
	r.playToTheEnd()
	r.wait(second)
	tr.take(r, "Time up")
	r.choose("Calendar")
	tr.take(r, "Daily, played")
}

func (tr *tour) class() {
	r := switchOn(tr.t, disktest.New(), controls.Keyboard)
	r.Drop(lecture(tr.t, "questions = 3"))
	tr.take(r, "Question file")
	r.choose("Back", "Start Game")
	r.typeText("Zoë")
	tr.take(r, "Name")
	r.key(host.KeyEnter)
	r.finish()
	tr.take(r, "Game over, in class")
	tr.visit(r, "Results")
	r.choose("Main Menu")
	r.Drop(r.gatherResults())
	tr.take(r, "Summing up")
	r.untilScene("CLASS REPORT")
	tr.take(r, "Class report")

	r = handOut(tr.t, r.fs, controls.Keyboard, lecture(tr.t, "difficulty = 'hard'\nmap = 2"))
	r.typeName("Zoë")
	tr.take(r, "Hand-out")
	tr.visit(r, "Options")

	r = onOwnComputer(tr.t)
	r.choose("Start Game")
	r.giveName("Bo")
	r.playFor(second)
	r.pause()
	r.choose("Quit to menu", "Bastion", "Start Game")
	r.typeName("Ann")
	tr.take(r, "Unfinished game")
}

func (tr *tour) cabinet() {
	r := build(tr.t, disktest.New(), controls.Keyboard, true)
	r.Boot()
	tr.take(r, "First boot")
	r.key(host.KeyLeftCtrl)
	r.wait(second)
	tr.take(r, "Set up controls")
	for _, key := range []host.Key{host.KeyUp, host.KeyDown, host.KeyLeft, host.KeyRight, host.KeyLeftCtrl} {
		r.wait(second)
		r.key(key)
	}
	r.untilScene("all set")
	tr.take(r, "All set")

	r = paidGame(tr.t)
	r.playFor(9 * second)
	r = r.afterPowerCut()
	tr.take(r, "Interrupted game")
	r.untilScene("attract")
	r.wait(second)
	tr.take(r, "Attract")
	for !r.shows("The autopilot plays") {
		r.wait(second)
	}
	r.wait(5 * second)
	tr.take(r, "Attract, in play")
	r.openOperatorMenu()
	tr.take(r, "Operator")
	tr.visit(r, "Coins", "Games")
	r.choose("Controls", "Input test")
	tr.take(r, "Input test")
	r.ShowPattern("grid", nil)
	tr.take(r, "Pattern")
}

// sheet lays the pictures out, each in the shape that it has on the screen.
func (tr *tour) sheet() *render.Canvas {
	const captionHeight, gap = 24, 8
	cell, columns := image.Pt(480, 360), 8
	if tr.portrait {
		cell, columns = image.Pt(360, 480), 11
	}
	pitch := cell.Add(image.Pt(gap, gap+captionHeight))
	c := render.NewCanvas(columns*pitch.X+gap, (len(tr.shots)+columns-1)/columns*pitch.Y+gap)
	c.Clear(render.RGB(0x303038))
	pen := render.Pen{Face: gametest.Fonts().Text, Color: render.White, Scale: 2}
	for i, s := range tr.shots {
		corner := image.Pt(gap+i%columns*pitch.X, gap+captionHeight+i/columns*pitch.Y)
		pen.Left(c, corner.X, corner.Y-captionHeight+4, s.name)
		c.Fill(image.Rectangle{Max: cell}.Add(corner), render.Black)
		place := render.Fit(s.tube, cell, render.Mount{}).Rect.Add(corner)
		draw.BiLinear.Scale(c.Image(), place, s.picture.Image(), s.picture.Bounds(), draw.Src, nil)
	}
	return c
}

// sceneTypes finds every type that states its own traits.
func sceneTypes(t *testing.T) (types []string) {
	t.Helper()
	method := regexp.MustCompile(`\*(\w+)\) Traits\(\)`)
	files, _ := filepath.Glob("../internal/scenes/*/*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range method.FindAllSubmatch(source, -1) {
			types = append(types, fmt.Sprintf("%s.%s", filepath.Base(filepath.Dir(file)), found[1]))
		}
	}
	if len(types) == 0 {
		t.Fatal("no scene was found")
	}
	return types
}

// `make screens` runs this test for its pictures.
func TestTheTourShowsEveryScene(t *testing.T) {
	for shape, portrait := range map[string]bool{"landscape": false, "portrait": true} {
		t.Run(shape, func(t *testing.T) {
			t.Parallel()
			tr := &tour{t: t, portrait: portrait, seen: map[string]bool{}}
			for _, leg := range []func(){tr.front, tr.games, tr.oneGame, tr.maps, tr.campaign, tr.trophies, tr.daily, tr.class, tr.cabinet} {
				leg()
			}
			for _, kind := range sceneTypes(t) {
				if !tr.seen[kind] {
					t.Errorf("it leaves out %s", kind)
				}
			}
			if *screensFolder == "" {
				return
			}
			var file bytes.Buffer
			_ = png.Encode(&file, tr.sheet().Image()) // writing to memory cannot fail
			if err := os.WriteFile(filepath.Join(*screensFolder, shape+".png"), file.Bytes(), 0o644); err != nil {
				t.Fatal(err)
			}
		})
	}
}
