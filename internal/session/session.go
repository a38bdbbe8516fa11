package session

import (
	"upright/gamestate/game"
	"upright/internal/replay"
	"upright/internal/store/resume"
)

// SlowSpeed is the share of its usual speed at which an assisted game runs.
const SlowSpeed = 0.75

// syncTicks is the most play that a crash can lose: four seconds.
const syncTicks = 4 * game.TicksPerSecond

// Session is one game. It must be closed.
type Session struct {
	// Match is for looking at. Only Step may advance it.
	Match *game.Match

	manager  *Manager
	recorder *replay.Recorder
	log      *resume.Log
	result   *Result
	givenUp  bool
	answered int // questions, when a student's result was last saved
	judged   int // the medals that the jury had given, when they were last saved
	news     []*game.Medal
}

func (m *Manager) newSession(recorder *replay.Recorder, log *resume.Log) *Session {
	return &Session{Match: recorder.Match, manager: m, recorder: recorder, log: log}
}

// Step plays one tick with the assists that are on. When the game ends, its score is saved at once.
func (s *Session) Step(in game.Input, assists replay.Assists) {
	// A game that was continued may be over already.
	if !s.Match.Over() {
		level, inPrologue := s.Match.Status().Current().Level, s.inPrologue()
		s.recorder.NoteAssists(assists)
		s.recorder.Step(in)
		s.noteLevel(level)
		s.noteOpening(inPrologue)
		s.claimDay()
	}
	s.noticeMedal()
	interval := syncTicks
	if assists.Slow {
		interval = syncTicks * SlowSpeed
	}
	if s.Match.Over() {
		s.finish()
		return
	}
	if s.Match.Tick()%interval == 0 {
		s.sync()
	}
	s.noticeAnswer()
}

// Result is nil until the game has ended.
func (s *Session) Result() *Result { return s.result }

// Options returns the game's, with the marks that it has earned so far.
func (s *Session) Options() game.Options { return s.recorder.MarkedOptions() }

// Losses returns the marks of one player's lost lives.
func (s *Session) Losses(player int) (losses []replay.Mark) {
	for _, mark := range s.recorder.Marks() {
		if mark.Level == 0 && mark.Player == player {
			losses = append(losses, mark)
		}
	}
	return losses
}

// ReplayFrom returns a player of the game so far, standing at a tick.
func (s *Session) ReplayFrom(tick int) (*replay.Player, error) {
	player, err := replay.NewPlayer(s.recorder.Replay())
	if err != nil {
		return nil, err
	}
	return player, player.Seek(tick, game.MaxTicks)
}

// CanContinue reports whether the game is kept when it is left. The autopilot's never is,
// and a hand-out keeps only those that it will offer again.
func (s *Session) CanContinue() bool {
	if s.manager.config.Policy.HandOut && s.Student() == "" {
		return false
	}
	return s.manager.config.Policy.KeepsUnfinished && !s.Match.Options.Autopilot
}

// Suspend has the game so far written down.
func (s *Session) Suspend() {
	s.sync()
	s.saveAnswers()
	s.saveMedals()
	s.manager.keepDaily(s.log.ID, s.recorder.Replay())
	if record := s.manager.config.Record; record != nil {
		record(s.recorder.Replay())
	}
}

// GiveUp ends a game that is not over. It stays among the recent replays.
func (s *Session) GiveUp() {
	s.givenUp = true
	s.saveAnswers()
	s.manager.GiveUp(s.log)
}

// Close is called when the player leaves. It keeps or gives up an unfinished game, and
// lets a finished one go to the league with whatever name it has.
func (s *Session) Close() {
	switch {
	case s.givenUp:
	case s.result != nil:
		s.result.release()
	case s.CanContinue() || s.manager.interrupted && !s.Match.Options.Autopilot:
		s.Suspend()
	default:
		s.Suspend()
		s.GiveUp()
	}
}

func (s *Session) sync() {
	if !s.Match.Options.Autopilot && (s.Match.Tick() > 0 || s.recorder.Rewinds() > 0) {
		s.log.Sync()
	}
}

func (s *Session) finish() {
	m := s.manager
	s.result = m.conclude(s.log, s.recorder)
	if !s.Match.Title.IsTwist(s.Match.Rules) {
		m.lastBoard = s.result.Board
	}
	s.noteWin()
	if m.config.Record != nil {
		m.config.Record(s.recorder.Replay())
		m.config.Record = nil
	}
}
