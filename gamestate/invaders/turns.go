package invaders

import "upright/gamestate/game"

// stage says whether the rack is marching or the game is between turns.
type stage int

const (
	stagePlay     stage = iota
	stageFarewell       // one of two players is out, and is told so (A39)
	stageSwap           // the field stands still before the turn changes (A38)
	stagePrompt         // the next player is called (A37)
	stageOver
	stageWaveWipe // the field is wiped for the next wave (A48)
	stageTurnWipe // and after the prompt, for the next turn (A49)
)

// loseLife follows the removal of a dead cannon. A landing takes every life (A13).
func (m *machine) loseLife() {
	p := m.player()
	loss := game.LifeLost{Outcome: game.Outcome{Player: m.active, Lives: -1}, Cause: m.deathCause}
	if m.landed {
		loss.Cause = causeLanding
		p.overrun = true
	}
	if m.landed && !m.rules.player.survivesLanding {
		loss.Lives = -p.Lives
	}
	p.Lives += loss.Lives
	game.Emit(&m.EventLog, loss)
	m.showSpareCannons()

	otherIsIn := m.players[1-m.active].Lives > 0
	switch {
	case otherIsIn && p.Lives == 0:
		m.enter(stageFarewell)
	case otherIsIn:
		m.enter(stageSwap)
	case p.Lives == 0:
		m.enter(stageOver)
	case m.landed:
		m.repeatWave()
	}
}

// repeatWave brings a new rack after a landing. The cannon stays away as after any loss.
func (m *machine) repeatWave() {
	p := m.player()
	p.formation = m.dealFormation(p.Level, false)
	m.resetWave()
	m.cannon = m.rules.cannon.newCannon()
	m.drawGroundAndShields()
}

func (m *machine) enter(s stage) {
	m.stage = s
	m.stageTicks = 0
}

// stepInterval plays one tick between turns.
func (m *machine) stepInterval() {
	intervals := &m.rules.intervals
	m.stageTicks++
	switch {
	case m.stage == stageFarewell && m.stageTicks == intervals.farewellTicks:
		m.enter(stageSwap)
	case m.stage == stageSwap && m.stageTicks == intervals.swapTicks:
		m.swapPlayers()
		m.enter(stagePrompt)
	case m.stage == stagePrompt && m.stageTicks == intervals.promptTicks:
		m.beginTurn()
	}
}

func (m *machine) beginTurn() {
	if m.rules.wipe.takesTime() {
		m.beginWipe(stageTurnWipe, m.rules.wipe.turnPhases)
		return
	}
	m.drawGroundAndShields()
	m.enter(stagePlay)
}

func (m *machine) swapPlayers() {
	p := m.player()
	p.formation = m.rack.formation
	p.shields = m.copyShields()
	m.active = 1 - m.active
	m.resetWave()
	m.cannon.absentTicks = 0
	game.Emit(&m.EventLog, TurnChanged{m.outcome()})
}

// SetLives implements game.LifeGiver.
func (m *machine) SetLives(player, lives int) {
	m.players[player].Lives = lives
	m.showSpareCannons()
}
