package invaders

import "upright/gamestate/game"

const (
	scoreWrap = 10_000 // the display has four digits (A35)

	// The row of spare cannons (A4).
	sparesX   = 24
	footerY   = 240
	maxSpares = 6
)

// player is what one player keeps from turn to turn (A38).
type player struct {
	game.Standing // with the true total, which the display wraps
	hadExtraLife  bool
	formation     formation // as it was when the wave or the turn last changed
	shields       shields

	shots, hits int // for the report; no rule reads them
}

func newPlayer(lives, wave int) player {
	return player{
		Standing:  game.Standing{Lives: lives, Level: wave},
		formation: newFormation(wave, false),
		shields:   newShields(),
	}
}

// advance readies the next wave. It sets off the way that the rack was heading
// at the player's last swap, which in a solo game is always to the right (A38).
func (p *player) advance() {
	p.Level++
	p.formation = newFormation(p.Level, p.formation.headingLeft)
	p.shields = newShields()
}

func (p *player) shownScore() int64 { return p.Score % scoreWrap }

// rowPoints is 10 for the two lowest rows, 20 for the next two and 30 (A35).
func rowPoints(row int) int { return 10 * (row/2 + 1) }

func (m *machine) score(points int) {
	if !m.landed && !m.demo {
		m.player().Score += int64(points)
	}
}

func (m *machine) awardExtraLife() {
	if p := m.player(); !p.hadExtraLife && p.Score >= m.extraLifeAt {
		p.hadExtraLife = true
		p.Lives++
		m.showSpareCannons()
		m.cue(cueExtraLife)
	}
}

func (m *machine) showSpareCannons() {
	for i := range maxSpares {
		cell := blankCell
		if i < m.player().Lives-1 {
			cell = cannonMask
		}
		m.field.overwrite(cell, sparesX+pitch*i, footerY)
	}
}
