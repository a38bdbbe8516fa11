package snowfall

import "upright/gamestate/game"

var (
	cueLand    = game.Cue{Name: "land"}
	cueJump    = game.Cue{Name: "jump", Priority: game.Routine}
	cueWind    = game.Cue{Name: "wind", Priority: game.Routine}
	cueCrack   = game.Cue{Name: "crack", Priority: game.Routine}
	cuePop     = game.Cue{Name: "pop", Priority: game.Routine}
	cueCleared = game.Cue{Name: "cleared", Priority: game.Vital}
	cueOuch    = game.Cue{Name: "ouch", Priority: game.Vital, Jolt: true}
)

// Ambience implements game.Game.
func (w *world) Ambience() game.Ambience {
	if w.over || w.cheering > 0 {
		return game.Ambience{}
	}
	return game.Ambience{Music: "music/flurry.ogg"}
}
