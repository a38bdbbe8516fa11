package render

import (
	"strconv"
	"testing"
)

func TestTextThatIsOnlyDrawnStaysOffTheHeap(t *testing.T) {
	pen, c := Pen{Face: SheetFace{' ': NewCanvas(2, 2), '?': NewCanvas(2, 2)}}, NewCanvas(40, 4)
	score := 12345
	if n := testing.AllocsPerRun(10, func() {
		text := string(strconv.AppendInt(make([]byte, 0, 20), int64(score), 10))
		line, _ := pen.Break(text, 30)
		pen.Center(c, 20, 0, line)
	}); n > 0 {
		t.Errorf("it allocates %v times", n)
	}
}
