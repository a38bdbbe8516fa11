package platform

import (
	"cmp"
	"runtime"
	"sync/atomic"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

const sampleRate = 44100

// speaker implements host.Speaker.
type speaker struct {
	mixer *mixer
	banks banks
	music music
}

// openMixer is that of the open speaker, or nil. SDL_mixer's hook outlives an output,
// and may run before the next one's format is known.
var openMixer atomic.Pointer[mixer]

// postMix runs on the audio thread.
func postMix(buffer []byte) {
	if m := openMixer.Load(); m != nil {
		m.mix(unsafe.Slice((*int16)(unsafe.Pointer(unsafe.SliceData(buffer))), len(buffer)/2))
	}
}

// leaveRoomForAudio keeps the audio thread from queueing behind busy goroutines on a machine
// with few cores. Go would make it wait for 10 ms or more, which is a whole buffer.
func leaveRoomForAudio() {
	const threads = 4 // the frame loop, audio, and two background tasks
	if runtime.GOMAXPROCS(0) < threads {
		runtime.GOMAXPROCS(threads)
	}
}

// OpenSpeaker implements host.Platform.
func (SDL) OpenSpeaker(options host.SpeakerOptions) (host.Speaker, error) {
	if err := restartAudio(); err != nil {
		return nil, err
	}
	leaveRoomForAudio()
	mix.SetPostMix(postMix) // before there is an audio thread to read it
	if err := openOutput(options.Output, cmp.Or(options.Buffer, host.UsualBuffer)); err != nil {
		return nil, err
	}
	rate, _, channels, _, _ := mix.QuerySpec() // it fails only with no output open
	mixer := newMixer(rate, channels)
	openMixer.Store(mixer)
	return &speaker{
		mixer: mixer,
		banks: banks{options: options, channels: channels, loaded: map[string]bank{}},
		music: music{options: options, mixer: mixer, bookmarks: map[string]float64{}},
	}, nil
}

func (s *speaker) Play(sound host.Sound, priority int) {
	s.PlayEffect(host.Effect{Sound: sound, Priority: priority})
}

func (s *speaker) PlayEffect(effect host.Effect) { s.mixer.play(effect, s.banks.samples(effect.Sound)) }

func (s *speaker) Sustain(ambience host.Ambience) {
	var loops [len(ambience.Loops)][]int16
	for i, sound := range ambience.Loops {
		loops[i] = s.banks.samples(sound)
	}
	s.mixer.sustain(ambience, loops)

	var wanted request
	if ambience.Music != "" && ambience.MusicVolume > 0 {
		wanted = request{name: ambience.Music, match: ambience.Match}
	}
	s.music.sustain(wanted)
}

func (s *speaker) Hush() { s.mixer.hush() }

func (s *speaker) Close() {
	s.music.stop()
	mix.CloseAudio()
	openMixer.Store(nil)
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}
