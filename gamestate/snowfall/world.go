package snowfall

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

const (
	starPoints    = 10
	secondPoints  = 5
	lifePoints    = 200
	tourLives     = 3
	tumbleTicks   = 80
	cheeringTicks = 5 * second / 2
	starRadius    = 6
)

// world is a game of Snowfall, by either rule set.
type world struct {
	game.Voice
	game.Standing
	climb
	tour      bool
	tick      int
	over, won bool
	timeLeft  int // ticks
	loose     []star
	taken     int
	// At most one of these is counting down, and the hero is then out of play.
	tumbling, cheering int

	storm   storm
	effects fx.Effects
	rand    game.Rand
}

// star is one that has not been taken.
type star struct {
	at     game.Vec
	fall   game.Fixed
	bounce int // percent; 0 once it lies still
}

func newWorld(options game.Options, tour bool) *world {
	w := &world{tour: tour, storm: newStorm(options.Seed), rand: game.Rand(options.Seed)}
	w.blowing, w.Lives, w.Level, w.effects.Gravity = 1, 1, options.Level, game.One/16
	if tour {
		w.Lives = tourLives + game.MoreLives.Position(options)
		w.begin(stages()[options.Level])
	} else {
		w.begin(stages()[0])
	}
	return w
}

func (w *world) begin(s *stage) {
	w.restart(s)
	w.timeLeft, w.loose = s.seconds*second, w.loose[:0]
	for _, at := range s.stars {
		w.loose = append(w.loose, star{at: at})
		if !w.tour {
			w.loose[len(w.loose)-1].bounce = w.rand.Between(50, 70)
		}
	}
}

// restart puts the hero and the stage back, but not the stars, the timer or the wind.
func (w *world) restart(s *stage) {
	held := w.held
	w.climb = newClimb(s, w.blowing)
	w.held = held
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.tick++
	w.effects.Step()
	buttons := in.Turn(0)
	if buttons.Has(game.Up) {
		buttons |= game.Fire
	}
	switch {
	case w.tumbling > 0:
		w.watch(buttons)
		w.tumbling--
		if w.tumbling == 0 && w.Lives > 0 {
			w.restart(w.stage)
		}
		w.over = w.tumbling == 0 && w.Lives == 0
	case w.cheering > 0:
		w.watch(buttons)
		w.cheering--
		if w.cheering == 0 {
			w.moveOn()
		}
	default:
		w.play(buttons)
	}
	w.storm.step()
}

// watch is a tick in which only the wind can be turned.
func (w *world) watch(buttons game.Buttons) {
	if (buttons &^ w.held).Has(game.Alt) {
		w.blowing = -w.blowing
		w.turnStorm()
	}
	w.held = buttons
}

func (w *world) turnStorm() {
	w.storm.turn()
	w.Play(cueWind)
}

func (w *world) play(buttons game.Buttons) {
	w.timeLeft = max(w.timeLeft-1, 0)
	e := w.step(buttons)
	if e.turned {
		w.turnStorm()
	}
	if e.jumped {
		w.Play(cueJump)
	}
	if e.landed {
		w.effects.Sparks(w.feet, 6, game.One, snow)
		w.Play(cueLand)
	}
	if e.cracked {
		w.Play(cueCrack)
	}
	w.stepStars()
	switch {
	case len(w.loose) == 0:
		w.cheering = cheeringTicks
		w.Score += int64(w.bonus())
		w.Play(cueCleared)
	case e.hurt:
		w.Lives, w.tumbling = w.Lives-1, tumbleTicks
		w.effects.Sparks(w.feet, 24, 2*game.One, snow)
		w.effects.Shake(12)
		w.Play(cueOuch)
	}
	// On the single screen, either ends the game there and then.
	if !w.tour && w.cheering+w.tumbling > 0 {
		w.over, w.won = true, w.cheering > 0
	}
}

func (w *world) bonus() int { return secondPoints * game.Seconds(w.timeLeft) }

func (w *world) moveOn() {
	if w.Level < tourLength {
		w.Level++
		w.begin(stages()[w.Level])
		return
	}
	w.over, w.won = true, true
	w.Score += int64(lifePoints * w.Lives)
}

func (w *world) stepStars() {
	kept := w.loose[:0]
	for _, s := range w.loose {
		w.drop(&s)
		if !w.takes(s.at) {
			kept = append(kept, s)
			continue
		}
		w.Score, w.taken = w.Score+starPoints, w.taken+1
		w.effects.Sparks(s.at, 10, 3*game.One/2, gold)
		w.effects.Label(s.at, "", starPoints, gold)
		w.Play(cuePop)
	}
	w.loose = kept
}

func (w *world) drop(s *star) {
	if s.bounce == 0 {
		return
	}
	bottom := s.at.Y + game.Px(starRadius)
	s.fall += gravity * 3 / 4
	s.at.Y += s.fall
	if line := floorToTile(bottom + s.fall); s.fall > 0 && bottom <= line && bearing(w.at(tileOf(s.at.X), tileOf(line))) {
		s.at.Y, s.fall = line-game.Px(starRadius), -s.fall.Part(s.bounce, 100)
		if s.fall > -game.One*3/4 {
			s.bounce = 0
		}
	}
}
