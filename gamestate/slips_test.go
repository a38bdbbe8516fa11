package gamestate

import (
	"testing"

	"upright/internal/controls"
	"upright/internal/host"
	"upright/internal/store/disk/disktest"
)

// No single slip may cost a player a game.

func TestRestartAndStartGameAskBeforeTheyGiveUpALongGame(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Snowfall", "Start Game")
	r.playFor(31 * second)
	r.pause()
	r.choose("Restart", "No", "Quit to menu", "Snowfall", "Start Game")
	r.expect("NEW GAME?")
	r.tap(controls.Fire)
	if !r.offers("Continue") {
		t.Fatal("a second press has lost the game")
	}
	r.choose("Start Game", "Yes, give up the unfinished one")
	r.expect("play")
	if r.match().Tick() > 0 || len(r.replays()) != 1 {
		t.Errorf("the game is at tick %d, and there are %d replays", r.match().Tick(), len(r.replays()))
	}
}

func TestEndGameAsksOnACabinet(t *testing.T) {
	r := paidGame(t)
	r.playFor(second)
	r.pause()
	r.choose("End game")
	r.tap(controls.Fire)
	r.choose("How to Play")
	r.expectWords("CONTROLS")
	r.choose("Back", "Resume")
	r.expect("play")
}

func TestTheRankedTryWaitsForFireAndCanBeDeclined(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Daily", "Play")
	r.wait(60 * second)
	r.expectWords("your one ranked try")
	r.tap(controls.Pause)
	r.expect("main menu")
	if !r.sessions.IsFirstTry(usualDay) || r.offers("Continue") || len(r.replays()) > 0 {
		t.Error("a try that was never begun has left a trace")
	}
}

func TestPausingBeforeTheFirstTickDoesNotUseTheRankedTry(t *testing.T) {
	r := switchOn(t, disktest.New(), controls.Keyboard)
	r.choose("Daily", "Play")
	r.key(host.KeyP)
	r.choose("Resume")
	r.playFor(second)
	if r.shows("PRACTICE") {
		t.Error("it has become practice")
	}
}
