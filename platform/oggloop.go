package platform

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"
)

// oggLoop is the part of a track that repeats, in seconds. The binding cannot ask
// SDL_mixer where a track has got to, so that is worked out from this.
type oggLoop struct{ start, end float64 }

// position returns where a track is after playing for some seconds. It is 0 if the loop is not known.
func (l oggLoop) position(heard float64) float64 {
	switch {
	case l.end == 0:
		return 0
	case heard < l.end:
		return heard
	default:
		return l.start + math.Mod(heard-l.start, l.end-l.start)
	}
}

// readOggLoop follows SDL_mixer, which repeats the whole file unless LOOPSTART comes with
// LOOPLENGTH or LOOPEND. It returns the zero value for a file that is not Ogg Vorbis.
func readOggLoop(file []byte) oggLoop {
	const (
		rateAt    = 40 // in the file: a page header of 28 bytes, and 12 of the first packet
		granuleAt = 6  // in a page's header: the samples up to its end
	)
	lastPage := bytes.LastIndex(file, []byte("OggS"))
	if lastPage < rateAt+4 || lastPage+granuleAt+8 > len(file) || string(file[28:35]) != "\x01vorbis" {
		return oggLoop{}
	}
	rate := float64(binary.LittleEndian.Uint32(file[rateAt:]))
	total := float64(binary.LittleEndian.Uint64(file[lastPage+granuleAt:]))

	comments, _, _ := bytes.Cut(file, []byte("\x05vorbis")) // the header that follows them
	start, end := numberComment(comments, "LOOPSTART="), numberComment(comments, "LOOPEND=")
	if length := numberComment(comments, "LOOPLENGTH="); length > 0 {
		end = start + length
	}
	if start >= end || end > total {
		start, end = 0, total
	}
	return oggLoop{start: start / rate, end: end / rate}
}

// numberComment returns a Vorbis comment's value, or 0. Each has its length in the four bytes before it.
func numberComment(comments []byte, prefix string) float64 {
	at := bytes.Index(comments, []byte(prefix))
	if at < 4 {
		return 0
	}
	comment := comments[at:]
	length := binary.LittleEndian.Uint32(comments[at-4:])
	if length < uint32(len(prefix)) || length > uint32(len(comment)) {
		return 0
	}
	number, _ := strconv.ParseUint(string(comment[len(prefix):length]), 10, 64) // 0 if it is none
	return float64(number)
}
