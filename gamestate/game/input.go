package game

// MaxPlayers is how many players a cabinet has controls for.
const MaxPlayers = 2

// Buttons is the set of buttons that one player holds.
type Buttons uint8

// The buttons. Replays store these values.
const (
	Left Buttons = 1 << iota
	Right
	Up
	Down
	Fire
	Alt
)

// Has reports whether any of the given buttons is held.
func (b Buttons) Has(buttons Buttons) bool { return b&buttons != 0 }

// Across is -1 for Left, 1 for Right, and 0 for both or neither.
func (b Buttons) Across() int { return int(b&Right/Right) - int(b&Left/Left) }

// Pointer is the mouse, in canvas pixels.
type Pointer struct {
	X, Y int16
	Down bool
}

// Input is everything that reaches a game from outside in one tick.
type Input struct {
	Players [MaxPlayers]Buttons
	Pointer Pointer
}

// Press returns the input in which the first player holds the given buttons.
func Press(buttons Buttons) Input { return Input{Players: [MaxPlayers]Buttons{buttons}} }

// Turn returns the buttons for a game played by turns. The first controller
// serves both players, and the second works on its owner's turn.
func (in Input) Turn(player int) Buttons { return in.Players[0] | in.Players[player] }

// Toward returns Left, Right or nothing, for a distance to go along x.
func Toward(distance int) Buttons {
	switch {
	case distance < 0:
		return Left
	case distance > 0:
		return Right
	default:
		return 0
	}
}
