package platform

import (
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

// usualAudioDevice is what AUDIODEV was at the start, before openOutput changed it.
var usualAudioDevice = os.Getenv("AUDIODEV")

// SoundOutputs implements host.Platform.
func (SDL) SoundOutputs() (driver string, outputs []host.SoundOutput) {
	if sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return "", nil
	}
	defer sdl.QuitSubSystem(sdl.INIT_AUDIO)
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

func openOutput(id string, buffer int) error {
	device := usualAudioDevice
	if strings.HasPrefix(id, alsaCard) {
		device = id // SDL takes an ALSA name only through AUDIODEV, as its default device
		id = ""
	}
	err := os.Unsetenv("AUDIODEV")
	if device != "" {
		err = os.Setenv("AUDIODEV", device)
	}
	if err != nil {
		return err
	}
	if id == "" {
		return mix.OpenAudio(sampleRate, sdl.AUDIO_S16SYS, 2, buffer)
	}
	return mix.OpenAudioDevice(sampleRate, sdl.AUDIO_S16SYS, 2, buffer, id, sdl.AUDIO_ALLOW_FREQUENCY_CHANGE|sdl.AUDIO_ALLOW_CHANNELS_CHANGE)
}
