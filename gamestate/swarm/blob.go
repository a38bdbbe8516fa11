package swarm

import "upright/gamestate/game"

// blob is the bonus that gives another weapon.
type blob struct {
	falling bool
	wait    int // ticks until the next
	at      game.Vec
}

// nextWeapon is what a blob would give this player.
func (w *world) nextWeapon(p *player) weapon {
	return w.rules.blob.gives[p.blobs%len(w.rules.blob.gives)]
}

func (w *world) stepBlob() {
	b, rules := &w.blob, &w.rules.blob
	if !b.falling {
		b.wait--
		if b.wait == 0 {
			b.falling, b.at = true, game.At(w.rand.Between(rules.margin, width-rules.margin), 0)
			w.PlayAt(cueBlob, b.at.X)
		}
		return
	}
	b.at = b.at.Add(game.Vec{X: game.Wave(w.tick, rules.swayTicks, rules.sway), Y: rules.fall})
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		reach := rules.reach.Add(game.Vec{X: w.marginOf(&p.ship)})
		if p.state == flying && overlap(b.at, w.placeOf(&p.ship), reach) {
			w.catchBlob(p)
			return
		}
	}
	if b.at.Y > game.Px(height) {
		game.Emit(&w.EventLog, BlobMissed{Outcome: crew[0].earning(0)})
		*b = blob{wait: rules.missedTicks}
	}
}

func (w *world) catchBlob(p *player) {
	rules := &w.rules.blob
	p.weapon = w.nextWeapon(p)
	p.blobs++
	game.Emit(&w.EventLog, BlobCaught{Outcome: p.earning(rules.points), Weapon: w.rules.weapons[p.weapon].name})
	w.award(p, rules.points)
	w.effects.Label(w.blob.at, weaponLabels[p.weapon], 0, mint)
	w.effects.Ripple(w.blob.at, 24, mint)
	w.PlayAt(cuePowerUp, w.blob.at.X)
	w.blob = blob{wait: rules.waitTicks}
}
