package ui

import (
	"fmt"
	"strings"

	"upright/gamestate/game"
)

// Clock writes ticks as minutes and seconds.
func Clock(ticks int) string {
	seconds := ticks / game.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Capitalized gives text that starts with an ASCII letter a capital.
func Capitalized[T ~string](text T) string {
	return strings.ToUpper(string(text[:1])) + string(text[1:])
}
