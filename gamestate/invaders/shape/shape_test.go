package shape

import (
	"math/bits"
	"testing"
)

func TestEachShapeFitsTheRackAndIsItsOwnMirrorImage(t *testing.T) {
	const columns, rows = 11, 5
	for i, shape := range All {
		if count := bits.OnesCount64(shape); count < 30 || shape>>(columns*rows) != 0 {
			t.Errorf("shape %d is %b, with %d invaders", i, shape, count)
		}
		for row := range rows {
			cells := uint16(shape>>(columns*row)) & (1<<columns - 1)
			if bits.Reverse16(cells)>>(16-columns) != cells {
				t.Errorf("row %d of shape %d is %011b", row, i, cells)
			}
		}
	}
}
