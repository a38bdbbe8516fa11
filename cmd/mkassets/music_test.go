package main

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upright/assets"
	"upright/internal/synth"
	"upright/internal/synth/tracker"
)

const musicFolder = "../../assets/music"

func loadSong(t *testing.T, source string) *tracker.Song {
	t.Helper()
	song, err := tracker.Load(os.DirFS(musicFolder), source)
	if err != nil {
		t.Fatal(err)
	}
	return song
}

func loadSongs(t *testing.T) (songs []*tracker.Song) {
	t.Helper()
	for _, source := range tracker.List(os.DirFS(musicFolder)) {
		songs = append(songs, loadSong(t, source))
	}
	return songs
}

func oggPath(song *tracker.Song) string { return filepath.Join(musicFolder, song.Name+".ogg") }

func committedFigures(t *testing.T, song *tracker.Song) figures {
	t.Helper()
	f, err := readFigures(oggPath(song))
	if err != nil {
		t.Fatalf("%s: %v: run make assets", song.Name, err)
	}
	return f
}

func TestSongsAreWellWrittenAndLongEnough(t *testing.T) {
	fresh := 0.0
	for _, song := range loadSongs(t) {
		for _, fault := range song.Check() {
			t.Errorf("%s: %s", song.Name, fault)
		}
		fresh += song.FreshSeconds()
	}
	if fresh < 15*60 {
		t.Errorf("there are only %.1f minutes of music", fresh/60)
	}
}

func TestCommittedTracksAreWithinTheLimits(t *testing.T) {
	for _, song := range loadSongs(t) {
		f := committedFigures(t, song)
		if f.Source != song.Digest {
			t.Errorf("%s is out of date: run make assets", song.Name)
		}
		for _, fault := range f.faults() {
			t.Errorf("%s: %s", song.Name, fault)
		}
	}
}

func TestCommittedTracksAreWhatTheTrackerPlays(t *testing.T) {
	if testing.Short() {
		t.Skip("it renders all of the music")
	}
	for _, song := range loadSongs(t) {
		rendered := song.Render()
		if !committedFigures(t, song).describe(song, rendered) {
			t.Errorf("%s is out of date: run make assets", song.Name)
		}
		ogg, _ := os.ReadFile(oggPath(song))
		comments, _ := readComments(ogg)
		start, _ := strconv.Atoi(comments["LOOPSTART"])
		length, _ := strconv.Atoi(comments["LOOPLENGTH"])
		if length != rendered.LoopLength || start < rendered.LoopStart || start+length > len(rendered.Samples) {
			t.Errorf("%s loops for %d samples from %d, want %d from %d", song.Name, length, start, rendered.LoopLength, rendered.LoopStart)
		}
	}
}

func TestAChangedSourceOrSoundIsOutOfDate(t *testing.T) {
	song := &tracker.Song{Digest: "one"}
	rendered := steadyTone(0.1, 1)
	f := figures{Source: "one", Outline: outline(rendered.Samples)}
	if !f.describe(song, rendered) || f.describe(&tracker.Song{Digest: "two"}, rendered) || f.describe(song, steadyTone(0.101, 1)) {
		t.Error("the figures must describe their own song, and neither of the others")
	}
}

func TestEachSongHasOneFileAndAllFitTheBudget(t *testing.T) {
	var wanted []string
	for _, song := range loadSongs(t) {
		wanted = append(wanted, "music/"+song.Name+".ogg")
	}
	slices.Sort(wanted)
	files, _ := fs.Glob(assets.Sounds, "music/*.ogg")
	if !slices.Equal(files, wanted) {
		t.Errorf("the files are %v, and the songs are %v", files, wanted)
	}
	size := 0
	for _, file := range append(files, assets.IntroTrack) {
		ogg, _ := assets.Sounds.ReadFile(file)
		size += len(ogg)
	}
	if size >= 16_000_000 {
		t.Errorf("the Ogg files take %d bytes", size)
	}
}

func TestDriftsFlightLeavesTheLowEndToTheHeartbeat(t *testing.T) {
	floor, _ := synth.ParseNote("G3") // an octave above its higher note
	for _, track := range []string{"drift-flight", "drift-ice", "drift-garden", "drift-yard"} {
		for _, note := range loadSong(t, "drift/"+track+".toml").Notes {
			lowDrum := slices.Contains([]string{"kick", "thud", "tabor", "lowtom", "midtom"}, note.Part)
			if lowDrum || slices.ContainsFunc(note.Pitches, func(pitch int) bool { return pitch < floor }) {
				t.Errorf("%s: the %s plays too low", track, note.Part)
				break
			}
		}
	}
}

// steadyTone has a loop of a whole number of cycles. Its right side is the left times a factor.
func steadyTone(peak, right float64) tracker.Recording {
	samples := make(tracker.Stereo, 2*synth.Rate)
	for i := range samples {
		sample := peak * math.Sin(2*math.Pi*1000*float64(i)/synth.Rate)
		samples[i] = [2]float64{sample, right * sample}
	}
	return tracker.Recording{Samples: samples, LoopStart: 100, LoopLength: synth.Rate}
}

func TestEachLimitOnATrackCanFail(t *testing.T) {
	const usual = 0.08
	if faults := measure(steadyTone(usual, 1)).faults(); len(faults) > 0 {
		t.Fatalf("a good track has the faults %q", faults)
	}
	spiked, stepped, misaligned := steadyTone(usual, 1), steadyTone(usual, 1), steadyTone(usual, 1)
	spiked.Samples[50][0] = 0.9
	stepped.Samples[stepped.LoopStart][1] += 0.01
	misaligned.LoopLength += 20
	for _, c := range []struct {
		track tracker.Recording
		want  string
	}{
		{spiked, "clipping"},
		{stepped, "clicks"},
		{misaligned, "does not match"},
		{steadyTone(usual, -1), "mono"},
		{steadyTone(usual*1.15, 1), "loudness"},
		{steadyTone(usual*0.85, 1), "loudness"},
	} {
		if faults := measure(c.track).faults(); !strings.Contains(strings.Join(faults, "\n"), c.want) {
			t.Errorf("got %q, want %q", faults, c.want)
		}
	}
}

func TestCommentsOfABrokenFileAreAnError(t *testing.T) {
	ogg, _ := assets.Sounds.ReadFile(assets.MenuMusic)
	header := strings.Index(string(ogg), "\x03vorbis")
	for _, length := range []int{0, header + 9, header + 30, header + 90} {
		if _, err := readComments(ogg[:length]); err == nil {
			t.Errorf("the first %d bytes were read", length)
		}
	}
}
