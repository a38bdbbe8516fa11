package rapid

import (
	"image"
	"math/bits"

	"upright/gamestate/game"
	"upright/render"
)

const (
	startingLives = 3

	cannonY      = 216
	cannonMinX   = 2
	cannonMaxX   = 205
	cannonStartX = 104
	cannonSpeed  = 2
	muzzle       = 8

	maxShots   = 3
	shotSpeed  = 5 // less than a shot and an invader are high together, so none is skipped
	shotHeight = 4
	shotTop    = 32
	groundY    = 239

	haltTicks = 2 * game.TicksPerSecond
)

var (
	cueShot    = game.Cue{Name: "shot", Priority: game.Routine}
	cueHit     = game.Cue{Name: "hit", Priority: game.Routine}
	cueDeath   = game.Cue{Name: "death", Priority: game.Vital, Jolt: true}
	cueCleared = game.Cue{Name: "cleared", Priority: game.Vital}
	marchNotes = [...]game.Cue{{Name: "march1"}, {Name: "march2"}, {Name: "march3"}, {Name: "march4"}}
)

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

type shot struct {
	flying bool
	x, y   int
}

type bomb struct {
	falling bool
	kind    int // only its look
	x       int
	y       int // in units
	wait    int // ticks until the next one
}

// world is a game under these rules.
type world struct {
	players     [game.MaxPlayers]player
	playerCount int
	active      int
	difficulty  game.Difficulty
	rand        game.Rand
	over        bool
	fireHeld    bool

	round
	effects effects
	cues    []game.Cue
}

// round is all that starts afresh with each level and each life.
type round struct {
	pace    pace
	grid    grid
	cannonX int
	shots   [maxShots]shot
	bomb    bomb
	halt    halt
	ticks   int // since the round or its halt began
}

func newWorld(options game.Options) *world {
	w := &world{
		playerCount: options.Players, difficulty: options.Difficulty, rand: game.Rand(options.Seed),
		cues: make([]game.Cue, 0, 8),
	}
	for i := range w.playerCount {
		w.players[i].Standing = game.Standing{Lives: startingLives, Level: options.Level}
	}
	w.startRound()
	return w
}

func (w *world) player() *player { return &w.players[w.active] }

func (w *world) startRound() {
	pace := paceOf(w.player().Level, w.difficulty)
	// The first bomb waits a second, so that nobody is hit before they have looked.
	w.round = round{pace: pace, grid: newGrid(), cannonX: cannonStartX, bomb: bomb{wait: game.TicksPerSecond}}
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	buttons := in.Turn(w.active)
	pressedFire := buttons.Has(game.Fire) && !w.fireHeld
	w.fireHeld = buttons.Has(game.Fire)
	w.cues = w.cues[:0]
	w.effects.age()
	w.ticks++
	if w.halt != playing {
		if w.ticks == haltTicks {
			w.endHalt()
		}
		return
	}

	w.moveCannon(buttons)
	w.marchGrid()
	w.moveShots()
	if pressedFire {
		w.fire()
	}
	if w.grid.alive == 0 {
		w.stop(cleared)
		return
	}
	w.moveBomb()
	_, touched := w.grid.touching(w.cannonBox())
	switch {
	case w.bomb.falling && w.bombBox().Overlaps(w.cannonBox()):
		w.stop(shotDown)
	case touched:
		w.stop(rammed)
	case w.grid.lowestEdge() >= bottom:
		w.stop(overrun)
	}
}

func (w *world) moveCannon(buttons game.Buttons) {
	if buttons.Has(game.Right) {
		w.cannonX = min(w.cannonX+cannonSpeed, cannonMaxX)
	} else if buttons.Has(game.Left) {
		w.cannonX = max(w.cannonX-cannonSpeed, cannonMinX)
	}
}

// cannonBox is a little kinder than the sprite.
func (w *world) cannonBox() image.Rectangle { return render.Rect(w.cannonX+3, cannonY+2, 11, 6) }

func (w *world) bombBox() image.Rectangle { return render.Rect(w.bomb.x, w.bomb.y/unit, 3, 7) }

func (w *world) marchGrid() {
	before := w.grid.travelled / stepLength
	w.grid.march(w.grid.speed(w.pace))
	if step := w.grid.travelled / stepLength; step != before {
		w.cues = append(w.cues, marchNotes[step%len(marchNotes)])
	}
}

func (w *world) fire() {
	for i := range w.shots {
		if !w.shots[i].flying {
			w.shots[i] = shot{flying: true, x: w.cannonX + muzzle, y: cannonY - shotHeight}
			w.player().shots++
			w.cues = append(w.cues, cueShot)
			return
		}
	}
}

func (w *world) moveShots() {
	for i := range w.shots {
		s := &w.shots[i]
		if !s.flying {
			continue
		}
		s.y -= shotSpeed
		if n, hit := w.grid.touching(render.Rect(s.x, s.y, 1, shotHeight)); hit {
			w.kill(n)
			*s = shot{}
		} else if s.y < shotTop {
			*s = shot{}
		}
	}
}

func (w *world) kill(n int) {
	w.grid.alive &^= 1 << n
	w.player().Score += worth(w.player().Level)
	w.player().hits++
	w.effects.add(invaderBurst, w.grid.cell(n))
	w.cues = append(w.cues, cueHit)
}

func (w *world) moveBomb() {
	b := &w.bomb
	switch {
	case b.falling:
		b.y += w.pace.bombSpeed
		if w.bombBox().Max.Y >= groundY {
			w.effects.add(bombBurst, image.Pt(b.x-2, groundY-8))
			*b = bomb{wait: w.rand.Between(w.pace.bombWait/4, w.pace.bombWait)}
		}
	case b.wait > 0:
		b.wait--
	default:
		// Any occupied column is as likely as another.
		occupied := w.grid.occupied()
		for range w.rand.Below(bits.OnesCount64(occupied)) {
			occupied &= occupied - 1
		}
		cell := w.grid.cell(w.grid.lowest(bits.TrailingZeros64(occupied)))
		*b = bomb{falling: true, kind: w.rand.Below(len(bombNames)), x: cell.X + 7, y: (cell.Y + invaderHeight) * unit}
	}
}

// stop halts play and empties the field.
func (w *world) stop(reason halt) {
	w.halt, w.ticks = reason, 0
	w.grid.alive, w.shots, w.bomb = 0, [maxShots]shot{}, bomb{}
	if reason == cleared {
		w.cues = append(w.cues, cueCleared)
		return
	}
	w.player().Lives--
	w.effects = effects{}
	w.cues = append(w.cues, cueDeath)
}

func (w *world) endHalt() {
	switch other := 1 - w.active; {
	case w.halt == cleared:
		w.player().Level++
	case w.players[other].Lives > 0:
		w.active = other
	case w.player().Lives == 0:
		w.over = true
		return
	}
	w.startRound()
}
