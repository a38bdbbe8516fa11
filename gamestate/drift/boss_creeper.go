package drift

import "upright/gamestate/game"

// growBuds gives the Creeper a body. The buds start at its head, and string out as it crawls.
func (w *world) growBuds(head *body) {
	for range w.rules.creeper.buds[w.boss.phase] {
		w.summon(bud, big, head.at, head.heading, w.bossSpec().invulnerableTicks)
	}
}

// steerCreeper weaves towards the ship, hisses, and lunges.
func (w *world) steerCreeper(b *body) {
	rules, boss := &w.rules.creeper, &w.boss
	speed, heading := b.speed, b.heading
	switch boss.act {
	case prowling:
		w.chase(b, rules.turnRate)
		heading += game.Degrees(game.Wave(boss.actClock, rules.weaveTicks, game.Px(rules.weaveDegrees)).Int())
		if boss.actClock >= rules.crawlTicks && w.hull().alive() {
			boss.begin(warning)
			w.PlayAt(cueHiss, b.at.X)
		}
	case warning:
		speed = 0
		if boss.actClock < rules.warningTicks/2 {
			w.chase(b, 6*rules.turnRate)
		}
		if boss.actClock >= rules.warningTicks {
			boss.begin(charging)
			w.PlayAt(cueCharge, b.at.X)
		}
	default:
		speed = speed.Part(rules.lungeFactor, 1)
		if boss.actClock >= rules.lungeTicks {
			boss.begin(prowling)
		}
	}
	b.motion = heading.Times(speed)
	if w.attackDue(rules.seedTicks[boss.phase]) {
		w.spitSeed(b)
	}
}

// spitSeed has the last of the open buds fire at the ship, or else the head.
func (w *world) spitSeed(head *body) {
	from := head
	for i := range w.bodies.all() {
		if b := &w.bodies.slots[i]; b.kind == bud && w.isOpen(b) {
			from = b
		}
	}
	w.fireBolt(from, w.angleToShip(from.at))
}

// leaderOf returns what a bud follows: the bud in the slot before, or else the head.
func (w *world) leaderOf(b *body) *body {
	leader := w.bodies.find(only(creeper))
	for i := range w.bodies.all() {
		other := &w.bodies.slots[i]
		if other == b {
			break
		}
		if other.kind == bud && !other.dead {
			leader = other
		}
	}
	return leader
}

// steerBud follows its leader, and opens in the lantern's light.
func (w *world) steerBud(b *body) {
	rules, leader := &w.rules.creeper, w.leaderOf(b)
	gap := displacement(b.at, leader.at)
	b.motion = game.Vec{}
	if slack := gap.Length() - game.Px(rules.spacing); slack > 0 {
		b.motion = gap.Sized(min(slack, b.speed))
		b.heading = gap.Angle()
	}
	light := &w.loads[w.findLoad(lantern)]
	if light.isAdrift() && displacement(light.at, b.at).Within(game.Px(rules.lightReach)) {
		b.open = min(b.open+1, rules.openTicks)
	} else {
		b.open = max(b.open-1, 0)
	}
}

func (w *world) isOpen(bud *body) bool { return 2*bud.open >= w.rules.creeper.openTicks }
