package handout

import (
	"fmt"
	"strings"
)

const readmeText = `%s

A quiz, played as a game of tower defence. It runs on %s.

To start
  1. If this folder came as a zip, unpack all of it first.
  2. %s
  3. Type your name, and play. Each tower takes a right answer.

Your result
  It is saved as a CSV file when the game ends, or when you leave early.
  It goes in the folder "results", beside the program. If that cannot be
  written to, it goes in %s instead.
  A button on the results screen opens the right folder.
  Hand in that file as it is, without saving it from a spreadsheet.
`

const (
	startOnWindows = "Double-click upright.exe."
	startOnMac     = `Open a terminal in this folder, and type: chmod +x upright && ./upright
     If it asks for SDL: brew install sdl2 sdl2_image sdl2_mixer sdl2_ttf`
	startOnLinux = `Open a terminal in this folder, and type: chmod +x upright && ./upright
     If it asks for SDL, on Debian or Ubuntu:
     sudo apt install libsdl2-image-2.0-0 libsdl2-mixer-2.0-0 libsdl2-ttf-2.0-0`
)

// readme tells a student how to start, and where the result goes.
func readme(quiz string, program Program) []byte {
	text := func(start, results string) string {
		return fmt.Sprintf(readmeText, quiz, program.System(), start, results)
	}
	switch program.OS {
	case "windows":
		return []byte(strings.ReplaceAll(text(startOnWindows, `%LOCALAPPDATA%\upright\results`), "\n", "\r\n"))
	case "darwin":
		return []byte(text(startOnMac, "~/Library/Application Support/upright/results"))
	default:
		return []byte(text(startOnLinux, "~/.local/share/upright/results"))
	}
}
