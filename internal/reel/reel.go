// Package reel makes animated GIFs from canvases.
package reel

import (
	"image"
	"image/color"
	"image/gif"

	"upright/render"
)

// Reel is a GIF in the making.
type Reel struct {
	gif.GIF
	last *render.Canvas
}

// Add appends a frame that lasts so many hundredths of a second, and keeps the
// canvas. Only the pixels that changed are stored, which also spends the 255
// colours of each frame on them alone.
func (r *Reel) Add(c *render.Canvas, delay int) {
	changed := func(i int) bool { return r.last == nil || c.Pix[i] != r.last.Pix[i] }
	counts := map[render.Color]int{}
	for i, pixel := range c.Pix {
		if changed(i) {
			counts[pixel]++
		}
	}
	if len(counts) == 0 {
		r.Delay[len(r.Delay)-1] += delay
		return
	}

	colors, index := choosePalette(counts, 255)
	frame := image.NewPaletted(c.Bounds(), append(color.Palette{color.Transparent}, colors...))
	for i, pixel := range c.Pix {
		if changed(i) {
			frame.Pix[i] = uint8(1 + index[pixel])
		}
	}
	r.Image, r.Delay, r.last = append(r.Image, frame), append(r.Delay, delay), c
}
