package snowfall

import (
	"strings"

	"upright/gamestate/game"
)

// announce gives the hero's moves their sounds, effects and events.
func (w *world) announce(result stepResult) {
	if result.turnedWind {
		w.announceWind(result.wasInAir)
	}
	w.announceWorks(result)
	if result.jumped {
		w.PlayAt(cueJump, w.onScreen(w.feet).X)
		game.Emit(&w.EventLog, Jumped{OffLedge: result.wasInAir})
	}
	if result.landed {
		w.effects.Sparks(w.feet, 6, game.One, snow)
		w.PlayAt(cueLand, w.onScreen(w.feet).X)
		game.Emit(&w.EventLog, Landed{OnIce: w.icy, OnLift: w.riding > 0, On: deckNames[w.aboard.kind]})
	}
	if result.cracked {
		w.PlayAt(cueCrack, w.onScreen(w.feet).X)
		game.Emit(&w.EventLog, LedgeCracked{})
	}
}

func (w *world) announceWind(inAir bool) {
	w.storm.turn()
	w.Play(cueWind)
	if w.flapsAreInView() {
		w.Play(cueFlap)
	}
	game.Emit(&w.EventLog, WindTurned{Direction: w.windDirection, InAir: inAir})
}

var deckNames = [...]string{onSail: "sail", onDrift: "drift", onBalloon: "balloon"}

func (w *world) announceWorks(result stepResult) {
	if result.rivalTurned {
		w.storm.turn()
		w.Play(cueWind)
		game.Emit(&w.EventLog, WindTurned{Direction: w.windDirection, InAir: result.wasInAir, ByRival: true})
	}
	if w.rivalTicks > 0 && w.ticksUntilRival() == w.rules.works.breathTicks {
		w.Play(cueBreath)
	}
	if result.stopped {
		w.Play(cueBump)
	}
	if result.launched {
		w.Play(cueBalloon)
	}
	if result.burst {
		w.effects.Burst(w.balloon.at.Sub(game.At(0, 36)), 14, berry)
		w.Play(cueBurst)
		game.Emit(&w.EventLog, BalloonBurst{})
	}
}

func (w *world) ticksUntilRival() int { return w.rivalTicks - w.clock%w.rivalTicks }

// flapsAreInView goes by the hero's place and not the camera's, since `sim` prints the sound.
func (w *world) flapsAreInView() bool {
	const reach = 10 // tiles
	column, row := tileOf(w.feet.X), tileOf(w.feet.Y)
	for _, line := range w.tiles[min(max(row-reach, 0), w.rows):min(row+reach, w.rows)] {
		if strings.ContainsAny(line[max(column-reach, 0):min(column+reach, w.columns)], "<>") {
			return true
		}
	}
	return false
}
