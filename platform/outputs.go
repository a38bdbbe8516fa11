package platform

import (
	"cmp"
	"os"
	"regexp"
	"strings"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"upright/internal/host"
)

// alsaCard begins the ID of an output that goes through ALSA's format conversion. The names
// that SDL lists bypass it, and a Pi's HDMI cards do not work without it.
const alsaCard = "sysdefault:CARD="

// alsaHint is how SDL 3, and so sdl2-compat, is told which ALSA device to open. SDL 2 reads AUDIODEV.
const alsaHint = "SDL_AUDIO_ALSA_DEFAULT_PLAYBACK_DEVICE"

// These are what the environment held at the start, before openOutput changed it.
var (
	usualAudioDevice = os.Getenv("AUDIODEV")
	usualALSAHint    = cmp.Or(os.Getenv(alsaHint), os.Getenv("SDL_AUDIO_ALSA_DEFAULT_DEVICE"), usualAudioDevice, "default")
)

// restartAudio starts SDL's audio afresh, since a sound server may have come up. It is
// left running even with no output open, so that SDL goes on reporting new ones.
func restartAudio() error {
	if sdl.WasInit(sdl.INIT_AUDIO) != 0 {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
	forgetALSACards()
	err := sdl.InitSubSystem(sdl.INIT_AUDIO)
	sdl.FlushEvents(sdl.AUDIODEVICEADDED, sdl.AUDIODEVICEREMOVED) // those that were there already
	return err
}

func soundEvent(e *sdl.AudioDeviceEvent) host.Event {
	switch {
	case e.IsCapture != 0:
		return host.Event{}
	case e.Type == sdl.AUDIODEVICEADDED:
		return host.Event{Kind: host.SoundAdded}
	default:
		return host.Event{Kind: host.SoundLost}
	}
}

// SoundOutputs implements host.Platform.
func (SDL) SoundOutputs() (driver string, outputs []host.SoundOutput) {
	if sdl.WasInit(sdl.INIT_AUDIO) == 0 && restartAudio() != nil {
		return "", nil
	}
	driver = sdl.GetCurrentAudioDriver()
	if driver == "alsa" {
		cards, _ := os.ReadFile("/proc/asound/cards") // no file, no cards
		return driver, alsaOutputs(string(cards))
	}
	for i := range sdl.GetNumAudioDevices(false) {
		name := sdl.GetAudioDeviceName(i, false)
		outputs = append(outputs, host.SoundOutput{ID: name, Name: name})
	}
	return driver, outputs
}

var cardLine = regexp.MustCompile(`(?m)^ *\d+ \[(\S+) *\]`)

func alsaOutputs(cards string) (outputs []host.SoundOutput) {
	piNames := strings.NewReplacer("vc4hdmi", "HDMI ")
	for _, match := range cardLine.FindAllStringSubmatch(cards, -1) {
		outputs = append(outputs, host.SoundOutput{ID: alsaCard + match[1], Name: strings.TrimSpace(piNames.Replace(match[1]))})
	}
	return outputs
}

func openOutput(options host.SpeakerOptions) error {
	id := options.Output
	device, hint := usualAudioDevice, usualALSAHint
	if strings.HasPrefix(id, alsaCard) {
		device, hint = id, id // SDL takes an ALSA name only as that of its default device
		id = ""
	}
	sdl.SetHintWithPriority(alsaHint, hint, sdl.HINT_OVERRIDE)
	err := os.Unsetenv("AUDIODEV")
	if device != "" {
		err = os.Setenv("AUDIODEV", device)
	}
	if err != nil {
		return err
	}
	channels := 2
	if options.Mono {
		channels = 1
	}
	// The card may choose the rate but not the channels, which panning depends on. SDL converts them.
	buffer := cmp.Or(options.Buffer, host.UsualBuffer)
	return mix.OpenAudioDevice(sampleRate, sdl.AUDIO_S16SYS, channels, buffer, id, sdl.AUDIO_ALLOW_FREQUENCY_CHANGE)
}
