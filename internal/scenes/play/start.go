package play

import (
	"upright/gamestate/game"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/store/resume"
)

// order is a new game that has been asked for.
type order struct {
	options  game.Options
	rival    *widget.Rival // nil unless it is a race
	student  string
	replaces *resume.Log // is given up once this has started
}

// Start opens a new game like the one that the options describe, or shows why it cannot.
func (s *Scenes) Start(options game.Options) { s.start(order{options: options}) }

// StartInstead is Start, and gives up an unfinished game if the new one does start.
func (s *Scenes) StartInstead(options game.Options, unfinished *resume.Log) {
	s.start(order{options: options, replaces: unfinished})
}

// Race starts a game on the table of a rival's, with that one as its ghost.
func (s *Scenes) Race(rival widget.Rival) {
	options := rival.Replay.Options
	options.Autopilot, options.SeedChosen = false, false
	options.Practice, options.UnlimitedLives, options.SlowPractice = false, false, false
	if !options.Together {
		options = options.For(1)
	}
	s.start(order{options: options, rival: &rival})
}

// start asks a student's name first.
func (s *Scenes) start(o order) {
	o.options.Edited = false // a new game is not, whatever the last one was
	if !session.IsExam(o.options) || !s.Sessions.CanPay(o.options.Players) {
		s.open(o)
		return
	}
	s.Push(s.Quizzes.AskName(func(name string) {
		o.student = name
		s.open(o)
	}))
}

func (s *Scenes) open(o order) (started bool) {
	begun, err := s.Sessions.Start(o.options, o.student)
	if s.refused(err, o.options.Players) {
		return false
	}
	if o.replaces != nil {
		s.Sessions.GiveUp(o.replaces)
	}
	p := s.beginPlay(begun)
	if o.rival != nil {
		p.ghost = newGhost(*o.rival)
	}
	s.Open(p)
	return true
}

// another orders a game like this one, against the same ghost.
func (p *play) another(options game.Options) order {
	o := order{options: options}
	if p.ghost != nil && options.Players == p.match.Options.Players {
		o.rival = &p.ghost.rival
	}
	return o
}

// again starts another game once this one is over, perhaps for the next student.
func (p *play) again(options game.Options) { p.start(p.another(options)) }

// restart gives this game up for another, under the same name.
func (p *play) restart() (started bool) {
	p.session.GiveUp()
	o := p.another(p.match.Options)
	o.student = p.session.Student()
	return p.open(o)
}
