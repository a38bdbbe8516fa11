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

	"github.com/veandco/go-sdl2/mix"

	"upright/assets"
	"upright/internal/host"
	"upright/internal/synth"
)

// openTestSpeaker has the long sounds "a" to "z" in the bank "test", and a broken one.
func openTestSpeaker(t *testing.T) (s *speaker, warnings *[]string) {
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	files := fstest.MapFS{"sfx/test/broken.wav": {Data: []byte("RIFF")}, "broken.ogg": {Data: []byte("OggS")}}
	long := synth.WAV(make([]float64, 20*synth.Rate))
	for name := 'a'; name <= 'z'; name++ {
		files["sfx/test/"+string(name)+".wav"] = &fstest.MapFile{Data: long}
	}
	warnings = new([]string)
	opened, err := SDL{}.OpenSpeaker(host.SpeakerOptions{Files: files, Warn: func(m string) { *warnings = append(*warnings, m) }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(opened.Close)
	return opened.(*speaker), warnings
}

func TestLoopsFollowWhatIsAskedFor(t *testing.T) {
	s, _ := openTestSpeaker(t)
	s.Play(testSound('z'), 0)
	for _, step := range []struct {
		loops [4]host.Sound
		heard string
	}{
		{[4]host.Sound{testSound('a'), testSound('b')}, "abz"},
		{[4]host.Sound{testSound('b'), testSound('c')}, "bcz"},
		{[4]host.Sound{}, "z"},
	} {
		s.Sustain(host.Ambience{Loops: step.loops})
		if sounding(s.mixer) != step.heard {
			t.Errorf("heard %q, want %q", sounding(s.mixer), step.heard)
		}
	}
	s.Hush()
	if sounding(s.mixer) != "" {
		t.Errorf("heard %q after a hush", sounding(s.mixer))
	}
}

func TestBrokenSoundOrTrackIsOneWarning(t *testing.T) {
	s, warnings := openTestSpeaker(t)
	for range 3 {
		s.Play(host.Sound{Bank: "test", Name: "broken"}, 0)
		s.Play(testSound('a'), 0)
		s.Sustain(host.Ambience{Music: "broken.ogg", MusicVolume: 1})
	}
	if len(*warnings) != 2 || sounding(s.mixer) != "a" {
		t.Errorf("warnings %q, heard %q", *warnings, sounding(s.mixer))
	}
}

func TestMusicThatIsTurnedOffIsNotLoaded(t *testing.T) {
	s, warnings := openTestSpeaker(t)
	s.Sustain(host.Ambience{Music: "broken.ogg"})
	if len(*warnings) > 0 {
		t.Error(*warnings)
	}
}

func TestMixerAsksForSmallBuffers(t *testing.T) {
	openTestSpeaker(t)
	sizes := make(chan int, 1)
	mix.SetPostMix(func(buffer []uint8) {
		select {
		case sizes <- len(buffer):
		default:
		}
	})
	if samples := <-sizes / 4; samples > 512 {
		t.Errorf("the buffer is %d samples", samples)
	}
}

func TestEmbeddedFilesAreNotCopied(t *testing.T) {
	want, _ := assets.Sounds.ReadFile(assets.MenuMusic)
	first, err := viewFile(assets.Sounds, assets.MenuMusic)
	if err != nil || !bytes.Equal(first, want) {
		t.Fatalf("got %d bytes of %d, error %v", len(first), len(want), err)
	}
	if second, _ := viewFile(assets.Sounds, assets.MenuMusic); &first[0] != &second[0] {
		t.Error("each reading makes a copy")
	}
}

func TestSteadySoundAllocatesNothing(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	s, err := SDL{}.OpenSpeaker(host.SpeakerOptions{Files: assets.Sounds, Warn: func(m string) { t.Error(m) }})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	ambience := fullVolume
	ambience.Music = assets.MenuMusic
	ambience.Loops[0] = host.Sound{Bank: "drift", Name: "thrust"}
	buffer := make([]byte, 4*host.UsualBuffer)
	allocations := testing.AllocsPerRun(100, func() {
		s.PlayEffect(host.Effect{Sound: host.Sound{Bank: "drift", Name: "shot"}, Pan: 1, Ducks: true})
		s.Sustain(ambience)
		postMix(buffer)
	})
	if allocations > 0 {
		t.Errorf("%v allocations a tick", allocations)
	}
}

// studio is a real speaker, whose mix SDL's disk driver records. Its tests wait for
// what is on the recording, and so pass however slow the machine is.
type studio struct {
	host.Speaker
	t    *testing.T
	path string
}

func openStudio(t *testing.T, files fstest.MapFS) *studio {
	path := filepath.Join(t.TempDir(), "mix.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	opened, err := SDL{}.OpenSpeaker(host.SpeakerOptions{Files: files, Warn: func(m string) { t.Error(m) }})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(opened.Close)
	return &studio{opened, t, path}
}

func (s *studio) recording() (frames [][2]int16) {
	data, _ := os.ReadFile(s.path) // empty until the first buffers are written
	for frame := range slices.Chunk(data[:len(data)/4*4], 4) {
		frames = append(frames, [2]int16{int16(binary.NativeEndian.Uint16(frame)), int16(binary.NativeEndian.Uint16(frame[2:]))})
	}
	return frames
}

// until sustains an ambience until a frame is recorded that is wanted, and returns the recording from that frame on.
func (s *studio) until(what string, ambience host.Ambience, wanted func([2]int16) bool) [][2]int16 {
	s.t.Helper()
	from := len(s.recording())
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		s.Sustain(ambience)
		frames := s.recording()[from:]
		if at := slices.IndexFunc(frames, wanted); at >= 0 {
			return frames[at:]
		}
	}
	s.t.Fatalf("never heard %s", what)
	return nil
}

func levels(left, right float64) func([2]int16) bool {
	return func(frame [2]int16) bool {
		return math.Abs(float64(frame[0])-left) < 3 && math.Abs(float64(frame[1])-right) < 3
	}
}

func steadyWAV(level float64) *fstest.MapFile {
	return &fstest.MapFile{Data: synth.WAV(slices.Repeat([]float64{level / math.MaxInt16}, 10*synth.Rate))}
}

func TestTheRealMixFadesDucksPansAndGoesMono(t *testing.T) {
	s := openStudio(t, fstest.MapFS{"one.wav": steadyWAV(8000), "two.wav": steadyWAV(-8000), "sfx/test/a.wav": steadyWAV(1000)})
	ambience := fullVolume
	ambience.Music = "one.wav"
	s.until("the first track", ambience, levels(8000, 8000))
	ambience.Music = "two.wav"
	s.until("the second track", ambience, levels(-8000, -8000))
	frames := s.recording()
	for i := 1; i < len(frames); i++ {
		if step := frames[i][0] - frames[i-1][0]; step < -8 || step > 8 {
			t.Fatalf("a change of track jumps by %d at sample %d", step, i)
		}
	}

	s.PlayEffect(host.Effect{Sound: testSound('a'), Pan: -1, Ducks: true})
	s.until("a sound on the left over ducked music", ambience, levels(-4000+1307, -4000+541))
	ambience.Mono = true
	s.until("the same in mono", ambience, levels(-3000, -3000))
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

func TestPositionInATrackWithAnOpening(t *testing.T) {
	track := clockTrack(t)
	withoutLength := bytes.Replace(track, []byte("LOOPLENGTH"), []byte("OTHERTHING"), 1)
	for _, c := range []struct {
		file        []byte
		heard, want float64
	}{{track, 0.5, 0.5}, {track, 1.75, 1.25}, {track, 100.25, 1.25}, {withoutLength, 1.75, 0.25}, {track[:30], 1, 0}, {nil, 1, 0}} {
		if got := readOggLoop(c.file).position(c.heard); got != c.want {
			t.Errorf("after %v s of %d bytes it is at %v, want %v", c.heard, len(c.file), got, c.want)
		}
	}
}

func TestATrackGoesOnWithinAMatchAndRestartsInTheNext(t *testing.T) {
	s := openStudio(t, fstest.MapFS{"clock.ogg": {Data: clockTrack(t)}, "menu.wav": steadyWAV(-8000)})
	playing := host.Ambience{Music: "clock.ogg", Match: 1, MusicVolume: 1}
	// A tenth of the way into a fade is enough to read the time by.
	audible := func(frame [2]int16) bool { return frame[1] > 1000 }
	seconds := func(frame [2]int16) float64 { return 10 * float64(frame[0]) / float64(frame[1]) }
	visitMenu := func() {
		s.until("the menu", host.Ambience{Music: "menu.wav", MusicVolume: 1}, levels(-8000, -8000))
	}

	s.until("the loop", playing, func(frame [2]int16) bool { return frame[0] > 1400 })
	visitMenu()
	if at := seconds(s.until("the same match", playing, audible)[0]); at < 0.9 {
		t.Errorf("it went back to its opening, at %.2f s", at)
	}
	visitMenu()
	playing.Match++
	if at := seconds(s.until("the next match", playing, audible)[0]); at > 0.5 {
		t.Errorf("a new match began at %.2f s", at)
	}
}
