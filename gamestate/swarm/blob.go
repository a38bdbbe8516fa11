package swarm

import "upright/gamestate/game"

const (
	blobWait       = 20 * second
	missedBlobWait = 30 * second
	blobPoints     = 300
)

// blob is the bonus that gives another weapon.
type blob struct {
	falling bool
	wait    int // ticks until the next
	at      game.Vec
}

// nextWeapon is what a blob would give this player.
func (p *player) nextWeapon() weapon { return spread + weapon(p.blobs%(len(weapons)-1)) }

func (w *world) stepBlob() {
	b := &w.blob
	if !b.falling {
		b.wait--
		if b.wait == 0 {
			b.falling, b.at = true, game.At(w.rand.Between(40, width-40), 0)
			w.Play(cueBlob)
		}
		return
	}
	b.at = b.at.Add(game.Vec{X: game.Wave(w.tick, 2*second, game.One/2), Y: game.One})
	crew := w.crew()
	for i := range crew {
		if p := &crew[i]; p.state == flying && overlap(b.at, p.place(), game.Vec{X: p.margin() + game.Px(3), Y: game.Px(12)}) {
			p.weapon = p.nextWeapon()
			p.blobs++
			w.award(p, blobPoints)
			w.effects.Label(b.at, weaponLabels[p.weapon], 0, mint)
			w.effects.Ripple(b.at, 24, mint)
			w.Play(cuePowerUp)
			*b = blob{wait: blobWait}
			return
		}
	}
	if b.at.Y > game.Px(height) {
		*b = blob{wait: missedBlobWait}
	}
}
