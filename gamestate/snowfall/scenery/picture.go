package scenery

import (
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
	rows   []pictureRow
	solid  int // the first row from which there are no gaps
	colors palette
	used   int // of the colours
}

type pictureRow struct {
	spans []span
	pix   []uint8 // of each span in turn
}

// span is some neighbouring visible pixels of one row.
type span struct {
	left, right int16
	offset      int16 // of its first pixel in the row's
	repeats     bool  // it is one dither pattern all along, which is quicker to copy than to look up
}

// keep stores a canvas whose pixels are all either opaque or clear.
func keep(c *render.Canvas) *picture {
	p := &picture{w: c.W, rows: make([]pictureRow, c.H)}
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
		spans = appendSpans(spans[:0], row, line)
		p.rows[y] = pictureRow{slices.Clone(spans), slices.Clone(line)}
	}
	return p
}

// appendSpans shares out a row's visible pixels among its runs.
func appendSpans(spans []span, row []render.Color, pix []uint8) []span {
	offset := 0
	for x := 0; x < len(row); x++ {
		start := x
		for x < len(row) && row[x] != 0 {
			x++
		}
		if x > start {
			spans = appendRun(spans, start, offset, pix[offset:][:x-start])
			offset += x - start
		}
	}
	return spans
}

const (
	ditherPeriod = 4
	longRepeat   = 64 // pixels; a shorter one does not pay for a span of its own
)

// appendRun adds a run that starts at column x, with its long repeating stretches as spans of their own.
func appendRun(spans []span, x, offset int, pix []uint8) []span {
	part := func(start, end int, repeats bool) span {
		return span{int16(x + start), int16(x + end), int16(offset + start), repeats}
	}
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
			spans = append(spans, part(done, start, false))
		}
		spans = append(spans, part(start, end, true))
		start, done = end, end
	}
	if done < len(pix) {
		spans = append(spans, part(done, len(pix), false))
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
	first := paint.Wrap(-x, p.w)
	for line := max(y, 0); line < min(bottom, c.H); line++ {
		row, from := c.Row(line), first
		for len(row) > 0 {
			shown := min(len(row), p.w-from)
			p.rows[min(line-y, len(p.rows)-1)].draw(row[:shown], colors, from)
			row, from = row[shown:], 0
		}
	}
}

// draw paints the row from one of its columns onwards.
func (r *pictureRow) draw(to []render.Color, colors *palette, from int) {
	spans := r.spans
	for len(spans) > 0 && int(spans[0].right) <= from {
		spans = spans[1:]
	}
	for _, s := range spans {
		start := int(s.left) - from
		if start >= len(to) {
			return
		}
		left, right := max(start, 0), min(int(s.right)-from, len(to))
		pix := r.pix[int(s.offset)+left-start:]
		if s.repeats && right-left >= longRepeat {
			colors.repeat(to[left:right], pix)
		} else {
			colors.expand(to[left:right], pix)
		}
	}
}

// cover paints an opaque picture over the whole canvas, in its own colours.
func (p *picture) cover(c *render.Canvas) { p.draw(c, &p.colors, 0, 0, c.H) }

// repeat is expand for a dither pattern, in a row of at least longRepeat pixels.
func (p *palette) repeat(row []render.Color, pix []uint8) {
	const seed = 4 * ditherPeriod
	p.expand(row[:seed], pix)
	for done := seed; done < len(row); done *= 2 {
		copy(row[done:], row[:done])
	}
}

// expand fills a row from indices. It is most of a frame's work, so it takes eight at a time.
func (p *palette) expand(row []render.Color, pix []uint8) {
	pix = pix[:len(row)]
	_ = p[0] // checks the pointer once, and not in the loop
	i := 0
	for ; i < len(row)-7; i += 8 {
		to, from := row[i:i+8:i+8], pix[i:i+8:i+8]
		to[0] = p[from[0]]
		to[1] = p[from[1]]
		to[2] = p[from[2]]
		to[3] = p[from[3]]
		to[4] = p[from[4]]
		to[5] = p[from[5]]
		to[6] = p[from[6]]
		to[7] = p[from[7]]
	}
	for ; i < len(row); i++ {
		row[i] = p[pix[i]]
	}
}
