package paint

import "sync"

// Frames returns a function that gives the frame for a row and a column of a table, such as a
// pose and a heading. Each is built when it is first wanted, so that no tick pays for them all.
func Frames[T any](rows, columns int, build func(row, column int) T) func(row, column int) T {
	slots := make([]struct {
		once  sync.Once
		frame T
	}, rows*columns)
	return func(row, column int) T {
		slot := &slots[row*columns+column]
		slot.once.Do(func() { slot.frame = build(row, column) })
		return slot.frame
	}
}

// Bit is 1 for true, to pick between two frames or two shades.
func Bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
