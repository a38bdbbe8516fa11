// Package play is the screens of a game in progress: play, pause, Game Over and initials.
package play

import (
	"errors"
	"fmt"

	"upright/gamestate/game"
	"upright/gamestate/game/skill"
	"upright/internal/lineup"
	"upright/internal/policy"
	"upright/internal/replay"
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
	Sessions  *session.Manager
	Campaigns *session.Campaigns
	Lineup    *lineup.Lineup
	Policy    *policy.Policy
	Quizzes   *quizzes.Scenes
	Skill     skill.Skill // of the autopilot
	// Rumble is called when the player is hit.
	Rumble func()

	// The scenes that these lead to.
	Settings         func() scene.Scene
	Viewer, Onlooker func(player *replay.Player, name string, seat int) scene.Scene
	Leaderboard      func(board scores.Board, lit []scores.Entry) scene.Scene
	Trophies         func(title *game.Title, fresh []*game.Medal) scene.Scene
	Calendar         func() scene.Scene
}

// TakeOver opens a practice game from where a replay stands, or shows why it cannot.
func (s *Scenes) TakeOver(player *replay.Player) {
	taken, err := s.Sessions.TakeOver(player)
	s.openMidGame(taken, err, player.Options.Players)
}

func (s *Scenes) openMidGame(taken *session.Session, err error, players int) {
	if s.refused(err, players) {
		return
	}
	p := s.newPlay(taken)
	s.Open(p, newCount(p))
}

// refused tells the player why a game has not started, if it has not.
func (s *Scenes) refused(err error, players int) bool {
	if errors.Is(err, session.ErrNoCredit) {
		s.Audio.Play(ui.WentBack)
		s.ShowCredits(players)
	} else if err != nil {
		s.Tell(fmt.Sprintf("The game cannot start: %v.", err))
	}
	return err != nil
}

// Begin returns the scene of a new session, which starts with the game's opening.
func (s *Scenes) Begin(begun *session.Session) scene.Scene { return s.beginPlay(begun) }

func (s *Scenes) beginPlay(begun *session.Session) *play {
	begun.SkipKnownOpening()
	p := s.newPlay(begun)
	p.interlude = openingOf(begun.Match, s.Theme)
	p.briefing = p.match.Title.IsTwist(p.match.Rules) && p.ghost == nil && p.pilot == nil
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
