package invaders

import "upright/gamestate/game"

// phase is half a tick. The original moved what was on the right of the tube
// while the beam drew the left, and the other way round, so nothing flickered.
type phase int

const (
	phaseA phase = iota
	phaseB
)

const phasesInTick = 2

// moves reports whether a shot, burst or saucer at x acts in this phase (A2).
func (p phase) moves(x int) bool { return (x >= 96) == (p == phaseA) }

// machine is a game under the 1978 rules.
type machine struct {
	game.Voice
	game.EventLog
	rules *revision
	masks *masks

	// These are fixed for the whole game.
	playerCount int
	extraLifeAt int64
	noBombs     bool
	demo        bool // the attract loop is playing (A40)

	state
}

// state is all that changes in play. It is a plain value, so a snapshot is a copy.
type state struct {
	players    [game.MaxPlayers]player
	active     int
	stage      stage
	stageTicks int       // played in this stage, unless it is stagePlay
	wipePhases int       // left of a wipe
	owed       int       // points that were won while no checks ran (A51)
	rand       game.Rand // only twists draw on it
	links      int       // of the chain
	wave
}

// wave is everything that starts afresh with each wave and each turn.
type wave struct {
	field  field
	rack   rack
	cannon cannon
	shot   shot
	bombs  bombs
	saucer saucer
	march  march
	stakes stakes
	lights lights

	landed    bool // an invader has reached the cannon's row (A13)
	cleared   bool // the last invader is dead (A14)
	clearWait int  // ticks left before the next wave

	deathCause string // of the last hit on the cannon; only events use it
}

func newMachine(rules *revision, options game.Options) *machine {
	random := game.Rand(options.Seed)
	m := &machine{
		rules:       rules.seeded(&random),
		masks:       rules.sprites.masks(),
		playerCount: options.Players,
		extraLifeAt: int64(rules.extraLifeSwitch().Position(options)),
		noBombs:     noBombsSwitch.Position(options) == 1,
	}
	m.rand = random
	for i := range m.playerCount {
		m.players[i] = m.newPlayer(rules.livesSwitch().Position(options), options.Level)
	}
	m.resetWave()
	m.drawGroundAndShields()
	return m
}

// Step implements game.Game.
func (m *machine) Step(in game.Input) {
	m.Hush()
	m.ClearEvents()
	buttons := in.Turn(m.active)
	switch m.stage {
	case stagePlay:
		m.playTick(buttons)
	case stageWaveWipe, stageTurnWipe:
		m.stepWipe(buttons)
	case stageFarewell, stageSwap, stagePrompt, stageOver:
		m.stepInterval()
	}
}

// playTick is the order of a tick (A2).
func (m *machine) playTick(buttons game.Buttons) {
	m.awaitNextWave()
	m.stepStakes()
	m.bombs.beginTick()
	m.runPhaseA(buttons)
	if m.stage != stagePlay {
		return
	}
	if m.cleared && m.clearWait == 0 && !m.cannon.hit && m.rules.wipe.takesTime() {
		m.beginWipe(stageWaveWipe, m.rules.wipe.wavePhases-1) // the first is this tick's B
		return
	}
	m.runChecks(buttons)
	m.runPhaseB()
	m.runChecks(buttons)
}

func (m *machine) runPhaseA(buttons game.Buttons) {
	m.stepMarch()
	m.drawInvader()
	if removed := m.stepCannon(buttons); removed {
		m.loseLife()
		return // the rest of the phase is skipped (A16)
	}
	m.giveTurns(phaseA)
	m.countSaucerTimer()
}

func (m *machine) runPhaseB() {
	m.giveTurns(phaseB)
	m.chooseInvader()
}

func (m *machine) giveTurns(p phase) {
	m.moveShot(p)
	m.giveBombsTurns(p)
}

func (m *machine) runChecks(buttons game.Buttons) {
	if m.cleared {
		return
	}
	if m.landed {
		m.judgeShot()
		return
	}
	m.readFireButton(buttons)
	m.payOwed()
	m.latchBombPace()
	m.judgeShot()
	m.testEdge()
	if m.rack.count() == 0 {
		m.cleared = true
		m.clearWait = m.rules.intervals.clearTicks
		return
	}
	m.awardExtraLife()
}

// awaitNextWave counts the ticks after the last kill. They start afresh when
// a cannon that was hit meanwhile is removed.
func (m *machine) awaitNextWave() {
	switch {
	case !m.cleared:
	case m.cannon.hit:
		m.clearWait = m.rules.intervals.clearTicks
	case m.clearWait > 0:
		m.clearWait--
	default:
		m.nextWave() // at once, where the wipe takes no time (A47)
	}
}

func (m *machine) nextWave() {
	m.advancePlayer()
	m.resetWave()
	m.drawGroundAndShields()
}

// resetWave wipes the field and sets up the active player's rack.
func (m *machine) resetWave() {
	m.wave = wave{
		rack:   m.rules.rack.newRack(m.player().formation),
		cannon: m.rules.cannon.newCannon(),
		shot:   shot{armed: true},
		bombs:  newBombs(),
		saucer: saucer{timer: m.rules.saucer.intervalTicks, fromLeft: true},
		march:  march{timer: m.rules.march.firstGapTicks, note: 1, aliveBefore: invaders},
	}
	if m.rules.cannon.startsAtOnce {
		m.cannon.absentTicks = 0
	}
	m.showSpareCannons()
}

func (m *machine) player() *player { return &m.players[m.active] }
