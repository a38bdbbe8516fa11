package session

import (
	"fmt"
	"slices"

	"upright/gamestate/game"
	"upright/internal/background"
	"upright/internal/replay"
	"upright/internal/store/medals"
	"upright/internal/store/scores"
)

// report is medals.Report or medals.FinalReport.
type report func(id, date string, match *game.Match, jury *game.Jury, recording *replay.Replay) medals.Game

func (m *Manager) report(how report, id string, recorder *replay.Recorder) medals.Game {
	return how(id, m.config.Today(), recorder.Match, recorder.Jury, recorder.Replay())
}

// keepMedals returns those that are new. A hand-out has no trophy room, and keeps none.
func (m *Manager) keepMedals(g medals.Game) []medals.Key {
	if m.config.Policy.HandOut {
		return nil
	}
	return m.config.Medals.Keep(g)
}

// saveMedals keeps the game's progress so far, and the news of any medal.
func (s *Session) saveMedals() {
	s.judged = s.recorder.Jury.Earned
	improved := s.manager.keepMedals(s.manager.report(medals.Report, s.log.ID, s.recorder))
	for _, medal := range s.Match.Title.Medals {
		if slices.Contains(improved, medals.KeyOf(s.Match.Title, medal)) {
			s.news = append(s.news, medal)
		}
	}
}

// noticeMedal saves one on the tick that earns it.
func (s *Session) noticeMedal() {
	if s.recorder.Jury.Earned != s.judged {
		s.saveMedals()
	}
}

// NextMedal returns each that the game earns, once, and otherwise nil.
func (s *Session) NextMedal() *game.Medal {
	if len(s.news) == 0 {
		return nil
	}
	medal := s.news[0]
	s.news = s.news[1:]
	return medal
}

// Medals lists those that this game holds.
func (s *Session) Medals() (held []*game.Medal) {
	for _, medal := range s.Match.Title.Medals {
		if earned := s.manager.config.Medals.Of(s.Match.Title, medal).Earned; earned != nil && earned.Game == s.log.ID {
			held = append(held, medal)
		}
	}
	return held
}

// backlog judges stored games, one at a time and off the frame loop.
type backlog struct {
	games   []scores.Kept
	judging *background.Task[*medals.Game] // nil for a game that could not be judged
	earned  []medals.Key
}

// Update is called on every tick. It gives the games that were stored before there were medals their due.
func (m *Manager) Update() {
	b := &m.backlog
	if b.judging != nil {
		g, ready := b.judging.Poll()
		if !ready {
			return
		}
		b.judging = nil
		if g != nil {
			b.earned = append(b.earned, m.keepMedals(*g)...)
		}
	}
	if len(b.games) > 0 {
		b.judging = judgeInBackground(b.games[0])
		b.games = b.games[1:]
	} else if b.earned != nil {
		m.config.Tell(describeBacklog(b.earned))
		b.earned = nil
	}
}

func judgeInBackground(kept scores.Kept) *background.Task[*medals.Game] {
	return background.Start(func() *medals.Game {
		if g, judged := medals.Judge(kept); judged {
			return &g
		}
		return nil
	})
}

func describeBacklog(earned []medals.Key) string {
	slices.Sort(earned)
	if count := len(slices.Compact(earned)); count > 1 {
		return fmt.Sprintf("Your earlier games have earned %d medals. See Trophies.", count)
	}
	return "An earlier game of yours has earned a medal. See Trophies."
}
