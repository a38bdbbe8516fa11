package controls

import (
	"slices"

	"upright/gamestate/game"
	"upright/internal/host"
)

// keyCommand returns the command of a number key that would otherwise give these actions.
func (m *Mapper) keyCommand(k host.Key, actions Actions) game.Command {
	// A panel may have no other coin or start button.
	onPanel := m.config.Panel || m.config.Keyboard != Desktop
	keepsJob := m.keys[Control{key, int(k)}] != 0 || onPanel && actions != Other
	switch {
	case !m.config.Commands || keepsJob:
		return game.NoCommand
	case k >= host.Key1 && k <= host.Key9:
		return game.Command(k - host.Key1 + 1)
	case k >= host.KeyPad1 && k <= host.KeyPad9:
		return game.Command(k - host.KeyPad1 + 1)
	default:
		return game.NoCommand
	}
}

func (m *Mapper) turnWheel(notches int) {
	command := game.ScrollUp
	if notches < 0 {
		command = game.ScrollDown
		notches = -notches
	}
	for range min(notches, backlog-len(m.notches)) {
		m.notches = append(m.notches, command)
	}
}

// takeCommand returns a tick's one command. The wheel waits for the keys.
func (m *Mapper) takeCommand(now state) game.Command {
	if now.command != game.NoCommand || len(m.notches) == 0 {
		return now.command
	}
	notch := m.notches[0]
	m.notches = slices.Delete(m.notches, 0, 1)
	return notch
}
