package scenery

import (
	"encoding/binary"
	"slices"

	"upright/gamestate/game"
	"upright/gamestate/internal/paint"
	"upright/render"
)

type palette [256]render.Color

// picture is a painting kept at a byte a pixel, so that it is small and can be seen in any light.
// It repeats sideways, and its last row repeats downwards.
type picture struct {
	w      int
	rows   [][]span
	solid  int // the first row from which there are no gaps
	colors palette
	used   int // of the colours
}

// span is some neighbouring visible pixels of one row.
type span struct {
	x       int
	pix     []uint8
	repeats bool // it is one dither pattern all along, which is quicker to copy than to look up
}

// keep stores a canvas whose pixels are all either opaque or clear.
func keep(c *render.Canvas) *picture {
	p := &picture{w: c.W, rows: make([][]span, c.H)}
	var memo colorMemo
	var spans []span
	line := make([]uint8, 0, c.W)
	for y := range c.H {
		row := c.Row(y)
		line = line[:0]
		for _, color := range row {
			if color != 0 {
				line = append(line, memo.index(p, color))
			}
		}
		if len(line) < c.W {
			p.solid = y + 1
		}
		spans = appendSpans(spans[:0], row, slices.Clone(line))
		p.rows[y] = slices.Clone(spans)
	}
	return p
}

// appendSpans shares out a row's visible pixels among its runs.
func appendSpans(spans []span, row []render.Color, pix []uint8) []span {
	for x := 0; x < len(row); x++ {
		start := x
		for x < len(row) && row[x] != 0 {
			x++
		}
		if x > start {
			spans = appendRun(spans, start, pix[:x-start])
			pix = pix[x-start:]
		}
	}
	return spans
}

const (
	ditherPeriod = 4
	longRepeat   = 48 // pixels; a shorter one does not pay for a span of its own
)

// appendRun adds a run that starts at column x, with its long repeating stretches as spans of their own.
func appendRun(spans []span, x int, pix []uint8) []span {
	done := 0
	for start := 0; start < len(pix); {
		end := start + ditherPeriod
		for end < len(pix) && pix[end] == pix[end-ditherPeriod] {
			end++
		}
		if end-start < longRepeat {
			start = end - ditherPeriod + 1
			continue
		}
		if start > done {
			spans = append(spans, span{x + done, pix[done:start], false})
		}
		spans = append(spans, span{x + start, pix[start:end], true})
		start, done = end, end
	}
	if done < len(pix) {
		spans = append(spans, span{x + done, pix[done:], false})
	}
	return spans
}

// colorMemo remembers where colours are in a palette, more cheaply than a map.
type colorMemo [4096]struct {
	color render.Color
	index uint8
}

func (m *colorMemo) index(p *picture, color render.Color) uint8 {
	entry := &m[uint32(color)*0x9e3779b1>>20]
	if entry.color != color {
		entry.color = color
		entry.index = p.admit(color)
	}
	return entry.index
}

// admit finds a colour a place in the palette. Once that is full, the nearest must do.
func (p *picture) admit(color render.Color) uint8 {
	nearest, least := 0, 1<<30
	r, g, b, _ := color.Channels()
	for i, other := range p.colors[:p.used] {
		r2, g2, b2, _ := other.Channels()
		apart := game.Abs(int(r)-int(r2)) + game.Abs(int(g)-int(g2)) + game.Abs(int(b)-int(b2))
		if apart < least {
			nearest, least = i, apart
		}
	}
	const alike = 6 // no eye tells such colours apart
	if least <= alike || p.used == len(p.colors) {
		return uint8(nearest)
	}
	p.colors[p.used] = color
	p.used++
	return uint8(p.used - 1)
}

// draw paints the picture with a top left corner at x, y, in the rows above bottom.
func (p *picture) draw(c *render.Canvas, colors *palette, x, y, bottom int) {
	first := -paint.Wrap(-x, p.w)
	for line := max(y, 0); line < min(bottom, c.H); line++ {
		row := c.Row(line)
		spans := p.rows[min(line-y, len(p.rows)-1)]
		for origin := first; origin < c.W; origin += p.w {
			for _, s := range spans {
				start := origin + s.x
				if start >= c.W {
					break
				}
				left, right := max(start, 0), min(start+len(s.pix), c.W)
				switch {
				case left >= right:
				case s.repeats && right-left >= longRepeat:
					colors.repeat(row[left:right], s.pix[left-start:])
				default:
					colors.expand(row[left:right], s.pix[left-start:])
				}
			}
		}
	}
}

// cover paints an opaque picture over the whole canvas, in its own colours.
func (p *picture) cover(c *render.Canvas) { p.draw(c, &p.colors, 0, 0, c.H) }

// repeat is expand for a dither pattern.
func (p *palette) repeat(row []render.Color, pix []uint8) {
	pattern := [ditherPeriod]render.Color{p[pix[0]], p[pix[1]], p[pix[2]], p[pix[3]]}
	for ; len(row) >= 2*ditherPeriod; row = row[2*ditherPeriod:] {
		*(*[ditherPeriod]render.Color)(row) = pattern
		*(*[ditherPeriod]render.Color)(row[ditherPeriod:]) = pattern
	}
	for i := range row {
		row[i] = pattern[i%ditherPeriod]
	}
}

// expand fills a row from indices. It is most of a frame's work, so it takes eight at a time.
func (p *palette) expand(row []render.Color, pix []uint8) {
	pix = pix[:len(row)]
	i := 0
	for ; i+8 <= len(row); i += 8 {
		to, from := row[i:i+8:i+8], binary.LittleEndian.Uint64(pix[i:i+8:i+8])
		to[0] = p[uint8(from)]
		to[1] = p[uint8(from>>8)]
		to[2] = p[uint8(from>>16)]
		to[3] = p[uint8(from>>24)]
		to[4] = p[uint8(from>>32)]
		to[5] = p[uint8(from>>40)]
		to[6] = p[uint8(from>>48)]
		to[7] = p[uint8(from>>56)]
	}
	for ; i < len(row); i++ {
		row[i] = p[pix[i]]
	}
}
