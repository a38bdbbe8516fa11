package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"strings"

	"upright/internal/synth/tracker"
)

// pipe runs a program of vorbis-tools on some input.
func pipe(input []byte, program string, arguments ...string) ([]byte, error) {
	var complaint bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Stdin = bytes.NewReader(input)
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w %s", program, err, strings.TrimSpace(complaint.String()))
	}
	return output, nil
}

// oggenc encodes its input. Without a fixed serial number, every run would change the file.
func oggenc(input []byte, options ...string) ([]byte, error) {
	return pipe(input, "oggenc", append(options, "--quiet", "--serial", "1", "-")...)
}

func encodeOgg(samples tracker.Stereo, quality string) ([]byte, error) {
	pcm := make([]byte, 0, 4*len(samples))
	for _, pair := range samples {
		for _, sample := range pair {
			level := int16(math.Round(min(max(sample, -1), 1) * math.MaxInt16))
			pcm = binary.LittleEndian.AppendUint16(pcm, uint16(level))
		}
	}
	return oggenc(pcm, "--raw", "--quality", quality)
}

func decodeOgg(ogg []byte) (tracker.Stereo, error) {
	pcm, err := pipe(ogg, "oggdec", "--quiet", "--raw", "--output", "-", "-")
	samples := make(tracker.Stereo, len(pcm)/4)
	for i := range 2 * len(samples) {
		samples[i/2][i%2] = float64(int16(binary.LittleEndian.Uint16(pcm[2*i:]))) / math.MaxInt16
	}
	return samples, err
}

// writeOgg stores the file with these comments, each NAME=VALUE.
func writeOgg(path string, ogg []byte, comments []string) error {
	arguments := []string{"--write", "--raw"}
	for _, comment := range comments {
		arguments = append(arguments, "--tag", comment)
	}
	_, err := pipe(ogg, "vorbiscomment", append(arguments, "-", path)...)
	return err
}

// readComments returns the comments of a file whose comment header fits in one page.
func readComments(ogg []byte) (map[string]string, error) {
	_, header, found := bytes.Cut(ogg, []byte("\x03vorbis"))
	number := func() int {
		if len(header) < 4 {
			found = false
			return 0
		}
		n := binary.LittleEndian.Uint32(header)
		header = header[4:]
		return int(min(n, uint32(len(header))))
	}
	text := func() string {
		length := number()
		s := string(header[:length])
		header = header[length:]
		return s
	}
	text() // the encoder's name
	comments := map[string]string{}
	for range number() {
		name, value, _ := strings.Cut(text(), "=")
		comments[name] = value
	}
	if !found {
		return nil, errors.New("it is not an Ogg Vorbis file")
	}
	return comments, nil
}
