package game

import (
	"image"

	"upright/render"
)

// Atlas offers a rule set's levels on a map, to be played one at a time against the clock.
//
// A trial is a game that starts on the level with the Switch at 1. It is won when that level is
// cleared. It is lost only when it should start again from the beginning, which the cabinet then does at once.
type Atlas struct {
	Name   string // of the map, for the title screen
	Switch Switch // one of the rule set's, marked Practice
	// Regions share the levels equally, in order.
	Regions []Region
	// Trials has one for each level.
	Trials func() []Trial
	// Prize is the icon of the one optional prize that each level has, and PrizeName what it is called.
	Prize     *render.Canvas
	PrizeName string
	// Ending, if set, is shown on the title's tube when the last level is first cleared.
	// It has EndingMusic, or else the last region's.
	Ending      func() Show
	EndingMusic string
}

// Region is one page of an Atlas.
type Region struct {
	Name  string
	Music string // as in Ambience
	// Paint fills a canvas of 320x240 or 240x320.
	Paint func(c *render.Canvas, tick int)
	// Stops returns where each of its levels is on a canvas of that size.
	Stops func(w, h int) []image.Point
}

// Trial is one level of an Atlas.
type Trial struct {
	Name    string
	Targets [3]int // ticks: bronze, silver and gold
}

// Racer is the Game of a rule set that has an Atlas.
type Racer interface {
	// Lap returns the ticks that the level has taken, which stop when it is cleared, and whether its prize has been won.
	Lap() (ticks int, prize bool)
}

// ScrollingGhost is a Ghost whose field is larger than the picture.
type ScrollingGhost interface {
	// DrawGhostIn is DrawGhost, as the other game's camera sees it.
	DrawGhostIn(c *render.Canvas, other Game)
}

// DrawGhost paints one game's player over the picture of another, if it is a Ghost.
func DrawGhost(c *render.Canvas, ghost, other Game) {
	switch g := ghost.(type) {
	case ScrollingGhost:
		g.DrawGhostIn(c, other)
	case Ghost:
		g.DrawGhost(c)
	}
}
