package session

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/league/client"
	"upright/internal/quiz/results"
	"upright/internal/replay"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
)

// Result is a game that has ended. Its scores are saved already, with no names.
type Result struct {
	Board  scores.Board
	Ranked bool
	// Ranks gives the row, from 1, of each player who made the table.
	Ranks map[int]int
	// Unsigned has the scores that deserve initials.
	Unsigned []scores.Entry
	// Exam is nil unless the game asked questions.
	Exam *Exam

	saved   *scores.Game
	pending *pendingSubmission
}

// pendingSubmission is a game that is in the league's outbox, and waits for its name.
type pendingSubmission struct {
	league    *client.League
	id        string
	recording *replay.Replay
}

func (m *Manager) save(log *resume.Log, recording *replay.Replay) *Result {
	r := &Result{Board: scores.BoardOf(recording.Options), Ranked: scores.Ranked(recording.Options), Ranks: map[int]int{}}
	// The outbox comes first, since saving the score deletes the game's journal.
	if league := m.config.League; league.Takes(recording) {
		r.pending = &pendingSubmission{league, log.ID, recording}
		league.Hold(log.ID, recording)
	}
	r.saved = m.config.Scores.Add(log.ID, recording, m.config.Today(), log.Retire())

	rows := m.config.Scores.Board(r.Board)
	for _, entry := range r.Entries() {
		row := slices.IndexFunc(rows, entry.Same)
		if row >= 0 {
			r.Ranks[entry.Player] = row + 1
		}
		// The league has room for everyone.
		if row >= 0 || r.pending != nil {
			r.Unsigned = append(r.Unsigned, entry)
		}
	}
	return r
}

// Entries returns the game's scores, whether or not they made the table.
func (r *Result) Entries() []scores.Entry { return r.saved.Entries() }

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

// Exam is what became of a game's questions.
type Exam struct {
	results.Result
	// Path is that of the saved file, or "" if the game was not on a lecturer's questions.
	Path string

	manager *Manager
}

// mark saves a student's result before the name is asked for, so that walking away loses nothing.
func (m *Manager) mark(match *game.Match, options game.Options, id string) *Exam {
	examiner, ok := match.Game.(game.Examiner)
	if !ok {
		return nil
	}
	status := match.Status()
	exam := &Exam{manager: m, Result: results.Result{
		Quiz: options.Quiz.Name, Date: m.config.Today(), Game: id, Score: status.Current().Score, Won: status.Won, Answers: examiner.Answers(),
	}}
	if isExam(options) {
		exam.Path = m.config.SaveResult(&exam.Result, "")
	}
	return exam
}

// LastStudent is the name to suggest.
func (e *Exam) LastStudent() string { return e.manager.lastStudent }

// Sign saves the result again, under a student's name.
func (e *Exam) Sign(name string) {
	e.Student = name
	e.Path = e.manager.config.SaveResult(&e.Result, e.Path)
	if e.manager.config.Policy.OnePerson {
		e.manager.lastStudent = name
	}
}
