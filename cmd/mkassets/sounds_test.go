package main

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"math/cmplx"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"upright/assets"
	"upright/internal/synth"
)

func decode(wav []byte) []float64 {
	samples := make([]float64, (len(wav)-44)/2)
	for i := range samples {
		samples[i] = float64(int16(binary.LittleEndian.Uint16(wav[44+2*i:]))) / math.MaxInt16
	}
	return samples
}

// committed returns a sound as the game has it.
func committed(t *testing.T, name string) []float64 {
	t.Helper()
	wav, err := assets.Sounds.ReadFile("sfx/" + name + ".wav")
	if err != nil {
		t.Fatal(err)
	}
	return decode(wav)
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// power is the energy at one frequency.
func power(samples []float64, hz float64) float64 {
	var sum complex128
	for i, sample := range samples {
		sum += complex(sample, 0) * cmplx.Rect(1, 2*math.Pi*hz*float64(i)/synth.Rate)
	}
	return real(sum)*real(sum) + imag(sum)*imag(sum)
}

func strongest(samples []float64, from, to float64) (hz float64) {
	hz = from
	for candidate := from; candidate <= to; candidate++ {
		if power(samples, candidate) > power(samples, hz) {
			hz = candidate
		}
	}
	return hz
}

func TestCommittedSoundsMatchTheirRecipes(t *testing.T) {
	sources, _ := filepath.Glob("../../assets/sfx/*.toml")
	count := 0
	for _, source := range sources {
		sounds, err := renderRecipes(source)
		if err != nil {
			t.Fatal(err)
		}
		for name, s := range sounds {
			count++
			if s.recipe.MP3 {
				mp3, _ := os.ReadFile(filepath.Join(strings.TrimSuffix(source, ".toml"), name+".mp3"))
				if !strings.Contains(string(mp3), s.stamp()) || len(s.samples) >= synth.Rate*9/10 {
					t.Errorf("%s is out of date, or not well under a second", name)
				}
				continue
			}
			// Floating point differs a little between processors.
			near := func(a, b float64) bool { return math.Abs(a-b) < 0.02 }
			if !slices.EqualFunc(s.samples, committed(t, strings.TrimSuffix(filepath.Base(source), ".toml")+"/"+name), near) {
				t.Errorf("%s is out of date: run make assets", name)
			}
		}
	}
	if files, _ := fs.Glob(assets.Sounds, "sfx/*/*"); len(files) != count || count == 0 {
		t.Errorf("%d files for %d recipes", len(files), count)
	}
}

func TestSoundsStartAndEndWithoutAClick(t *testing.T) {
	files, _ := fs.Glob(assets.Sounds, "sfx/*/*.wav")
	for _, file := range files {
		samples := committed(t, strings.TrimSuffix(strings.TrimPrefix(file, "sfx/"), ".wav"))
		if first, last := samples[0], samples[len(samples)-1]; math.Abs(first) > 0.01 || math.Abs(last) > 0.01 {
			t.Errorf("%s starts at %.3f and ends at %.3f", file, first, last)
		}
	}
}

func TestInvadersCannotClip(t *testing.T) {
	// A hit comes at least a tick after its shot, and a death silences the saucer.
	for _, together := range [][]string{
		{"march1", "shot", "hit", "extra-life", "saucer-hit"},
		{"march1", "death", "hit"},
		{"death", "shot", "hit", "extra-life"},
	} {
		sum := 0.0
		for _, name := range together {
			sum += peak(committed(t, "invaders/"+name))
		}
		if sum >= 1 {
			t.Errorf("%v can reach %.2f", together, sum)
		}
	}
}

func TestA43MarchFallsAndCarriesOnSmallSpeakers(t *testing.T) {
	for i, pitch := range []float64{62, 54, 50, 46} {
		note := committed(t, fmt.Sprint("invaders/march", i+1))
		if hz := strongest(note, 35, 80); math.Abs(hz-pitch) > 2 {
			t.Errorf("note %d is at %v Hz", i+1, hz)
		}
		var all, audible float64
		for hz := 20.0; hz < 3000; hz += 5 {
			p := power(note, hz)
			all += p
			if hz >= 200 {
				audible += p
			}
		}
		if audible < all/4 {
			t.Errorf("only %.0f%% of note %d is above 200 Hz", 100*audible/all, i+1)
		}
	}
}

func TestA43ExtraLifeIsAPulsedTone(t *testing.T) {
	tone := committed(t, "invaders/extra-life")
	if hz := strongest(tone, 470, 490); hz != 480 {
		t.Errorf("its pitch is %v Hz", hz)
	}
	const pulse = synth.Rate * 10 / 74
	for start := 0; start+pulse < len(tone); start += pulse {
		if on, off := peak(tone[start:start+pulse/2]), peak(tone[start+pulse*55/100:start+pulse*95/100]); on < 0.1 || off > 0 {
			t.Errorf("the pulse at sample %d is %.2f on and %.2f off", start, on, off)
		}
	}
}

func TestCommittedIntroSoundMatchesItsRecipe(t *testing.T) {
	recipe, _ := os.ReadFile("../../assets/video/intro.toml")
	if ogg, _ := assets.Sounds.ReadFile(assets.IntroTrack); !strings.Contains(string(ogg), stamp(recipe)) {
		t.Error("the intro's sound is out of date: run make assets")
	}
}

func TestNotesHaveTheirPitchAndPlace(t *testing.T) {
	tune := synth.Recipe{Peak: 1, Step: 250, Parts: []synth.Part{{Notes: "A4 - | . Bb3", Voices: []synth.Voice{{Wave: "sine"}}}}}
	samples, err := tune.Render()
	if err != nil {
		t.Fatal(err)
	}
	const step = synth.Rate / 4
	held := strongest(samples[step:2*step], 200, 500)
	rest := peak(samples[2*step : 3*step])
	last := strongest(samples[3*step:], 200, 500)
	if held != 440 || rest != 0 || last != 233 {
		t.Errorf("heard %v Hz, a rest at level %v, and %v Hz", held, rest, last)
	}
}
