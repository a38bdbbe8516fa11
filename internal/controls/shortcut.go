package controls

import (
	"cmp"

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

// rightClickButtons returns what a game has the mouse's right button hold, if anything.
func rightClickButtons(shortcuts []game.Shortcut) (buttons game.Buttons) {
	for _, shortcut := range shortcuts {
		if shortcut.Key == game.RightClick {
			buttons |= shortcut.Buttons
		}
	}
	return buttons
}

func mouseActions(shortcuts []game.Shortcut, button int) Actions {
	if buttons := rightClickButtons(shortcuts); button == rightButton && buttons != 0 {
		return Actions(buttons)
	}
	return cmp.Or(mouseButtons[button], Other)
}

// InGame returns the labels as they are in a game with these shortcuts.
func (l Labels) InGame(shortcuts []game.Shortcut) Labels {
	if l.Points && rightClickButtons(shortcuts) == game.Alt {
		l.Alt, l.Pause = game.RightClick, "Middle click"
	}
	return l
}

func isNamed(k host.Key, name string) bool {
	if name == "Enter" {
		return k == host.KeyEnter || k == host.KeyPadEnter
	}
	isLetter := len(name) == 1 && name[0] >= 'A' && name[0] <= 'Z'
	return isLetter && k == host.KeyA+host.Key(name[0]-'A')
}
