package snowfall

import (
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

// world is a game of Snowfall, by any rule set.
type world struct {
	game.Voice
	game.EventLog
	rules *revision
	trial bool // it is one stage, against the clock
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
	progress
	ending int // ticks of it so far

	// No rule reads these.
	camera              camera
	millTurn            game.Angle
	stageAge, bellsRung int
	bestChain           int
	skyNumber           int // of the mountain's
	storm               storm
	effects             fx.Effects
}

func (r *revision) start(options game.Options) game.Game {
	w := &world{rules: r, trial: trialSwitch.Position(options) == 1, state: state{
		Standing: game.Standing{Lives: r.lives + game.MoreLives.Position(options)},
		attempt:  attempt{windDirection: 1},
		rand:     game.Rand(options.Seed),
		storm:    newStorm(&r.storm, options.Seed),
		effects:  fx.Effects{Gravity: game.One / 16},
	}}
	if r.isArena() {
		w.beginArena()
	} else {
		w.beginStage(options.Level)
	}
	return w
}

func (w *world) beginStage(level int) {
	w.Level = level
	w.progress, w.stageAge = progress{}, 0
	w.beginAttempt(w.rules.stages()[level-1])
	if w.mountain != nil {
		w.effects.Clear()
		w.skyNumber = (level - 1) % skies
	}
	w.timeLeft = w.seconds * second
	w.placeStars()
}

// beginAttempt puts the hero and the stage back, but not the stars or the timer.
func (w *world) beginAttempt(s *stage) {
	held, feet := w.held, s.start
	if w.flag > 0 {
		feet = s.flags[w.flag-1]
	}
	if w.rules.course.ownWind && w.windDirection != s.firstWind {
		w.turnWind()
		w.storm.turn()
	}
	w.attempt = newAttempt(w.rules, s, feet, w.windDirection)
	w.held = held // so that a button that is still down is no new press
	w.placeCamera()
}

// buttonsOf gives Up and Down their jobs.
func (w *world) buttonsOf(in game.Input) game.Buttons {
	buttons := in.Turn(0)
	if buttons.Has(game.Up) {
		buttons |= game.Fire
	}
	if w.rules.course.downTurnsWind && isStraightDown(buttons) {
		buttons |= game.Alt
	}
	return buttons
}

// isStraightDown is false of a thumb that has slipped while running.
func isStraightDown(buttons game.Buttons) bool {
	return buttons&(game.Left|game.Right|game.Down) == game.Down
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.ClearEvents()
	w.tick++
	w.effects.Step()
	w.stageAge++
	buttons := w.buttonsOf(in)
	switch {
	case w.ending > 0:
		w.stepEnding(buttons)
	case w.tumbling > 0:
		w.stepOutOfPlay(buttons)
		w.lap++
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
	w.stepCamera()
	w.millTurn += game.Degrees(3 * w.windDirection)
}

func (w *world) outOfPlay() bool { return w.tumbling > 0 || w.cheering > 0 || w.ending > 0 }

// stepOutOfPlay is a tick in which only the wind can be turned.
func (w *world) stepOutOfPlay(buttons game.Buttons) {
	if w.turnsWind(buttons &^ w.held) {
		w.turnWind()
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
	if w.rules.isArena() {
		w.stepArena()
	} else {
		w.stepStars()
	}
	w.stepProgress(result)
	switch {
	case w.isCleared():
		w.clearStage()
	case w.givesUp(buttons):
		w.loseLife("retry")
	case w.rules.course.longestTry > 0 && w.clock >= w.rules.course.longestTry:
		w.effects.Label(w.feet, "TOO COLD", 0, frost)
		w.loseLife("cold")
	case result.hurtBy != "":
		w.loseLife(result.hurtBy)
	}
	if w.rules.pauses.endsAtOnce && (w.cheering > 0 || w.Lives == 0) {
		w.over = true
		w.won = w.cheering > 0
	}
}

func (w *world) timeBonus() int { return w.rules.points.second * game.Seconds(w.timeLeft) }

func (w *world) payBonus(points int, reason string) {
	if points > 0 {
		w.Score += int64(points)
		game.Emit(&w.EventLog, game.Bonus{Outcome: game.Outcome{Points: points}, Reason: reason})
	}
}

func (w *world) clearStage() {
	w.cheering = w.cheerTicks()
	w.keepPrize()
	game.Emit(&w.EventLog, game.LevelCleared{Level: w.Level})
	w.payBonus(w.timeBonus(), "time")
	if w.hut != nil && len(w.starsLeft) == 0 {
		w.payBonus(w.rules.points.allStars, "stars")
	}
	if w.isSummit() {
		w.giveLives(w.rules.course.mountainLives)
	}
	w.Play(cueCleared)
}

func (w *world) cheerTicks() int {
	if w.trial {
		return w.rules.pauses.trialCheerTicks
	}
	return w.rules.pauses.cheerTicks
}

func (w *world) tumbleTicks() int {
	if w.trial {
		return w.rules.pauses.trialTumbleTicks
	}
	return w.rules.pauses.tumbleTicks
}

// loseLife costs a trial only time.
func (w *world) loseLife(cause string) {
	w.tumbling = w.tumbleTicks()
	w.carrying = false
	w.dropChain()
	if w.trial {
		game.Emit(&w.EventLog, Fell{Cause: cause})
		w.restarts = w.flag == 0 || cause == "retry"
	} else {
		w.Lives--
		game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Lives: -1}, Cause: cause})
	}
	w.effects.Sparks(w.feet, 24, 2*game.One, snow)
	w.effects.Shake(12)
	w.PlayAt(cueOuch, w.onScreen(w.feet).X)
}

func (w *world) retryOrLose() {
	w.over = w.Lives == 0 || w.restarts
	if w.over {
		return
	}
	w.beginAttempt(w.stage)
	if len(w.flags) > 0 {
		w.Play(cueRetry)
	}
}

func (w *world) advanceOrWin() {
	switch {
	case w.trial:
		w.over, w.won = true, true
	case w.Level < len(w.rules.stageList):
		w.beginStage(w.Level + 1)
	case w.rules.course.endingPages > 0:
		w.ending = 1
	default:
		w.win()
	}
}

func (w *world) win() {
	w.over, w.won = true, true
	w.payBonus(w.rules.points.life*w.Lives, "lives")
}

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.won) }

// Report implements game.Game.
func (w *world) Report(int) []game.Figure {
	figures := []game.Figure{{Name: "Stars", Value: strconv.Itoa(w.starsTaken)}, {Name: "Seconds", Value: strconv.Itoa(w.tick / second)}}
	if w.prize != nil {
		figures = append(figures, game.Figure{Name: "Bells", Value: strconv.Itoa(w.bellsRung)})
	}
	if w.rules.isArena() {
		figures[1] = game.Figure{Name: "Most in a row", Value: strconv.Itoa(w.bestChain)}
	}
	return figures
}

// Steer implements game.Steerable. Pointing well upwind turns the wind, unless
// the stages have things that it must blow against.
func (w *world) Steer(x, _ int) game.Buttons {
	gap := x - w.onScreen(w.feet).X.Int()
	if gap*w.windDirection < -3*tile && !w.rules.course.ownWind {
		return game.Toward(gap) | game.Alt
	}
	return game.Toward(gap / 5)
}

// SetLives implements game.LifeGiver.
func (w *world) SetLives(_, lives int) { w.Lives = lives }
