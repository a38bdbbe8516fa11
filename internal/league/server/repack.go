package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"slices"

	"upright/internal/league/api"
	"upright/internal/replay"
)

// quickPacking is the highest level whose time does not depend much on the input. The game's own
// level takes some inputs many times as long to pack as to play.
const quickPacking = 3

// fileToKeep returns a verified replay's file, without whatever else the sender put in it.
// One that the game wrote is kept as it is.
func fileToKeep(ctx context.Context, r *replay.Replay, sent []byte) ([]byte, error) {
	// A replay with no inputs gives the header as the game would write it.
	bare := replay.Replay{Options: r.Options, Result: r.Result, Track: replay.Track{Checks: r.Checks[len(r.Checks)-1:]}}
	header, _ := unpack(bare.Encode())
	sentHeader, inputs := unpack(sent)
	if bytes.Equal(sentHeader, header) && isPlainGzip(sent) {
		return sent, nil
	}
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, quickPacking) // the level is valid, and writes to memory cannot fail
	_, _ = packer.Write(append(header, '\n'))
	for chunk := range slices.Chunk(inputs, chunkSize) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		_, _ = packer.Write(chunk)
	}
	_ = packer.Close()
	if file.Len() > 2*api.MaxBytes { // the most that a client downloads
		return nil, errTooLarge
	}
	return file.Bytes(), nil
}

// unpack splits a file that replay.Decode has accepted. That allows no spare byte among the inputs.
func unpack(file []byte) (header, inputs []byte) {
	unpacker, _ := gzip.NewReader(bytes.NewReader(file))
	data, _ := io.ReadAll(unpacker)
	header, inputs, _ = bytes.Cut(data, []byte("\n"))
	return slices.Clip(header), inputs
}

// isPlainGzip is true of one stream with no name, comment or padding.
func isPlainGzip(file []byte) bool {
	const flagsOffset, framing = 3, 256
	rest := bytes.NewReader(file)
	unpacker, _ := gzip.NewReader(rest)
	unpacker.Multistream(false)
	size, _ := io.Copy(io.Discard, unpacker)
	return file[flagsOffset] == 0 && rest.Len() == 0 && int64(len(file)) <= size+framing
}
