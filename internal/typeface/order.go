package typeface

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/bidi"

	"upright/render"
)

// The levels of Unicode's bidirectional algorithm that a line without embeddings has.
const (
	forward  = 0 // the text of a paragraph that is read from the left
	backward = 1 // read from the right
	inset    = 2 // read from the left, among what is read from the right
)

// orderedPieces returns a line's pieces from left to right.
func (f *Face) orderedPieces(text string) []piece {
	var pieces []piece
	byteLevels := levelsOf(text)
	var levels []int
	for i := 0; i < len(text); {
		p := f.firstPiece(text[i:])
		if byteLevels[i] == backward {
			p.char = mirror(p.char)
		}
		pieces = append(pieces, p)
		levels = append(levels, byteLevels[i])
		i += p.size
	}
	for _, level := range [...]int{inset, backward} {
		start := 0
		for i := range len(pieces) + 1 {
			if i == len(pieces) || levels[i] < level {
				slices.Reverse(pieces[start:i])
				start = i + 1
			}
		}
	}
	return pieces
}

// levelsOf returns the level of each byte of a line.
func levelsOf(text string) []int {
	direction := bidi.LeftToRight
	if render.RightToLeft(text) {
		direction = bidi.RightToLeft
	}
	var offsets []int // of each character
	for i := range text {
		offsets = append(offsets, i)
	}
	offsets = append(offsets, len(text))

	levels := make([]int, len(text))
	runs := new(bidi.Paragraph).SegmentString(text, direction)
	for i := range runs.NumRuns() {
		run := runs.Run(i)
		start, end := offsets[run.Start], offsets[run.End]
		switch {
		case !run.IsLeftToRight():
			fill(levels[start:end], backward)
		case direction == bidi.RightToLeft:
			fill(levels[start:end], inset)
		default:
			insetNumbers(text[start:end], levels[start:end], run.Level > forward)
		}
	}
	return levels
}

var number = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`[\p{Sc}%#°]*\p{Nd}+(?:[-+.,:/٫٬]\p{Nd}+)*[\p{Sc}%#°]*`)
})

// insetNumbers finds the numbers of a run that belong with the words read from the right
// beside it. The library merges them into the run, and tells only the level that it starts on.
func insetNumbers(run string, levels []int, startsInset bool) {
	for _, at := range number().FindAllStringIndex(run, -1) {
		if startsInset && at[0] == 0 || strings.ContainsAny(run[at[0]:at[1]], "٠١٢٣٤٥٦٧٨٩") {
			fill(levels[at[0]:at[1]], inset)
		}
	}
}

func fill(levels []int, level int) {
	for i := range levels {
		levels[i] = level
	}
}

// mirror returns the character that looks as r should in text that is read from the right.
func mirror(r rune) rune {
	pairs := []rune("()[]{}<>«»‹›≤≥≪≫⊂⊃⊆⊇∈∋⟨⟩")
	if i := slices.Index(pairs, r); i >= 0 {
		return pairs[i^1]
	}
	return r
}
