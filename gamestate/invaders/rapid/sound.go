package rapid

import "upright/gamestate/game"

// The cues are part of the released rules, because `sim` prints them. They are not heard.
var (
	cueShot    = game.Cue{Name: "shot", Priority: game.Routine}
	cueHit     = game.Cue{Name: "hit", Priority: game.Routine}
	cueDeath   = game.Cue{Name: "death", Priority: game.Vital, Jolt: true}
	cueCleared = game.Cue{Name: "cleared", Priority: game.Vital}
	marchNotes = [...]game.Cue{{Name: "march1"}, {Name: "march2"}, {Name: "march3"}, {Name: "march4"}}
)

// soundBank is the folder of assets/sfx that has what is heard.
const soundBank = "rapid"

var (
	soundShot     = game.Cue{Name: "shot", Priority: game.Routine}
	soundBomb     = game.Cue{Name: "bomb", Priority: game.Routine}
	soundThud     = game.Cue{Name: "thud"}
	soundTurn     = game.Cue{Name: "turn", Priority: game.Routine}
	soundFirework = game.Cue{Name: "firework"}
	soundArrival  = game.Cue{Name: "arrival", Priority: game.Routine}
	soundDeath    = game.Cue{Name: "death", Priority: game.Vital}
	soundCrash    = game.Cue{Name: "crash", Priority: game.Routine}
	soundCleared  = game.Cue{Name: "cleared", Priority: game.Vital}
)

// soundsOfCatches climb the scale of the march's lead.
var soundsOfCatches = [...]game.Cue{
	{Name: "lead-e4", Priority: game.Routine}, {Name: "lead-g4", Priority: game.Routine},
	{Name: "lead-a4", Priority: game.Routine}, {Name: "lead-b4", Priority: game.Routine},
	{Name: "lead-d5", Priority: game.Routine}, {Name: "lead-e5", Priority: game.Routine},
}

// play differs from game.Voice's in that two kills in one tick are two cues.
func (w *world) play(cue game.Cue) { w.cues = append(w.cues, cue) }

// Cues implements game.Game.
func (w *world) Cues() []game.Cue { return w.cues }

// Soundtrack implements game.Dubbed.
func (w *world) Soundtrack() (bank string, cues []game.Cue) { return soundBank, w.voice.Cues() }

// CuePlace implements game.CuePlacer, for the Soundtrack.
func (w *world) CuePlace(cue game.Cue) (x game.Fixed, placed bool) { return w.voice.CuePlace(cue) }

// Ambience implements game.Game.
func (*world) Ambience() game.Ambience { return game.Ambience{} }
