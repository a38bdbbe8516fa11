package rapid

import "upright/gamestate/game"

var (
	cueShot    = game.Cue{Name: "shot", Priority: game.Routine}
	cueHit     = game.Cue{Name: "hit", Priority: game.Routine}
	cueDeath   = game.Cue{Name: "death", Priority: game.Vital, Jolt: true}
	cueCleared = game.Cue{Name: "cleared", Priority: game.Vital}
	marchNotes = [...]game.Cue{{Name: "march1"}, {Name: "march2"}, {Name: "march3"}, {Name: "march4"}}
)

// play differs from game.Voice's in that two kills in one tick are two cues.
func (w *world) play(cue game.Cue) { w.cues = append(w.cues, cue) }

// Cues implements game.Game.
func (w *world) Cues() []game.Cue { return w.cues }

// Ambience implements game.Game.
func (*world) Ambience() game.Ambience { return game.Ambience{} }
