package gamestate

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"upright/gamestate/catalog"
	"upright/gamestate/game"
	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/league/api"
	"upright/internal/replay"
	"upright/internal/store/disk/disktest"
	"upright/internal/store/scores"
)

const retryLabel = "Try Again from 5 Seconds Before"

var devices = map[string]controls.Device{"keyboard": controls.Keyboard, "stick": controls.Pad, "mouse": controls.Mouse}

// rewindFor goes back in the device's own way, and waits for play to go on.
func (r *rig) rewindFor(ticks int) {
	r.t.Helper()
	if r.device == controls.Keyboard {
		r.keyDown(host.KeyBackspace)
		r.wait(1)
	} else {
		r.pause()
		r.choose("Rewind")
	}
	if r.scene() == "rewind?" {
		r.expect("rewind?")
		r.choose("Yes, rewind")
	}
	r.expect("rewind")
	if r.device == controls.Keyboard {
		r.wait(ticks)
		r.photograph("rewinding")
		r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(host.KeyBackspace)})
	} else {
		r.pointAt(r.menu().Cell(0).Min.Add(r.menu().Cell(0).Size().Div(2)))
		r.hold(controls.Fire, ticks+1)
		r.choose("Play on")
	}
	r.untilScene("play")
}

func TestRewindingAsksOnceAndMakesTheGamePractice(t *testing.T) {
	for name, device := range devices {
		t.Run(name, func(t *testing.T) {
			r := playRapid(t, device)
			r.playFor(8 * second)
			from := r.match().Tick()
			if device == controls.Pad {
				from += pauseHold
			}
			r.rewindFor(second / 2)
			if back := from - r.match().Tick(); back < 28 || back > 32 {
				t.Errorf("half a second took it back %d ticks", back)
			}
			r.expectWords("PRACTICE")
			r.rewindFor(10 * second)
			if r.match().Tick() != 0 {
				t.Errorf("it stops at %d", r.match().Tick())
			}
			r.playUntil(func(*game.Match) bool { return device != controls.Keyboard || hasScored(r.match()) })
			r.lose()
			r.wait(gameOverRest + 1)
			r.expectWords("Practice: not ranked")
			if len(r.Scores.Board(rapidBoard)) > 0 {
				t.Error("it is on the table")
			}
			r.choose("New Game")
			if r.match().Options.IsPractice() {
				t.Error("the next game is practice too")
			}
		})
	}
}

func TestSayingNoLeavesTheGameRankedAndFireDoesNotSayYes(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.playUntil(hasScored)
	r.key(host.KeyBackspace)
	r.expect("rewind?")
	r.tap(controls.Fire)
	r.expect("play")
	r.finish()
	if len(r.Scores.Board(rapidBoard)) != 1 {
		t.Error("it is not on the table")
	}
}

func TestOnlyTheRewindIsHeardWhileRewinding(t *testing.T) {
	r := startPlaying(t, catalog.Titles[1], catalog.Titles[1].RuleSets[0])
	r.playFor(30 * second)
	r.rewindFor(1)
	r.keyDown(host.KeyBackspace)
	r.wait(3 * second)
	if loops := r.speaker.ambience.Loops; len(r.speaker.started) > 0 || loops != [4]host.Sound{{Bank: "cabinet", Name: "rewind"}} {
		t.Errorf("it has started %v, and loops %v", r.speaker.started, loops)
	}
}

func TestTryingAgainKeepsTheScoreAndStartsBeforeTheLastDeath(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := startPlaying(t, title, rules)
		r.finish()
		r.expect("game over")
		if r.match().Status().Won || rules.Timed {
			t.Skip("there is nothing to try again")
		}
		end, board := r.match().Tick(), scores.BoardOf(r.match().Options)
		r.choose(retryLabel)
		r.expect("count")
		m := r.match()
		if back := end - m.Tick(); m.Tick() > 0 && back < 5*second || back > 15*second || m.Status().Current().Lives == 0 || !m.Options.Edited {
			t.Errorf("it goes back %d ticks, to %+v", back, m.Status())
		}
		r.untilScene("play")
		r.lose()
		if len(r.Scores.Board(board)) != 1 {
			t.Errorf("the table has %+v", r.Scores.Board(board))
		}
	})
}

func TestACoinCabinetHasNoPracticeUnlessTheOperatorAllowsIt(t *testing.T) {
	for lines, allowed := range map[string]bool{"": true, "coins_per_credit = 1": false, "coins_per_credit = 1\nallow_practice = true": true} {
		r := cabinetWith(t, lines)
		r.key(host.Key5)
		r.choose("Invaders Rapid")
		offers := []bool{r.offers("Practice")}
		r.choose("Start Game")
		r.playFor(second)
		r.pause()
		offers = append(offers, r.offers("Rewind"))
		r.choose("Resume")
		r.key(host.KeyBackspace)
		offers = append(offers, r.scene() != "play")
		if r.scene() != "play" {
			r.choose("No")
		}
		r.finish()
		offers = append(offers, r.offers(retryLabel))
		r.choose("Enter Initials", "A", "OK")
		r.chooseItem(firstScoreRow)
		r.untilScene("viewer")
		offers = append(offers, r.offers("Take over"))
		if slices.Contains(offers, !allowed) {
			t.Errorf("with %q it offers %v", lines, offers)
		}
	}
}

func TestPracticeHasUnlimitedLivesAndASlowerSpeed(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		r := switchOn(t, disktest.New(), controls.Keyboard)
		r.choose(title.Caption(rules))
		r.expect("welcome")
		r.choose("Practice")
		r.expect("PRACTICE")
		r.choose("Slower speed", "Start practice")
		m, lost := r.match(), 0
		lives := m.Status().Current().Lives
		for ticks := 0; lost <= lives && ticks < 30*60*second && !m.Over(); ticks++ {
			before := m.Tick()
			r.playBadly()
			if ticks%20 == 0 {
				r.look()
			}
			for _, event := range m.Events() {
				if m.Tick() == before+1 {
					lost -= min(event.Result().Lives, 0)
				}
			}
		}
		// In the 1978 game a landing ends it, whatever is left.
		if status := m.Status(); status.Over && !status.Won && rules.ID != "1978" || lost == 0 || r.TickRate() >= title.TickRate*0.8 {
			t.Errorf("after losing %d of %d lives it is %+v, at %v ticks a second", lost, lives, status, r.TickRate())
		}
	})
}

func TestAReachedLevelCanBePractisedAndRestarted(t *testing.T) {
	r := playRapid(t, controls.Keyboard)
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Level == 2 })
	r = r.afterPowerCut()
	r.choose("Invaders Rapid", "Practice", "Level", "Start practice")
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Level == 3 })
	start, hash := r.match().Tick(), r.match().Hash()
	if r.match().Options.Level != 2 {
		t.Fatalf("it began on %d", r.match().Options.Level)
	}
	for name, restart := range map[string]func(){
		"from the pause menu": func() {
			r.pause()
			r.choose("Restart level")
		},
		"by rewind and fire": func() {
			r.keyDown(host.KeyBackspace)
			for range 5 {
				r.wait(8)
				r.tap(controls.Fire)
			}
			r.expect("rewind")
			r.wait(second)
			r.tap(controls.Fire)
		},
	} {
		r.playFor(5 * second)
		restart()
		r.mapper.Feed(host.Event{Kind: host.KeyChanged, Code: int(host.KeyBackspace)})
		r.expect("count")
		if r.match().Tick() != start || r.match().Hash() != hash {
			t.Errorf("%s it is at %d, not %d", name, r.match().Tick(), start)
		}
		r.untilScene("play")
	}
}

func TestARewoundExamsResultStaysUnfinished(t *testing.T) {
	r := playLecture(t, false, nil)
	r.giveName("Ann")
	r.playFor(second)
	r.rewindFor(10)
	r.lose()
	r.wait(5 * second)
	if files := r.savedResults(); len(files) != 1 || !isUnfinished(files[0]) {
		t.Errorf("it saved %q", files)
	}
}

func TestARaceShowsTheLeadAndStaysRanked(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Snowfall Tour", "Start Game")
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Level == 2 })
	r.finish()
	board := scores.BoardOf(r.match().Options)
	r.choose("Main Menu", "Snowfall Tour", "Practice", "Race your best")
	r.until("the ghost's lead", func() bool { return r.shows("BEST -") })
	r.photograph("race")
	alone := r.match().Title.Tube
	r.look()
	with := slices.Clone(r.canvas.Pix[alone.W*60:])
	r.match().Draw(&r.canvas, r.stage.GameView(0))
	if slices.Equal(with, r.canvas.Pix[alone.W*60:]) {
		t.Error("the ghost is not drawn")
	}

	r.pause()
	r.choose("Restart")
	r.playUntil(func(m *game.Match) bool { return m.Status().Current().Level == 2 })
	r.until("the times of the level", func() bool { return r.shows(" s ahead") || r.shows(" s behind") })
	r.finish()
	if len(r.Scores.Board(board)) != 2 {
		t.Errorf("the table has %+v", r.Scores.Board(board))
	}
}

// dropGame writes a replay to a real file, and drops that on the window.
func (r *rig) dropGame(recording *replay.Replay) {
	r.t.Helper()
	path := filepath.Join(r.t.TempDir(), "Game.UPR")
	if err := os.WriteFile(path, recording.Encode(), 0o644); err != nil {
		r.t.Fatal(err)
	}
	r.Drop(path)
}

// straightPlay checks a game against a fresh one that is given the same inputs.
func straightPlay(t *testing.T, got *game.Match, inputs []game.Input) {
	t.Helper()
	want, _ := catalog.Start(got.Options)
	for _, in := range inputs {
		want.Step(in)
	}
	if got.Tick() != want.Tick() || got.Hash() != want.Hash() {
		t.Fatalf("it is %016x at tick %d, and a straight play gives %016x at %d", got.Hash(), got.Tick(), want.Hash(), want.Tick())
	}
}

func formatOf(file []byte) int {
	var header struct{ Format int }
	unpacked, _ := gzip.NewReader(bytes.NewReader(file))
	_ = json.NewDecoder(unpacked).Decode(&header)
	return header.Format
}

// The test keeps its own list of the inputs, which it cuts wherever the game goes back.
func TestAnyMixOfRewindsTakeOversAndKillsEqualsAStraightPlayAndRanksNothing(t *testing.T) {
	eachRuleSet(t, func(t *testing.T, title *game.Title, rules *game.RuleSet) {
		league := httptest.NewServer(http.NotFoundHandler()) // one that is away, so the outbox keeps all
		defer league.Close()
		for start := range game.Rand(3) {
			seed := start
			r := startPlaying(t, title, rules)
			var inputs []game.Input
			play := func(ticks int) {
				m, fresh := r.match(), true
				_, hasPauseButton := m.Game.(game.Pauser)
				for pilot := m.Autopilot(1); ticks > 0 && !m.Over(); ticks-- {
					in := game.Press(game.Buttons(seed.Below(64)))
					if hasPauseButton {
						in = pilot.Next()
					}
					if fresh {
						in, fresh = game.Input{}, false // a button that is left over from a menu does not count
					}
					r.press(in)
					for before := m.Tick(); m.Tick() == before; {
						r.wait(1)
					}
					inputs = append(inputs, in)
				}
				r.press(game.Input{})
			}
			play(second)
			r.rewindFor(1)
			for range 25 {
				r.Settings.League.Address = league.URL
				inputs = inputs[:r.match().Tick()]
				straightPlay(t, r.match(), inputs)
				play(seed.Between(1, 6*second))
				switch choice := seed.Below(4); {
				case r.match().Over():
					r.untilScene("game over")
					r.wait(gameOverRest + 1)
					r.choose(retryLabel)
					r.untilScene("play")
				case choice == 0:
					r = r.afterPowerCut()
					r.choose("Continue")
					r.set(controls.Fire, true) // Resume, with no tick of play after it
					r.wait(1)
					r.set(controls.Fire, false)
				case choice == 1:
					r.pause()
					log := r.Unfinished.Logs()[0]
					recorder, _ := log.Restore()
					r.choose("Quit to menu")
					r.dropGame(recorder.Replay())
					r.wait(seed.Below(len(inputs)))
					r.choose("Step back", "Take over")
					r.untilScene("play")
				default:
					r.rewindFor(seed.Between(1, 2*second))
				}
			}
			r.lose()
			r.Close()
			r.expectNothingRanked()
		}
	})
}

func (r *rig) expectNothingRanked() {
	r.t.Helper()
	recordings := r.replays()
	for _, recording := range recordings {
		// The first release refuses any format but 1.
		if err := recording.Verify(); err != nil || api.Eligible(recording) == nil || formatOf(recording.Encode()) != 2 {
			r.t.Errorf("%+v verifies with %v, in format %d", recording.Options, err, formatOf(recording.Encode()))
		}
	}
	outbox, _ := r.fs.List("data/outbox")
	if rows := r.Scores.Board(scores.BoardOf(recordings[0].Options)); len(rows) > 0 || len(outbox) > 0 {
		r.t.Errorf("the table has %v, and the outbox %v", rows, outbox)
	}
}
