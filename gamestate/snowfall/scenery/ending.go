package scenery

import "upright/render"

// EndingPages is how many pictures the ending has.
const EndingPages = 3

// Ending covers the canvas with a page of the ending.
func Ending(c *render.Canvas, page, tick int) { Tooth.Backdrop(c, View{}) }
