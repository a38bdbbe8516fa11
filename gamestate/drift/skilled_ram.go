package drift

import "upright/gamestate/game"

// charge flies at one enemy after another, with the shield up from the first until the battery is nearly flat.
func (p *skipper) charge(danger crash) game.Buttons {
	target, shield := p.targetBody(), p.shield(danger)
	p.ramming = p.ramming && p.ship.battery > p.shieldTicks+p.limits.Delay
	if p.ramming {
		shield = game.Alt
	}
	if !p.ramming && p.ship.battery < 3*p.rules.shield.batteryTicks/4 || target == nil {
		if buttons, busy := p.escape(danger); busy {
			return shield | buttons
		}
		return shield | p.hold(game.Vec{})
	}
	gap, speed := p.gapTo(target.at), 3*p.cruise/2
	p.ramming = p.ramming || gap.Within(target.radius+game.Px(35))
	gap = gap.Add(target.motion.Part(int(gap.Length()/speed)*p.leadPercent, 100))
	return shield | p.hold(p.skirt(gap).Sized(speed))
}
