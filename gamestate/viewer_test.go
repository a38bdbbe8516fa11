package gamestate

import (
	"image"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
	"upright/render"
)

// watching opens the viewer on a game of the autopilot's, paused at its start.
func watching(t *testing.T, device controls.Device, title *game.Title, rules *game.RuleSet) (*rig, *replay.Replay) {
	options := game.Defaults(title, rules)
	options.Autopilot = true
	match, _ := game.NewMatch(title, rules, options)
	recording := replay.Autoplay(match)
	r := switchOn(t, disktest.New(), device)
	r.dropGame(recording)
	r.choose("Pause")
	return r, recording
}

func watchingSwarm(t *testing.T, device controls.Device) (*rig, *replay.Replay) {
	title, rules, _ := catalog.Find("swarm", "")
	return watching(t, device, title, rules)
}

// settle waits for a seek to arrive.
func (r *rig) settle() int {
	for before := -1; before != r.match().Tick(); r.wait(1) {
		before = r.match().Tick()
	}
	return r.match().Tick()
}

// findMark goes to one that is near the start. Until the survey is done, a jump goes to an end.
func (r *rig) findMark(recording *replay.Replay) {
	r.t.Helper()
	r.until("a mark", func() bool {
		for r.match().Tick() > 0 {
			r.choose("Previous mark")
			r.settle()
		}
		r.choose("Next mark")
		return r.settle() < recording.Ticks()
	})
}

func TestTheViewerCoversNoneOfTheGame(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r, recording := watching(t, controls.Keyboard, title, rules)
		r.tap(controls.Up)
		r.hold(controls.Right, 2*second)
		r.tap(controls.Down)
		r.wait(second)
		r.expect("viewer")

		screen, alone := r.look(), render.NewCanvas(title.Tube.W, title.Tube.H)
		r.match().Draw(alone, r.stage.GameView(r.Scores.Best(scores.BoardOf(recording.Options))))
		for y := range alone.H {
			if left := (screen.W - alone.W) / 2; !slices.Equal(screen.Row(4 + y)[left:left+alone.W], alone.Row(y)) {
				t.Fatalf("line %d differs", y)
			}
		}
	})
}

func TestEveryDeviceStepsJumpsSeeksAndSetsTheSpeed(t *testing.T) {
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			r, recording := watchingSwarm(t, device)
			r.findMark(recording)
			at, hash := r.settle(), r.match().Hash()
			r.choose("Step back")
			if r.match().Tick() != at-1 {
				t.Errorf("a step back from %d gives %d", at, r.match().Tick())
			}
			r.choose("Step on")
			if r.match().Hash() != hash {
				t.Error("a step back and a step on give another game")
			}

			r.choose("Slower", "Slower", "Slower")
			for _, want := range []int{10, 20, 40, 80, 160, 320, 640, 640} {
				before := r.match().Tick()
				r.wait(40)
				if played := r.match().Tick() - before; played != want {
					t.Errorf("it plays %d ticks in 40, want %d", played, want)
				}
				r.choose("Faster")
			}

			r.choose("Pause")
			if device == controls.Mouse {
				r.clickAt(image.Pt(r.Tube().W-18, r.menu().Cell(0).Min.Y-8))
			} else {
				r.tap(controls.Up)
				r.hold(controls.Right, 8*second)
			}
			if r.settle() != recording.Ticks() {
				t.Errorf("seeking to the end gives %d of %d", r.match().Tick(), recording.Ticks())
			}
		})
	}
}

func TestNothingOfTheGameIsHeardDuringASeek(t *testing.T) {
	r, _ := watchingSwarm(t, controls.Keyboard)
	r.choose("Play")
	r.wait(30 * second)
	if len(r.speaker.started) < 10 {
		t.Fatal("the replay is silent")
	}
	r.tap(controls.Up)
	for _, direction := range []controls.Actions{controls.Right, controls.Left} {
		r.set(direction, true)
		for range 2 * second {
			r.wait(1)
			if len(r.speaker.started) > 0 || r.speaker.ambience.Loops != [4]host.Sound{} || r.speaker.ambience.Music != "" {
				t.Fatalf("it has started %v, and sustains %+v", r.speaker.started, r.speaker.ambience)
			}
		}
		r.set(direction, false)
	}
}

func TestAClipIsTheLastTenSecondsOrAMarkedStretch(t *testing.T) {
	r, _ := watchingSwarm(t, controls.Pad)
	r.choose("Play")
	r.wait(15 * second)
	r.choose("Pause")
	first := r.match().Tick()
	r.choose("Save a clip")
	r.expect("clip")
	r.choose("Save the last ten seconds", "Save a clip", "Start a clip here", "Play")
	r.wait(3 * second)
	r.choose("Pause")
	last := r.match().Tick()
	r.choose("Save a clip", "Save 0:15 to 0:18")
	if !slices.Equal(r.clips, [][2]int{{first - 10*second, first}, {first, last}}) {
		t.Errorf("from %d and %d it saved %v", first, last, r.clips)
	}
}

func TestAReplayFromTheCommandLineCanBeTakenOverOrRaced(t *testing.T) {
	for label, practice := range map[string]bool{"Take over": true, "Race this game": false} {
		_, recording := watchingSwarm(t, controls.Keyboard)
		r := build(t, disktest.New(), controls.Keyboard, false)
		player, _ := replay.NewPlayer(recording)
		r.Watch(player)
		r.wait(20 * second)
		r.choose("Pause", label)
		r.untilScene("play")
		if o := r.match().Options; o.IsPractice() != practice || scores.Ranked(o) == practice || (r.match().Tick() > 0) != practice || o.Autopilot {
			t.Errorf("%s starts %+v at %d", label, o, r.match().Tick())
		}
		r.pause()
		r.choose("Quit to menu")
		r.expect("main menu")
	}
}

func TestADroppedReplayNeverInterruptsAGameAndABadOneIsExplained(t *testing.T) {
	_, recording := watchingSwarm(t, controls.Keyboard)
	r := playRapid(t, controls.Keyboard)
	r.dropGame(recording)
	r.expect("play")

	r = switchOn(t, disktest.New(), controls.Keyboard)
	recording.Options.Revision = 99
	r.dropGame(recording)
	r.wait(second / 2)
	r.expect("main menu")
	r.expectWords("Game.UPR cannot be watched")
}
