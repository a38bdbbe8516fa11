package reel

import (
	"bytes"
	"image/gif"
	"slices"

	"upright/render"
)

const (
	// headerBytes is the length of the header of a GIF with no global palette.
	headerBytes = 13
	// loopForever is the extension block that makes a GIF repeat.
	loopForever = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	trailer     = 0x3b
)

// Encoder makes the file that gif.EncodeAll would make of a Reel, but compresses
// each frame as it comes. A Reel holds a byte for each pixel of each frame, which
// for a long clip is more memory than a Pi has. The zero value is ready to use.
type Encoder struct {
	// Tolerance is as in a Reel.
	Tolerance int

	reel Reel // only the latest frame, whose delay may still grow
	file []byte
}

// Add appends a frame that lasts so many hundredths of a second.
func (e *Encoder) Add(c *render.Canvas, delay int) error {
	e.reel.Tolerance = e.Tolerance
	e.reel.Add(c, delay)
	if len(e.reel.Image) == 1 {
		return nil
	}
	return e.packOldest()
}

// Finish returns the file. It is called once, after at least one Add.
func (e *Encoder) Finish() ([]byte, error) {
	if err := e.packOldest(); err != nil {
		return nil, err
	}
	return append(e.file, trailer), nil
}

// packOldest encodes a frame as a GIF of its own, and keeps what lies between
// that one's header and its trailer.
func (e *Encoder) packOldest() error {
	r := &e.reel
	var single bytes.Buffer
	if err := gif.EncodeAll(&single, &gif.GIF{Image: r.Image[:1], Delay: r.Delay[:1]}); err != nil {
		return err
	}
	r.Image = slices.Delete(r.Image, 0, 1)
	r.Delay = slices.Delete(r.Delay, 0, 1)

	header := single.Next(headerBytes)
	if e.file == nil {
		e.file = append(e.file, header...)
		if len(r.Image) > 0 {
			e.file = append(e.file, loopForever...)
		}
	}
	e.file = append(e.file, single.Next(single.Len()-1)...)
	return nil
}
