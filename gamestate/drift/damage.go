package drift

import "upright/gamestate/game"

// labelledPoints is the least that a kill must pay to have its points shown.
const labelledPoints = 500

func (w *world) kindName(b *body) string { return w.rules.kinds[b.kind].name }

func (w *world) pointsFor(b *body) int { return w.rules.kinds[b.kind].points << b.size }

// strike is damage to an enemy.
func (w *world) strike(b *body, damage int, by Weapon) {
	switch {
	case b.kind == platform, w.armoured(b):
		w.wound(b, 0, by)
	case b.kind.in(bosses):
		w.strikeBoss(b, damage, by)
	case b.health > damage:
		w.wound(b, damage, by)
	default:
		w.destroy(b, by)
		if b.kind.in(splitters) && b.size < small {
			w.split(b)
		}
	}
}

// wound is a hit that the enemy survives. One that does no damage does not flash.
func (w *world) wound(b *body, damage int, by Weapon) {
	b.health -= damage
	b.struckAt = 0
	if damage > 0 {
		b.struckAt = b.age
	}
	w.PlayAt(cueClank, b.at.X)
	game.Emit(&w.EventLog, EnemyHit{Kind: w.kindName(b), By: by, Damage: damage})
}

func (w *world) split(b *body) {
	rules := &w.rules.split
	for _, side := range [...]int{-1, 1} {
		heading := b.heading + game.Degrees(side*rules.angleDegrees.pick(&w.rand))
		w.summon(b.kind, b.size+1, b.at.Add(heading.Times(b.radius.Part(1, rules.offsetDivisor))), heading, rules.arrivalTicks)
	}
}

// destroy pays for an enemy, and leaves no pieces.
func (w *world) destroy(b *body, by Weapon) {
	points := w.rated(w.pointsFor(b))
	if by == ByRamming && w.rules.ship.wrecksPayNothing {
		points = 0
	}
	w.rateKill()
	b.dead = true
	w.Score += int64(points)
	game.Emit(&w.EventLog, EnemyDestroyed{Outcome: game.Outcome{Points: points}, Kind: w.kindName(b), Size: sizeNames[b.size], By: by})
	w.effects.Burst(b.at, 3+b.radius.Int(), tints[b.kind])
	w.PlayAt(cueBreaks[b.size], b.at.X)
	if by == ByLoad {
		w.payBonus(points, "smash")
		w.effects.Label(b.at, "SMASH ", 2*points, amber)
	} else if points >= labelledPoints {
		w.effects.Label(b.at, "", points, ice)
	}
	if b.kind.in(splitters) {
		w.kills++
		w.dropEarnedGift(b.at)
	}
}

func (w *world) payBonus(points int, reason string) {
	w.Score += int64(points)
	game.Emit(&w.EventLog, game.Bonus{Outcome: game.Outcome{Points: points}, Reason: reason})
}
