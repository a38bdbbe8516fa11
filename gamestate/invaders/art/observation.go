package art

// Observation is the picture as `upright sim` describes it to a bot. Positions
// are the top-left corners of cells.
type Observation struct {
	Rack struct {
		X     int `json:"x"` // of the bottom-left invader's cell, alive or not
		Y     int `json:"y"`
		Alive int `json:"alive"`
	} `json:"rack"`
	Cannon struct {
		X      int  `json:"x"`
		Active bool `json:"active"`
	} `json:"cannon"`
	Shots  []SeenShot  `json:"shots"`
	Bombs  []SeenBomb  `json:"bombs"`
	Saucer *SeenSaucer `json:"saucer"`
}

// SeenShot is a player's shot in flight.
type SeenShot struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// SeenBomb is an invader's shot in flight.
type SeenBomb struct {
	Kind string `json:"kind"`
	X    int    `json:"x"`
	Y    int    `json:"y"`
}

// SeenSaucer is the saucer, hit or not.
type SeenSaucer struct {
	X int `json:"x"`
}

// NewObservation returns one whose lists are empty rather than null.
func NewObservation() Observation { return Observation{Shots: []SeenShot{}, Bombs: []SeenBomb{}} }
