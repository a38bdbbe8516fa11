package platform

import (
	"testing"
	"testing/fstest"

	"github.com/veandco/go-sdl2/mix"

	"upright/assets"
	"upright/internal/host"
	"upright/internal/synth"
)

var fullVolume = host.Ambience{EffectsVolume: 1, MusicVolume: 1}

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

// sounding lists what is playing and not fading out.
func sounding(s *speaker) (names string) {
	for name := 'a'; name <= 'z'; name++ {
		for channel := range voiceCount {
			if mix.Playing(channel) != 0 && mix.FadingChannel(channel) != mix.FADING_OUT &&
				mix.GetChunk(channel) == s.banks.chunk(testSound(name)) {
				names += string(name)
			}
		}
	}
	return names
}

func testSound(name rune) host.Sound { return host.Sound{Bank: "test", Name: string(name)} }

func TestImportantSoundWinsAVoice(t *testing.T) {
	s, _ := openTestSpeaker(t)
	for i := range rune(voiceCount) {
		s.Play(testSound('a'+i), 1)
	}
	s.Play(testSound('y'), 0)
	s.Play(testSound('z'), 2)
	if heard := sounding(s); heard != "bcdefghijklmnopz" {
		t.Errorf("heard %q", heard)
	}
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
		if sounding(s) != step.heard {
			t.Errorf("heard %q, want %q", sounding(s), step.heard)
		}
	}
	s.Hush()
	if sounding(s) != "" {
		t.Errorf("heard %q after a hush", sounding(s))
	}
}

func TestBrokenSoundOrTrackIsOneWarning(t *testing.T) {
	s, warnings := openTestSpeaker(t)
	for range 3 {
		s.Play(host.Sound{Bank: "test", Name: "broken"}, 0)
		s.Play(testSound('a'), 0)
		s.Sustain(host.Ambience{Music: "broken.ogg", MusicVolume: 1})
	}
	if len(*warnings) != 2 || sounding(s) != "a" {
		t.Errorf("warnings %q, heard %q", *warnings, sounding(s))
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
	allocations := testing.AllocsPerRun(100, func() {
		s.PlayEffect(host.Effect{Sound: host.Sound{Bank: "drift", Name: "shot"}, Pan: 1, Ducks: true})
		s.Sustain(ambience)
	})
	if allocations > 0 {
		t.Errorf("%v allocations a tick", allocations)
	}
}
