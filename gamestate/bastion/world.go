package bastion

import (
	"cmp"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

const (
	startingCoins = 150

	pointsASecond = 2
	answerPoints  = 100
	winPoints     = 2000
	lifePoints    = 100
)

// world is a game of Bastion.
type world struct {
	game.Voice
	game.Standing // the lives are the base's, and the level is the map
	*terrain
	rand      game.Rand
	tick      int
	clock     int // steps of the world, of which 2x takes two a tick
	timeLeft  int // ticks of play; 0 if there is no limit
	over, won bool
	fullLife  int
	coins     int
	kills     int

	plan
	campaign
	exam
	panel
	towers  []tower
	enemies []enemy
	flames  []flame

	effects  fx.Effects
	struckAt int // the tick on which the base was last reached
}

func newWorld(options game.Options) *world {
	w := &world{
		terrain: terrains()[options.Level-1], rand: game.Rand(options.Seed), coins: startingCoins,
		timeLeft: options.Quiz.Seconds * second, fullLife: game.ByDifficulty(options.Difficulty, 30, 20, 15),
		panel: panel{shopOpen: true, focus: control{shopItem, 0}},
	}
	w.Lives, w.Level, w.effects.Gravity = w.fullLife, options.Level, game.One/12
	questions := options.Quiz.Questions
	if pack, builtIn := rules.BuiltIn(options.Quiz); builtIn {
		questions = game.Draw(pack.Questions, cmp.Or(options.Quiz.Count, game.UsualQuestions), options.Seed)
	}
	w.exam = newExam(questions, &w.rand)
	w.plan = newPlan(len(questions), options)
	w.campaign = campaign{restFor: firstRest}
	return w
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.tick++
	w.operate(in)
	if w.paused {
		return
	}
	w.askedFor++
	w.correctionFor = max(w.correctionFor-1, 0)
	w.advance()
	if w.fast && !w.over {
		w.advance()
	}
	if w.timeLeft > 0 && !w.over {
		w.timeLeft--
		if w.timeLeft == 0 {
			w.win()
		}
	}
}

// advance is one step of the world.
func (w *world) advance() {
	w.clock++
	w.effects.Step()
	if w.clock%second == 0 {
		w.Score += pointsASecond
	}
	w.stepTowers()
	w.stepFlames()
	w.stepEnemies()
	w.over = w.Lives == 0
	if w.over {
		w.Play(cueGameOver)
	} else {
		w.stepWaves()
	}
}

func (w *world) win() {
	w.over, w.won = true, true
	w.Score += int64(winPoints + lifePoints*w.Lives)
	w.Play(cueTriumph)
}
