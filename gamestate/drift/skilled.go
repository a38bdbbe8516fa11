package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

// tactics is how a pilot of some skill goes about the game.
type tactics struct {
	glanceTicks int        // between its looks round the field
	tapTicks    int        // between its shots
	leadPercent int        // of the right lead on a moving target
	cruise      game.Fixed // the speed that it likes to travel at
	shieldTicks int        // before a crash, at which it raises the shield
	train       int        // loads that it will tow at once
	// It leaves its work to fight whatever is within guard pixels, or while more than crowd enemies are about.
	guard, crowd int
	// haulingRate is the rate at which it sets out for a load, in the score attack.
	haulingRate int
	// plansTrain has it fetch the boat first there, and then fill the train however far that takes it.
	plansTrain bool
}

var tacticsOf = map[skill.Skill]tactics{
	skill.Novice:  {glanceTicks: 24, tapTicks: 20, leadPercent: 40, cruise: game.One * 90 / 100, shieldTicks: 14, train: 1, guard: 70, crowd: 0, haulingRate: 1},
	skill.Regular: {glanceTicks: 15, tapTicks: 14, leadPercent: 85, cruise: game.One * 120 / 100, shieldTicks: 14, train: 2, guard: 55, crowd: 3, haulingRate: 3},
	skill.Expert:  {glanceTicks: 8, tapTicks: 10, leadPercent: 100, cruise: game.One * 140 / 100, shieldTicks: 11, train: 3, guard: 45, crowd: 9, haulingRate: 5, plansTrain: true},
}

// skipper is a pilot that can tow. It looks round now and then, picks what to fear and what to shoot, and
// otherwise gets on with the level's work.
type skipper struct {
	*world
	tactics
	limits skill.Limits
	rand   game.Rand

	glanceIn, tapIn, shieldFor int // ticks

	threats   []threat
	misjudged game.Vec   // how far off it takes every threat to be, until the next glance
	target    int        // a slot; 0 for none
	aimError  int        // in pixels, across the line of fire
	misread   game.Angle // how far off it takes the ship's heading to be
	crowded   bool
	ramming   bool // it means to keep the shield up
}

// SkilledPilot implements skill.Piloted.
func (w *world) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	p := &skipper{world: w, tactics: tacticsOf[s], limits: s.Limits(), rand: game.Rand(seed), threats: make([]threat, 0, poolSize)}
	return skill.Unsteady(p, p.limits, seed)
}

// newSkipper returns the autopilot, which is a regular that sees the present.
func newSkipper(w *world, seed uint64) game.Pilot { return w.SkilledPilot(skill.Regular, seed) }

func (p *skipper) Next() game.Input {
	if p.stories.busy() {
		return game.Press(p.storyButtons())
	}
	if !p.hull().alive() || p.clearedFor > 0 {
		return game.Input{}
	}
	p.glanceIn--
	p.tapIn--
	if p.glanceIn <= 0 {
		p.glance()
	}
	danger := p.soonestCrash()
	switch {
	case p.rules.ram != nil:
		return game.Press(p.charge(danger))
	case p.rules.sling != nil:
		return game.Press(p.shield(danger) | p.fly(danger) | p.slingButton())
	default:
		return game.Press(p.shield(danger) | p.fly(danger))
	}
}

// headingDoubt is the degrees by which a pixel at the ship's nose turns it.
const headingDoubt = 5

func (p *skipper) glance() {
	p.glanceIn = p.rand.Between(p.glanceTicks/2, 3*p.glanceTicks/2)
	hullRadius := p.rules.kinds[tug].radius
	p.misjudged = game.At(p.limits.AimError(&p.rand, hullRadius), p.limits.AimError(&p.rand, hullRadius))
	p.misread = game.Degrees(p.limits.AimError(&p.rand, headingDoubt))
	p.noticeThreats()
	p.pickTarget()
	p.crowded = p.bodies.count(quarry) > p.crowd
}

// fly does the most pressing thing.
func (p *skipper) fly(danger crash) game.Buttons {
	if buttons, busy := p.escape(danger); busy {
		return buttons
	}
	if p.rules.shift != nil {
		return p.workShift()
	}
	if boss := p.bodies.find(bosses); boss != nil {
		return p.fightBoss(boss)
	}
	target := p.targetBody()
	if p.isClose(target) {
		return p.attack(target)
	}
	if gift := p.bodies.find(only(pickup)); gift != nil && p.tow.count == 0 {
		return p.intercept(gift)
	}
	if p.jobsLeft() > 0 && (target == nil || !p.crowded) {
		return p.work()
	}
	if b := p.bodies.find(only(hulk)); b != nil && target == nil {
		return p.swingAnchor(b.at, b.radius)
	}
	return p.attack(target)
}

// gapTo is the way from the ship to a place.
func (p *skipper) gapTo(at game.Vec) game.Vec { return displacement(p.hull().at, at) }

// isClose is true of an enemy that is too near to ignore.
func (p *skipper) isClose(b *body) bool {
	return b != nil && p.gapTo(b.at).Within(b.radius+game.Px(p.guard))
}

// face turns towards a direction, and says how far off that is.
func (p *skipper) face(direction game.Angle) (buttons game.Buttons, degreesOff int) {
	turn := (p.hull().heading + p.misread).To(direction)
	return game.Toward(turn / (2 * p.rules.ship.turnRate / 3)), degreesOf(turn)
}

// push turns so as to gain speed in a direction, and gains it once it is within so many degrees.
func (p *skipper) push(direction game.Angle, tolerance int) game.Buttons {
	recoils := p.rules.gun.recoil > 0
	if recoils {
		direction += game.South
	}
	buttons, degrees := p.face(direction)
	switch {
	case degrees >= tolerance:
		return buttons
	case recoils:
		return buttons | p.tap()
	default:
		return buttons | game.Up
	}
}

// degreesOf is the size of a turn.
func degreesOf(turn int) int { return game.Abs(turn) * 360 >> 16 }
