package session

import (
	"upright/gamestate/game"
	"upright/internal/quiz/results"
)

// answerCheckTicks is how often a student's game is looked at for a new answer.
const answerCheckTicks = game.TicksPerSecond / 4

// IsExam reports whether a game leaves a result for a lecturer.
func IsExam(o game.Options) bool {
	return o.Quiz.Questions != nil && !o.Quiz.Retry && !o.Autopilot && !o.IsPractice()
}

// Exam is what became of a game's questions.
type Exam struct {
	results.Result
	// Path is that of the saved file, or "" if the game was not on a lecturer's questions.
	Path string

	manager *Manager
}

// mark returns nil unless the game asks questions. It saves a student's result, in place of
// any that the game has left before.
func (m *Manager) mark(match *game.Match, options game.Options, id string) *Exam {
	examiner, ok := match.Game.(game.Examiner)
	if !ok {
		return nil
	}
	status := match.Status()
	exam := &Exam{manager: m, Result: results.Result{
		Student: m.config.Roll.Student(id), Quiz: options.Quiz.Name, Date: m.config.Today(), Game: id,
		Score: status.Current().Score, Won: status.Won, Unfinished: !status.Over, Answers: examiner.Answers(),
	}}
	if strict, ok := examiner.(game.StrictExaminer); ok {
		exam.FellShort = strict.FellShort()
	}
	if IsExam(options) {
		exam.Path = m.config.SaveResult(&exam.Result, "")
		m.savedResult = true
	}
	return exam
}

// Verdict says how a finished game came to be won or lost.
func (e *Exam) Verdict() string {
	switch {
	case e.Won:
		return "Won: the base stands."
	case e.FellShort:
		return "Lost: the base stands, but too few answers were right."
	default:
		return "Lost: the base fell."
	}
}

// LacksName is true of a saved result whose game began with none.
func (e *Exam) LacksName() bool { return e.Path != "" && e.Student == "" }

// Sign saves the result again, under a student's name.
func (e *Exam) Sign(name string) {
	e.Student = name
	e.Path = e.manager.config.SaveResult(&e.Result, e.Path)
	e.manager.config.Roll.Add(e.Game, name)
}

// LastStudent is the name that was given last in this run, or "".
func (m *Manager) LastStudent() string { return m.student }

// RememberStudent keeps a name for LastStudent, unless the next player is likely to be somebody else.
func (m *Manager) RememberStudent(name string) {
	if m.config.Policy.OnePerson {
		m.student = name
	}
}

// HasSavedResult reports whether this run has. The file may not be written yet.
func (m *Manager) HasSavedResult() bool { return m.savedResult }

// Student is whose game this is, or "".
func (s *Session) Student() string { return s.manager.config.Roll.Student(s.log.ID) }

// saveAnswers keeps those of a game that is not over.
func (s *Session) saveAnswers() {
	s.manager.mark(s.Match, s.Options(), s.log.ID)
	s.manager.noteAnswers(s.Match, s.Options(), s.log.ID)
}

// noticeAnswer saves a student's game after each answer, so that a crash loses none and takes none back.
func (s *Session) noticeAnswer() {
	examiner, ok := s.Match.Game.(game.Examiner)
	if !ok || s.Match.Tick()%answerCheckTicks != 0 || !IsExam(s.Options()) {
		return
	}
	answered := 0
	for _, answer := range examiner.Answers() {
		if answer.Given != game.Unanswered {
			answered++
		}
	}
	if answered != s.answered {
		s.answered = answered
		s.sync()
		s.manager.mark(s.Match, s.Options(), s.log.ID)
	}
}
