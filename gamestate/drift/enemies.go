package drift

import "upright/gamestate/game"

const (
	sporePulse   = 100 // ticks
	beetleCycle  = 4 * second
	beetleRears  = beetleCycle - 100 // into the cycle: it stops and shakes
	beetleCharge = beetleCycle - 60
	eggLife      = 9 * second
	pickupLife   = 14 * second
	boltLife     = 130
	// arrivalTicks is how long a visitor takes to appear. Nothing touches it until then.
	arrivalTicks = 40
)

func (w *world) spawn(k kind, s size, at game.Vec, heading game.Angle) *body {
	spec := &kinds[k]
	b := body{kind: k, size: s, at: wrap(at), heading: heading, radius: game.Px(spec.radius), health: spec.health, spin: w.rand.Sign()}
	b.speed = spec.speed.Part(w.pace(), 100)
	if k.splits() {
		b.radius, b.age = game.Px(radii[s]), w.rand.Below(sporePulse)
		b.speed = b.speed.Part(w.rand.Between(85, 115)+45*int(s), 100)
	}
	w.teller.introduce(enemyNotes[k])
	return w.bodies.add(b)
}

// arriving is true of a visitor that is still fading in.
func (b *body) arriving() bool {
	return (b.kind == saucer || b.kind == platform) && b.age < arrivalTicks
}

// steer sets a body's motion for this tick.
func (w *world) steer(b *body) {
	speed := b.speed
	switch b.kind {
	case nothing, tug:
		return
	case shot:
		b.dead = b.age > b.health
		return
	case magpie:
		w.steerBoss(b)
		return
	case rubble:
	case shard: // it tacks
		if b.age%70 == 0 {
			b.heading, b.spin = b.heading+game.Degrees(80*b.spin), -b.spin
		}
	case spore: // it puffs, and coasts to a halt
		if b.age%sporePulse == 0 {
			b.heading += game.Degrees(w.rand.Between(-70, 70))
		}
		speed = speed.Part(3*(sporePulse-b.age%sporePulse), 2*sporePulse)
	case gyre: // it loops, now tightly and now widely, and so wanders
		b.heading += game.Angle(b.spin * (200 + game.Wave(b.age, 7*second, game.Px(170)).Int()))
	case gazer:
		w.chase(b, 130)
	case beetle:
		speed = w.stalk(b)
	case saucer:
		w.roam(b)
	case egg:
		speed, b.dead = speed.Part(max(3*second-b.age, second/2), 3*second), b.age > eggLife
	case platform:
		speed = w.hunt(b)
	case bolt:
		b.dead = b.age > boltLife
	case pickup:
		b.dead = b.age > pickupLife
	}
	b.motion = b.heading.Times(speed)
}

// chase turns towards the ship. With no ship it makes off, which clears the way for the next.
func (w *world) chase(b *body, rate game.Angle) {
	if hull := w.hull(); hull.alive() {
		b.heading = b.heading.Turn(way(b.at, hull.at).Angle(), rate)
	} else {
		b.heading = b.heading.Turn(way(middle, b.at).Angle(), 4*rate)
	}
}

// stalk has a beetle creep up, rear as a warning, and charge in a straight line.
func (w *world) stalk(b *body) (speed game.Fixed) {
	switch moment := b.age % beetleCycle; {
	case moment < beetleRears:
		w.chase(b, 300)
		return b.speed
	case moment < beetleCharge:
		w.chase(b, 600)
		return 0
	case moment == beetleCharge:
		w.Play(cueCharge)
	}
	return 4 * b.speed
}

func (w *world) roam(b *body) {
	if b.age%128 == 0 {
		b.heading += game.Degrees(w.rand.Between(-60, 60))
	}
	if hull := w.hull(); b.age%110 == 0 && hull.alive() {
		w.spawn(egg, big, b.at, way(b.at, hull.at).Angle()+game.Degrees(w.rand.Between(-22, 22)))
		w.Play(cueEgg)
	}
}

// hunt has the platform close in to a distance, and fire faster the longer it is out.
func (w *world) hunt(b *body) (speed game.Fixed) {
	w.chase(b, 500)
	hull := w.hull()
	b.health--
	if b.health <= 0 && hull.alive() && b.age > 2*arrivalTicks {
		b.health = max(game.ByDifficulty(w.difficulty, 130, 100, 80)-b.age/second, 30)
		w.shoot(b, way(b.at, hull.at).Angle()+game.Degrees(w.rand.Between(-6, 6)))
	}
	if hull.alive() && way(b.at, hull.at).Within(game.Px(60)) {
		return b.speed / 4
	}
	return b.speed
}

func (w *world) shoot(from *body, heading game.Angle) {
	w.spawn(bolt, big, from.at.Add(heading.Times(from.radius)), heading)
	w.Play(cueBolt)
}

// strike is damage to an enemy.
func (w *world) strike(b *body, damage int) {
	b.struck = b.age
	switch {
	case b.kind == platform:
		b.struck = 0
		w.Play(cueClank)
	case b.kind == magpie:
		w.strikeBoss(b, damage)
	case b.health > damage:
		b.health -= damage
		w.Play(cueClank)
	default:
		w.destroy(b)
		if b.kind.splits() && b.size < small {
			for _, side := range [...]int{-1, 1} {
				heading := b.heading + game.Degrees(side*w.rand.Between(25, 75))
				w.spawn(b.kind, b.size+1, b.at.Add(heading.Times(b.radius/3)), heading)
			}
		}
	}
}

func (w *world) destroy(b *body) {
	b.dead = true
	w.Score += int64(b.points())
	w.effects.Burst(b.at, 3+b.radius.Int(), tints[b.kind])
	w.Play(cueBreaks[b.size])
	if b.points() >= 500 {
		w.effects.Label(b.at, "", b.points(), ice)
	}
	if !b.kind.splits() {
		return
	}
	l := w.level()
	w.kills++
	if w.kills%l.giftEvery() == 0 && w.kills/l.giftEvery() <= len(l.gifts) {
		w.offer(l.gifts[w.kills/l.giftEvery()-1], b.at)
	}
}
