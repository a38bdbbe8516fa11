package drift

import "upright/gamestate/game"

// firingRange is the furthest that a pilot shoots from, in pixels.
const firingRange = 115

// pickTarget takes the nearest enemy that can be hurt, but favours the one that it has and any that is ahead.
func (p *skipper) pickTarget() {
	least, chosen := game.Px(2*width), 0
	for i := range p.bodies.all() {
		b := &p.bodies.slots[i]
		if !b.alive() || !b.kind.in(enemies&^only(platform)) || p.armoured(b) || b.kind == dredger {
			continue
		}
		gap := p.gapTo(b.at).Add(b.motion.Part(15, 1))
		_, degrees := p.face(gap.Angle())
		cost := gap.Length() - b.radius + game.Px(degrees/8)
		if p.rules.ram != nil && b.arrivesIn > 0 {
			cost += game.Px(height) // it would not turn solid with the ship beside it
		}
		if i == p.target {
			cost -= game.Px(12)
		}
		if cost < least {
			least, chosen = cost, i
		}
	}
	p.target = chosen
	p.aimError = p.limits.AimError(&p.rand, max(p.bodies.slots[chosen].radius.Int(), 4))
}

// targetBody is nil if the target has gone.
func (p *skipper) targetBody() *body {
	if b := &p.bodies.slots[p.target]; b.alive() && b.kind.in(enemies) {
		return b
	}
	return nil
}

// attack closes in until there is a clear shot.
func (p *skipper) attack(b *body) game.Buttons {
	switch {
	case b == nil:
		return p.hold(game.Vec{})
	case !p.gapTo(b.at).Within(game.Px(firingRange)) || p.obstacle(p.gapTo(b.at), 0) != nil:
		return p.travel(p.gapTo(b.at), p.cruise)
	case !p.hull().motion.Within(p.cruise) && !p.isClose(b):
		return p.hold(game.Vec{})
	default:
		return p.shoot(b)
	}
}

func (p *skipper) shoot(b *body) game.Buttons { return p.shootAt(b.at, b.motion, b.radius) }

func (p *skipper) shootAt(at, motion game.Vec, radius game.Fixed) game.Buttons {
	gap, closing := p.gapTo(at), motion.Sub(p.hull().motion)
	aim := gap.Add(closing.Part(gap.Length().Int()*p.leadPercent, 100*p.shotSpeed()))
	aim = aim.Add(clockwise(aim, 1).Sized(game.Px(p.aimError)))
	buttons, degrees := p.face(aim.Angle())
	// A radian is about 60 degrees.
	if degrees <= 5+60*radius.Int()/max(gap.Length().Int(), 1) {
		buttons |= p.tap()
	}
	return buttons
}

// tap presses fire for a few ticks, as often as the pilot's thumb can.
func (p *skipper) tap() game.Buttons {
	const pressTicks = 4
	if p.tapIn <= 0 {
		p.tapIn = p.tapTicks
	}
	if p.tapIn > p.tapTicks-pressTicks {
		return game.Fire
	}
	return 0
}

// potShot fires at the target if it happens to be ahead.
func (p *skipper) potShot() game.Buttons {
	if b := p.targetBody(); b != nil && p.rules.hasGun() && p.gapTo(b.at).Within(game.Px(firingRange)) {
		return p.shoot(b) & game.Fire
	}
	return 0
}
