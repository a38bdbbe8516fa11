package swarm

import "upright/gamestate/game"

// blob is the bonus that gives another weapon.
type blob struct {
	falling bool
	wait    int // ticks until the next
	at      game.Vec
	divided int // ticks since it became drops
	// takenBy has the players who have had a drop, and taken a bit for each drop that has gone.
	takenBy [game.MaxPlayers]bool
	taken   uint8
}

// dropAt is where one of a divided blob's drops is. They fan out to the same places every time.
func (w *world) dropAt(i int) game.Vec {
	rules := &w.rules.blob
	place := game.Px(width/2) + game.Px(rules.offer.pitch).Part(2*i+1-len(rules.gives), 2)
	spread := min(w.blob.divided, rules.offer.spreadTicks)
	return game.Vec{X: w.blob.at.X + (place-w.blob.at.X).Part(spread, rules.offer.spreadTicks), Y: w.blob.at.Y}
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
	if rules.offer.pitch > 0 && b.at.Y >= game.Px(rules.offer.y) {
		w.stepDrops()
		return
	}
	crew := w.crew()
	for i := range crew {
		if p := &crew[i]; w.touchesBlob(p, b.at) {
			w.catchBlob(p, w.nextWeapon(p), b.at)
			*b = blob{wait: rules.waitTicks}
			return
		}
	}
	w.checkBlobMissed()
}

func (w *world) touchesBlob(p *player, at game.Vec) bool {
	return p.state == flying && overlap(at, w.placeOf(&p.ship), w.rules.blob.reach.Add(game.Vec{X: w.marginOf(&p.ship)}))
}

// stepDrops lets each ship take one.
func (w *world) stepDrops() {
	b, rules := &w.blob, &w.rules.blob
	b.divided++
	if b.divided == 1 {
		w.PlayAt(cueDivide, b.at.X)
	}
	wanting := 0
	crew := w.crew()
	for i := range crew {
		p := &crew[i]
		for n, gun := range rules.gives {
			if !b.takenBy[p.index] && b.taken>>n&1 == 0 && w.touchesBlob(p, w.dropAt(n)) {
				b.takenBy[p.index] = true
				b.taken |= 1 << n
				w.catchBlob(p, gun, w.dropAt(n))
			}
		}
		if p.state == flying && !b.takenBy[p.index] {
			wanting++
		}
	}
	if b.taken != 0 && (wanting == 0 || b.at.Y > game.Px(height)) {
		*b = blob{wait: rules.waitTicks}
	}
	w.checkBlobMissed()
}

func (w *world) checkBlobMissed() {
	if w.blob.at.Y > game.Px(height) {
		game.Emit(&w.EventLog, BlobMissed{Outcome: w.crew()[0].earning(0)})
		w.blob = blob{wait: w.rules.blob.missedTicks}
	}
}

func (w *world) catchBlob(p *player, gun weapon, at game.Vec) {
	points := w.rules.blob.points
	p.weapon = gun
	p.blobs++
	game.Emit(&w.EventLog, BlobCaught{Outcome: p.earning(points), Weapon: w.rules.weapons[gun].name})
	w.award(p, points)
	w.effects.Label(at, weaponLabels[gun], 0, mint)
	w.effects.Ripple(at, 24, mint)
	w.PlayAt(cuePowerUp, at.X)
}
