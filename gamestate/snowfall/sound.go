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

	cueFlap      = game.Cue{Name: "flap"}
	cueBump      = game.Cue{Name: "bump"}
	cueRetry     = game.Cue{Name: "retry", Priority: game.Routine}
	cueBalloon   = game.Cue{Name: "balloon", Priority: game.Routine}
	cueFlag      = game.Cue{Name: "flag", Priority: game.Vital}
	cueBurst     = game.Cue{Name: "burst", Priority: game.Vital}
	cueBreath    = game.Cue{Name: "breath", Priority: game.Vital}
	cuePrize     = game.Cue{Name: "prize", Priority: game.Vital}
	cuePrizeKept = game.Cue{Name: "prize-kept", Priority: game.Vital}
	cueExtra     = game.Cue{Name: "extra", Priority: game.Routine}
)

// Ambience implements game.Game.
func (w *world) Ambience() (now game.Ambience) {
	switch {
	case w.ending > 0 && !w.over:
		return game.Ambience{Music: face.Theme}
	case w.mountain == nil && (w.over || w.cheering > 0):
		return now
	case w.mountain == nil:
		return game.Ambience{Music: "music/flurry.ogg"}
	case w.over && !w.trial:
		return now
	case w.isSummit():
		now.Music = "music/avalanche.ogg"
	default:
		now.Music = w.mountain.music
	}
	winding := len(w.gates) > 0 && w.raised[side(w.windDirection)] < game.Px(w.rules.works.gateLift)
	for i, on := range [...]bool{winding, w.inUpdraft(), w.avalanche > 0 || w.whiteout > 0} {
		if on && !w.outOfPlay() && !w.over {
			now.Loops[i] = [...]string{"mill", "updraft", "rumble"}[i]
		}
	}
	return now
}
