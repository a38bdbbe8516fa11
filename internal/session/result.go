package session

import (
	"slices"

	"upright/internal/league/client"
	"upright/internal/replay"
	"upright/internal/store/medals"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
)

// Result is a game that has ended. Its scores are saved already, with no names.
type Result struct {
	Board  scores.Board
	Ranked bool
	// Ranks gives the row, from 1, of each player who made the table.
	Ranks map[int]int
	// OwnBests has the players who have beaten their best, whether or not that made the table.
	OwnBests map[int]bool
	// Unsigned has the scores that deserve initials.
	Unsigned []scores.Entry
	// Exam is nil unless the game asked questions.
	Exam *Exam
	// Award is nil unless the game won stars.
	Award *Award

	saved   *scores.Game
	pending *pendingSubmission
}

// pendingSubmission is a game that is in the league's outbox, and waits for its name.
type pendingSubmission struct {
	league    *client.League
	id        string
	recording *replay.Replay
}

// conclude keeps all that a finished game leaves. The score comes last, since saving it deletes the journal.
func (m *Manager) conclude(log *resume.Log, recorder *replay.Recorder) *Result {
	match, report := recorder.Match, m.report(medals.FinalReport, log.ID, recorder)
	recording := report.Recording
	exam := m.mark(match, recording.Options, log.ID)
	award := m.config.Campaigns.award(match, recording.Options)
	m.noteAnswers(match, recording.Options, log.ID)
	result := m.save(log, report)
	result.Exam, result.Award = exam, award
	return result
}

func (m *Manager) save(log *resume.Log, report medals.Game) *Result {
	recording := report.Recording
	m.keepMedals(report)
	m.keepDaily(log.ID, recording)
	r := &Result{Board: scores.BoardOf(recording.Options), Ranked: scores.Ranked(recording.Options), Ranks: map[int]int{}, OwnBests: map[int]bool{}}
	// The outbox comes first, since saving the score deletes the game's journal.
	if league := m.config.League; league.Takes(recording) {
		r.pending = &pendingSubmission{league, log.ID, recording}
		league.Hold(log.ID, recording)
	}
	r.saved = m.config.Scores.Add(log.ID, recording, m.config.Today(), log.Retire())

	rows := m.config.Scores.Board(r.Board)
	for _, entry := range r.Entries() {
		row := slices.IndexFunc(rows, entry.Same)
		if row >= 0 && row < scores.Rows {
			r.Ranks[entry.Player] = row + 1
		}
		r.OwnBests[entry.Player] = m.config.Scores.IsOwnBest(entry)
		// A score below the table is listed too, and the league has room for everyone.
		if row >= 0 || r.pending != nil {
			r.Unsigned = append(r.Unsigned, entry)
		}
	}
	if r.pending != nil && recording.Options.Daily != "" {
		r.Unsigned = []scores.Entry{{Board: r.Board, Score: recording.Result.Scores[0]}}
	}
	return r
}

// Entries returns the game's scores, whether or not they made the table.
func (r *Result) Entries() []scores.Entry { return r.saved.Entries() }

// WaitsForLeague reports whether the game will go to a league once it has a name.
func (r *Result) WaitsForLeague() bool { return r.pending != nil }

// Sign puts a name on one player's score.
func (r *Result) Sign(player int, name string) {
	r.saved.Sign(player, name)
	r.submit(name)
}

// release lets the league have a game that nobody has signed.
func (r *Result) release() { r.submit(scores.NoName) }

func (r *Result) submit(name string) {
	if p := r.pending; p != nil {
		p.league.Send(p.id, p.recording, name)
		r.pending = nil
	}
}
