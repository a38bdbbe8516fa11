package platform

import (
	"encoding/binary"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"upright/assets"
)

// A large buffer and a short delay make the disk driver far faster than real time.
const loopTestBuffer = 16384

// recordTrack plays an Ogg file through SDL_mixer, and returns at least so many
// frames, from the start of the buffer in which it begins.
func recordTrack(t *testing.T, ogg []byte, length int) [][2]int16 {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	path := filepath.Join(t.TempDir(), "mix.raw")
	t.Setenv("SDL_AUDIODRIVER", "disk")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	t.Setenv("SDL_DISKAUDIODELAY", "1")
	must(restartAudio())
	defer sdl.QuitSubSystem(sdl.INIT_AUDIO)
	must(mix.OpenAudio(sampleRate, sdl.AUDIO_S16LSB, 2, loopTestBuffer))
	defer mix.CloseAudio()
	file, err := openMemory(ogg)
	must(err)
	defer file.release()
	track, err := mix.LoadMUSRW(file.RWops, 0)
	must(err)
	defer track.Free()
	mix.VolumeMusic(mix.MAX_VOLUME)
	must(track.Play(-1))

	written := func() int {
		info, err := os.Stat(path)
		must(err)
		return int(info.Size() / 4)
	}
	// The margin is for silence that was mixed before the track began, and not yet written.
	for enough := written() + length + 4*loopTestBuffer; written() < enough; {
		time.Sleep(10 * time.Millisecond)
	}
	mix.HaltMusic()
	raw, err := os.ReadFile(path)
	must(err)
	frames := make([][2]int16, len(raw)/4)
	for i := range 2 * len(frames) {
		frames[i/2][i%2] = int16(binary.LittleEndian.Uint16(raw[2*i:]))
	}
	first := slices.IndexFunc(frames, func(frame [2]int16) bool { return frame != [2]int16{} })
	if first < 0 {
		t.Fatal("the recording is silent")
	}
	return frames[first-first%loopTestBuffer:]
}

func loopComment(t *testing.T, ogg []byte, name string) int {
	t.Helper()
	match := regexp.MustCompile(name + `=(\d+)`).FindSubmatch(ogg)
	if match == nil {
		t.Fatalf("there is no %s", name)
	}
	samples, _ := strconv.Atoi(string(match[1])) // it has only digits
	return samples
}

// acrossTheLoop records a track past its loop's end. It reports whether the
// next second is the loop's first to the sample, and how far the frame before
// the jump is from the one that came before the loop the first time.
func acrossTheLoop(t *testing.T, ogg []byte, start, length int) (repeats bool, step int) {
	t.Helper()
	end := start + length
	frames := recordTrack(t, ogg, end+sampleRate)
	for side := range 2 {
		difference := int(frames[end-1][side]) - int(frames[start-1][side])
		step = max(step, difference, -difference)
	}
	return slices.Equal(frames[start:start+sampleRate], frames[end:end+sampleRate]), step
}

var allLoops = flag.Bool("all-loops", false, "record every track across its loop, and not only the menu's")

func TestMixerLoopsATrackWithoutAClick(t *testing.T) {
	files := []string{assets.MenuMusic}
	if *allLoops {
		files, _ = fs.Glob(assets.Sounds, "music/*.ogg")
	}
	for _, file := range files {
		ogg, _ := assets.Sounds.ReadFile(file)
		const inaudible = 1 << 15 / 500
		repeats, step := acrossTheLoop(t, ogg, loopComment(t, ogg, "LOOPSTART"), loopComment(t, ogg, "LOOPLENGTH"))
		if !repeats || step > inaudible {
			t.Errorf("%s repeats: %v, with a step of %d", file, repeats, step)
		}
	}
}

func TestALoopThatIsOneSampleOutIsNoticed(t *testing.T) {
	ogg, _ := assets.Sounds.ReadFile("music/kraken.ogg")
	if repeats, _ := acrossTheLoop(t, ogg, loopComment(t, ogg, "LOOPSTART"), loopComment(t, ogg, "LOOPLENGTH")+1); repeats {
		t.Error("the recording repeats with the wrong length")
	}
}
