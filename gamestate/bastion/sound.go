package bastion

import "upright/gamestate/game"

var (
	towerCues   = [...]game.Cue{basic: {Name: "shot"}, freeze: {Name: "freeze"}, sniper: {Name: "snipe"}}
	cueMove     = game.Cue{Name: "move"}
	cueKill     = game.Cue{Name: "kill", Priority: game.Routine}
	cueFire     = game.Cue{Name: "fire", Priority: game.Routine}
	cueReveal   = game.Cue{Name: "reveal", Priority: game.Routine}
	cueClick    = game.Cue{Name: "click", Priority: game.Routine}
	cueRefused  = game.Cue{Name: "refused", Priority: game.Routine}
	cueRight    = game.Cue{Name: "right", Priority: game.Vital}
	cueWrong    = game.Cue{Name: "wrong", Priority: game.Vital}
	cueWave     = game.Cue{Name: "wave", Priority: game.Vital}
	cueCleared  = game.Cue{Name: "cleared", Priority: game.Vital}
	cueCollapse = game.Cue{Name: "collapse", Priority: game.Vital}
	cueTriumph  = game.Cue{Name: "triumph", Priority: game.Vital}
	cueBreach   = game.Cue{Name: "breach", Priority: game.Vital, Jolt: true}
	cueGameOver = game.Cue{Name: "game-over", Priority: game.Vital, Jolt: true}
)

// Ambience implements game.Game.
func (w *world) Ambience() game.Ambience {
	if w.over || w.paused {
		return game.Ambience{}
	}
	return game.Ambience{Music: "music/rampart.ogg"}
}
