package platform

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"upright/internal/host"
	"upright/internal/synth"
)

// studio is a real speaker, whose mix SDL's disk driver records. Its tests wait for
// what is on the recording, and so pass however slow the machine is.
type studio struct {
	host.Speaker
	t        *testing.T
	path     string
	channels int
}

// frame is one moment of a recording. In mono its sides are the same.
type frame struct{ left, right float64 }

func openStudio(t *testing.T, options host.SpeakerOptions) *studio {
	s := &studio{t: t, path: filepath.Join(t.TempDir(), "mix.raw"), channels: 2}
	if options.Mono {
		s.channels = 1
	}
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", s.path)
	options.Warn = func(m string) { t.Error(m) }
	var err error
	s.Speaker, err = SDL{}.OpenSpeaker(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// recording returns the frames so far, from the given one on.
func (s *studio) recording(from int) (frames []frame) {
	data, _ := os.ReadFile(s.path) // empty until the first buffers are written
	sample := func(at int) float64 { return float64(int16(binary.NativeEndian.Uint16(data[at:]))) }
	size := 2 * s.channels
	for at := from * size; at+size <= len(data); at += size {
		frames = append(frames, frame{sample(at), sample(at + size - 2)})
	}
	return frames
}

func (s *studio) length() int {
	info, err := os.Stat(s.path)
	if err != nil {
		s.t.Fatal(err)
	}
	return int(info.Size()) / 2 / s.channels
}

// tick sustains an ambience once, and waits for more buffers than can have been mixed
// already. No two ticks then share a buffer, so each step is recorded by itself.
func (s *studio) tick(ambience host.Ambience) {
	s.t.Helper()
	s.Sustain(ambience)
	enough := s.length() + 4*host.UsualBuffer
	for deadline := time.Now().Add(time.Minute); s.length() < enough; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("the recording has stopped")
		}
	}
}

// until ticks until a wanted frame is recorded, and returns that frame.
func (s *studio) until(what string, ambience host.Ambience, wanted func(frame) bool) frame {
	s.t.Helper()
	var frames []frame
	for range 200 {
		from := s.length()
		s.tick(ambience)
		frames = s.recording(from)
		if at := slices.IndexFunc(frames, wanted); at >= 0 {
			return frames[at]
		}
	}
	s.t.Fatalf("never heard %s; the levels are %v", what, frames[len(frames)-1])
	return frame{}
}

// staysAt fails if two more ticks leave the mix at another level.
func (s *studio) staysAt(level float64, ambience host.Ambience) {
	s.t.Helper()
	s.tick(ambience)
	s.tick(ambience)
	if last := s.recording(s.length() - 1)[0]; !levels(level, level)(last) {
		s.t.Errorf("with %+v the levels are %v, want %v", ambience, last, level)
	}
}

// mustBeSmooth fails if the left channel has ever jumped by more than a limit.
func (s *studio) mustBeSmooth(limit float64) {
	s.t.Helper()
	frames := s.recording(0)
	for i := 1; i < len(frames); i++ {
		if math.Abs(frames[i].left-frames[i-1].left) > limit {
			s.t.Fatalf("sample %d jumps from %v to %v", i, frames[i-1].left, frames[i].left)
		}
	}
}

// levels allows for SDL_mixer's gains, which have 128 or 255 steps.
func levels(left, right float64) func(frame) bool {
	near := func(got, want float64) bool { return math.Abs(got-want) <= math.Abs(want)/60 }
	return func(f frame) bool { return near(f.left, left) && near(f.right, right) }
}

// steadyWAV is a sound that never changes, so that the mix shows the gains alone.
func steadyWAV(level float64) *fstest.MapFile {
	return &fstest.MapFile{Data: synth.WAV(slices.Repeat([]float64{level / math.MaxInt16}, 30*synth.Rate))}
}

func TestPanningIsGentleAndEquallyLoudEverywhere(t *testing.T) {
	s := openStudio(t, host.SpeakerOptions{Files: fstest.MapFS{"sfx/test/a.wav": steadyWAV(10000)}})
	s.tick(fullVolume)
	for _, c := range []struct{ pan, left, right float64 }{
		{-1, 13066, 5412}, {0, 10000, 10000}, {0.5, 7857, 11759}, {1, 5412, 13066},
	} {
		s.PlayEffect(host.Effect{Sound: testSound('a'), Pan: c.pan})
		first := s.until("a sound", fullVolume, func(f frame) bool { return f.left != 0 })
		if !levels(c.left, c.right)(first) {
			t.Errorf("got %v, want %+v", first, c)
		}
		s.Hush()
		s.until("silence", fullVolume, levels(0, 0))
	}
}

func TestALoopGlidesAfterItsSource(t *testing.T) {
	s := openStudio(t, host.SpeakerOptions{Files: fstest.MapFS{"sfx/test/a.wav": steadyWAV(10000)}})
	ambience := fullVolume
	ambience.Loops[0] = testSound('a')
	ambience.LoopPans[0] = -1
	s.until("the loop on the left", ambience, levels(13066, 5412))
	ambience.LoopPans[0] = 1
	s.until("the loop on its way", ambience, levels(10000, 10000))
	s.until("the loop on the right", ambience, levels(5412, 13066))
}

func TestMonoHasBothSidesOfTheMusicAndEffectsAtFullLevel(t *testing.T) {
	files := fstest.MapFS{"clock.ogg": {Data: clockTrack(t)}, "sfx/test/a.wav": steadyWAV(-10000)}
	s := openStudio(t, host.SpeakerOptions{Files: files, Mono: true})
	ambience := fullVolume
	s.PlayEffect(host.Effect{Sound: testSound('a'), Pan: 1})
	s.until("a sound from the edge", ambience, levels(-10000, -10000))
	s.Hush()
	s.until("silence", ambience, levels(0, 0))
	ambience.Music = "clock.ogg"
	s.until("the mean of the track's sides", ambience, levels(5700, 5700))
	s.until("its loop, after the fade", ambience, levels(5500, 5500))
	if slices.ContainsFunc(s.recording(0), func(f frame) bool { return f.left > 6500 }) {
		t.Error("the track is louder than the mean of its sides")
	}
}

func TestTracksFadeOutAndIn(t *testing.T) {
	s := openStudio(t, host.SpeakerOptions{Files: fstest.MapFS{"one.wav": steadyWAV(8000), "two.wav": steadyWAV(-8000)}})
	ambience := fullVolume
	ambience.Music = "one.wav"
	s.until("the first track", ambience, levels(8000, 8000))
	ambience.Music = "two.wav"
	s.until("the second track", ambience, levels(-8000, -8000))
	s.mustBeSmooth(500)
}

func TestMusicDucksInSmallStepsAndComesBack(t *testing.T) {
	s := openStudio(t, host.SpeakerOptions{Files: fstest.MapFS{"one.wav": steadyWAV(8000), "sfx/test/a.wav": steadyWAV(0)}})
	ambience := fullVolume
	ambience.Music = "one.wav"
	s.until("the track", ambience, levels(8000, 8000))
	s.PlayEffect(host.Effect{Sound: testSound('a'), Ducks: true})
	s.until("it ducked", ambience, levels(4010, 4010))
	s.staysAt(4010, ambience)
	s.Hush()
	s.until("it back again", ambience, levels(8000, 8000))
	s.mustBeSmooth(500)
}

func TestMusicDoesNotDuckUnderOrdinarySoundsOrEffectsThatAreOff(t *testing.T) {
	s := openStudio(t, host.SpeakerOptions{Files: fstest.MapFS{"one.wav": steadyWAV(8000), "sfx/test/a.wav": steadyWAV(0)}})
	for _, c := range []struct {
		ducks  bool
		volume float64
	}{{false, 1}, {true, 0}} {
		ambience := host.Ambience{Music: "one.wav", MusicVolume: 1, EffectsVolume: c.volume}
		s.until("the track", ambience, levels(8000, 8000))
		s.PlayEffect(host.Effect{Sound: testSound('a'), Ducks: c.ducks})
		s.staysAt(8000, ambience)
	}
}

// clockTrack encodes a track that tells the time: its left channel rises by 1000
// a second, and its right is at 10000. It lasts 1.5 s, and repeats from 1 s.
func clockTrack(t *testing.T) []byte {
	if _, err := exec.LookPath("oggenc"); err != nil {
		t.Skip("it needs oggenc, of vorbis-tools")
	}
	var raw []byte
	for i := range sampleRate * 3 / 2 {
		raw = binary.LittleEndian.AppendUint16(raw, uint16(1000*i/sampleRate))
		raw = binary.LittleEndian.AppendUint16(raw, 10000)
	}
	encoder := exec.Command("oggenc", "--quiet", "--raw", "--quality=10", "--comment=LOOPSTART=44100", "--comment=LOOPLENGTH=22050", "-")
	encoder.Stdin = bytes.NewReader(raw)
	track, err := encoder.Output()
	if err != nil {
		t.Fatal(err)
	}
	return track
}

func TestATrackGoesOnWithinAMatchAndRestartsInTheNext(t *testing.T) {
	s := openStudio(t, host.SpeakerOptions{Files: fstest.MapFS{"clock.ogg": {Data: clockTrack(t)}, "menu.wav": steadyWAV(-8000)}})
	playing := host.Ambience{Music: "clock.ogg", Match: 1, MusicVolume: 1}
	// A tenth of the way into a fade is enough to read the time by.
	audible := func(f frame) bool { return f.right > 1000 }
	seconds := func(f frame) float64 { return 10 * f.left / f.right }
	visitMenu := func() {
		s.until("the menu", host.Ambience{Music: "menu.wav", MusicVolume: 1}, levels(-8000, -8000))
	}

	s.until("the loop", playing, func(f frame) bool { return f.left > 1400 })
	visitMenu()
	if at := seconds(s.until("the same match", playing, audible)); at < 0.9 {
		t.Errorf("it went back to its opening, at %.2f s", at)
	}
	visitMenu()
	playing.Match++
	if at := seconds(s.until("the next match", playing, audible)); at > 0.5 {
		t.Errorf("a new match began at %.2f s", at)
	}
}
