package game

import "slices"

// Priority decides which sound gives way when every voice is busy.
type Priority uint8

// The priorities.
const (
	Minor Priority = iota
	Routine
	Vital
)

// Cue is a sound that plays once.
type Cue struct {
	Name     string // its file in the game's folder of assets/sfx
	Priority Priority
	Jolt     bool // the player is hit, and a pad rumbles
}

// Voice collects one tick's cues. A game that embeds it has its Cues method.
type Voice struct{ cues []Cue }

// Hush forgets the last tick's cues. Step calls it first.
func (v *Voice) Hush() { v.cues = v.cues[:0] }

// Play starts a sound, once however many things ask for it in the tick.
func (v *Voice) Play(cue Cue) {
	if !slices.Contains(v.cues, cue) {
		v.cues = append(v.cues, cue)
	}
}

// Cues implements Game.
func (v *Voice) Cues() []Cue { return v.cues }

// Dubbed is a Game that is heard through other sounds than its Cues, whose names
// `sim` prints and a released revision therefore keeps. The Cues still jolt the pad.
type Dubbed interface {
	// Soundtrack returns the sounds that the last Step started, and their folder
	// in assets/sfx. The slice is valid until the next Step.
	Soundtrack() (bank string, cues []Cue)
}

// Ambience is what should be sounding at this moment. The mixer starts and
// stops loops to match it every frame, so nothing can be left playing.
type Ambience struct {
	Loops [4]string // named like cues; "" is an empty place
	Music string    // a file of assets/music, or ""
}
