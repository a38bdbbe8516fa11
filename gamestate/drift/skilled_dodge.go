package drift

import (
	"upright/gamestate/game"
	"upright/gamestate/game/skill"
)

const (
	horizon = 50      // ticks for which a pilot foresees a crash
	never   = 1 << 20 // ticks
)

// threat is a body that a pilot is keeping an eye on.
type threat struct{ slot, ticksAway int }

// crash is a meeting that a pilot foresees.
type crash struct {
	ticks int
	miss  game.Vec // from the ship to the thing, when they are nearest
	body  *body    // nil for a fixture
}

// noticeThreats goes by how near things are and how fast they close, as the corner of an eye does.
func (p *skipper) noticeThreats() {
	p.threats = p.threats[:0]
	for i := range p.bodies.all() {
		b := &p.bodies.slots[i]
		if !b.alive() || !b.kind.in(harmful) || p.resting(b) {
			continue
		}
		gap := p.gapTo(b.at)
		closing := along(p.hull().motion.Sub(b.motion), gap.Sized(game.One))
		p.threats = append(p.threats, threat{i, int((gap.Length() - b.radius) / max(closing, game.One/4))})
	}
	p.threats = skill.Mind(p.limits, p.threats, func(t threat) int { return t.ticksAway })
}

func (p *skipper) soonestCrash() crash {
	soonest := crash{ticks: never}
	for _, t := range p.threats {
		b := &p.bodies.slots[t.slot]
		if !b.alive() || !b.kind.in(harmful) {
			continue
		}
		if c := p.foresee(b.at, b.motion, b.radius); c.ticks < soonest.ticks && c.ticks >= b.arrivesIn-p.shieldTicks {
			soonest, soonest.body = c, b
		}
	}
	for i := range p.fixtures.all() {
		f := &p.fixtures.slots[i]
		if f.kind != gear && f.kind != whirlpool {
			continue
		}
		if c := p.foresee(f.at, game.Vec{}, f.radius); c.ticks < soonest.ticks {
			soonest = c
		}
	}
	return soonest
}

// foresee supposes that the ship and a thing both go straight on.
func (p *skipper) foresee(at, motion game.Vec, radius game.Fixed) crash {
	const step, margin = 2, 4
	gap, closing := p.gapTo(at).Add(p.misjudged), motion.Sub(p.hull().motion)
	reach := radius + game.Px(p.rules.kinds[tug].radius+margin)
	for ticks := 0; ticks <= horizon; ticks += step {
		if gap.Add(closing.Part(ticks, 1)).Within(reach) {
			way := closing.Sized(game.One)
			return crash{ticks: ticks, miss: gap.Sub(scaled(way, along(gap, way)))}
		}
	}
	return crash{ticks: never}
}

// shield holds the button a little longer than the danger lasts, as a thumb does.
func (p *skipper) shield(danger crash) game.Buttons {
	const linger = 8
	p.shieldFor--
	if danger.ticks <= p.shieldTicks && p.ship.grace <= p.shieldTicks {
		p.shieldFor = linger
	}
	if p.shieldFor > 0 {
		return game.Alt
	}
	return 0
}

// escape shoots a small thing that is coming, if there is time to turn, and gets out of the way of anything else.
func (p *skipper) escape(danger crash) (buttons game.Buttons, busy bool) {
	if danger.ticks == never {
		return 0, false
	}
	if b := danger.body; b != nil && b.kind.in(splitters|only(egg)) && p.rules.hasGun() {
		_, degrees := p.face(p.gapTo(b.at).Angle())
		if (b.size != big || b.kind == egg) && degrees/4 < danger.ticks {
			return p.shoot(b), true
		}
	}
	return p.sidestep(danger.miss), true
}

// sidestep thrusts away from where a thing will pass. If that is dead centre, either side will do.
func (p *skipper) sidestep(miss game.Vec) game.Buttons {
	away := miss.Angle() + game.South
	if _, degrees := p.face(away); degrees > 110 && miss.Within(game.Px(5)) {
		away += game.South
	}
	return p.push(away, 60)
}
