package reel

import "upright/gamestate/game"

const (
	// UsualClipTicks is the length of a clip for which no stretch was chosen.
	UsualClipTicks = 10 * game.TicksPerSecond
	// MaxClipTicks is the length of the longest clip of a replay.
	MaxClipTicks = 30 * game.TicksPerSecond
)
