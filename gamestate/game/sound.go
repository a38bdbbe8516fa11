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

// Voice collects one tick's cues. A game that embeds it has its Cues method, and is a CuePlacer.
type Voice struct {
	cues   []Cue
	places []place // of each cue
}

// place adds up where a cue was played in one tick.
type place struct{ sumX, count int64 }

// Hush forgets the last tick's cues. Step calls it first.
func (v *Voice) Hush() {
	v.cues = v.cues[:0]
	v.places = v.places[:0]
}

// Play starts a sound in the centre, once however many things ask for it in the tick.
func (v *Voice) Play(cue Cue) {
	if !slices.Contains(v.cues, cue) {
		v.cues = append(v.cues, cue)
		v.places = append(v.places, place{})
	}
}

// PlayAt is Play for a sound that comes from x on the tube. One that is asked
// for at several places is heard from their mean.
func (v *Voice) PlayAt(cue Cue, x Fixed) {
	v.Play(cue)
	place := &v.places[slices.Index(v.cues, cue)]
	place.sumX += int64(x)
	place.count++
}

// Cues implements Game.
func (v *Voice) Cues() []Cue { return v.cues }

// CuePlace implements CuePlacer.
func (v *Voice) CuePlace(cue Cue) (x Fixed, placed bool) {
	i := slices.Index(v.cues, cue)
	if i < 0 || v.places[i].count == 0 {
		return 0, false
	}
	return Fixed(v.places[i].sumX / v.places[i].count), true
}

// CuePlacer is a Game whose cues are panned.
type CuePlacer interface {
	// CuePlace returns how far from the tube's left edge a sound of the last Step
	// happened. One that is not placed is heard in the centre.
	CuePlace(Cue) (x Fixed, placed bool)
}

// LoopPlacer is a Game whose loops are panned.
type LoopPlacer interface {
	// LoopPlace is like CuePlace, for one of the loops that its Ambience names.
	LoopPlace(name string) (x Fixed, placed bool)
}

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
