package widget

import (
	"context"

	"upright/internal/background"
	"upright/internal/replay"
)

// Rival is one player's part in a replay, to be raced.
type Rival struct {
	Name   string
	Replay *replay.Replay
	Player int
}

// Survey goes through a player's replay in the background, to find its marks and make seeking quick.
type Survey struct {
	replay.Survey
	Ready bool
	// Stop must be called.
	Stop context.CancelFunc

	player *replay.Player
	task   *background.Task[*replay.Survey]
}

// StartSurvey returns at once.
func StartSurvey(player *replay.Player) *Survey {
	ctx, stop := context.WithCancel(context.Background())
	recording := player.Replay
	return &Survey{Stop: stop, player: player, task: background.Start(func() *replay.Survey { return recording.Survey(ctx) })}
}

// Poll hands the survey to the player when it is ready. Call it on every tick.
func (s *Survey) Poll() {
	if s.Ready {
		return
	}
	if found, ready := s.task.Poll(); ready {
		s.Survey, s.Ready = *found, true
		s.player.Use(found)
	}
}
