package bastion

import (
	"cmp"

	"upright/gamestate/game"
)

var (
	towerCues    = [...]game.Cue{basic: {Name: "shot"}, freeze: {Name: "freeze"}, sniper: {Name: "snipe"}}
	cueMove      = game.Cue{Name: "move"}
	cueClink     = game.Cue{Name: "clink"}
	cueShatter   = game.Cue{Name: "shatter"}
	cueVolley    = game.Cue{Name: "volley"}
	cueMortar    = game.Cue{Name: "mortar"}
	cueBallista  = game.Cue{Name: "ballista"}
	cueStreak    = game.Cue{Name: "streak", Priority: game.Routine}
	cueCharged   = game.Cue{Name: "charged", Priority: game.Vital}
	cueMeteor    = game.Cue{Name: "meteor", Priority: game.Vital}
	cueGate      = game.Cue{Name: "gate", Priority: game.Vital}
	cueCluck     = game.Cue{Name: "cluck", Priority: game.Vital}
	cueFellShort = game.Cue{Name: "fell-short", Priority: game.Vital}
	cueImpact    = game.Cue{Name: "impact", Priority: game.Vital, Jolt: true}
	cueKill      = game.Cue{Name: "kill", Priority: game.Routine}
	cueFire      = game.Cue{Name: "fire", Priority: game.Routine}
	cueReveal    = game.Cue{Name: "reveal", Priority: game.Routine}
	cueClick     = game.Cue{Name: "click", Priority: game.Routine}
	cueRefused   = game.Cue{Name: "refused", Priority: game.Routine}
	cueRight     = game.Cue{Name: "right", Priority: game.Vital}
	cueWrong     = game.Cue{Name: "wrong", Priority: game.Vital}
	cueWave      = game.Cue{Name: "wave", Priority: game.Vital}
	cueCleared   = game.Cue{Name: "cleared", Priority: game.Vital}
	cueCollapse  = game.Cue{Name: "collapse", Priority: game.Vital}
	cueTriumph   = game.Cue{Name: "triumph", Priority: game.Vital}
	cueBreach    = game.Cue{Name: "breach", Priority: game.Vital, Jolt: true}
	cueGameOver  = game.Cue{Name: "game-over", Priority: game.Vital, Jolt: true}
)

func (w *world) shotCue(t *tower) game.Cue {
	switch g := w.grade(t); {
	case g.splash > 0:
		return cueMortar
	case g.bossPercent > 0:
		return cueBallista
	case g.reload < second/4:
		return cueVolley
	default:
		return towerCues[t.kind]
	}
}

// Ambience implements game.Game.
func (w *world) Ambience() game.Ambience {
	if w.over || w.paused {
		return game.Ambience{}
	}
	return game.Ambience{Music: cmp.Or(w.spec.music, "music/rampart.ogg")}
}
