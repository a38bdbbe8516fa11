package rapid

import (
	"image"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

// The timing of a halt, in ticks from its start.
const (
	fallTicks    = 26 // the wreck reaches the ground
	liftOffTick  = 40 // the invaders that won begin to leave
	changeTick   = 76 // the next round's place begins to show
	arrivalTick  = 88 // the next grid begins to come down
	lastFirework = 66
)

const (
	recoilTicks = 5
	shardTicks  = 30
)

// show is the state that is only seen and heard. No rule reads it, and no hash covers it.
type show struct {
	clock   int       // ticks since the game began
	rand    game.Rand // apart from the rules' own
	effects fx.Effects
	march   march
	recoil  int // ticks left

	shattered     [24]shattered // a ring, with room for a large group
	nextShattered int

	survivors             uint64 // the invaders that were alive when a life was lost
	roundShots, roundHits int
	placeOffset           int // added to the level, for its scenery
}

// shattered is a dead invader, whose sprite flies apart.
type shattered struct {
	creature int         // an index into creatures
	at       image.Point // its middle
	until    int         // by the show's clock
}

// middle returns the middle of the invader in a cell.
func middle(cell image.Point) image.Point { return cell.Add(image.Pt(pitch/2, invaderHeight/2)) }

func (w *world) stepShow() {
	s := &w.show
	s.clock++
	s.recoil = max(s.recoil-1, 0)
	s.effects.Step()
	switch w.halt {
	case playing:
		w.playMarch()
	case cleared:
		w.celebrate()
	default:
		w.burnWreck()
	}
	if _, _, goesOn := w.nextRound(); w.halt != playing && goesOn && w.ticks == arrivalTick {
		w.voice.Play(soundArrival)
	}
}

// nextRound says who will play what when the halt ends, if anyone will.
func (w *world) nextRound() (player, level int, goesOn bool) {
	other := 1 - w.active
	switch {
	case w.halt == cleared:
		return w.active, w.player().Level + 1, true
	case w.players[other].Lives > 0:
		return other, w.players[other].Level, true
	default:
		return w.active, w.player().Level, w.player().Lives > 0
	}
}

func (w *world) showRound() {
	w.show.effects.Gravity = game.One / 40
	w.show.march = march{}
	w.show.roundShots = 0
	w.show.roundHits = 0
}

func (w *world) showShot() {
	w.show.recoil = recoilTicks
	w.show.roundShots++
	w.voice.PlayAt(soundShot, game.Px(w.cannonX+muzzle))
}

func (w *world) showKill(n int) {
	s := &w.show
	creature := w.grid.creature(n)
	at := middle(w.grid.cell(n))
	s.shattered[s.nextShattered] = shattered{creature: creature, at: at, until: s.clock + shardTicks}
	s.nextShattered = (s.nextShattered + 1) % len(s.shattered)
	s.effects.Burst(game.At(at.X, at.Y), 6, creatures[creature].color)
}

// showWin labels and sounds a kill, or a whole group's at the invader that was struck.
func (w *world) showWin(n, points int) {
	creature := &creatures[w.grid.creature(n)]
	at := middle(w.grid.cell(n))
	w.show.effects.Label(game.At(at.X, at.Y+2), "", points, creature.color.Mix(pearl, 150))
	w.voice.PlayAt(creature.death, game.Px(at.X))
}

func (w *world) showPaint(n int) {
	at := middle(w.grid.cell(n))
	w.show.effects.Ripple(game.At(at.X, at.Y), 10, w.shotColor())
	w.show.effects.Sparks(game.At(at.X, at.Y+3), 5, game.One, w.shotColor())
	w.voice.PlayAt(soundThud, game.Px(at.X))
}

// showCatch sounds a note that rises with the run.
func (w *world) showCatch(at image.Point, points int) {
	w.show.effects.Sparks(game.At(at.X, at.Y), 6, game.One, gemColor)
	w.show.effects.Label(game.At(at.X, at.Y), "", points, gemColor)
	w.voice.PlayAt(soundsOfCatches[min(w.catches, len(soundsOfCatches)-1)], game.Px(at.X))
}

func (w *world) showGemLost(at image.Point) {
	w.show.effects.Sparks(game.At(at.X, at.Y), 5, game.One, slate)
	if w.catches > 0 {
		w.show.effects.Ripple(game.At(at.X, at.Y), 14, coral)
		w.voice.PlayAt(soundThud, game.Px(at.X))
	}
}

func (w *world) showBombDrop() {
	w.show.effects.Ripple(game.At(w.bomb.x+1, w.bomb.y/unit), 7, gold)
	w.voice.PlayAt(soundBomb, game.Px(w.bomb.x+1))
}

func (w *world) showBombLanding() {
	at := game.At(w.bomb.x+1, groundY-2)
	w.show.effects.Burst(at, 4, ember)
	for i := range 5 {
		w.show.effects.Spark(at, game.Degrees(20*i-40).Times(game.One), 20, ember)
	}
	w.voice.PlayAt(soundThud, at.X)
}

// showClear sends a shock wave out from the last kill.
func (w *world) showClear() {
	s := &w.show
	last := s.shattered[(s.nextShattered+len(s.shattered)-1)%len(s.shattered)]
	at := game.At(last.at.X, last.at.Y)
	s.effects.Burst(at, 14, creatures[last.creature].color)
	s.effects.Ripple(at, 60, gold)
	s.effects.Ripple(at, 110, creatures[last.creature].color)
	w.voice.Play(soundCleared)
}

// celebrate sets off fireworks to the left and right in turn, in the colours of the rows.
func (w *world) celebrate() {
	const gap = 11 // ticks
	if w.ticks%gap != 0 || w.ticks > lastFirework {
		return
	}
	s := &w.show
	count := w.ticks / gap
	x := s.rand.Between(28, 100) + count%2*96
	at := game.At(x, s.rand.Between(48, 88))
	color := creatures[count%rows].color
	for i := range 24 {
		s.effects.Spark(at, game.Degrees(15*i).Times(5*game.One/4), 38, color)
	}
	s.effects.Sparks(at, 12, game.One*2/3, gold)
	w.voice.PlayAt(soundFirework, at.X)
}

// showLoss must be called while the grid is still there.
func (w *world) showLoss() {
	s := &w.show
	at := game.At(w.cannonX+muzzle, cannonY+4)
	s.survivors = w.grid.alive
	s.effects.Burst(at, 20, ember)
	s.effects.Sparks(at, 30, 3*game.One, playerColors[w.active])
	s.effects.Ripple(at, 70, coral)
	s.effects.Shake(20)
	w.voice.PlayAt(soundDeath, at.X)
}

// wreckY is the middle of the wreck, which falls to the ground.
func (w *world) wreckY() int {
	const from, to = cannonY + 4, groundY - 4
	age := min(w.ticks, fallTicks)
	return from + (to-from)*age*age/(fallTicks*fallTicks)
}

func (w *world) burnWreck() {
	s := &w.show
	at := game.At(w.cannonX+muzzle, w.wreckY())
	switch {
	case w.ticks == fallTicks:
		s.effects.Burst(at, 12, ember)
		s.effects.Shake(8)
		w.voice.PlayAt(soundCrash, at.X)
	case w.ticks%3 == 0 && w.ticks < changeTick:
		s.effects.Spark(at, game.Degrees(s.rand.Between(-25, 25)).Times(game.One), 26, ember)
	}
}
