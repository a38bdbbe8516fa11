package bastion

import (
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
	"upright/render"
)

// world is a game of Bastion.
type world struct {
	game.Voice
	game.EventLog
	rules *revision

	// These are fixed by the Options.
	*terrain
	mapNumber int // from 1
	plan      plan
	questions []game.Question // with their choices shuffled
	fullLife  int

	controlList []control // scratch space
	state
}

// state is all that changes in play. A slice that is added here must be added to copyFrom.
type state struct {
	game.Standing // the lives are the base's, and the level is the map or the wave
	rand          game.Rand
	tick          int
	clock         int // steps of the world
	timeLeft      int // ticks of play; 0 if there is no limit
	over, won     bool
	fellShort     bool // it ended with too few right answers
	coins         int
	kills         int

	campaign
	exam
	panel
	power
	towers  []tower
	enemies []enemy
	flames  []flame

	// These are only seen.
	effects    fx.Effects
	breachedAt int // the tick on which the base was last reached
}

func (r *revision) start(options game.Options) game.Game {
	w := &world{rules: r, terrain: r.terrains()[options.Level-1], mapNumber: options.Level, fullLife: r.lives.on(options.Difficulty)}
	w.state = state{
		Standing: game.Standing{Lives: w.fullLife, Level: options.Level},
		rand:     game.Rand(options.Seed),
		timeLeft: options.Quiz.Seconds * second,
		coins:    r.economy.startingCoins,
		campaign: campaign{restFor: r.waves.firstRestSteps},
		panel:    panel{shopOpen: true, focus: control{shopItem, 0}},
		effects:  fx.Effects{Gravity: game.One / 12},
	}
	if r.levelIsWave {
		w.Level = 1
	}
	for _, q := range r.drawQuestions(options) {
		w.questions = append(w.questions, shuffleChoices(q, &w.rand))
	}
	w.given = slices.Repeat([]int{game.Unanswered}, len(w.questions))
	w.plan = r.newPlan(len(w.questions), options)
	return w
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.ClearEvents()
	w.tick++
	w.handleInput(in)
	if w.paused {
		return
	}
	w.askedFor++
	w.answeredFor = max(w.answeredFor-1, 0)
	w.correctionFor = max(w.correctionFor-1, 0)
	for range w.stepsATick() {
		w.advance()
		if w.over {
			return
		}
	}
	if w.timeLeft > 0 {
		w.timeLeft--
		if w.timeLeft == 0 {
			game.Emit(&w.EventLog, TimeUp{})
			w.finish()
		}
	}
}

func (w *world) stepsATick() int {
	if w.fast {
		return w.rules.input.fastSteps
	}
	return 1
}

// advance is one step of the world.
func (w *world) advance() {
	w.clock++
	w.effects.Step()
	if w.clock%second == 0 && w.rules.points.second > 0 {
		w.payBonus(w.rules.points.second, "survival")
	}
	w.stepTowers()
	w.stepFlames()
	w.stepMeteor()
	w.stepEnemies()
	w.over = w.Lives == 0
	if w.over {
		w.Play(cueGameOver)
	} else {
		w.stepWaves()
	}
}

func (w *world) payBonus(points int, reason string) {
	w.Score += int64(points)
	game.Emit(&w.EventLog, game.Bonus{Outcome: game.Outcome{Points: points}, Reason: reason})
}

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.won) }

// SetLives implements game.LifeGiver.
func (w *world) SetLives(_, lives int) { w.Lives = lives }

// Draw implements game.Game.
func (w *world) Draw(c *render.Canvas, view *game.View) { w.rules.draw(w, c, view) }
