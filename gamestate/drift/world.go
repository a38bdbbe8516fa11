package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

const (
	clearedTicks = 3 * second
	warningTime  = 10 // seconds
	clearing     = 85 // pixels round the ship, in which no enemy starts
)

// world is a game of Drift.
type world struct {
	game.Voice
	game.Standing
	difficulty game.Difficulty
	tick       int
	rand       game.Rand
	held       game.Buttons // on the last tick
	over, won  bool

	bodies pool
	grid   grid
	ship   ship
	boss   boss
	teller teller

	clock       int // ticks of this level
	timeLeft    int // ticks
	clearedFor  int // ticks since the last enemy died
	timeBonus   int
	kills       int // on this level
	beatIn      int
	beats       int
	fired, hits int

	effects fx.Effects
}

func newWorld(options game.Options) *world {
	w := &world{difficulty: options.Difficulty, rand: game.Rand(options.Seed), bodies: pool{used: 1}}
	w.Lives = game.ByDifficulty(options.Difficulty, 5, 3, 2) + game.MoreLives.Position(options)
	// A later start has the gifts that a careful pilot would have kept.
	chapter := (options.Level - 1) / chapterLength
	w.ship.upgrades = upgrades{bullets: min(chapter, 2), speed: min(chapter, 1), turning: min(chapter, 1)}
	w.launch()
	if options.Level == 1 {
		w.teller.tell(opening)
	}
	w.beginLevel(options.Level)
	w.teller.deafFor = 0 // nobody is firing yet
	return w
}

func (w *world) level() *level { return &levels[w.Level-1] }

// pace scales an enemy's speed, in percent.
func (w *world) pace() int { return game.ByDifficulty(w.difficulty, 80, 100, 120) + 2*w.Level }

func (w *world) beginLevel(number int) {
	w.Level, w.clock, w.clearedFor, w.kills = number, 0, 0, 0
	l := w.level()
	w.timeLeft = l.seconds * game.ByDifficulty(w.difficulty, 13, 10, 9) / 10 * second
	w.ship.battery = min(w.ship.battery+fullBattery/4, fullBattery)
	w.ship.grace = max(w.ship.grace, 2*second)

	total, placed := 0, 0
	for _, count := range l.counts() {
		total += count
	}
	for k, count := range l.counts() {
		for range count {
			around := game.Degrees(360 * placed / total)
			placed++
			if l.ring {
				w.spawn(kind(k), big, w.hull().at.Add(around.Times(game.Px(clearing+15))), around+game.East)
			} else {
				w.spawn(kind(k), big, w.farPlace(), w.rand.Angle())
			}
		}
	}
	if l.saucer > 0 {
		w.teller.introduce(enemyNotes[saucer])
	}
	if number == len(levels) {
		w.summonBoss()
	}
}

// farPlace picks somewhere well away from the ship.
func (w *world) farPlace() game.Vec {
	for {
		if at := game.At(w.rand.Below(width), w.rand.Below(height)); !way(at, w.hull().at).Within(game.Px(clearing)) {
			return at
		}
	}
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.tick++
	buttons := in.Turn(0)
	pressed := buttons &^ w.held
	w.held = buttons
	if w.teller.busy() {
		w.listen(pressed)
		return
	}
	w.effects.Step()
	w.clock++
	w.fly(buttons, pressed)
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.alive() {
			b.age++
			w.steer(b)
			b.at = wrap(b.at.Add(b.motion))
		}
	}
	for _, c := range w.grid.find(w.bodies.all()) {
		w.resolve(&w.bodies.slots[c.ours], &w.bodies.slots[c.theirs])
	}
	w.bodies.sweep()
	if w.bodies.count(rubble, magpie) > 0 {
		w.runClock()
	} else if w.Lives > 0 {
		w.finishLevel()
	}
}

// listen is a tick of a scene or dialog, during which the field stands still.
func (w *world) listen(pressed game.Buttons) {
	if cue, sounds := w.teller.step(pressed); sounds {
		w.Play(cue)
	}
	if !w.teller.busy() {
		w.over = w.won
		w.ship.grace = max(w.ship.grace, second) // time to find the ship again
		w.ship.shieldLocked = pressed.Has(game.Alt)
	}
}

func (w *world) runClock() {
	if w.timeLeft > 0 {
		w.timeLeft--
		if w.timeLeft == 0 {
			w.spawn(platform, big, w.hull().at.Add(middle), 0)
			w.Play(cueAlarm)
		} else if w.timeLeft <= warningTime*second && w.timeLeft%second == 0 {
			w.Play(cueTick)
		}
	}
	// The saucer stops calling when time is up, so nobody can stay and harvest it.
	if every := w.level().saucer * second; every > 0 && w.timeLeft > 0 && w.clock%every == 0 && w.bodies.count(saucer, saucer) == 0 {
		w.spawn(saucer, big, w.farPlace(), w.rand.Angle())
	}
	// The heartbeat quickens with the time, whatever is left to shoot.
	w.beatIn--
	if w.beatIn <= 0 && w.Level < len(levels) {
		w.beatIn, w.beats = max(48-w.clock/96, 14), w.beats+1
		w.Play(cueBeats[w.beats%2])
	}
}

func (w *world) finishLevel() {
	w.clearedFor++
	if w.clearedFor == 1 {
		w.timeBonus = game.Seconds(w.timeLeft) * w.Level
		w.Score += int64(w.timeBonus)
		w.Play(cueCleared)
		for i := range w.bodies.all() {
			if b := &w.bodies.slots[i]; b.kind.isEnemy() || b.kind == bolt {
				w.effects.Ripple(b.at, 4+b.radius.Int(), ice)
				*b = body{}
			}
		}
	}
	if w.clearedFor < clearedTicks || !w.hull().alive() {
		return
	}
	if w.Level%chapterLength == 0 {
		w.teller.tell(chapterEnds[w.Level/chapterLength-1])
	}
	w.won = w.Level == len(levels)
	if !w.won {
		w.beginLevel(w.Level + 1)
	}
}

// resolve settles one contact, unless an earlier one has used up either body.
func (w *world) resolve(ours, theirs *body) {
	switch {
	case ours.dead || theirs.dead || theirs.arriving():
	case ours.kind == tug && theirs.kind == pickup:
		theirs.dead = true
		w.collect(theirs.gift)
	case ours.kind == tug:
		w.collide(theirs)
	case theirs.kind.isEnemy():
		ours.dead = true
		w.hits++
		w.effects.Sparks(ours.at, 3, 3*game.One/2, amber)
		w.strike(theirs, 1)
	}
}
