package game

// Shortcut gives a key of the desktop keyboard a job in one game.
type Shortcut struct {
	// Key is RightClick, "Enter", or the letter that a US keyboard has in the key's place. A
	// letter that the cabinet or the player has given a job keeps that job.
	Key     string
	Buttons Buttons // that it holds for player 1
	Quits   bool    // it ends the program
	// Preferred names this key, and not the usual one, on the card of controls.
	Preferred bool
}

// RightClick is the Key of the mouse's right button. In a game that takes it, only the middle button pauses.
const RightClick = "Right click"

// Keys is a fixed choice of shortcuts. Title.Shortcuts can say all this and more.
type Keys uint8

// The keys.
const (
	EnterIsAlt Keys = 1 << iota
	EnterIsFire
	RIsAlt
	QQuits
)

// keyShortcuts is what each bit of Keys stands for.
var keyShortcuts = [...]Shortcut{
	{Key: "Enter", Buttons: Alt},
	{Key: "Enter", Buttons: Fire},
	{Key: "R", Buttons: Alt, Preferred: true},
	{Key: "Q", Quits: true},
}

// AllShortcuts returns the title's Shortcuts or, if it has none, those that its Keys stand for.
func (t *Title) AllShortcuts() (shortcuts []Shortcut) {
	if t.Shortcuts != nil {
		return t.Shortcuts
	}
	for bit, shortcut := range keyShortcuts {
		if t.Keys>>bit&1 != 0 {
			shortcuts = append(shortcuts, shortcut)
		}
	}
	return shortcuts
}
