package drift

import "upright/gamestate/game"

// gift is what a pickup holds.
type gift int

const (
	extraLife gift = iota
	shieldCharge
	bomb
	fasterShots
	fasterTurning
	moreBullets
)

const giftCount = int(moreBullets) + 1

var giftNames = [giftCount]struct{ id, label string }{
	extraLife:     {"extra-life", "EXTRA LIFE"},
	shieldCharge:  {"shield-charge", "SHIELD CHARGED"},
	bomb:          {"bomb", "BOMB"},
	fasterShots:   {"faster-shots", "FASTER SHOTS"},
	fasterTurning: {"faster-turning", "FASTER TURNING"},
	moreBullets:   {"more-bullets", "MORE BULLETS"},
}

// killsPerBig counts a big enemy, its two pieces and their four.
const killsPerBig = 1<<sizeCount - 1

// dropEarnedGift drops the level's next gift, if the last kill has earned it.
func (w *world) dropEarnedGift(at game.Vec) {
	l := w.level()
	levelKills := killsPerBig * l.splitters()
	every := max(levelKills/(len(l.gifts)+w.rules.gifts.spareShares), 1)
	if earned := w.kills / every; w.kills%every == 0 && earned <= len(l.gifts) {
		w.dropGift(l.gifts[earned-1], at)
	}
}

// dropGift sets a pickup adrift, in the ship's direction.
func (w *world) dropGift(g gift, at game.Vec) {
	heading := w.angleToShip(at) + w.randomTurn(w.rules.gifts.aimDegrees)
	w.spawn(pickup, big, at, heading).gift = g
	w.introduceGift(g)
}

// steerGift lets a gift drift until it fades, unless the level is clear and gifts come to the ship.
func (w *world) steerGift(b *body) (speed game.Fixed) {
	if homing := w.rules.gifts.homingSpeed; homing > 0 && w.clearedFor > 0 && w.hull().alive() {
		b.heading = w.angleToShip(b.at)
		return homing
	}
	if b.age > w.rules.gifts.lifeTicks {
		b.dead = true
		game.Emit(&w.EventLog, GiftMissed{Gift: giftNames[b.gift].id})
	}
	return b.speed
}

func (w *world) collect(g gift) {
	s, at, top := &w.ship, w.hull().at, w.rules.gifts.topUpgrade
	w.effects.Label(at.Sub(game.At(0, 12)), giftNames[g].label, 0, mint)
	w.effects.Ripple(at, 22, mint)
	w.PlayAt(cuePickup, at.X)
	game.Emit(&w.EventLog, GiftCollected{Gift: giftNames[g].id})
	switch g {
	case extraLife:
		w.Lives++
		game.Emit(&w.EventLog, game.LifeGained{Outcome: game.Outcome{Lives: 1}})
	case shieldCharge:
		s.battery = w.rules.shield.batteryTicks
	case bomb:
		w.detonate(at)
	case fasterShots:
		s.speed = min(s.speed+1, top)
	case fasterTurning:
		s.turning = min(s.turning+1, top)
	case moreBullets:
		s.bullets = min(s.bullets+1, top)
	}
}

// detonate destroys enemies without splitting them, since pieces all round the ship would be no gift.
func (w *world) detonate(at game.Vec) {
	rules := &w.rules.gifts
	for i := range w.bodies.all() {
		switch b := &w.bodies.slots[i]; {
		case !b.alive() || !displacement(at, b.at).Within(game.Px(rules.bombRadius)):
		case b.kind.in(splitters):
			w.destroy(b, ByBomb)
		case b.kind.in(enemies):
			w.strike(b, rules.bombDamage, ByBomb)
		case b.kind == bolt:
			b.dead = true
		}
	}
	for radius := rules.bombRadius; radius > 30; radius -= 25 {
		w.effects.Ripple(at, radius, amber)
	}
	w.effects.Shake(26)
	w.PlayAt(cueBomb, at.X)
}
