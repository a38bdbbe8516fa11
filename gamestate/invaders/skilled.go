package invaders

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

const (
	fireWithin = 2  // pixels from its aim at which a pilot fires; the last invader steps 3
	paradeWalk = 30 // pixels that even a novice goes for a saucer, when they never stop
	searchStep = 4  // ticks or pixels between the chances that a pilot considers
)

// tactics is what a player knows of the game. What their eyes and hands can do is in skill.Limits.
type tactics struct {
	leadPercent int // of the right lead on a moving target
	clearance   int // pixels that it likes to leave between the cannon and a bomb

	readsShields bool // it fires past shields, and trusts them to stop bombs
	shapesRack   bool // it trims the edge columns, and takes the lowest row when the rack is low
	ambushes     bool // it waits where a target will pass, rather than chase it
	keepsClear   bool // of invaders so low that their bombs could not be dodged
	usesDeathRow bool // it knows that the very lowest cannot hurt it (A44), and waits for that

	saucerWalk  int  // pixels that it will go for a shot at the saucer, or 0 if it ignores it
	countsShots bool // for the best saucer (A34), and spares enough invaders for it to come (A32)
	hurries     bool // it neither spares them nor fires at the sky
}

// againstTheClock is what the same player does in a timed game, where waiting has a price.
func (t tactics) againstTheClock(rules *revision) tactics {
	t.hurries = !rules.chain.byBestSaucers
	if rules.chain.byBestSaucers {
		// The saucers are the whole game, and the screen keeps the count.
		t.countsShots = t.saucerWalk > 0
		t.saucerWalk = max(t.saucerWalk, paradeWalk)
	}
	return t
}

var skillTactics = map[skill.Skill]tactics{
	skill.Novice: {leadPercent: 40, clearance: 1},
	skill.Regular: {
		leadPercent: 100, clearance: 2, saucerWalk: 40,
		readsShields: true, shapesRack: true, ambushes: true, keepsClear: true,
	},
	skill.Expert: {
		leadPercent: 100, clearance: 2, saucerWalk: cannonMaxX - cannonMinX,
		readsShields: true, shapesRack: true, ambushes: true, keepsClear: true,
		usesDeathRow: true, countsShots: true,
	},
}

// skilledPilot plays with a person's limits. It reads only what is on the screen or can
// be counted: never which column fires next, nor which side the saucer will come from.
type skilledPilot struct {
	*machine
	tactics
	limits skill.Limits
	rand   game.Rand

	invaderError, saucerError int // of its next shot, in pixels
	erredAtShot               int // when those errors were drawn

	left, right int // the rack's outermost columns on this tick
	threats     [bombKinds]bombThreat
}

// intent is what a pilot would do if no bomb were in the way.
type intent struct {
	standAt int // the cannon's x
	fire    bool
}

// SkilledPilot implements skill.Piloted.
func (m *machine) SkilledPilot(s skill.Skill, seed uint64) game.Pilot {
	p := &skilledPilot{machine: m, tactics: skillTactics[s], limits: s.Limits(), rand: game.Rand(seed)}
	if m.rules.timed {
		p.tactics = p.againstTheClock(m.rules)
	}
	p.drawAimErrors()
	return skill.Unsteady(p, p.limits, seed)
}

func (p *skilledPilot) Next() game.Input {
	if p.stage != stagePlay || !p.cannon.mayFire() {
		return game.Input{}
	}
	if p.player().shots != p.erredAtShot {
		p.drawAimErrors()
	}
	p.left, p.right = p.rack.extent()
	wish := p.decide()
	buttons := game.Toward(p.safePlace(wish.standAt) - p.cannon.x)
	if wish.fire && p.shot.state == shotIdle && p.shot.armed {
		buttons |= game.Fire
	}
	return game.Press(buttons)
}

func (p *skilledPilot) drawAimErrors() {
	p.invaderError = p.limits.AimError(&p.rand, invaderReach)
	p.saucerError = p.limits.AimError(&p.rand, saucerReach)
	p.erredAtShot = p.player().shots
}

func (p *skilledPilot) decide() intent {
	if p.rack.alive == 0 {
		return intent{standAt: p.cannon.x}
	}
	if wish, ok := p.awaitDeathRow(); ok {
		return wish
	}
	if p.countsShots && p.hurries {
		return p.countInPassing()
	}
	if p.countsShots {
		if wish, ok := p.keepCount(); ok {
			return wish
		}
	}
	if wish, ok := p.huntSaucer(); ok {
		return wish
	}
	return p.attackRack()
}

// inRange reports whether the cannon can stand at x.
func (*skilledPilot) inRange(x int) bool { return x >= cannonMinX && x <= cannonMaxX }
