package invaders

// stage says whether the rack is marching or the game is between turns.
type stage int

const (
	stagePlay     stage = iota
	stageFarewell       // one of two players is out, and is told so (A39)
	stageSwap           // the field stands still before the turn changes (A38)
	stagePrompt         // the next player is called (A37)
	stageOver
)

const (
	letterTicks   = 6 // typing speed (A39)
	farewellTicks = len("GAME OVER - PLAYER 1")*letterTicks + 64
	swapTicks     = 128
	promptTicks   = 176
)

// loseLife follows the removal of a dead cannon.
func (m *machine) loseLife() {
	p := m.player()
	p.Lives--
	if m.landed {
		p.Lives = 0
	}
	m.showSpareCannons()

	otherIsIn := m.players[1-m.active].Lives > 0
	switch {
	case otherIsIn && p.Lives == 0:
		m.enter(stageFarewell)
	case otherIsIn:
		m.enter(stageSwap)
	case p.Lives == 0:
		m.enter(stageOver)
	}
}

func (m *machine) enter(s stage) { m.stage, m.stageTicks = s, 0 }

// stepInterval plays one tick between turns.
func (m *machine) stepInterval() {
	m.stageTicks++
	switch {
	case m.stage == stageFarewell && m.stageTicks == farewellTicks:
		m.enter(stageSwap)
	case m.stage == stageSwap && m.stageTicks == swapTicks:
		m.swapPlayers()
		m.enter(stagePrompt)
	case m.stage == stagePrompt && m.stageTicks == promptTicks:
		m.dressField()
		m.enter(stagePlay)
	}
}

func (m *machine) swapPlayers() {
	p := m.player()
	p.formation, p.shields = m.rack.formation, m.field.copyShields()
	m.active = 1 - m.active
	m.resetWave()
	m.cannon.absent = 0
}
