package game

import (
	"image"

	"upright/render"
)

// MaxStars is how many a level of a Campaign has.
const MaxStars = 3

// Campaign offers a rule set's named levels on a map. A star on one level opens the next.
type Campaign struct {
	// Goals says in a few words what each star is for. The first is a win, which the others need too.
	Goals [MaxStars]string
	// Blurbs has a line on each level.
	Blurbs []string
	// Paint fills a canvas of 320x240 or 240x320.
	Paint func(c *render.Canvas, tick int)
	// Stops returns where each level is on a canvas of that size.
	Stops func(w, h int) []image.Point
}

// Starred is the Game of a rule set that has a Campaign.
type Starred interface {
	// Stars says which goals have been met. None is until the game is won.
	Stars() [MaxStars]bool
}
