package invaders

import (
	"maps"
	"sync"

	"upright/assets"
	"upright/render"
)

// The shapes of bomb and cannon (A6).
const (
	bombCellWidth, bombCellHeight = 3, 8
	cannonInkLeft, cannonInkRight = 2, 14
)

// mask is a sprite as the field holds it.
type mask struct {
	columns []uint32 // the ink; bit 0 is the top row
	height  int
}

// masks are a revision's sprites. Their shapes are rules, since a hit is an
// overlap of pixels (A3).
type masks struct {
	invaders             [3][]mask // by pair of rows from the bottom, and by frame
	explosion, blankCell mask
	cannon               mask
	wreck                []mask
	shot, shotBurst      mask
	bombs                [bombKinds][]mask
	bombBurst            mask
	shield               mask

	saucer, saucerWreck, saucerBlank mask
	saucerValues                     map[int]mask // by points
}

// spriteSheet names files of assets/rules, which are read when a game first needs them.
type spriteSheet struct {
	file    string
	changes string        // a file whose sprites replace those of the same names, or ""
	masks   func() *masks `rules:"-"`
}

func sheetIn(file string) spriteSheet {
	return spriteSheet{file: file, masks: sync.OnceValue(func() *masks { return masksOf(readSheet(file)) })}
}

func (s spriteSheet) with(changes string) spriteSheet {
	s.changes = changes
	s.masks = sync.OnceValue(func() *masks {
		sheet := readSheet(s.file)
		maps.Copy(sheet, readSheet(changes))
		return masksOf(sheet)
	})
	return s
}

func readSheet(file string) render.Sheet { return render.MustParseSheet(assets.Rule(file)) }

func masksOf(sheet render.Sheet) *masks {
	frames := func(name string) []mask { return maskFrames(sheet[name]) }
	only := func(name string) mask { return frames(name)[0] }
	values := frames("saucer-value")
	return &masks{
		invaders:     [...][]mask{frames("chomper"), frames("flapper"), frames("peeper")},
		explosion:    only("explosion"),
		blankCell:    only("explosion").blank(),
		cannon:       only("cannon"),
		wreck:        frames("wreck"),
		shot:         only("shot"),
		shotBurst:    only("shot-burst"),
		bombs:        [...][]mask{rolling: frames("rolling"), plunger: frames("plunger"), squiggly: frames("squiggly")},
		bombBurst:    only("bomb-burst"),
		shield:       only("shield"),
		saucer:       only("saucer"),
		saucerWreck:  only("saucer-wreck"),
		saucerBlank:  only("saucer").blank(),
		saucerValues: map[int]mask{50: values[0], 100: values[1], 150: values[2], 300: values[3]},
	}
}

func maskFrames(frames []*render.Canvas) []mask {
	converted := make([]mask, len(frames))
	for i, frame := range frames {
		converted[i] = mask{columns: make([]uint32, frame.W), height: frame.H}
		for y := range frame.H {
			for x, pixel := range frame.Row(y) {
				if pixel.Alpha() != 0 {
					converted[i].columns[x] |= 1 << y
				}
			}
		}
	}
	return converted
}

// blank returns a cell of the same size with no ink.
func (m mask) blank() mask { return mask{columns: make([]uint32, len(m.columns)), height: m.height} }
