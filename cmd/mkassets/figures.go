package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"slices"

	"upright/internal/synth/tracker"
)

// The limits on an encoded track, in dB.
const (
	highestPeak     = -6  // leaves half of full scale to the effects
	loudestClick    = -54 // from full scale
	worstMismatch   = -6  // the encoder's noise stays under this, and two unlike passages give +3
	worstMonoLoss   = 1
	loudnessLeeway  = 1 // each way, so that all tracks are within 2 dB
	outlineSections = 8
)

// figures go into a track's comments, so that tests can judge it and tell that
// it is up to date without a decoder.
type figures struct {
	Source string // the digest of its text
	// Outline is the peak of each eighth of the track before encoding. It shows a change to the tracker.
	Outline []float64
	// These are measured on the decoded file.
	Loudness, Peak, MonoLoss, Click, Mismatch float64
}

// rounded keeps two decimals, and keeps infinities out of the JSON.
func rounded(decibels float64) float64 { return math.Round(100*min(max(decibels, -120), 120)) / 100 }

func outline(samples tracker.Stereo) (peaks []float64) {
	for section := range slices.Chunk(samples, len(samples)/outlineSections+1) {
		peaks = append(peaks, rounded(section.Peak()))
	}
	return peaks
}

func measure(r tracker.Recording) figures {
	return figures{
		Loudness: rounded(r.Samples[r.LoopStart : r.LoopStart+r.LoopLength].Loudness()),
		Peak:     rounded(r.Samples.Peak()),
		MonoLoss: rounded(r.Samples.MonoLoss()),
		Click:    rounded(r.Click()),
		Mismatch: rounded(r.Mismatch()),
	}
}

func readFigures(path string) (f figures, err error) {
	ogg, err := os.ReadFile(path)
	if err != nil {
		return f, err
	}
	comments, err := readComments(ogg)
	if err != nil {
		return f, err
	}
	err = json.Unmarshal([]byte(comments["FIGURES"]), &f)
	return f, err
}

// describe reports whether the figures are those of this song as it renders now.
func (f figures) describe(song *tracker.Song, rendered tracker.Recording) bool {
	// Floating point differs a little between processors.
	near := func(a, b float64) bool { return math.Abs(a-b) < 0.015 }
	return f.Source == song.Digest && slices.EqualFunc(f.Outline, outline(rendered.Samples), near)
}

func (f figures) faults() (faults []string) {
	for _, limit := range []struct {
		fault      string
		got, worst float64
	}{
		{"its peak is too near to clipping", f.Peak, highestPeak},
		{"its loop clicks", f.Click, loudestClick},
		{"its loop's end does not match its start", f.Mismatch, worstMismatch},
		{"it loses too much in mono", f.MonoLoss, worstMonoLoss},
		{"it is too far from the usual loudness", math.Abs(f.Loudness - tracker.UsualLoudness), loudnessLeeway},
	} {
		if limit.got > limit.worst {
			faults = append(faults, fmt.Sprintf("%s: %.1f dB, and the limit is %.0f", limit.fault, limit.got, limit.worst))
		}
	}
	return faults
}
