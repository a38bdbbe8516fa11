package invaders

import "upright/gamestate/game"

// The original's processor stopped play while it wiped and redrew the field, and
// started it again when it had finished. That could be halfway through a tick, which
// then had only its phase B (A48, A49).

func (r *wipeRules) takesTime() bool { return r.wavePhases > 0 }

// beginWipe stops play for so many phases, counted from the next tick.
func (m *machine) beginWipe(wipe stage, phases int) {
	m.enter(wipe)
	m.wipePhases = phases + m.active*m.rules.wipe.secondPlayerPhases
}

// stepWipe plays one tick of a wipe, and what is left of the tick in which it ends.
func (m *machine) stepWipe(buttons game.Buttons) {
	m.stageTicks++
	if m.wipePhases > phasesInTick {
		m.wipePhases -= phasesInTick
		return
	}
	hasPhaseB := m.wipePhases < phasesInTick
	m.wipePhases = 0
	if m.stage == stageWaveWipe {
		m.nextWave()
	} else {
		m.drawGroundAndShields()
	}
	m.enter(stagePlay)

	// These checks come before any phase. They pay what is owed (A51), and find
	// an empty rack a tick sooner than a kill would (A52).
	m.runChecks(buttons)
	if hasPhaseB {
		m.runPhaseB()
		m.runChecks(buttons)
	}
}
