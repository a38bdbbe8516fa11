package controls

import (
	"upright/gamestate/game"
	"upright/internal/host"
)

// shortcutActions returns the job that a game gives a key, if any.
func shortcutActions(shortcuts []game.Shortcut, k host.Key) (actions Actions) {
	for _, shortcut := range shortcuts {
		if !isNamed(k, shortcut.Key) {
			continue
		}
		actions |= Actions(shortcut.Buttons)
		if shortcut.Quits {
			actions |= Quit
		}
	}
	return actions
}

func isNamed(k host.Key, name string) bool {
	if name == "Enter" {
		return k == host.KeyEnter || k == host.KeyPadEnter
	}
	isLetter := len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z'
	return isLetter && k == host.KeyA+host.Key(name[0]-'A')
}
