package gamestate

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"upright/assets"
	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/gamestate/game/gametest"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
	"upright/internal/ui"
	"upright/render"
)

// firstScoreRow follows the games' tabs, the choice of table and the column heads.
const firstScoreRow = 3

// screenOfCabinet copies the middle of a game's screen in the main menu, once they have all been drawn.
func (r *rig) screenOfCabinet(name string) (pixels []render.Color) {
	r.t.Helper()
	cabinet := r.menu().Cell(r.menu().Find(name))
	for range catalog.Titles {
		r.look()
	}
	screen := render.Rect(cabinet.Min.X+22, cabinet.Min.Y+50, 46, 50)
	for y := screen.Min.Y; y < screen.Max.Y; y++ {
		pixels = append(pixels, r.canvas.Row(y)[screen.Min.X:screen.Max.X]...)
	}
	return pixels
}

func (r *rig) expectFocus(label string) {
	r.t.Helper()
	if focused := r.menu().Focused().Label; focused != label {
		r.t.Fatalf("in %s the focus is on %q, want %q", r.scene(), focused, label)
	}
}

func TestEveryCabinetRunsItsGameAndFitsTheScreen(t *testing.T) {
	for _, portrait := range []bool{false, true} {
		r := playRapid(t, controls.Keyboard)
		r.playFor(second)
		r.pause()
		r.choose("Quit to menu") // so that there is a Continue too
		r.Portrait = portrait
		r.choose("Swarm", "Back")
		r.wait(second)
		for _, title := range catalog.Titles {
			before := r.screenOfCabinet(title.Name)
			r.wait(2 * second)
			if slices.Equal(before, r.screenOfCabinet(title.Name)) {
				t.Errorf("%s stands still", title.Name)
			}
		}
		menu := r.menu()
		for i := range menu.Items {
			overlaps := func(j int) bool { return j != i && menu.Cell(j).Overlaps(menu.Cell(i)) }
			for j := range menu.Items {
				if overlaps(j) || !menu.Cell(i).In(r.canvas.Bounds()) {
					t.Fatalf("%s is at %v, and %s at %v", menu.Items[i].Label, menu.Cell(i), menu.Items[j].Label, menu.Cell(j))
				}
			}
		}
	}
}

func TestTheMainMenusButtonsHaveRoomForTwoMoreInPortrait(t *testing.T) {
	var items []ui.Item
	for _, label := range []string{"Continue", "Daily", "Medals", "High Scores", "Watch Intro", "Settings", "Quit"} {
		items = append(items, ui.Button(label, nil))
	}
	theme := ui.NewTheme(gametest.Fonts())
	theme.PlaceRow(items, 180, 0, 360-2*ui.Margin)
	if first := items[0]; first.Area.Min.X < ui.Margin || first.Area.Dx()-theme.Text.Width(first.Label) < 8 {
		t.Errorf("the first is at %v", first.Area)
	}
}

func BenchmarkFrontFrame(b *testing.B) {
	for _, name := range []string{"main menu", "Invaders", "Swarm", "Drift", "Bastion", "Snowfall"} {
		b.Run(name, func(b *testing.B) {
			r := switchOn(b, disktest.New(), controls.Keyboard)
			if name != "main menu" {
				r.choose(name)
			}
			for b.Loop() {
				r.stack.age = 0 // which holds off attract mode
				r.wait(1)
				r.look()
			}
		})
	}
}

func TestTheFirstShotIsTwoPressesAwayAndAllElseOneMove(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.tap(controls.Right)
	r.tap(controls.Down)
	buttons := r.menu().Cell(r.menu().Focus).Min.Y
	for _, label := range []string{"High Scores", "Watch Intro", "Settings", "Quit"} {
		if r.menu().Cell(r.menu().Find(label)).Min.Y != buttons {
			t.Errorf("%s is not in the row below the cabinets", label)
		}
	}
	r.tap(controls.Right)
	r.tap(controls.Up)
	r.expectFocus("Swarm") // which it came from, and not the nearest
	r.tap(controls.Left)
	r.tap(controls.Left)
	r.expectFocus("Snowfall")
	r.tap(controls.Fire)
	r.expectFocus("Start Game")
	r.tap(controls.Fire)
	r.expect("play")
}

func TestACabinetHasThePlayersBestBeneathItAndOpensOnTheLastRules(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	best := fmt.Sprint("Best", r.match().Status().Current().Score)
	r.choose("Main Menu")
	r.expectWords(best)
	r.expectWords("No score yet")
	r.afterPowerCut().expectWords(best)
	r.choose("Invaders", "Start Game")
	if rules := r.match().Rules.ID; rules != "rapid" {
		t.Errorf("it started %s", rules)
	}
}

func TestATitleScreenHasItsThemeAndListsEveryKey(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := switchOn(t, disktest.New(), controls.Keyboard)
		r.choose(title.Caption(rules))
		r.expectWords(rules.Blurb[:20])
		r.choose("How to Play")
		if music := r.speaker.ambience.Music; music != title.Face.Theme || music == assets.MenuMusic {
			t.Errorf("it plays %s", music)
		}
		r.expectWords(rules.About[:20])
		for _, control := range title.Controls {
			r.expectWords(control.Verb)
		}
		for _, shortcut := range title.AllShortcuts() {
			if shortcut.Quits {
				r.expectWords("Quit" + shortcut.Key)
			} else if shortcut.Key == "Enter" {
				r.expectWords(shortcut.Key)
			}
		}
	})
}

func TestAStartButtonWorksOnTheOptionsPageToo(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Swarm", "Options", "Difficulty")
	r.key(host.Key2)
	if options := r.match().Options; options.Players != 2 || options.Difficulty != game.Hard {
		t.Errorf("it started %+v", options)
	}
}

func TestAMachineWithOneGameHasNoMainMenuEvenWithTwoRuleSets(t *testing.T) {
	r := cabinetWith(t, `[withdrawn]
"swarm/standard" = true
"drift/standard" = true
"bastion/standard" = true
"snowfall/tour" = true
"snowfall/single" = true`)
	r.tap(controls.Fire)
	r.expect("welcome")
	r.choose("Scores", "Back", "Rules", "Start Game")
	if rules := r.match().Rules.ID; rules != "rapid" {
		t.Errorf("it started %s", rules)
	}
}

func TestScoresAreChosenByGameAndThenByTable(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("High Scores")
	table := func() string { return r.menu().Items[1].Value() }
	r.tap(controls.Right)
	r.tap(controls.Down)
	var tables []string
	for range 8 {
		tables = append(tables, table())
		r.tap(controls.Right)
	}
	want := []string{
		"Swarm, normal", "Swarm, hard", "Swarm, easy, old rules", "Swarm, normal, old rules", "Swarm, hard, old rules",
		"Swarm Score Attack", "Swarm, easy", "Swarm, normal",
	}
	if !slices.Equal(tables, want) {
		t.Errorf("it goes through %q", tables)
	}
	tabs := r.menu().Cell(0)
	r.clickAt(image.Pt(tabs.Min.X+tabs.Dx()*7/10, tabs.Min.Y+5))
	if table() != "Bastion, normal" {
		t.Errorf("a click on the fourth game gives %s", table())
	}
}

func TestTurningFromARowToAShorterTableGoesOnTurningTables(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.finish()
	r.choose("Main Menu", "High Scores")
	r.tap(controls.Down)
	r.tap(controls.Down)
	for range 2 {
		r.tap(controls.Right)
	}
	if table := r.menu().Items[1].Value(); !strings.HasPrefix(table, "Invaders") {
		t.Errorf("it has gone on to %s", table)
	}
}

func TestARowWithASixthCabinetScrollsAndAMouseReachesBothEnds(t *testing.T) {
	addExample(t)
	r := switchOn(t, disktest.New(), controls.Mouse)
	r.wait(second)
	for _, i := range []int{4, 5, 1, 0} {
		screen := r.look().Bounds()
		seen := r.menu().Cell(i).Intersect(screen)
		if seen.Dx() < 40 || r.menu().Cell(0).Overlaps(r.menu().Cell(1)) {
			t.Fatalf("cabinet %d is at %v, and the first at %v", i, r.menu().Cell(i), r.menu().Cell(0))
		}
		r.clickAt(seen.Min.Add(seen.Size().Div(2)))
		if title, _ := r.Decor(); title != catalog.Titles[i] {
			t.Fatalf("a click on cabinet %d does not open its game", i)
		}
		r.choose("Back")
		r.wait(second)
		r.expect("main menu")
		if !r.menu().Cell(i).In(r.look().Bounds()) {
			t.Errorf("cabinet %d is in focus at %v", i, r.menu().Cell(i))
		}
	}
}
