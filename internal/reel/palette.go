package reel

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"upright/render"
)

// choosePalette picks up to size colours to stand for the given ones. It keeps
// halving the box of colours that is widest in some channel, so rare colours
// get their entries as well as common ones. It returns each colour's index too.
func choosePalette(counts map[render.Color]int, size int) (color.Palette, map[render.Color]int) {
	boxes := []box{newBox(slices.Sorted(maps.Keys(counts)))}
	for len(boxes) < size {
		slices.SortStableFunc(boxes, func(a, b box) int { return cmp.Compare(b.width, a.width) })
		if boxes[0].width == 0 {
			break
		}
		low, high := boxes[0].halve()
		boxes = append(boxes[1:], low, high)
	}

	var palette color.Palette
	index := make(map[render.Color]int, len(counts))
	for i, b := range boxes {
		// The commonest member rather than the mean, so that black stays black.
		commonest := slices.MaxFunc(b.colors, func(x, y render.Color) int { return counts[x] - counts[y] })
		red, green, blue, _ := commonest.Channels()
		palette = append(palette, color.RGBA{R: red, G: green, B: blue, A: 255})
		for _, c := range b.colors {
			index[c] = i
		}
	}
	return palette, index
}

// box is some colours, sorted along the channel in which they differ most.
type box struct {
	colors []render.Color
	shift  int // of that channel
	width  int
}

func newBox(colors []render.Color) box {
	widest := box{colors: colors}
	for _, shift := range [...]int{0, 8, 16} {
		b := box{colors: colors, shift: shift}
		b.width = b.level(slices.MaxFunc(colors, b.compare)) - b.level(slices.MinFunc(colors, b.compare))
		if b.width > widest.width {
			widest = b
		}
	}
	slices.SortStableFunc(colors, widest.compare)
	return widest
}

func (b box) level(c render.Color) int { return int(c >> b.shift & 0xff) }

func (b box) compare(x, y render.Color) int { return b.level(x) - b.level(y) }

func (b box) halve() (low, high box) {
	middle := b.level(b.colors[0]) + b.width/2
	cut := slices.IndexFunc(b.colors, func(c render.Color) bool { return b.level(c) > middle })
	return newBox(b.colors[:cut]), newBox(b.colors[cut:])
}
