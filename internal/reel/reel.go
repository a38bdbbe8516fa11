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
	// Tolerance is how far each channel of a pixel may be from what is shown before
	// the pixel is stored again. At 0, a picture of many colours is corrected for ever.
	Tolerance int

	shown *render.Canvas // what a viewer has on screen after the last frame
}

// Add appends a frame that lasts so many hundredths of a second. Only the pixels
// that differ from what is shown are stored. That spends each frame's 255 colours
// on them alone, and corrects pixels that an earlier palette only approximated.
func (r *Reel) Add(c *render.Canvas, delay int) {
	if r.shown == nil {
		r.shown = render.NewCanvas(c.W, c.H)
	}
	changed := func(i int) bool { return r.needsStoring(c.Pix[i], r.shown.Pix[i]) }
	counts := map[render.Color]int{}
	var bounds image.Rectangle
	for i, pixel := range c.Pix {
		if changed(i) {
			counts[pixel]++
			bounds = bounds.Union(render.Rect(i%c.W, i/c.W, 1, 1))
		}
	}
	if len(counts) == 0 {
		r.Delay[len(r.Delay)-1] += delay
		return
	}

	colors, index := choosePalette(counts, 255)
	frame := image.NewPaletted(bounds, append(color.Palette{color.Transparent}, colors...))
	for i, pixel := range c.Pix {
		if changed(i) {
			frame.SetColorIndex(i%c.W, i/c.W, uint8(1+index[pixel]))
			shade := colors[index[pixel]].(color.RGBA)
			r.shown.Pix[i] = render.RGBA(shade.R, shade.G, shade.B, 255)
		}
	}
	r.Image = append(r.Image, frame)
	r.Delay = append(r.Delay, delay)
}

// needsStoring tolerates no error on black, where whatever has moved would leave a trail.
func (r *Reel) needsStoring(pixel, shown render.Color) bool {
	return pixel != shown && (pixel == render.Black || distance(pixel, shown) > r.Tolerance)
}

// distance is the largest difference in any channel. A pixel that has never been
// shown is transparent, and so is far from every colour.
func distance(x, y render.Color) (largest int) {
	for shift := 0; shift < 32; shift += 8 {
		difference := int(x>>shift&0xff) - int(y>>shift&0xff)
		largest = max(largest, difference, -difference)
	}
	return largest
}
