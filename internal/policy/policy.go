// Package policy holds all that differs between a desktop and a cabinet.
package policy

import "upright/internal/store/settings"

// Policy is how one kind of machine behaves.
type Policy struct {
	// HasOperator puts the settings behind the operator's menu, and out of the
	// players' reach, along with the games' switches, Restart and Quit.
	HasOperator bool
	// TakesCoins counts coins and plays, even on free play.
	TakesCoins bool
	// KeepsUnfinished saves a game that is left, and offers Continue. Without it, a
	// game is kept only if the program ends in the middle of it.
	KeepsUnfinished bool
	// OnePerson takes the next player to be the last, and remembers names and options.
	OnePerson bool
	// Unattended starts in attract mode, gives up a scene that is left alone, and dims.
	Unattended bool
	// ButtonPanel means that the keys are an encoder's buttons, and do not type.
	ButtonPanel bool
	// Windowed lets the player leave fullscreen.
	Windowed bool
	// HandOut offers only a lecturer's questions, and no way to play them that leaves no result.
	HandOut bool

	// operator holds the operator's choices. A desktop's are fixed.
	operator *settings.Settings
}

// Desktop is somebody's own computer. It ignores the operator's settings.
func Desktop() *Policy {
	return &Policy{
		KeepsUnfinished: true, OnePerson: true, Windowed: true,
		operator: &settings.Settings{Cabinet: settings.Cabinet{SetUp: true, AllowQuit: true}},
	}
}

// Cabinet is a machine that stands by itself. It follows the settings as they change.
func Cabinet(operator *settings.Settings) *Policy {
	return &Policy{HasOperator: true, TakesCoins: true, Unattended: true, ButtonPanel: true, operator: operator}
}

// IsSetUp is false until the first boot's questions have been answered.
func (p *Policy) IsSetUp() bool { return p.operator.Cabinet.SetUp }

// CoinsPerCredit is 0 on free play.
func (p *Policy) CoinsPerCredit() int { return p.operator.Cabinet.CoinsPerCredit }

// HidesPrices leaves the prices off a game's coin page.
func (p *Policy) HidesPrices() bool { return p.operator.Cabinet.HidePrices }

// AttractSound lets the demos be heard.
func (p *Policy) AttractSound() bool { return p.operator.Cabinet.AttractSound }

// AllowsPractice lets players rewind, practise and take over replays, which makes a coin last.
func (p *Policy) AllowsPractice() bool {
	return !p.HandOut && (p.CoinsPerCredit() == 0 || p.operator.Cabinet.AllowPractice)
}

// AllowsQuit lets buttons end the program.
func (p *Policy) AllowsQuit() bool { return p.operator.Cabinet.AllowQuit }

// AllowsHeldButtons lets held buttons open the operator's menu, or set up the controls.
func (p *Policy) AllowsHeldButtons() bool { return !p.operator.Cabinet.Locked }

// Cocktail reports whether the players sit opposite each other.
func (p *Policy) Cocktail() bool { return p.operator.Cabinet.Cocktail }

// Facing is the degrees by which the picture must turn to face a player.
func (p *Policy) Facing(player int) int {
	if p.Cocktail() {
		return 180 * player
	}
	return 0
}

// Offers reports whether a rule set, named as GAME/RULES, has not been withdrawn.
func (p *Policy) Offers(id string) bool { return !p.operator.Withdrawn[id] }

// Switch returns where the operator has set a switch, named as GAME/RULES/SWITCH.
func (p *Policy) Switch(id string) (value int, set bool) {
	value, set = p.operator.Switches[id]
	return value, set
}
