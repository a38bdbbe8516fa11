package drift

import "upright/gamestate/game"

// fightBoss deals with what the boss has thrown, and then with the boss in the way that it needs.
func (p *skipper) fightBoss(boss *body) game.Buttons {
	target := p.targetBody()
	if buttons, busy := p.dodgeCharge(boss); busy {
		return buttons
	}
	if p.isClose(target) && !target.kind.in(bosses|only(bud)) {
		return p.shoot(target)
	}
	if gift := p.bodies.find(only(pickup)); gift != nil && !p.resting(boss) && p.isWorthFetching(gift) {
		return p.intercept(gift)
	}
	switch {
	case boss.kind == dredger:
		return p.flank(boss)
	case boss.kind == rime && p.armoured(boss):
		return p.swingAnchor(boss.at, boss.radius)
	case boss.kind == creeper:
		return p.prune(boss, target)
	case p.findLoad(bird) >= 0:
		return p.work()
	case p.isCrowding(boss):
		return p.travel(p.gapTo(boss.at).Part(-1, 1), p.cruise)
	default:
		return p.attack(boss)
	}
}

// isWorthFetching is for a gift in the middle of a fight with a boss.
func (p *skipper) isWorthFetching(b *body) bool {
	return b.gift == moreBullets || p.gapTo(b.at).Within(game.Px(70))
}

func (p *skipper) isCrowding(boss *body) bool {
	return p.gapTo(boss.at).Within(boss.radius + game.Px(40))
}

// dodgeCharge leaves the lane that a boss has marked.
func (p *skipper) dodgeCharge(boss *body) (buttons game.Buttons, busy bool) {
	const margin = 16
	if !p.isAiming(boss) && p.boss.act != charging {
		return 0, false
	}
	way, gap := boss.heading.Times(game.One), p.gapTo(boss.at)
	ahead := -along(gap, way)
	miss := gap.Add(scaled(way, ahead)).Sub(p.hull().motion.Part(12, 1))
	miss = miss.Sub(scaled(way, along(miss, way)))
	if ahead < 0 || ahead > game.Px(170) || !miss.Within(boss.radius+game.Px(margin)) {
		return 0, false
	}
	return p.sidestep(miss), true
}

// flank gets behind the Dredger while it cannot turn, and otherwise keeps its distance.
func (p *skipper) flank(boss *body) game.Buttons {
	gap := p.gapTo(boss.at)
	offStern := degreesOf(boss.heading.To(gap.Angle()))
	switch {
	case offStern < p.rules.dredger.sternDegrees-15 && !p.isCrowding(boss):
		return p.attack(boss)
	case p.boss.act == helpless:
		stern := gap.Sub(boss.heading.Times(game.Px(60)))
		if offStern > 100 {
			stern = gap.Add(clockwise(boss.heading.Times(game.Px(60)), game.Clamp(boss.heading.To(gap.Angle()+game.South)|1, -1, 1)))
		}
		return p.travel(stern, p.cruise)
	case gap.Within(game.Px(75)):
		return p.travel(gap.Part(-1, 1), p.cruise)
	default:
		return p.attack(p.targetBody())
	}
}

// prune keeps the lantern by the Creeper, and shoots what opens.
func (p *skipper) prune(head, target *body) game.Buttons {
	slot := p.findLoad(lantern)
	switch {
	case p.isCrowding(head):
		away := outward(head.at, p.hull().at)
		return p.hold(scaled(away.Add(clockwise(away, 1)).Sized(game.One), p.cruise))
	case target != nil && target.kind.in(bosses|only(bud)):
		return p.attack(target)
	case !p.tow.has(slot):
		return p.fetch(&p.loads[slot])
	default:
		return p.travel(p.gapTo(p.lastBud(head).at), 2*p.cruise/3)
	}
}

func (p *skipper) lastBud(head *body) *body {
	last := head
	for i := range p.bodies.all() {
		if b := &p.bodies.slots[i]; b.kind == bud {
			last = b
		}
	}
	return last
}
