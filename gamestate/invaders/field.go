package invaders

import (
	"encoding/binary"

	"upright/gamestate/invaders/art"
)

// field is the one-bit picture that is kept from tick to tick (A3). Like the
// original's memory it is stored by column, so a sprite costs one word for each
// of its columns and the edge test three. The bytes past the last row let a
// word be read at any y.
type field [art.Width][art.Height/8 + 4]byte

// read returns at least 24 pixels of column x from y down, the top one in bit 0.
func (f *field) read(x, y int) uint32 {
	return binary.LittleEndian.Uint32(f[x][y>>3:]) >> (y & 7)
}

// change darkens and then lights pixels of column x, counted as in read. It
// returns the pixels as they were. Columns outside the picture stay dark.
func (f *field) change(x, y int, darken, light uint32) (before uint32) {
	if uint(x) >= art.Width {
		return 0
	}
	bytes := f[x][y>>3:]
	shift := y & 7
	word := binary.LittleEndian.Uint32(bytes)
	binary.LittleEndian.PutUint32(bytes, word&^(darken<<shift)|light<<shift)
	return word >> shift
}

// light adds a sprite's ink, and reports whether any of it was lit already.
func (f *field) light(m mask, x, y int) (overlap bool) {
	for i, ink := range m.columns {
		if f.change(x+i, y, 0, ink)&ink != 0 {
			overlap = true
		}
	}
	return overlap
}

// clear darkens a sprite's ink, and with it whatever the ink covered. That is
// all there is to the erosion of shields (A30).
func (f *field) clear(m mask, x, y int) {
	for i, ink := range m.columns {
		f.change(x+i, y, ink, 0)
	}
}

// overwrite replaces a sprite's whole cell, testing nothing.
func (f *field) overwrite(m mask, x, y int) {
	for i, ink := range m.columns {
		f.change(x+i, y, 1<<m.height-1, ink)
	}
}

// overwriteTall also blanks the 8 rows above the cell. Nothing else removes an
// invader's old image (A9).
func (f *field) overwriteTall(m mask, x, y int) {
	for i, ink := range m.columns {
		f.change(x+i, y-8, 1<<(8+m.height)-1, ink<<8)
	}
}

// litAtEdge reports whether anything at all is lit in column x from y 40 to
// 223, which is bytes 5 to 27 (A10).
func (f *field) litAtEdge(x int) bool {
	column := &f[x]
	return binary.LittleEndian.Uint64(column[5:])|binary.LittleEndian.Uint64(column[13:])|
		binary.LittleEndian.Uint64(column[20:]) != 0
}

// word returns 64 pixels of column x, from y = 64*i down.
func (f *field) word(x, i int) uint64 { return binary.LittleEndian.Uint64(f[x][8*i:]) }
