package game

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

// Ambience is what should be sounding at this moment. The mixer starts and
// stops loops to match it every frame, so nothing can be left playing.
type Ambience struct {
	Loops [4]string // named like cues; "" is an empty place
	Music string    // a file of assets/music, or ""
}
