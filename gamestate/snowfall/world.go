package snowfall

import (
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

// world is a game of Snowfall, by either rule set.
type world struct {
	game.Voice
	game.EventLog
	rules *revision
	state
}

// state is all that changes in play. A slice that is added here must be added to copyFrom.
type state struct {
	game.Standing
	attempt
	rand       game.Rand
	tick       int
	over, won  bool
	timeLeft   int // ticks
	starsLeft  []star
	starsTaken int // in the whole game
	// At most one of these is counting down, and the hero is then out of play.
	tumbling, cheering int

	// No rule reads these.
	storm   storm
	effects fx.Effects
}

func (r *revision) start(options game.Options) game.Game {
	w := &world{rules: r, state: state{
		Standing: game.Standing{Lives: r.lives + game.MoreLives.Position(options)},
		attempt:  attempt{windDirection: 1},
		rand:     game.Rand(options.Seed),
		storm:    newStorm(&r.storm, options.Seed),
		effects:  fx.Effects{Gravity: game.One / 16},
	}}
	w.beginStage(options.Level)
	return w
}

func (w *world) beginStage(level int) {
	w.Level = level
	w.beginAttempt(w.rules.stages()[level-1])
	w.timeLeft = w.seconds * second
	w.placeStars()
}

// beginAttempt puts the hero and the stage back, but not the stars, the timer or the wind.
func (w *world) beginAttempt(s *stage) {
	held := w.held // so that a button that is still down is no new press
	w.attempt = newAttempt(w.rules, s, w.windDirection)
	w.held = held
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.ClearEvents()
	w.tick++
	w.effects.Step()
	buttons := in.Turn(0)
	if buttons.Has(game.Up) {
		buttons |= game.Fire
	}
	switch {
	case w.tumbling > 0:
		w.stepOutOfPlay(buttons)
		w.tumbling--
		if w.tumbling == 0 {
			w.retryOrLose()
		}
	case w.cheering > 0:
		w.stepOutOfPlay(buttons)
		w.cheering--
		if w.cheering == 0 {
			w.advanceOrWin()
		}
	default:
		w.stepInPlay(buttons)
	}
	w.storm.step()
}

func (w *world) outOfPlay() bool { return w.tumbling > 0 || w.cheering > 0 }

// stepOutOfPlay is a tick in which only the wind can be turned.
func (w *world) stepOutOfPlay(buttons game.Buttons) {
	if (buttons &^ w.held).Has(game.Alt) {
		w.windDirection = -w.windDirection
		w.announceWind(false)
	}
	w.held = buttons
}

func (w *world) stepInPlay(buttons game.Buttons) {
	if w.timeLeft == 1 {
		game.Emit(&w.EventLog, TimeUp{})
	}
	w.timeLeft = max(w.timeLeft-1, 0)
	result := w.step(buttons)
	w.announce(result)
	w.stepStars()
	switch {
	case len(w.starsLeft) == 0:
		w.clearStage()
	case result.hurtBy != "":
		w.loseLife(result.hurtBy)
	}
	if w.rules.pauses.endsAtOnce && (w.cheering > 0 || w.Lives == 0) {
		w.over = true
		w.won = w.cheering > 0
	}
}

// announce gives the hero's moves their sounds, effects and events.
func (w *world) announce(result stepResult) {
	if result.turnedWind {
		w.announceWind(result.wasInAir)
	}
	if result.jumped {
		w.PlayAt(cueJump, w.feet.X)
		game.Emit(&w.EventLog, Jumped{OffLedge: result.wasInAir})
	}
	if result.landed {
		w.effects.Sparks(w.feet, 6, game.One, snow)
		w.PlayAt(cueLand, w.feet.X)
		game.Emit(&w.EventLog, Landed{OnIce: w.icy, OnLift: w.riding > 0})
	}
	if result.cracked {
		w.PlayAt(cueCrack, w.feet.X)
		game.Emit(&w.EventLog, LedgeCracked{})
	}
}

func (w *world) announceWind(inAir bool) {
	w.storm.turn()
	w.Play(cueWind)
	game.Emit(&w.EventLog, WindTurned{Direction: w.windDirection, InAir: inAir})
}

func (w *world) timeBonus() int { return w.rules.points.second * game.Seconds(w.timeLeft) }

func (w *world) payBonus(points int, reason string) {
	if points > 0 {
		w.Score += int64(points)
		game.Emit(&w.EventLog, game.Bonus{Outcome: game.Outcome{Points: points}, Reason: reason})
	}
}

func (w *world) clearStage() {
	w.cheering = w.rules.pauses.cheerTicks
	game.Emit(&w.EventLog, game.LevelCleared{Level: w.Level})
	w.payBonus(w.timeBonus(), "time")
	w.Play(cueCleared)
}

func (w *world) loseLife(cause string) {
	w.Lives--
	w.tumbling = w.rules.pauses.tumbleTicks
	game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: cause})
	w.effects.Sparks(w.feet, 24, 2*game.One, snow)
	w.effects.Shake(12)
	w.PlayAt(cueOuch, w.feet.X)
}

func (w *world) retryOrLose() {
	w.over = w.Lives == 0
	if !w.over {
		w.beginAttempt(w.stage)
	}
}

func (w *world) advanceOrWin() {
	if w.Level < len(w.rules.stageList) {
		w.beginStage(w.Level + 1)
		return
	}
	w.over, w.won = true, true
	w.payBonus(w.rules.points.life*w.Lives, "lives")
}

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.won) }

// Report implements game.Game.
func (w *world) Report(int) []game.Figure {
	return []game.Figure{{Name: "Stars", Value: strconv.Itoa(w.starsTaken)}, {Name: "Seconds", Value: strconv.Itoa(w.tick / second)}}
}

// Steer implements game.Steerable. Pointing well upwind turns the wind.
func (w *world) Steer(x, _ int) game.Buttons {
	gap := x - w.feet.X.Int()
	if gap*w.windDirection < -3*tile {
		return game.Toward(gap) | game.Alt
	}
	return game.Toward(gap / 5)
}

// SetLives implements game.LifeGiver.
func (w *world) SetLives(_, lives int) { w.Lives = lives }
