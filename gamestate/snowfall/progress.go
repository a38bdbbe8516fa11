package snowfall

import "upright/gamestate/game"

// progress is what has been done on a stage, and outlasts a fall.
type progress struct {
	flag     int  // the last that was reached, from 1
	carrying bool // the prize, which is won on landing
	hasPrize bool
	lap      int // ticks, until it is cleared

	givingUpFor int  // ticks
	restarts    bool // the trial is over, and should begin again
}

func (w *world) stepProgress(result stepResult) {
	course := &w.rules.course
	w.lap++
	if result.hurtBy != "" {
		return
	}
	for i, at := range w.flags {
		// A flag counts from above it and not from beneath, and never takes the place of a later one.
		if w.flag < i+1 && w.feet.Y <= at.Y && w.touches(at, course.flagReach) {
			w.flag = i + 1
			w.effects.Sparks(at.Sub(game.At(0, 20)), 10, game.One, frost)
			w.Play(cueFlag)
			game.Emit(&w.EventLog, FlagReached{})
		}
	}
	if w.prizeIsOut() && w.takes(*w.prize) {
		w.carrying = true
		w.effects.Sparks(*w.prize, 16, 2*game.One, gold)
		w.Play(cuePrize)
	}
	if w.grounded {
		w.keepPrize()
	}
}

func (w *world) prizeIsOut() bool { return w.prize != nil && !w.carrying && !w.hasPrize }

func (w *world) keepPrize() {
	if !w.carrying {
		return
	}
	points := w.rules.points.prize
	w.carrying, w.hasPrize = false, true
	w.bellsRung++
	w.Score += int64(points)
	game.Emit(&w.EventLog, PrizeWon{Outcome: game.Outcome{Points: points}})
	w.effects.Label(w.feet.Sub(game.At(0, 16)), "", points, gold)
	w.Play(cuePrizeKept)
	w.giveLives(w.rules.course.prizeLives)
}

func (w *world) giveLives(count int) {
	count = min(count, w.rules.course.mostLives-w.Lives)
	if count > 0 && !w.trial {
		w.Lives += count
		game.Emit(&w.EventLog, game.LifeGained{Outcome: game.Outcome{Lives: count}})
		w.Play(cueExtra)
	}
}

func (a *attempt) atHut() bool { return a.hut != nil && a.touches(*a.hut, a.rules.course.hutReach) }

func (w *world) isCleared() bool {
	return !w.rules.isArena() && (w.atHut() || w.hut == nil && len(w.starsLeft) == 0)
}

// isSummit is true of a mountain's last stage.
func (w *world) isSummit() bool {
	stages := w.rules.course.mountainStages
	return stages > 0 && w.Level%stages == 0
}

// givesUp counts the ticks for which Down and Jump have been held together. That is longer
// than any jump, and longer still in the air, since Down also turns the wind.
func (w *world) givesUp(buttons game.Buttons) bool {
	needed := w.rules.course.giveUpTicks
	if needed == 0 || !isStraightDown(buttons) || !buttons.Has(game.Fire) {
		w.givingUpFor = 0
		return false
	}
	w.givingUpFor++
	return w.givingUpFor >= needed && w.grounded || w.givingUpFor >= 2*needed
}

// stepEnding turns a page when its time is up, or on a press once it has been seen for a second.
func (w *world) stepEnding(buttons game.Buttons) {
	course := &w.rules.course
	pressed := buttons &^ w.held
	w.held = buttons
	w.ending++
	if seen := w.ending % course.pageTicks; pressed.Has(game.Fire) && seen > second {
		w.ending += course.pageTicks - seen
	}
	if w.ending >= course.endingPages*course.pageTicks {
		w.win()
	}
}

// Lap implements game.Racer.
func (w *world) Lap() (ticks int, prize bool) { return w.lap, w.hasPrize }
