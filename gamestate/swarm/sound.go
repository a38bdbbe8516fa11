package swarm

import (
	"cmp"

	"upright/gamestate/game"
)

var (
	cueBomb      = game.Cue{Name: "bomb"}
	cueDive      = game.Cue{Name: "dive"}
	cueChip      = game.Cue{Name: "chip"}
	cueSizzle    = game.Cue{Name: "sizzle"}
	cueSwell     = game.Cue{Name: "swell", Priority: game.Routine}
	cueCharge    = game.Cue{Name: "charge", Priority: game.Routine}
	cueBolt      = game.Cue{Name: "bolt", Priority: game.Routine}
	cueSlam      = game.Cue{Name: "slam", Priority: game.Routine}
	cueSignal    = game.Cue{Name: "signal", Priority: game.Routine}
	cueDivide    = game.Cue{Name: "divide", Priority: game.Routine}
	cueNetted    = game.Cue{Name: "netted", Priority: game.Routine}
	cueChainUp   = game.Cue{Name: "chain-up", Priority: game.Routine}
	cueChainLost = game.Cue{Name: "chain-lost", Priority: game.Routine}
	cuePartOff   = game.Cue{Name: "part-off", Priority: game.Vital}
	cueSurge     = game.Cue{Name: "surge", Priority: game.Vital}
	cueGrade     = game.Cue{Name: "grade", Priority: game.Vital}
	cueClank     = game.Cue{Name: "clank", Priority: game.Routine}
	cuePop       = game.Cue{Name: "pop", Priority: game.Routine}
	cueSquish    = game.Cue{Name: "squish", Priority: game.Routine}
	cueCrunch    = game.Cue{Name: "crunch", Priority: game.Routine}
	cueBlob      = game.Cue{Name: "blob", Priority: game.Routine}
	cueFlight    = game.Cue{Name: "flight", Priority: game.Routine}
	cueTenth     = game.Cue{Name: "tenth", Priority: game.Vital}
	cuePowerUp   = game.Cue{Name: "power-up", Priority: game.Vital}
	cueExtraShip = game.Cue{Name: "extra-ship", Priority: game.Vital}
	cueRescue    = game.Cue{Name: "rescue", Priority: game.Vital}
	cueStage     = game.Cue{Name: "stage", Priority: game.Vital}
	cueChallenge = game.Cue{Name: "challenge", Priority: game.Vital}
	cueTally     = game.Cue{Name: "tally", Priority: game.Vital}
	cuePerfect   = game.Cue{Name: "perfect", Priority: game.Vital}
	cueAlarm     = game.Cue{Name: "alarm", Priority: game.Vital}
	cueRoar      = game.Cue{Name: "roar", Priority: game.Vital}
	cueBossDeath = game.Cue{Name: "boss-death", Priority: game.Vital}
	cueCaught    = game.Cue{Name: "caught", Priority: game.Vital, Jolt: true}
	cueDeath     = game.Cue{Name: "death", Priority: game.Vital, Jolt: true}
)

// Ambience implements game.Game.
func (w *world) Ambience() (now game.Ambience) {
	if w.over || (w.act == arriving || w.act == leaving) && !w.rules.course.brisk {
		return now
	}
	switch {
	case w.inEnding():
		now.Music = "music/homeward.ogg"
	case w.stage.hasBoss():
		now.Music = "music/kraken.ogg"
	case w.stage.challenge:
		now.Music = "music/shoal.ogg"
	default:
		now.Music = cmp.Or(w.stage.sea.music, theShallows.music)
		if w.act == fighting {
			now.Loops[0] = "breath"
		}
	}
	if w.count(beaming) > 0 {
		now.Loops[1] = "beam"
	}
	return now
}

// LoopPlace implements game.LoopPlacer.
func (w *world) LoopPlace(name string) (x game.Fixed, placed bool) {
	for i := range w.enemies {
		if e := &w.enemies[i]; name == "beam" && e.state == beaming {
			return e.at.X, true
		}
	}
	return 0, false
}
