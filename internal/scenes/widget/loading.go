package widget

import (
	"upright/internal/background"
	"upright/internal/replay"
)

// LoadedReplay is a replay that is ready to play, or why it is not.
type LoadedReplay struct {
	Player *replay.Player
	Err    error
}

// LoadReplay works in the background, because a replay may have to be fetched.
func LoadReplay(load func() (*replay.Replay, error)) *background.Task[LoadedReplay] {
	return background.Start(func() LoadedReplay { return loadReplay(load) })
}

func loadReplay(load func() (*replay.Replay, error)) LoadedReplay {
	recording, err := load()
	if err != nil {
		return LoadedReplay{Err: err}
	}
	player, err := replay.NewPlayer(recording)
	return LoadedReplay{player, err}
}
