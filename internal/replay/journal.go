package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"upright/gamestate/game"
)

const frameSize = 8 // a chunk's length and checksum

// Journal is a replay in a form that can be added to while the game is played:
// a chunk for this header, then one for each stretch of play.
type Journal struct {
	Format  int          `json:"format"`
	Order   int          `json:"order"` // higher for one that was played later
	Options game.Options `json:"options"`
	Track   Track        `json:"-"`
}

// JournalHead returns the first chunk of a journal.
func JournalHead(order int, options game.Options) []byte {
	head, _ := json.Marshal(Journal{Format: formatFor(options), Order: order, Options: options}) // plain values always marshal
	return chunk(head)
}

// JournalChunk returns the chunk for a track that starts after the given tick.
func JournalChunk(track Track, after int) []byte {
	return chunk(slices.Concat(track.columns(after)...))
}

func chunk(payload []byte) []byte {
	frame := binary.LittleEndian.AppendUint32(nil, uint32(len(payload)))
	return append(binary.LittleEndian.AppendUint32(frame, crc32.ChecksumIEEE(payload)), payload...)
}

// nextChunk returns no payload for a chunk that is torn, zeroed or damaged.
func nextChunk(data []byte) (payload, rest []byte) {
	if len(data) < frameSize {
		return nil, nil
	}
	size, sum := binary.LittleEndian.Uint32(data), binary.LittleEndian.Uint32(data[4:])
	data = data[frameSize:]
	if uint64(size) > uint64(len(data)) || crc32.ChecksumIEEE(data[:size]) != sum {
		return nil, nil
	}
	return data[:size], data[size:]
}

// DecodeJournal reads as far as the chunks are whole.
func DecodeJournal(data []byte) (*Journal, error) {
	head, data := nextChunk(data)
	var j Journal
	err := json.Unmarshal(head, &j)
	if j.Format > newestFormat {
		return nil, fmt.Errorf("format %d %w", j.Format, game.ErrTooNew)
	} else if err != nil || j.Format < 1 {
		return nil, errors.New("its header is damaged")
	}
	if err := refuseUnknown[Journal](head); err != nil {
		return nil, err
	}
	for payload, rest := nextChunk(data); len(payload) > 0; payload, rest = nextChunk(rest) {
		track, err := decodeTrack(payload, j.Track.Ticks())
		if err != nil {
			return nil, err
		}
		j.Track.Runs, j.Track.Checks = append(j.Track.Runs, track.Runs...), append(j.Track.Checks, track.Checks...)
	}
	return &j, nil
}
