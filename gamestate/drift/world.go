package drift

import (
	"strconv"

	"upright/gamestate/game"
	"upright/gamestate/game/fx"
)

// world is a game of Drift.
type world struct {
	game.Voice
	game.EventLog
	rules      *revision
	difficulty game.Difficulty
	grid       grid // scratch space
	state
}

// state is all that changes in play. It is a plain value, so a snapshot is a copy.
type state struct {
	game.Standing
	tick      int
	rand      game.Rand
	held      game.Buttons // on the last tick
	over, won bool

	bodies  pool
	ship    ship
	boss    boss
	stories storyPlayer

	fixtures fixtureList
	loads    [mostLoads]load
	tow      tow
	layout   layout
	shift    shift

	wave        int  // from 0
	waveClock   int  // ticks of it
	straysSent  int  // in it
	clock       int  // ticks of this level
	timeLeft    int  // ticks
	clearedFor  int  // ticks since the last enemy died
	kills       int  // on this level
	hurt        bool // a ship has been lost on it
	fired, hits int

	// These are only seen or heard.
	timeBonus int
	delivered int
	radio     radio
	beatIn    int // ticks until the next heartbeat
	beats     int
	effects   fx.Effects
}

func (r *revision) start(options game.Options) game.Game {
	w := &world{rules: r, difficulty: options.Difficulty}
	w.rand = game.Rand(options.Seed)
	w.bodies.used = 1
	w.Lives = r.lives.on(options.Difficulty) + game.MoreLives.Position(options)
	w.ship.upgrades = r.campaign.chapters[r.campaign.chapterOf(options.Level)].upgrades
	w.launchShip()
	if options.Level == 1 {
		w.queueStory(storyID{topic: prologue})
	}
	w.beginLevel(options.Level)
	w.stories.lockedFor = 0 // nobody is firing yet
	return w
}

// Step implements game.Game.
func (w *world) Step(in game.Input) {
	w.Hush()
	w.ClearEvents()
	w.tick++
	buttons := in.Turn(0)
	pressed := buttons &^ w.held
	w.held = buttons
	if w.stories.busy() {
		w.stepStory(pressed)
		return
	}
	w.effects.Step()
	w.clock++
	w.stepRadio()
	w.stepFixtures()
	w.stepShip(buttons, pressed)
	w.stepTow()
	w.moveBodies()
	for _, c := range w.grid.find(w.bodies.all()) {
		w.resolve(&w.bodies.slots[c.ours], &w.bodies.slots[c.theirs])
	}
	w.stepLoads()
	w.bodies.sweep()
	w.stepProgress()
}

func (w *world) moveBodies() {
	for i := range w.bodies.all() {
		b := &w.bodies.slots[i]
		if !b.alive() {
			continue
		}
		b.age++
		w.arrive(b)
		w.steerBody(b)
		w.carry(b)
		b.at = wrap(b.at.Add(b.motion))
		w.meetFixtures(b)
	}
}

// resolve settles one contact, unless an earlier one has used up either body.
func (w *world) resolve(ours, theirs *body) {
	switch {
	case ours.dead || theirs.dead || theirs.arrivesIn > 0:
	case ours.kind == tug && theirs.kind == pickup:
		theirs.dead = true
		w.collect(theirs.gift)
	case ours.kind == tug:
		w.collide(theirs)
	case w.glances(ours, theirs):
		w.ricochet(ours, theirs.at)
	case theirs.kind.in(enemies):
		ours.dead = true
		w.hits++
		w.shift.rate.misses = 0
		w.effects.Sparks(ours.at, 3, 3*game.One/2, amber)
		w.strike(theirs, w.rules.gun.damage, ByShot)
		if ours.banked && theirs.dead {
			game.Emit(&w.EventLog, ShotBanked{})
		}
	}
}

// Status implements game.Game.
func (w *world) Status() game.Status { return w.Alone(w.over, w.over && w.won) }

// Report implements game.Game.
func (w *world) Report(int) []game.Figure {
	var figures []game.Figure
	if w.rules.hasGun() {
		figures = game.Marksmanship(w.fired, w.hits)
	}
	if w.delivered > 0 {
		figures = append(figures, game.Figure{Name: "Loads docked", Value: strconv.Itoa(w.delivered)})
	}
	return figures
}

// SetLives implements game.LifeGiver.
func (w *world) SetLives(_, lives int) { w.Lives = lives }
