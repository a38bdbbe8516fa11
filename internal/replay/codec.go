package replay

import (
	"encoding/binary"
	"errors"
	"math"

	"upright/gamestate/game"
)

const (
	buttonBits = 0x3f
	clickBit   = 0x40 // rides with the second player's buttons
)

var errGarbled = errors.New("the inputs are garbled")

// columns encodes a track that starts after the given tick. Like values are
// kept together, because that packs to half the size.
func (t Track) columns(after int) [][]byte {
	var ticks, first, second, across, down []byte
	var pointer game.Pointer
	for _, run := range t.Runs {
		in := run.Input
		if in.Pointer.Down {
			in.Players[1] |= clickBit
		}
		ticks = binary.AppendUvarint(ticks, uint64(run.Ticks))
		first, second = append(first, byte(in.Players[0])), append(second, byte(in.Players[1]))
		across = binary.AppendVarint(across, int64(in.Pointer.X-pointer.X))
		down = binary.AppendVarint(down, int64(in.Pointer.Y-pointer.Y))
		pointer = in.Pointer
	}
	checks := binary.AppendUvarint(nil, uint64(len(t.Checks)))
	for _, check := range t.Checks {
		checks = binary.LittleEndian.AppendUint64(binary.AppendUvarint(checks, uint64(check.Tick-after)), check.Hash)
		after = check.Tick
	}
	return [][]byte{binary.AppendUvarint(nil, uint64(len(t.Runs))), ticks, first, second, across, down, checks}
}

// decodeTrack undoes columns. What it returns is safe to play: the runs and the
// checks end on the same tick, within the limit.
func decodeTrack(data []byte, after int) (Track, error) {
	d := decoder{data: data}
	const runSize, checkSize = 5, 9 // bytes, at the least
	t := Track{Runs: make([]Run, d.number(0, len(data)/runSize))}
	end := after
	for i := range t.Runs {
		t.Runs[i].Ticks = int32(d.number(1, game.MaxTicks-end))
		end += int(t.Runs[i].Ticks)
	}
	for i := range t.Runs {
		t.Runs[i].Input.Players[0] = game.Buttons(d.number(0, buttonBits))
	}
	for i := range t.Runs {
		bits, in := d.number(0, buttonBits|clickBit), &t.Runs[i].Input
		in.Players[1], in.Pointer.Down = game.Buttons(bits&buttonBits), bits&clickBit != 0
	}
	var x, y int16
	for i := range t.Runs {
		x += d.step()
		t.Runs[i].Input.Pointer.X = x
	}
	for i := range t.Runs {
		y += d.step()
		t.Runs[i].Input.Pointer.Y = y
	}
	t.Checks = make([]Check, d.number(0, len(d.data)/checkSize))
	for i := range t.Checks {
		after += d.number(1, end-after)
		t.Checks[i] = Check{after, d.word()}
	}
	if d.failed || len(d.data) > 0 || after != end {
		return Track{}, errGarbled
	}
	return t, nil
}

// decoder reads numbers. After a failure it gives zeros, so that a caller need
// only look once, at the end.
type decoder struct {
	data   []byte
	failed bool
}

func (d *decoder) number(low, high int) int {
	value, size := binary.Uvarint(d.data)
	d.failed = d.failed || size <= 0 || value < uint64(low) || value > uint64(high)
	if d.failed {
		return 0
	}
	d.data = d.data[size:]
	return int(value)
}

// step reads a signed varint of 16 bits.
func (d *decoder) step() int16 {
	zigzag := d.number(0, math.MaxUint16)
	return int16(zigzag>>1 ^ -(zigzag & 1))
}

func (d *decoder) word() uint64 {
	d.failed = d.failed || len(d.data) < 8
	if d.failed {
		return 0
	}
	word := binary.LittleEndian.Uint64(d.data)
	d.data = d.data[8:]
	return word
}
