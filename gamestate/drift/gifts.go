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

var gifts = [...]struct{ name, label string }{
	extraLife:     {"extra-life", "EXTRA LIFE"},
	shieldCharge:  {"shield-charge", "SHIELD CHARGED"},
	bomb:          {"bomb", "BOMB"},
	fasterShots:   {"faster-shots", "FASTER SHOTS"},
	fasterTurning: {"faster-turning", "FASTER TURNING"},
	moreBullets:   {"more-bullets", "MORE BULLETS"},
}

const (
	topUpgrade = 2
	bombReach  = 110
	bombDamage = 8
)

// offer sets a pickup adrift, in the ship's direction.
func (w *world) offer(g gift, at game.Vec) {
	w.spawn(pickup, big, at, way(at, w.hull().at).Angle()+game.Degrees(w.rand.Between(-25, 25))).gift = g
	w.teller.introduce(giftNotes[g])
}

func (w *world) collect(g gift) {
	s, at := &w.ship, w.hull().at
	w.effects.Label(at, gifts[g].label, 0, mint)
	w.effects.Ripple(at, 22, mint)
	w.Play(cuePickup)
	switch g {
	case extraLife:
		w.Lives++
	case shieldCharge:
		s.battery = fullBattery
	case bomb:
		w.detonate(at)
	case fasterShots:
		s.speed = min(s.speed+1, topUpgrade)
	case fasterTurning:
		s.turning = min(s.turning+1, topUpgrade)
	case moreBullets:
		s.bullets = min(s.bullets+1, topUpgrade)
	}
}

// detonate leaves no pieces, which would only make matters worse.
func (w *world) detonate(at game.Vec) {
	for i := range w.bodies.all() {
		switch b := &w.bodies.slots[i]; {
		case !b.alive() || !way(at, b.at).Within(game.Px(bombReach)):
		case b.kind.splits():
			w.destroy(b)
		case b.kind.isEnemy():
			w.strike(b, bombDamage)
		case b.kind == bolt:
			b.dead = true
		}
	}
	for radius := bombReach; radius > 30; radius -= 25 {
		w.effects.Ripple(at, radius, amber)
	}
	w.effects.Shake(26)
	w.Play(cueBomb)
}
