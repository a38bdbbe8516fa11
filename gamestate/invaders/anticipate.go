package invaders

import "upright/gamestate/game"

// Anticipate implements skill.Anticipator. The rack marches on and bombs fall on, but nothing is fired or hit.
func (m *machine) Anticipate(pressed []game.Input) {
	if m.stage != stagePlay || m.cannon.hit {
		return
	}
	for _, in := range pressed {
		m.drawInvader()
		m.stepCannon(in.Turn(m.active))
		m.testEdge()
		m.chooseInvader()
	}
	for i := range m.bombs.slots {
		if b := &m.bombs.slots[i]; b.state == bombFalling {
			b.y += m.bombSpeed() * len(pressed) / len(m.bombs.slots) // they take turns to move
		}
	}
}
