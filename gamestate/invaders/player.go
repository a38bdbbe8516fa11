package invaders

import "upright/gamestate/game"

// The row of spare cannons (A4).
const (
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
	record
}

func (m *machine) newPlayer(lives, wave int) player {
	return player{
		Standing:  game.Standing{Lives: lives, Level: wave},
		formation: m.dealFormation(wave, false),
		shields:   m.newShields(),
	}
}

// advancePlayer readies the active player's next wave. It sets off the way that the
// rack was heading at their last swap, which in a solo game is always to the right (A38).
func (m *machine) advancePlayer() {
	p := m.player()
	p.Level++
	p.wavesCleared++
	p.formation = m.dealFormation(p.Level, p.formation.headingLeft)
	p.shields = m.newShields()
}

// shownScore is the score as the display has it (A35).
func (m *machine) shownScore(p *player) int64 { return p.Score % m.rules.player.scoreWrap }

// score pays the active player, except after a landing and in the demo. It returns
// what was paid, for the event.
func (m *machine) score(points int) game.Outcome {
	switch {
	case m.demo:
	case m.rules.player.owesPoints && (m.landed || m.cleared):
		m.owed = points // the machine had room for only one debt
	case !m.landed:
		m.player().Score += int64(points)
		return game.Outcome{Player: m.active, Points: points}
	}
	return m.outcome()
}

// payOwed pays whoever is playing now, who may not have won the points (A51).
func (m *machine) payOwed() {
	if m.owed == 0 {
		return
	}
	game.Emit(&m.EventLog, game.Bonus{Outcome: m.score(m.owed), Reason: "owed"})
	m.owed = 0
}

func (m *machine) awardExtraLife() {
	p := m.player()
	if p.hadExtraLife || m.extraLifeAt == 0 || p.Score < m.extraLifeAt {
		return
	}
	p.hadExtraLife = true
	p.Lives++
	m.showSpareCannons()
	m.Play(cueExtraLife)
	game.Emit(&m.EventLog, game.LifeGained{Outcome: game.Outcome{Player: m.active, Lives: 1}})
}

func (m *machine) spareCannons() int {
	if m.rules.timed {
		return 0 // the clock has their place
	}
	return m.player().Lives - 1
}

func (m *machine) showSpareCannons() {
	for i := range maxSpares {
		cell := m.masks.blankCell
		if i < m.spareCannons() {
			cell = m.masks.cannon
		}
		m.field.overwrite(cell, sparesX+pitch*i, footerY)
	}
}
