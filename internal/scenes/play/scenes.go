// Package play is the screens of a game in progress: play, pause, Game Over and initials.
package play

import (
	"errors"
	"fmt"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/scene"
	"upright/internal/scenes/quizzes"
	"upright/internal/session"
	"upright/internal/store/resume"
	"upright/internal/store/scores"
	"upright/internal/ui"
)

// Scenes makes them.
type Scenes struct {
	*scene.Stage
	Sessions *session.Manager
	Lineup   *lineup.Lineup
	Policy   *policy.Policy
	Quizzes  *quizzes.Scenes
	Skill    skill.Skill // of the autopilot
	// Rumble is called when the player is hit.
	Rumble func()

	// The scenes that these lead to.
	Settings    func() scene.Scene
	Leaderboard func(board scores.Board, lit []scores.Entry) scene.Scene
}

// Start opens a new game like the one that the options describe, or shows why it cannot.
func (s *Scenes) Start(options game.Options) (started bool) {
	begun, err := s.Sessions.Start(options)
	switch {
	case errors.Is(err, session.ErrNoCredit):
		s.Audio.Play(ui.WentBack)
		s.ShowCredits(options.Players)
	case err != nil:
		s.Tell(fmt.Sprintf("The game cannot start: %v.", err))
	default:
		s.Open(s.Begin(begun))
	}
	return err == nil
}

// Begin returns the scene of a new session, which starts with the game's opening.
func (s *Scenes) Begin(begun *session.Session) scene.Scene {
	p := s.newPlay(begun)
	p.interlude = openingOf(begun.Match, s.Theme)
	return p
}

// Continue opens an unfinished game, paused. If it cannot, the player has been told why.
func (s *Scenes) Continue(log *resume.Log) (continued bool) {
	resumed, ok := s.Sessions.Continue(log)
	if ok {
		p := s.newPlay(resumed)
		s.Open(p)
		p.pause()
	}
	return ok
}
