package game

// Command is a press that only a keyboard or a mouse has, so it may only save time: a stick
// must be able to do the same. It lasts for one tick.
type Command uint8

// The commands. From 1 to MaxNumber, a Command is that number's key. Replays store these values.
const (
	NoCommand  Command = 0
	MaxNumber  Command = 9
	ScrollUp   Command = 10
	ScrollDown Command = 11
)

// Command returns what a rule set with Commands has been given. It has no second
// player, so the command is kept in that one's buttons.
func (in Input) Command() Command { return Command(in.Players[1]) }

// With returns the input with a command.
func (in Input) With(c Command) Input {
	in.Players[1] = Buttons(c)
	return in
}
