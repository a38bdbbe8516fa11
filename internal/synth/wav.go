package synth

import (
	"encoding/binary"
	"math"
)

// WAV packs samples as a 16-bit mono file.
func WAV(samples []float64) []byte {
	le := binary.LittleEndian
	size := uint32(2 * len(samples))
	file := le.AppendUint32([]byte("RIFF"), 36+size)
	file = le.AppendUint32(append(file, "WAVEfmt "...), 16)
	file = le.AppendUint16(file, 1) // plain PCM
	file = le.AppendUint16(file, 1) // channels
	file = le.AppendUint32(file, Rate)
	file = le.AppendUint32(file, 2*Rate) // bytes a second
	file = le.AppendUint16(file, 2)      // bytes a sample
	file = le.AppendUint16(file, 16)     // bits a sample
	file = le.AppendUint32(append(file, "data"...), size)
	for _, sample := range samples {
		file = le.AppendUint16(file, uint16(int16(math.Round(sample*math.MaxInt16))))
	}
	return file
}
