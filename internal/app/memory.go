package app

import (
	"os"
	"runtime/debug"

	"upright/render/cache"
)

// gcPercent is how far the heap may outgrow what is in use. Collecting often costs little,
// since a steady frame allocates nothing, and pictures have no pointers to follow.
const gcPercent = 10

// collectEarly leaves the last word to the GOGC variable.
func collectEarly() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
}

// tidyMemory is called on each frame. After a change of scenery it hands back the old
// pictures, and what it took to paint the new ones, which Go would keep for minutes.
func tidyMemory() {
	if cache.Tick() {
		go debug.FreeOSMemory()
	}
}
