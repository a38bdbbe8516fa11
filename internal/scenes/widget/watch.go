package widget

import (
	"fmt"

	"upright/internal/background"
	"upright/internal/replay"
	"upright/internal/scene"
)

// Screening loads a replay off the frame loop, and then opens a scene on it. The zero value is ready to use.
type Screening struct {
	loading *background.Task[LoadedReplay]
	open    func(*replay.Player) scene.Scene
}

// Start does nothing while another replay is loading. The player is handed over standing at a tick.
func (s *Screening) Start(load func() (*replay.Replay, error), tick int, open func(*replay.Player) scene.Scene) {
	if s.loading != nil {
		return
	}
	s.open = open
	s.loading = background.Start(func() LoadedReplay {
		loaded := loadReplay(load)
		if loaded.Err == nil && tick > 0 {
			_ = loaded.Player.Seek(tick, tick) // the viewer tells of a replay that is not true
		}
		return loaded
	})
}

// Update is called on every tick. It reports whether it has opened the scene.
func (s *Screening) Update(stage *scene.Stage) (opened bool) {
	if s.loading == nil {
		return false
	}
	loaded, ready := s.loading.Poll()
	if !ready {
		return false
	}
	s.loading = nil
	if loaded.Err != nil {
		stage.Tell(fmt.Sprintf("That game cannot be watched: %v.", loaded.Err))
		return false
	}
	stage.Push(s.open(loaded.Player))
	return true
}
