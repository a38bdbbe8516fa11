package drift

import "upright/gamestate/game"

// holdsRam reports whether fire is keeping the shield up, in this tick.
func (w *world) holdsRam(buttons game.Buttons) bool {
	if w.rules.ram == nil {
		return false
	}
	w.shift.ramFor = max(w.shift.ramFor-1, 0)
	if buttons.Has(game.Fire) {
		w.shift.ramFor = w.rules.ram.lingerTicks
	}
	return w.shift.ramFor > 0
}

// isRamming is true while the shield would break what it met.
func (w *world) isRamming() bool {
	return w.rules.ram != nil && w.ship.shielded && !w.hull().motion.Within(w.rules.ram.leastSpeed)
}

func (w *world) ramEnemy(b *body) {
	w.strike(b, w.rules.ram.damage, ByShield)
	w.recharge(w.rules.ram.recharge)
	w.effects.Shake(4)
	w.PlayAt(cueSmash, b.at.X)
}
