package intro

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/gif"
	"io"
)

// The GIF format's introducers, the label of the extension that has a delay, and the lengths of two headers.
const (
	gifExtension, gifImage, gifTrailer = 0x21, 0x2c, 0x3b
	gifGraphicControl                  = 0xf9
	screenHeader, imageHeader          = 13, 10
)

// film is a GIF that is cut into its frames, since image/gif can only decode the first or all
// of them, and all take eight times the memory. It is built in, so a fault in it is a panic.
type film struct {
	size   image.Point
	header []byte
	frames []frame
	length int // in hundredths of a second
}

type frame struct {
	blocks []byte
	delay  int // in hundredths of a second
}

func cut(file []byte) *film {
	number := func(at int) int { return int(binary.LittleEndian.Uint16(file[at:])) }
	at := screenHeader + paletteLength(file[10])
	f := &film{size: image.Pt(number(6), number(8)), header: file[:at]}
	start, delay := at, 0
	for file[at] != gifTrailer {
		switch file[at] {
		case gifExtension:
			if file[at+1] == gifGraphicControl {
				delay = number(at + 4)
			}
			at = skipData(file, at+2)
		case gifImage:
			at += imageHeader + paletteLength(file[at+imageHeader-1])
			at = skipData(file, at+1) // past the size of a code
			f.frames = append(f.frames, frame{file[start:at], delay})
			f.length += delay
			start, delay = at, 0
		default:
			panic("the intro is not a GIF")
		}
	}
	return f
}

// paletteLength is the size in bytes of the palette that a header's flags announce.
func paletteLength(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 << (flags&7 + 1)
}

// skipData passes over pieces that each start with their length, up to an empty one.
func skipData(file []byte, at int) int {
	for file[at] != 0 {
		at += 1 + int(file[at])
	}
	return at + 1
}

func (f *film) decode(n int) *image.Paletted {
	picture, err := gif.Decode(io.MultiReader(bytes.NewReader(f.header), bytes.NewReader(f.frames[n].blocks)))
	if err != nil {
		panic(err)
	}
	return picture.(*image.Paletted)
}
