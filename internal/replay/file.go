package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"upright/gamestate/game"
)

const (
	// Extension ends the names of replay files.
	Extension = ".upr"
	// MaxBytes is the most that a replay may unpack to.
	MaxBytes = 16 << 20

	fileKind = "upright replay"
)

var (
	errNotAReplay = errors.New("not an Upright replay")
	errTooLarge   = fmt.Errorf("the replay unpacks to more than %d MB", MaxBytes>>20)
)

// header is the first line of an unpacked file.
type header struct {
	Kind    string       `json:"kind"`
	Format  int          `json:"format"`
	Options game.Options `json:"options"`
	Ticks   int64        `json:"ticks"`
	Result
}

// Encode returns the replay as a file.
func (r *Replay) Encode() []byte {
	// Plain values always marshal, and writes to memory cannot fail.
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestCompression)
	_ = json.NewEncoder(packer).Encode(header{fileKind, formatFor(r.Options), r.Options, int64(r.Ticks()), r.Result})
	for _, column := range r.columns(0) {
		_, _ = packer.Write(column)
		_ = packer.Flush() // so that each column gets a code table of its own
	}
	_ = packer.Close()
	return file.Bytes()
}

// Load reads the replay at a path. The error does not name it.
func Load(path string) (*Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return Decode(file)
}

// Decode reads a replay file. It refuses a bad one without playing any of it.
func Decode(file io.Reader) (*Replay, error) {
	data, err := unpack(file)
	if err != nil {
		return nil, err
	}
	line, body, _ := bytes.Cut(data, []byte("\n"))
	var h header
	// A newer format may not fit our fields, so its number is looked at first.
	err = json.Unmarshal(line, &h)
	switch {
	case h.Kind != fileKind || h.Format < 1:
		return nil, errNotAReplay
	case h.Format > newestFormat:
		return nil, fmt.Errorf("replay format %d %w", h.Format, game.ErrTooNew)
	case err != nil:
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	case h.Ticks > game.MaxTicks:
		return nil, errors.New("the replay is longer than 24 hours")
	}
	if err := refuseUnknown[header](line); err != nil {
		return nil, err
	}
	track, err := decodeTrack(body, 0)
	if players := h.Options.Players; err != nil || int64(track.Ticks()) != h.Ticks || len(h.Scores) != players || len(h.Levels) != players {
		return nil, fmt.Errorf("the replay is damaged: %w", errGarbled)
	}
	return &Replay{Options: h.Options, Track: track, Result: h.Result}, nil
}

func unpack(file io.Reader) ([]byte, error) {
	// Empty blocks unpack to nothing, so the packed size needs its limit too.
	packed := &io.LimitedReader{R: file, N: 2 * MaxBytes}
	unpacker, err := gzip.NewReader(packed)
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errNotAReplay
	} else if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(unpacker, MaxBytes+1))
	switch {
	case len(data) > MaxBytes || packed.N == 0:
		return nil, errTooLarge
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the replay is cut off")
	case err != nil:
		return nil, fmt.Errorf("the replay is damaged: %w", err)
	}
	return data, nil
}
