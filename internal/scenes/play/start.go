package play

import (
	"upright/gamestate/game"
	"upright/internal/scene"
	"upright/internal/scenes/widget"
	"upright/internal/session"
	"upright/internal/store/resume"
	"upright/internal/ui"
)

// order is a new game that has been asked for.
type order struct {
	options  game.Options
	rival    *widget.Rival // nil unless it is a race
	student  string
	replaces *resume.Log // is given up once this has started, if it is under the same name
}

// Start opens a new game like the one that the options describe, or shows why it cannot.
func (s *Scenes) Start(options game.Options) { s.start(order{options: options}) }

// StartInstead is Start, and gives up an unfinished game if the new one does start, under
// the same name or likewise under none. With no student, a name is asked for if one is needed.
func (s *Scenes) StartInstead(options game.Options, student string, unfinished *resume.Log) {
	s.start(order{options: options, student: student, replaces: unfinished})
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
	if o.student != "" || !session.IsExam(o.options) || !s.Sessions.CanPay(o.options.Players) {
		s.open(o)
		return
	}
	s.Push(s.Quizzes.AskName(func(name string) {
		o.student = name
		own := s.Sessions.UnfinishedExam(name, o.options.Quiz.Name)
		if own != nil && own != o.replaces {
			s.Push(s.offerOwn(o, own))
			return
		}
		s.open(o)
	}))
}

// offerOwn is for a student whose unfinished game was not the one on offer.
func (s *Scenes) offerOwn(o order, own *resume.Log) scene.Scene {
	o.replaces = own
	carryOn := func() {
		if !s.Continue(own) {
			s.Pop()
		}
	}
	return widget.NewPage(s.Stage, "UNFINISHED GAME",
		ui.Button("Continue", carryOn).Explained(s.Sessions.Describe(own)+"."),
		ui.Button("Start again", func() { s.open(o) }).Explained("Gives up the unfinished game."),
	)
}

func (s *Scenes) open(o order) (started bool) {
	begun, err := s.Sessions.Start(o.options, o.student)
	if s.refused(err, o.options.Players) {
		return false
	}
	if o.replaces != nil && s.Sessions.BelongsTo(o.replaces, o.student) {
		s.Sessions.GiveUp(o.replaces)
	}
	p := s.beginPlay(begun)
	if o.rival != nil {
		p.race(*o.rival)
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
