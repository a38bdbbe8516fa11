package invaders

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. The cannon moves and fires as it was told to,
// and all that is in sight goes on until it hits something. No new bomb falls, no new
// saucer comes, and it looks no further than the end of a life or a wave.
func (m *machine) Anticipate(pressed []game.Input) {
	m.forgetUndrawnBombs()
	noBombs := m.noBombs
	saucerWaits := m.saucer.due && !m.saucer.up
	marked := m.stakes.bounty
	m.noBombs = true
	m.saucer.due = m.saucer.up
	for _, in := range pressed {
		if m.stage != stagePlay || m.cannon.hit || m.cleared {
			break
		}
		m.saucer.timer = max(m.saucer.timer, 1) // at 0 it would call the saucer
		m.playTick(in.Turn(m.active))
	}
	if !m.isWanted(marked.invader) {
		m.stakes.bounty.isSet = false // nobody knows where the mark will go next
	}
	m.noBombs = noBombs
	m.saucer.due = m.saucer.due || saucerWaits
}

// forgetUndrawnBombs removes those that nobody has seen, since a bomb shows only from
// its first move (A23).
func (m *machine) forgetUndrawnBombs() {
	for i := range m.bombs.slots {
		if b := &m.bombs.slots[i]; b.state == bombFalling && b.age == 1 {
			*b = bomb{listIndex: b.listIndex}
		}
	}
}
