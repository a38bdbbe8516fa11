package render

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Sheet holds named sprites, each with one or more frames.
type Sheet map[string][]*Canvas

// ParseSheet reads sprites drawn as text:
//
//	; a comment
//	color o ff8000
//	= spark
//	.#.  o.o
//	###  .#.
//
// A line that starts with "=" names a sprite, and its frames follow side by
// side. A dot is transparent, "#" is white, and "color" defines another letter.
// After "= name mirror", only the left half and the middle column are drawn.
func ParseSheet(text string) (Sheet, error) {
	p := sheetParser{sheet: Sheet{}, palette: map[rune]Color{'.': 0, '#': White}}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := p.read(strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("sprite sheet, line %d: %w", number, err)
		}
	}
	for _, name := range p.halves {
		for i, half := range p.sheet[name] {
			p.sheet[name][i] = half.mirrored()
		}
	}
	return p.sheet, nil
}

// MustParseSheet is ParseSheet for text that is built into the program.
func MustParseSheet(text string) Sheet {
	sheet, err := ParseSheet(text)
	if err != nil {
		panic(err)
	}
	return sheet
}

type sheetParser struct {
	sheet   Sheet
	palette map[rune]Color
	name    string   // of the sprite being read
	halves  []string // the sprites to be mirrored
}

func (p *sheetParser) read(words []string) error {
	switch {
	case len(words) == 0 || words[0][0] == ';':
		return nil
	case words[0] == "color":
		return p.defineColor(words[1:])
	case words[0] == "=" && (len(words) == 2 || len(words) == 3 && words[2] == "mirror"):
		p.name = words[1]
		if _, taken := p.sheet[p.name]; taken {
			return fmt.Errorf("%q is drawn twice", p.name)
		}
		if len(words) == 3 {
			p.halves = append(p.halves, p.name)
		}
		return nil
	case p.name == "":
		return errors.New(`pixels before the first "= name" line`)
	default:
		return p.addRow(words)
	}
}

func (p *sheetParser) defineColor(words []string) error {
	if len(words) == 2 && len(words[0]) == 1 && len(words[1]) == 6 {
		if hex, err := strconv.ParseUint(words[1], 16, 32); err == nil {
			p.palette[rune(words[0][0])] = RGB(uint32(hex))
			return nil
		}
	}
	return errors.New(`want "color LETTER RRGGBB"`)
}

func (p *sheetParser) addRow(rows []string) error {
	if p.sheet[p.name] == nil {
		for _, row := range rows {
			p.sheet[p.name] = append(p.sheet[p.name], &Canvas{W: len(row)})
		}
	}
	frames := p.sheet[p.name]
	if len(rows) != len(frames) {
		return fmt.Errorf("%q has %d frames, but this row has %d", p.name, len(frames), len(rows))
	}
	for i, frame := range frames {
		if len(rows[i]) != frame.W {
			return fmt.Errorf("frame %d of %q is %d wide, but this row is %d", i+1, p.name, frame.W, len(rows[i]))
		}
		for _, letter := range rows[i] {
			color, known := p.palette[letter]
			if !known {
				return fmt.Errorf("no colour is called %q", letter)
			}
			frame.Pix = append(frame.Pix, color)
		}
		frame.H++
	}
	return nil
}
