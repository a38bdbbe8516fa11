package rapid

import "upright/gamestate/game"

// halt is why play has stopped for a message.
type halt int

const (
	playing halt = iota
	cleared
	shotDown
	rammed
	overrun
)

type player struct {
	game.Standing
	shots, hits int // for the report
}

// world is a game under these rules.
type world struct {
	game.EventLog
	cues  []game.Cue // that `sim` prints
	voice game.Voice // what is heard
	rules *revision

	// These are fixed for the whole game.
	playerCount int
	difficulty  int // an index into game.Difficulties

	state
}

// state is all that changes in play. It is a plain value, so a snapshot is a copy.
type state struct {
	players  [game.MaxPlayers]player
	active   int
	rand     game.Rand
	over     bool
	fireHeld bool
	dealt    grid // for the next round, so that it can be seen to arrive
	catches  int  // of gems, since one or a life was lost
	color    int  // of the cannon's paint
	round
	show show
}

// round is all that starts afresh with each level and each life.
type round struct {
	pace    pace
	grid    grid
	cannonX int
	shots   [maxShots]shot
	bomb    bomb
	gems    [invaders]gem // by the invader that dropped each
	halt    halt
	ticks   int // since the round or its halt began
}

func newWorld(rules *revision, options game.Options) *world {
	w := &world{
		rules:       rules,
		playerCount: options.Players,
		difficulty:  game.ByDifficulty(options.Difficulty, 0, 1, 2),
		state:       state{rand: game.Rand(options.Seed)},
	}
	for i := range w.playerCount {
		w.players[i].Standing = game.Standing{Lives: rules.lives, Level: options.Level}
	}
	w.dealt = w.dealGrid()
	if rules.timed {
		w.show.placeOffset = int(options.Seed % uint64(len(tour)))
	}
	w.startRound()
	return w
}

func (w *world) player() *player { return &w.players[w.active] }

// points are an invader's on this level, before any multiplier.
func (w *world) points() int { return w.rules.points.at(w.player().Level) }

func (w *world) startRound() {
	w.round = round{
		pace:    w.rules.curve.at(w.player().Level, w.difficulty),
		grid:    w.comingGrid(),
		cannonX: w.rules.cannon.startX,
		bomb:    bomb{wait: w.rules.bomb.firstWaitTicks},
	}
	w.showRound()
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.cues = w.cues[:0]
	w.voice.Hush()
	w.ClearEvents()
	buttons := in.Turn(w.active)
	pressedFire := buttons.Has(game.Fire) && !w.fireHeld
	w.fireHeld = buttons.Has(game.Fire)
	w.ticks++
	w.stepShow()
	if w.halt != playing {
		if w.ticks == w.rules.haltTicks {
			w.endHalt()
		}
		return
	}

	w.moveCannon(buttons)
	w.marchGrid()
	w.moveShots()
	w.moveGems()
	if pressedFire {
		w.fire()
	}
	if w.grid.alive == 0 {
		w.clearLevel()
		return
	}
	w.moveBomb()
	_, touched := w.invaderIn(w.cannonBox())
	switch {
	case w.bomb.falling && w.bombBox().Overlaps(w.cannonBox()):
		w.loseLife(shotDown)
	case touched:
		w.loseLife(rammed)
	case w.grid.lowestEdge() >= w.rules.grid.landingY:
		w.loseLife(overrun)
	}
}

func (w *world) clearLevel() {
	w.showClear()
	w.beginHalt(cleared)
	w.play(cueCleared)
	game.Emit(&w.EventLog, game.LevelCleared{Outcome: w.outcome(), Level: w.player().Level})
}

func (w *world) loseLife(reason halt) {
	w.showLoss()
	w.beginHalt(reason)
	w.player().Lives--
	w.catches = 0
	w.play(cueDeath)
	game.Emit(&w.EventLog, game.LifeLost{Outcome: game.Outcome{Player: w.active, Lives: -1}, Cause: lossCauses[reason]})
}

// beginHalt stops play and empties the field.
func (w *world) beginHalt(reason halt) {
	w.dealt = w.grid
	if reason != shotDown || !w.rules.grid.outlastsBomb {
		w.dealt = w.dealGrid()
	}
	w.halt = reason
	w.ticks = 0
	w.grid.alive = 0
	w.shots = [maxShots]shot{}
	w.bomb = bomb{}
	w.gems = [invaders]gem{}
}

// endHalt starts the next level, the other player's turn or the next life, or ends the game.
func (w *world) endHalt() {
	other := 1 - w.active
	switch {
	case w.halt == cleared:
		w.player().Level++
	case w.players[other].Lives > 0:
		w.active = other
		game.Emit(&w.EventLog, TurnChanged{w.outcome()})
	case w.player().Lives == 0:
		w.over = true
		return
	}
	w.startRound()
}

// SetLives implements game.LifeGiver.
func (w *world) SetLives(player, lives int) { w.players[player].Lives = lives }
